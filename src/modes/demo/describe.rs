//! What the demo shows round the board: its buttons, its tally and its graph.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_engine::Value;
use mancala_rules::Side;
use mancala_text::say;

use super::{Demo, DemoAction, Tally, tree::SearchTree};
use crate::{
    frame::Describe,
    modes::{Players, toolbar::step_buttons},
    settings::{SettingChange, Settings},
    table::{Pause, Table, Turn},
    ui::{
        Action, Block, Control, Draft,
        view::{Bar, Graph, Strip},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe_tally, describe_buttons).in_set(Describe::Mode));
}

/// The graph starts with room for this many positions, so that its bars do not shrink at each move.
const LEAST_POSITIONS: usize = 40;

fn describe_tally(mut draft: ResMut<Draft>, demo: If<Res<Demo>>, table: Table, pause: Res<Pause>) {
    let (words, Tally { wins: [south, north], draws }) = (table.words(), &demo.tally);
    draft.header.caption.push(say!(words, "demo-tally", south, north));
    draft.header.caption.extend((*draws > 0).then(|| say!(words, "demo-draws", draws)));
    if *pause != Pause::Off {
        draft.header.caption.insert(0, say!(words, "paused"));
    }
    if let (Turn::MatchOver, Some(card)) = (table.turn.get(), &mut draft.page) {
        card.blocks.push(Block::Text(say!(words, "demo-so-far", south, north, draws)));
    }
}

fn describe_buttons(
    mut draft: ResMut<Draft>,
    demo: If<Res<Demo>>,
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
    let fold = |label| Control::new(label, SettingChange::Explanations);
    if settings.explanations {
        let hide = fold(say!(words, "hide-explanation")).with_icon(Glyph::Watch);
        draft.toolbar.main.push(hide.spoken_as(say!(words, "hide-explanation-spoken")));
        draft.strip = Strip::Graph(graph(&table, &demo, step).into());
    } else {
        draft.toolbar.main.insert(1, step);
        draft.toolbar.main.push(fold(say!(words, "explain")).with_icon(Glyph::Hint));
    }
}

/// South's lead in the stores, which owes nothing to either side's opinion.
fn graph(table: &Table, demo: &Demo, step: Control) -> Graph {
    let (words, told) = (table.words(), table.told_moves());
    let line = demo.line(&table.active).game();
    let is_ahead_of_table = line.moves().len() > table.active.moves().len();
    let seen = if is_ahead_of_table { line.positions() } else { &line.positions()[..=told] };
    let positions = seen.len().next_multiple_of(LEAST_POSITIONS);
    let span = Graph::positions_a_bar(positions);
    let bar = |moves: usize| Bar {
        action: Action::new(DemoAction::Jump(moves)),
        value: seen.get(moves).map(|it| Value::Proven(it.score().margin(Side::South))),
        flaw: None,
    };
    let steps = [DemoAction::StepBack, DemoAction::Step].map(Action::new);
    let [back, _] = step_buttons(words, steps, table.active.moves().len(), usize::MAX);
    let [south, north] = Side::BOTH.map(|side| words.name_of(side));
    Graph {
        control: Control::new(say!(words, "graph"), DemoAction::FromTheStart)
            .spoken_as(say!(words, "demo-graph-spoken")),
        bars: (0..positions).step_by(span).map(bar).collect(),
        cursor: told / span,
        steps: [back, step],
        more: Control::opens(say!(words, "tree"), SearchTree::default())
            .with_icon(Glyph::Tree)
            .spoken_as(say!(words, "search-tree"))
            .enabled_if(!table.active.position().is_over()),
        legend: format!("↑ {south}  ↓ {north}"),
        progress: say!(words, "demo-graph"),
    }
}
