//! The analysis board: any position, with the value of every move.

mod edit;
mod pages;

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::PositionValues;
use mancala_referee::{Command, Referee, Seat};
use mancala_rules::{Match, Ruleset, Side};
use mancala_text::say;

use crate::{
    parts::{
        line::{Line, remembers_its_line, step_buttons, step_by_undo},
        menu_entries::AddMenuEntry,
        move_list::{Listing, MoveLister},
        shelf::{Detour, Shelf, Visit},
        values::{show_values, valuing},
    },
    table::{AddMode, Export, Mode, PutOnTable, Submit, Table, Turn},
    ui::{Control, Draft},
};

/// The person at the table moves for both sides.
const ANALYSE: Mode = Mode("analyse");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((edit::plugin, pages::plugin))
        .add_menu_entry(analyse_button)
        .add_observer(start);
    app.in_mode(ANALYSE)
        .with(remembers_its_line)
        .with(valuing::<Values>)
        .add_observer(step_by_undo)
        .describe((describe, show_values::<Values>));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StartAnalysis {
    /// The position on the table.
    OfTable,
    /// One that is to be set up, from this game's opening.
    InGame(Ruleset),
}

/// The match that the analysis began with, which knows who played its moves.
#[derive(Component)]
struct Origin(Referee);

#[derive(Component, Default, Deref, DerefMut)]
struct Values(PositionValues);

fn study(game: Match) -> Referee {
    let seats = [Seat::Person, Seat::Person];
    Referee::new(rand::random(), game.clone(), seats, rand::random()).along(game)
}

fn analyse_button(table: &Table, shelf: &Shelf) -> Option<Control> {
    let button = Control::new(say!(table.words(), "analyse"), StartAnalysis::OfTable);
    can_analyse(table, shelf).then(|| button.with_icon(Glyph::Analyse))
}

fn can_analyse(table: &Table, shelf: &Shelf) -> bool {
    let is_shelved = shelf.iter().any(|it| it.mode == ANALYSE);
    *table.turn != Turn::Still && table.active.allows_help() && !is_shelved
}

fn state(referee: &Referee, origin: &Referee) -> impl Bundle + use<> {
    (Line(referee.clone()), Origin(origin.clone()), Values::default(), DespawnOnExit(ANALYSE))
}

fn start(
    start: On<StartAnalysis>,
    mut commands: Commands,
    table: Table,
    mode: Res<State<Mode>>,
    mut shelf: ResMut<Shelf>,
) {
    let active = &table.active;
    match &*start {
        StartAnalysis::OfTable if !can_analyse(&table, &shelf) => {}
        StartAnalysis::OfTable if *mode == ANALYSE => {
            commands.trigger(PutOnTable(study(active.open_game())))
        }
        StartAnalysis::OfTable => {
            if !active.position().is_over() {
                commands.trigger(Submit(Command::NoteHint));
            }
            shelf.note_help_with(active.game());
            let referee = study(active.open_game());
            commands.trigger(Detour(referee.clone(), ANALYSE));
            commands.spawn(state(&referee, active));
        }
        StartAnalysis::InGame(rules) => {
            let referee = study(Match::new(rules.clone(), Side::South));
            commands.trigger(Visit { referee, mode: edit::EDIT, returns_to_menu: false });
            commands.run_system_cached(edit::begin);
        }
    }
}

fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    line: Single<&Line, With<Origin>>,
    lister: MoveLister,
) {
    let (words, line) = (table.words(), line.game());
    let shown = line.shared_moves(table.active.game());
    draft.header.caption = [say!(words, "analysis")].into_iter().chain(table.round()).collect();
    if draft.header.detail.is_empty() {
        draft.header.detail = say!(words, "analysis-first-words");
    }
    lister.list(&mut draft, Listing::of(words, line, shown));
    let [back, _] = step_buttons(&table, line.moves().len());
    draft.header.card = Some(default());
    draft.toolbar.main = vec![
        back,
        Control::new(say!(words, "set-up"), edit::SetUp).with_icon(Glyph::Edit),
        Control::opens(say!(words, "play"), pages::PlayFromHere)
            .with_icon(Glyph::Play)
            .spoken_as(say!(words, "play-from-here"))
            .enabled_if(!table.active.position().is_over()),
        Control::new(say!(words, "share"), Export::CopyLink)
            .with_icon(Glyph::Share)
            .spoken_as(say!(words, "copy-link")),
    ];
}
