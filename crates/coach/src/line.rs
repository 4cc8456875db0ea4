//! How much of the engine's expected play is worth showing on the board.

use mancala_rules::{Pit, Position, Ruleset, Side};

use crate::MoveReport;

/// Cuts a legal line at the end of the turn that answers `mover`'s.
///
/// If `gainer` has captured nothing by then, and does so later, it goes on to that capture.
/// It never passes the end of a round.
pub(crate) fn cut(
    line: &mut Vec<Pit>,
    rules: &Ruleset,
    start: &Position,
    mover: Side,
    gainer: Side,
) {
    let (mut position, mut capture) = (*start, None);
    for index in 0..line.len() {
        let pit = line[index];
        let (report, next) = MoveReport::with_position(rules, &position, pit);
        position = next;
        if pit.side() == gainer && report.taken_from_opponent() > 0 {
            capture.get_or_insert(index + 1);
        }
        if report.result.is_some() {
            line.truncate(index + 1);
            break;
        }
    }
    let answered = line.windows(2).position(|two| two[0].side() != mover && two[1].side() == mover);
    if let Some(last) = answered {
        line.truncate((last + 1).max(capture.unwrap_or(0)));
    }
}
