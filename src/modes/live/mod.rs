//! A match against someone far away, or watched from afar. The server is its referee.
//!
//! [`session`] keeps the connection, and [`turns`] joins that to the turn machine. The rest is what
//! the player sees, and the way back to the matches that are not on the table.

mod cards;
mod clocks;
mod describe;
mod offers;
mod refresh;
mod resume;
mod session;
mod transfer;
mod turns;

use bevy::prelude::*;
pub use cards::PassOn;
use mancala_referee::live::Status;
pub use refresh::RefreshTickets;
pub use resume::{ResumeLive, ticket_entry};
pub use session::{EnterLive, Session};
pub use transfer::{CopyLink, transfer_button};

use crate::{
    parts::{confirm::Leaving, earlier_move::earlier_moves},
    table::{ActiveMatch, AddMode, Mode, summaries},
};

pub const LIVE: Mode = Mode("live");

pub(super) fn plugin(app: &mut App) {
    app.in_mode(LIVE).with(summaries).with(earlier_moves).add_observer(ask_before_leaving);
    app.add_plugins((session::plugin, turns::plugin, offers::plugin, transfer::plugin))
        .add_plugins((describe::plugin, cards::plugin, clocks::plugin))
        .add_plugins((resume::plugin, refresh::plugin));
}

/// The match can have ended behind a menu, with the table yet to show it.
fn ask_before_leaving(
    mut leaving: On<Leaving>,
    active: Res<ActiveMatch>,
    session: Single<&Session>,
) {
    let has_ended = active.is_over() || session.state().status == Status::Over;
    leaving.is_under_way = active.has_person() && !has_ended;
}
