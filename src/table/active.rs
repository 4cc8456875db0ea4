//! The match on the table, and the only ways to change it.

use bevy::prelude::*;
use mancala_art::Sound;
use mancala_referee::{Change, Command, Referee, Refusal, Seat};
use mancala_rules::{Match, Pit, Ruleset, Side};
use mancala_timeline::Chain;

use super::{PlaySound, SnapTable, turn::MoveMade};
use crate::{
    language::Language,
    ui::{Menus, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveMatch(ActiveMatch::backdrop()))
        .add_observer(put_on_table)
        .add_observer(submit);
}

/// Anyone can read it. [`Submit`] changes it, and [`PutOnTable`] replaces it.
#[derive(Resource, Deref)]
pub struct ActiveMatch(Referee);

impl ActiveMatch {
    const BACKDROP_ID: u64 = 0;

    /// A match to lie on the table while the player has none.
    pub fn backdrop() -> Referee {
        let rules = Ruleset::default();
        let seats = [Seat::Person, Seat::at_rung(&rules, Some(0))];
        Referee::new(Self::BACKDROP_ID, Match::new(rules, Side::South), seats, rand::random())
    }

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

/// Makes a match at this device the player's own, in the mode that suits its seats.
#[derive(Event)]
pub struct PlayMatch(pub Referee);

/// Replaces the match within the current mode, and closes any menu.
#[derive(Event)]
pub struct PutOnTable(pub Referee);

/// Gives a command to the referee, and shows what comes of it.
#[derive(Event)]
pub struct Submit(pub Command);

/// Follows each command that is obeyed, and each match that is put on the table.
#[derive(Event)]
pub struct MatchChanged;

/// The referee has taken this move from someone at this device.
#[derive(Event)]
pub struct PersonMoved(pub Pit);

/// A side has another player.
#[derive(Event)]
pub struct Reseated;

fn put_on_table(put: On<PutOnTable>, mut commands: Commands, mut menus: ResMut<Menus>) {
    menus.set_if_neq(default());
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
    let by_person = matches!(submit.0, Command::Sow(_));
    let chain = Chain { earlier_moves: active.moves_this_turn(), by_person };
    match (active.0.obey(submit.0.clone()), &submit.0) {
        (Ok(change), command) => {
            if let &Command::Sow(pit) = command {
                commands.trigger(PersonMoved(pit));
            }
            match change {
                Change::Moved(events) => commands.trigger(MoveMade { events, chain }),
                Change::Jumped => commands.trigger(SnapTable { after_move: false }),
                Change::Reseated => commands.trigger(Reseated),
                Change::Aided | Change::Signed => {}
            }
            commands.trigger(MatchChanged);
        }
        (Err(Refusal::Illegal(why)), &Command::Sow(pit)) => {
            notices.refusal = Some(language.of(&active).refusal(pit, why));
            commands.trigger(PlaySound::plain(Sound::Refused));
        }
        // A key asked for what a disabled button would not have.
        (Err(_), _) => {}
    }
}
