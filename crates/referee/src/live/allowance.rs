//! How long the game takes to show a move. No clock runs during that time.
//!
//! The figures are those of the game's `table/pace.rs` and `table/script.rs` at normal speed,
//! rounded up to cover the waits for seeds to land. All are in milliseconds.

use mancala_rules::Event;

/// The pit is marked before it is lifted, and the last seed has to land.
const EVERY_MOVE: u64 = 750;
/// The game hurries a move that would take longer.
const LONGEST_MOVE: u64 = 10_000;

pub(crate) fn for_move(events: &[Event]) -> u64 {
    (EVERY_MOVE + events.iter().map(for_event).sum::<u64>()).min(LONGEST_MOVE)
}

fn for_event(event: &Event) -> u64 {
    match event {
        Event::Drop { .. } | Event::Burn { .. } | Event::Refill { .. } => 200,
        Event::ExtraMove | Event::TurnLimit => 150,
        Event::Sweep { .. } | Event::Forfeit { .. } => 260,
        Event::Lift { .. } => 340,
        Event::Tribute { .. } | Event::GrandSlam | Event::NothingOpposite => 400,
        Event::Relay { .. } => 530,
        Event::Stopped(_) | Event::Tuzdik { .. } | Event::TuzdikBarred(_) => 600,
        Event::Capture { .. } => 850,
        Event::RoundOver { .. } => 1_800,
        _ => 0,
    }
}
