//! The match on the table, and the only ways to change it.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_referee::{Change, Command, Referee, Refusal, Seat};
use mancala_rules::{Match, Ruleset, Side};

use super::{Mode, PlaySound, SnapTable, turn::MoveMade};
use crate::{
    language::Language,
    ui::{Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    let rules = Ruleset::default();
    let seats = [Seat::Person, Seat::usual_opponent(&rules)];
    let backdrop = Referee::new(
        ActiveMatch::BACKDROP_ID,
        Match::new(rules, Side::South),
        seats,
        rand::random(),
    );
    app.insert_resource(ActiveMatch(backdrop)).add_observer(put_on_table).add_observer(submit);
}

/// Anyone can read it. [`Submit`] changes it, and [`PutOnTable`] replaces it.
#[derive(Resource, Deref)]
pub struct ActiveMatch(Referee);

impl ActiveMatch {
    const BACKDROP_ID: u64 = 0;

    /// Whether it is only the untouched match behind a new player's first screen.
    pub fn is_backdrop(&self) -> bool {
        self.id() == Self::BACKDROP_ID && self.moves().is_empty()
    }

    /// The id to save it under. Each backdrop that is played gets one of its own.
    pub fn lasting_id(&self) -> u64 {
        if self.id() == Self::BACKDROP_ID { rand::random() } else { self.id() }
    }

    /// Notes where and when it is saved. Only `saves` calls this.
    pub fn set_save_identity(&mut self, id: u64, saved_at: u64) {
        self.0.set_save_identity(id, saved_at);
    }
}

/// Starts a match of its own. The mode that suits its seats observes this, and puts it on the table.
#[derive(Event)]
pub struct Begin(pub Referee);

/// Replaces the match and the mode, and closes any menu.
#[derive(Event)]
pub struct PutOnTable(pub Referee, pub Mode);

/// Gives a command to the referee, and shows what comes of it.
#[derive(Event)]
pub struct Submit(pub Command);

/// The match is no longer what was last saved.
#[derive(Event)]
pub struct MatchChanged;

/// A side has another player, so another mode may suit the match.
#[derive(Event)]
pub struct Reseated;

fn put_on_table(put: On<PutOnTable>, mut commands: Commands, mut menus: ResMut<Menus>) {
    menus.set_if_neq(default());
    commands.queue(put.1.enter());
    commands.insert_resource(ActiveMatch(put.0.clone()));
    commands.trigger(MatchChanged);
    commands.trigger(SnapTable { after_move: false });
}

fn submit(
    submit: On<Submit>,
    mut commands: Commands,
    mut active: ResMut<ActiveMatch>,
    language: Res<Language>,
    mut notices: ResMut<Notices>,
) {
    let earlier_moves = (!active.mover().is_person()).then(|| active.moves_this_turn());
    match (active.0.obey(submit.0.clone()), &submit.0) {
        (Ok(change), _) => {
            match change {
                Change::Moved(events) => commands.trigger(MoveMade { events, earlier_moves }),
                Change::Jumped => commands.trigger(SnapTable { after_move: false }),
                Change::Reseated => commands.trigger(Reseated),
                Change::Aided => {}
            }
            commands.trigger(MatchChanged);
        }
        (Err(Refusal::Illegal(why)), &Command::Sow(pit)) => {
            notices.refusal = Some(language.of(&active).refusal(pit, why));
            commands.trigger(PlaySound(Sound::Refused));
        }
        // A key asked for what a disabled button would not have.
        (Err(_), _) => {}
    }
}
