//! The match on the table: its turns, the seeds that show it, and what any mode shows of it.

mod active;
mod art;
mod clock;
mod computer;
mod describe;
mod draw;
mod ending;
mod export;
mod hand;
mod layout;
mod marks;
mod mode;
mod moments;
mod motion;
mod nudge;
mod playback;
mod program;
mod seeds;
mod sound;
mod summaries;
mod trace;
mod turn;

pub use active::{ActiveMatch, MatchChanged, PersonMoved, PlayMatch, PutOnTable, Reseated, Submit};
use bevy::prelude::*;
pub use clock::{Pause, clock_runs};
pub use computer::{Choosing, computer, explaining_computer};
pub use describe::Table;
pub use ending::{Ending, Ladder, NextEnding};
pub use export::{Export, RecordToExport};
use hand::Hand;
pub use layout::BoardLayout;
pub use marks::{Mark, Marks, NextMarks, Route};
pub use mode::{AddMode, InMode, Mode};
pub use moments::{MatchEnded, ShowMoment};
#[cfg(not(target_arch = "wasm32"))]
pub use motion::Flight;
use playback::{AnimateMove, Playback};
pub use program::ProgramFailed;
pub use seeds::{Place, Sketch, SnapTable, TableAtRest};
use seeds::{Seed, Shown};
pub use sound::PlaySound;
pub use summaries::{Scoreboard, summaries};
pub use trace::TraceLine;
pub use turn::{NextTurn, TableAction, Turn, judged, still};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        active::plugin,
        turn::plugin,
        clock::plugin,
        computer::plugin,
        program::plugin,
    ))
    .add_plugins((layout::plugin, seeds::plugin, playback::plugin, hand::plugin, motion::plugin))
    .add_plugins((
        describe::plugin,
        summaries::plugin,
        ending::plugin,
        marks::plugin,
        draw::plugin,
        art::plugin,
    ))
    .add_plugins((
        moments::plugin,
        nudge::plugin,
        sound::plugin,
        trace::plugin,
        export::plugin,
    ));
}
