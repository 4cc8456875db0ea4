//! The match: its rules and moves, whose turn it is, and the demo.

mod active;
mod aids;
mod demo;
mod player;
mod report;
mod trace;
mod turn;

use bevy::prelude::*;

pub use active::{ActiveMatch, Purpose};
pub use aids::Aids;
pub use demo::{Demo, DemoAction, clock_runs};
pub use player::Player;
pub use report::{MoveReport, RoundResult, round_results};
pub use trace::TraceLine;
pub use turn::{Begin, MakeMove, MatchChanged, PlayAction, Turn};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveMatch>().add_plugins((turn::plugin, demo::plugin, trace::plugin));
}
