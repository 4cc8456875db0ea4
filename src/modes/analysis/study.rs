//! The tree of variations, which follows the table, and the ways to move through it and change it.

use bevy::prelude::*;
use mancala_referee::{Command, Referee, Seat};
use mancala_rules::{Match, MoveTree, Pit};
use mancala_text::say;

use super::{ANALYSE, Engine, sheet::Tab};
use crate::{
    language::Language,
    saves::{CloseAnalysis, KeepAnalysis},
    table::{
        ActiveMatch, AddMode, MatchChanged, Mode, PutOnTable, RecordToExport, SnapTable, Submit,
        TableAction, Turn,
    },
    ui::{Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, save).add_observer(
        |_: On<Remove, Study>, mut commands: Commands| commands.trigger(CloseAnalysis),
    );
    app.in_mode(ANALYSE)
        .add_observer(follow_the_table)
        .add_observer(go_to)
        .add_observer(play)
        .add_observer(step_by_undo)
        .add_observer(edit)
        .add_observer(|mut record: On<RecordToExport>, study: Single<&Study>| {
            record.0 = study.tree.to_record();
        });
}

#[derive(Component)]
#[require(Engine, Tab, DespawnOnExit<Mode> = DespawnOnExit(ANALYSE))]
pub struct Study {
    /// What it is saved under.
    pub id: u64,
    pub tree: MoveTree,
    /// The match that it began with, which knows who played its moves.
    pub origin: Referee,
    /// Two people, who have the record's names.
    players: Referee,
}

/// Shows the position after these moves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct GoTo(pub Vec<Pit>);

/// Sows a pit at once, even in the middle of a move or from a menu.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayMove(pub Pit);

/// What to do with the move on show.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum EditTree {
    Promote,
    Prune,
}

/// A match in which one person moves for both sides.
pub fn study_of(game: Match) -> Referee {
    let seats = [Seat::Person, Seat::Person];
    Referee::new(rand::random(), game.clone(), seats, rand::random()).along(game)
}

impl Study {
    pub fn new(id: u64, tree: MoveTree, origin: Option<Referee>) -> Self {
        let record = tree.to_record();
        let players = study_of(record.game().clone()).followed_by_record(rand::random(), record);
        let origin = origin.unwrap_or_else(|| players.clone());
        Self { id, tree, origin, players }
    }

    pub fn on_show(&self) -> Referee {
        self.players.along(self.tree.played(self.tree.shown()))
    }

    /// The line that Forward takes: the foremost through the move on show.
    pub fn ahead(&self) -> &[Pit] {
        self.tree.lines_from_here().next().expect("the move on show is in the tree")
    }
}

fn save(mut commands: Commands, study: Single<&Study, Changed<Study>>) {
    commands.trigger(KeepAnalysis(study.id, study.tree.to_record()));
}

fn follow_the_table(
    _: On<MatchChanged>,
    mut commands: Commands,
    mut study: Single<&mut Study>,
    active: Res<ActiveMatch>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    if let Err(fault) = study.tree.go_to(active.game()) {
        let words = language.words();
        notices.tell(say!(words, "analysis-is-full", cause = words.error(&fault)));
        commands.trigger(PutOnTable(study.on_show()));
    }
}

fn go_to(to: On<GoTo>, mut commands: Commands, study: Single<&Study>) {
    commands.trigger(PutOnTable(study.players.along(study.tree.played(&to.0))));
}

fn play(
    play: On<PlayMove>,
    mut commands: Commands,
    turn: Res<State<Turn>>,
    mut menus: ResMut<Menus>,
) {
    menus.set_if_neq(default());
    if *turn == Turn::Sowing {
        commands.trigger(SnapTable { after_move: true });
    }
    commands.trigger(Submit(Command::Sow(play.0)));
}

fn step_by_undo(action: On<TableAction>, mut commands: Commands, study: Single<&Study>) {
    let shown = study.tree.shown();
    match (*action, shown.split_last(), study.ahead().get(shown.len())) {
        (TableAction::Undo, Some((_, before)), _) => commands.trigger(GoTo(before.into())),
        (TableAction::Redo, _, Some(&next)) => commands.trigger(PlayMove(next)),
        _ => {}
    }
}

fn edit(edit: On<EditTree>, mut commands: Commands, mut study: Single<&mut Study>) {
    match *edit {
        EditTree::Promote => study.tree.promote(),
        EditTree::Prune => study.tree.prune(),
    }
    commands.trigger(PutOnTable(study.on_show()));
}
