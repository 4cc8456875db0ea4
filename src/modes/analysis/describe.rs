//! What an analysis shows round the board: the engine's lines, and its buttons.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::{BestLines, Valuer};
use mancala_engine::Verdict;
use mancala_text::say;

use super::{
    ANALYSE, Engine,
    edit::SetUp,
    explorer::Explore,
    pages::PlayFromHere,
    sheet::SheetPage,
    study::{GoTo, PlayMove, Study},
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    parts::{annotations::Annotations, line::step_buttons, values::show_values},
    table::{AddMode, Mark, Route, Table, Turn},
    ui::{
        Action, Control, Draft, Focus, Layout, News,
        view::{Card, EngineLine, Lines},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(&[Shortcut::Letter('e')], Reach::Table, Action::new(SwitchEngine));
    app.in_mode(ANALYSE)
        .add_observer(|_: On<SwitchEngine>, mut engine: Single<&mut Engine>| engine.is_off ^= true)
        .describe((show_values::<Engine>, describe_card, describe_buttons, point_out).chain());
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SwitchEngine;

pub fn engine_switch(table: &Table, engine: &BestLines) -> Control {
    Control::new(say!(table.words(), "engine"), SwitchEngine).switched(!engine.is_off)
}

fn describe_card(mut draft: ResMut<Draft>, table: Table, analysis: Single<(&Study, &Engine)>) {
    let (words, game, (study, engine)) = (table.words(), table.active.game(), *analysis);
    let line = |Verdict { pit, value, line, .. }: &Verdict| {
        let moves = words.line(game.position(), line);
        let spoken = say!(words, "engine-line-spoken", moves = &moves, worth = words.worth(*value));
        EngineLine {
            value: words.signed(value.seeds(), usize::from(!value.is_proven())),
            is_proven: value.is_proven(),
            control: Control::new(moves, PlayMove(*pit)).spoken_as(spoken),
        }
    };
    let rows = Vec::from_iter(engine.lines(game).iter().map(line));
    let reach = match engine.depth(game) {
        Some(depth) => Some(say!(words, "engine-depth", depth)),
        None => (!rows.is_empty()).then(|| say!(words, "engine-exact")),
    };
    // A small window shows no list of moves, so this says where among them the board stands.
    let last_move = game.moves().len().checked_sub(1).map(|index| {
        let (pit, number) = (game.moves()[index], game.move_numbers().last().unwrap_or(1));
        let number = match pit.side() == game.start().to_move() {
            true => say!(words, "move-number", number),
            false => say!(words, "move-number-resumed", number),
        };
        format!("{number} {}", words.notation(&game.positions()[index], pit))
    });
    let Draft { header, board, news, .. } = &mut *draft;
    header.caption = [say!(words, "analysis")]
        .into_iter()
        .chain(table.round())
        .chain(last_move)
        .chain(reach)
        .collect();
    // The lines do not wait for the seeds, so neither does their title.
    if let Some(value) = engine.value(game) {
        header.status = words.outlook(value);
    }
    if let Some((side, _)) = header.last_move {
        board.sides[side.index()].plate.note = Some(header.detail.clone());
    }
    if header.detail.is_empty() {
        header.detail = say!(words, "analysis-first-words");
    }
    let lines = Lines {
        rows: (!engine.is_off && !game.position().is_over()).then_some(rows),
        switch: engine_switch(&table, engine),
        steps: step_buttons(&table, study.ahead().len()),
        ends: [Vec::new(), study.ahead().into()].map(|path| Action::new(GoTo(path))),
    };
    header.card = Some(Card { lines: Some(lines), ..default() });
    // The values keep changing, so only a step to another move is news.
    if !table.turn.is_changed() && !table.active.is_changed() {
        *news = News::Nothing;
    }
}

fn describe_buttons(
    mut draft: ResMut<Draft>,
    table: Table,
    study: Single<&Study>,
    layout: Res<Layout>,
) {
    let words = table.words();
    let moves = Control::opens(say!(words, "moves"), SheetPage).with_icon(Glyph::List);
    draft.toolbar.main.extend((!layout.has_room_for_column()).then_some(moves));
    draft.toolbar.main.extend([
        Control::new(say!(words, "set-up"), SetUp).with_icon(Glyph::Edit),
        Control::opens(say!(words, "play"), PlayFromHere)
            .with_icon(Glyph::Play)
            .spoken_as(say!(words, "play-from-here"))
            .enabled_if(!table.active.position().is_over()),
    ]);
    draft.toolbar.main.extend(step_buttons(&table, study.ahead().len()));
}

/// Draws the path of a move that is pointed at beside the board.
fn point_out(mut board: Annotations, table: Table, focus: Focus) {
    let pointed =
        focus.pointed_or_shown().and_then(|it| match (it.action.get(), it.action.get()) {
            (Some(&PlayMove(pit)), _) | (_, Some(&Explore::Play(pit))) => Some(pit),
            _ => None,
        });
    if let Some(pit) = pointed.filter(|_| *table.turn == Turn::Waiting) {
        board.mark(Mark::path(Route::Preview, table.active.game(), pit));
    }
}
