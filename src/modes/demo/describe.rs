//! What the demo shows round the board: its buttons, its tally and its graph.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::Side;
use mancala_text::say;

use super::{Demo, DemoAction, Tally, tree::SearchTree};
use crate::{
    parts::{
        line::{Line, ShowMove, step_buttons},
        players::Players,
    },
    settings::{SettingChange, Settings},
    table::{NextEnding, Pause, Table},
    ui::{
        Action, Control, Draft,
        view::{Card, Graph, Point},
    },
};

/// The graph starts with room for this many positions, so that its bars do not shrink at each move.
const LEAST_POSITIONS: usize = 40;

pub(super) fn tally(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    demo: Single<&Demo>,
    table: Table,
    pause: Res<Pause>,
) {
    let (words, Tally { wins: [south, north], draws }) = (table.words(), &demo.tally);
    draft.header.caption.push(say!(words, "demo-tally", south, north));
    draft.header.caption.extend((*draws > 0).then(|| say!(words, "demo-draws", draws)));
    if *pause != Pause::Off {
        draft.header.caption.insert(0, say!(words, "paused"));
    }
    if let Some(ending) = next.0.as_mut() {
        ending.news = Some(say!(words, "demo-so-far", south, north, draws));
    }
}

pub(super) fn buttons(
    mut draft: ResMut<Draft>,
    mut next: ResMut<NextEnding>,
    line: Single<&Line>,
    table: Table,
    pause: Res<Pause>,
    settings: Res<Settings>,
) {
    let (words, is_paused, speed) = (table.words(), *pause != Pause::Off, settings.speed());
    let (toggle, icon) = match is_paused {
        true => (say!(words, "unpause"), Glyph::Play),
        false => (say!(words, "pause"), Glyph::Pause),
    };
    let step = Control::new(say!(words, "step"), DemoAction::Step).with_icon(Glyph::Step);
    let step = table.move_now().filter(|_| !is_paused).unwrap_or(step);
    draft.toolbar.main = vec![
        Control::new(toggle, DemoAction::TogglePause).with_icon(icon),
        Control::new(say!(words, "speed-factor", speed), DemoAction::NextSpeed)
            .with_icon(Glyph::Speed)
            .spoken_as(say!(words, "speed-spoken", speed)),
        Control::opens(say!(words, "players"), Players).with_icon(Glyph::Computer),
    ];
    if let Some(ending) = next.0.as_mut() {
        ending.buttons.clone_from(&draft.toolbar.main);
    }
    let fold = |label| Control::new(label, SettingChange::Explanations);
    if settings.explanations {
        let hide = fold(say!(words, "hide-explanation")).with_icon(Glyph::Watch);
        draft.toolbar.main.push(hide.spoken_as(say!(words, "hide-explanation-spoken")));
        let graph = graph(&table, &line, step);
        let tree = Control::opens(say!(words, "tree"), SearchTree::default())
            .with_icon(Glyph::Tree)
            .spoken_as(say!(words, "search-tree"))
            .enabled_if(!table.active.position().is_over());
        let choices = Some(graph.steps.iter().cloned().chain([tree]).collect());
        draft.header.card = Some(Card { choices, graph: Some(graph), ..default() });
    } else {
        draft.toolbar.main.insert(1, step);
        draft.toolbar.main.push(fold(say!(words, "explain")).with_icon(Glyph::Hint));
    }
}

/// South's lead in the stores, which owes nothing to either side's opinion.
fn graph(table: &Table, line: &Line, step: Control) -> Graph {
    let (words, told) = (table.words(), table.told_moves());
    let line = if line.covers(&table.active) { line.game() } else { table.active.game() };
    let is_ahead_of_table = line.moves().len() > table.active.moves().len();
    let seen = if is_ahead_of_table { line.positions() } else { &line.positions()[..=told] };
    let positions = seen.len().next_multiple_of(LEAST_POSITIONS);
    let span = Graph::positions_a_point(positions);
    let bar = |moves: usize| Point {
        action: Action::new(ShowMove(moves)),
        lead: seen.get(moves).map(|it| it.score().margin(Side::South) as f32),
        dot: None,
    };
    let [back, _] = step_buttons(table, usize::MAX);
    Graph {
        control: Control::new(say!(words, "graph"), DemoAction::FromTheStart)
            .spoken_as(say!(words, "demo-graph-spoken")),
        points: (0..positions).step_by(span).map(bar).collect(),
        cursor: told / span,
        steps: [back, step],
        note: say!(words, "demo-graph"),
    }
}
