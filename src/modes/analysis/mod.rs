//! The analysis board: any position, the engine's best lines from it, and a tree of variations.

mod describe;
mod edit;
mod explorer;
mod moves;
mod own_games;
mod pages;
mod sheet;
mod study;

use std::hash::BuildHasher;

use bevy::{platform::hash::FixedHasher, prelude::*};
use mancala_art::Glyph;
use mancala_coach::BestLines;
use mancala_referee::{Command, Referee};
use mancala_rules::{Match, MoveTree, Record, Ruleset, Side};
use mancala_text::say;
use study::Study;

use crate::{
    parts::{
        menu_entries::AddMenuEntry,
        shelf::{Detour, Shelf, Visit},
        values::valuing,
    },
    saves::Analyses,
    table::{AddMode, Mode, PutOnTable, RecordToExport, Submit, Table, Turn},
    ui::{Control, Home, Menus},
};

/// The person at the table moves for both sides.
const ANALYSE: Mode = Mode("analyse");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((study::plugin, describe::plugin, sheet::plugin, edit::plugin, pages::plugin))
        .add_plugins(explorer::plugin)
        .add_menu_entry(analyse_button)
        .add_observer(start);
    app.in_mode(ANALYSE).with(valuing::<Engine>);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum StartAnalysis {
    /// The match on the table.
    OfTable,
    /// This game's opening.
    InGame(Ruleset),
    /// With its variations, at the place that it names or else at its end.
    OfRecord(Box<Record>),
    /// The saved one that has this id.
    Saved(u64),
}

#[derive(Component, Default, Deref, DerefMut)]
struct Engine(BestLines);

fn analyse_button(table: &Table, shelf: &Shelf) -> Option<Control> {
    let button = Control::new(say!(table.words(), "analyse"), StartAnalysis::OfTable);
    can_analyse(table, shelf).then(|| button.with_icon(Glyph::Analyse))
}

fn can_analyse(table: &Table, shelf: &Shelf) -> bool {
    let is_shelved = shelf.iter().any(|it| it.mode == ANALYSE);
    *table.turn != Turn::Still && table.active.allows_help() && !is_shelved
}

fn start(
    start: On<StartAnalysis>,
    mut commands: Commands,
    table: Table,
    mode: Res<State<Mode>>,
    mut shelf: ResMut<Shelf>,
    mut menus: ResMut<Menus>,
    saved: Res<Analyses>,
) {
    let (id, record) = match &*start {
        StartAnalysis::OfTable => {
            if *mode == ANALYSE {
                *menus = default();
            } else if can_analyse(&table, &shelf) {
                if !table.active.position().is_over() {
                    commands.trigger(Submit(Command::NoteHint));
                }
                shelf.note_help_with(table.active.game());
                let origin = table.active.clone();
                commands.queue(|world: &mut World| analyse_the_table(world, origin));
            }
            return;
        }
        StartAnalysis::InGame(rules) => {
            (rand::random(), Record::new(Match::new(rules.clone(), Side::South)))
        }
        StartAnalysis::OfRecord(record) => (rand::random(), Record::clone(record)),
        StartAnalysis::Saved(id) => {
            let mut all = saved.left_open().into_iter().chain(saved.all());
            let Some(found) = all.find(|it| it.id == *id) else { return };
            (found.id, found.record.clone())
        }
    };
    let study = Study::new(id, record.into(), None);
    // Within an analysis, the way out stays as it is.
    if *mode == ANALYSE && !menus.contains::<Home>() {
        commands.queue(ANALYSE.enter());
        commands.trigger(PutOnTable(study.on_show()));
    } else {
        commands.trigger(Visit { referee: study.on_show(), mode: ANALYSE, returns_to_menu: false });
    }
    commands.spawn(study);
}

/// It takes all that the mode would export, such as a review's whole match with its better lines.
fn analyse_the_table(world: &mut World, origin: Referee) {
    let mut export = RecordToExport(origin.to_record());
    world.trigger_ref(&mut export);
    // The same match always has the same id, so its variations are there again.
    let game = export.0.game();
    let id = FixedHasher.hash_one((&game.rules().name, game.start().to_string(), game.moves()));
    let saved = world.resource::<Analyses>().all().find(|it| it.id == id).map(|it| &it.record);
    let is_alike = |saved: &&Record| saved.game().rules() == game.rules();
    let mut tree = MoveTree::from(saved.filter(is_alike).unwrap_or(&export.0).clone());
    _ = tree.go_to(&origin.open_game());
    let study = Study::new(id, tree, Some(origin));
    world.trigger(Detour(study.on_show(), ANALYSE));
    world.flush();
    world.spawn(study);
}
