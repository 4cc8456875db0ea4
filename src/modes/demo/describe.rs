//! What the demo adds to a show: the running score, its buttons, and the card of its thinking.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::Side;
use mancala_text::say;

use super::{Demo, Tally, tree::SearchTree};
use crate::{
    parts::{
        line::{Line, ShowMove, step_buttons},
        players::Players,
        show::ShowAction,
    },
    settings::{SettingChange, Settings},
    table::{NextEnding, Table},
    ui::{
        Action, Control, Draft, Layout,
        view::{Card, Graph, Point},
    },
};

/// The graph starts with room for this many positions, so that it does not shrink at each move.
const LEAST_POSITIONS: usize = 40;

pub(super) fn tally(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    demo: Single<&Demo>,
    table: Table,
    layout: Res<Layout>,
) {
    let (words, &Tally { wins, draws }) = (table.words(), &demo.tally);
    for (side, wins) in draft.board.sides.iter_mut().zip(wins) {
        side.plate.wins = Some(wins);
    }
    let ([first, second], [south, north]) = (Side::BOTH.map(|side| words.name_of(side)), wins);
    let tally = say!(words, "demo-tally", first, south, north, second);
    let draws = (draws > 0).then(|| say!(words, "demo-draws", draws));
    if layout.plate == 0.0 {
        draft.header.caption.push(tally.clone());
    }
    draft.header.caption.extend(draws.clone());
    if let Some(ending) = &mut next.0 {
        let tally = words.facts([tally].into_iter().chain(draws));
        ending.news = Some(say!(words, "demo-so-far", tally));
    }
}

pub(super) fn buttons(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    line: Single<&Line, With<Demo>>,
    table: Table,
    settings: Res<Settings>,
    layout: Res<Layout>,
) {
    let (words, Draft { header, toolbar, .. }) = (table.words(), &mut *draft);
    let thinking = match settings.show_thinking {
        true => say!(words, "hide-thinking"),
        false => say!(words, "show-thinking"),
    };
    toolbar.main.push(Control::opens(say!(words, "players"), Players).icon_only(Glyph::Friend));
    if let Some(ending) = &mut next.0 {
        ending.buttons.clone_from(&toolbar.main);
    }
    let thinking = Control::new(thinking, SettingChange::ShowThinking).with_icon(Glyph::Brain);
    toolbar.main.insert(2, thinking);
    if settings.show_thinking {
        header.urgent = header.show.as_ref().and_then(|it| Some(it.line.clone()?.1));
        header.card = Some(card(&table, &line, &layout));
    } else if let Some(move_now) = table.move_now() {
        // A slow proof or a failed program is told of under its player.
        header.last_move = Some((table.active.position().to_move(), header.status.clone()));
        toolbar.main[1] = move_now;
    } else {
        header.last_move = None;
    }
}

fn card(table: &Table, line: &Line, layout: &Layout) -> Card {
    let words = table.words();
    let [back, _] = step_buttons(table, usize::MAX);
    let back = Control { is_icon_only: false, ..back };
    let step = Control::new(say!(words, "step"), ShowAction::Step).with_icon(Glyph::Step);
    let tree = Control::opens(say!(words, "search-tree"), SearchTree::default())
        .with_icon(Glyph::Tree)
        .enabled_if(!table.active.position().is_over());
    let choices = vec![back.clone(), table.move_now().unwrap_or(step.clone()), tree];
    let mut graph = graph(table, line, [back, step]);
    if layout.is_small() {
        graph.note.clear();
    }
    Card { choices: Some(choices), graph: Some(graph), ..default() }
}

/// South's lead in the stores, which owes nothing to either side's opinion.
fn graph(table: &Table, line: &Line, steps: [Control; 2]) -> Graph {
    let (words, told) = (table.words(), table.told_moves());
    let line = if line.covers(&table.active) { line.game() } else { table.active.game() };
    let is_ahead_of_table = line.moves().len() > table.active.moves().len();
    let seen = if is_ahead_of_table { line.positions() } else { &line.positions()[..=told] };
    let positions = seen.len().next_multiple_of(LEAST_POSITIONS);
    let span = Graph::positions_a_point(positions);
    let point = |moves: usize| Point {
        action: Action::new(ShowMove(moves)),
        lead: seen.get(moves).map(|it| it.score().margin(Side::South) as f32),
        dot: None,
    };
    let note = say!(words, "demo-graph");
    Graph {
        control: Control::new(&note, ShowMove(0)).spoken_as(say!(words, "demo-graph-spoken")),
        points: (0..positions).step_by(span).map(point).collect(),
        cursor: told / span,
        steps,
        note,
    }
}
