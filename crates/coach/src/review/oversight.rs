//! What a player could have seen on the board to find a better move, with no search.

use mancala_rules::{Match, Pit, Position, Ruleset};

use crate::MoveReport;

/// A smaller difference than this is no reason to prefer a move.
const LEAST_GAIN: i32 = 2;
/// What these count as, in seeds. The last is only a guess at what was still to be won.
const EXTRA_MOVE: i32 = 2;
const TUZDIK: i32 = 10;
const PLAYING_ON: i32 = 3;

/// How a better move differs from the one that was played, within a few moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    /// The better move captures this many seeds.
    MissedCapture(u8),
    /// The better move earns another.
    MissedExtraMove {
        /// A pit that then captures, and how many seeds.
        then: Option<(Pit, u8)>,
    },
    /// The better move sows this many seeds into the store.
    MissedSeeds(u32),
    /// The better move makes a tuzdik.
    MissedTuzdik,
    /// The opponent at once captured this many seeds, and could not have after the better move.
    AllowedCapture(u8),
    /// The opponent at once made a tuzdik, and could not have after the better move.
    AllowedTuzdik,
    /// The move ended the game or the round without winning it, and the better one does not.
    EndedTooSoon,
}

impl Oversight {
    /// The plainest reason to play `better` in place of move `index`, and the seeds that it is about.
    pub(super) fn find(game: &Match, index: usize, better: Pit) -> Option<(Self, i32)> {
        let (rules, before) = (game.rules(), &game.positions()[index]);
        let played = MoveReport::after(game, index + 1)?;
        let (other, after) = MoveReport::with_position(rules, before, better);
        // The player may have come to the same gain later in the turn.
        let own_turn = turn_from(game, index);
        let banked = own_turn.iter().map(MoveReport::banked).sum::<u32>() as i32;
        let more_banked = other.banked() as i32 - banked;

        let mut found = Vec::new();
        if other.tuzdik.is_some() && own_turn.iter().all(|it| it.tuzdik.is_none()) {
            found.push((Self::MissedTuzdik, TUZDIK + more_banked));
        } else if other.captured() > 0 {
            found.push((Self::MissedCapture(other.captured()), more_banked));
        } else if !other.extra_move {
            found.push((Self::MissedSeeds(other.banked()), more_banked));
        } else if !played.extra_move && other.result.is_none() {
            let captures = MoveReport::options(rules, &after).map(|it| (it.pit, it.captured()));
            let then = captures.filter(|it| it.1 > played.captured()).max_by_key(|it| it.1);
            let next = i32::from(then.map_or(played.captured(), |it| it.1));
            let is_kept = then.is_some() || played.captured() == 0;
            let gain = more_banked + EXTRA_MOVE + if is_kept { next } else { 0 };
            found.push((Self::MissedExtraMove { then }, gain));
        }
        let fails_to_win = played.result.is_some_and(|it| it.leader() != Some(better.side()));
        if fails_to_win && other.result.is_none() {
            found.push((Self::EndedTooSoon, PLAYING_ON));
        }
        let passes = |it: &MoveReport| !it.extra_move && it.result.is_none();
        if passes(&played) && passes(&other) {
            let answer = turn_from(game, index + 1);
            let taken = answer.iter().take(2).map(MoveReport::captured).max().unwrap_or(0);
            let saved = i32::from(taken) - i32::from(largest_capture(rules, &after, 2));
            if saved >= LEAST_GAIN {
                found.push((Self::AllowedCapture(taken), saved + more_banked.min(0)));
            }
            if answer.first().is_some_and(|it| it.tuzdik.is_some())
                && MoveReport::options(rules, &after).all(|it| it.tuzdik.is_none())
            {
                found.push((Self::AllowedTuzdik, TUZDIK));
            }
        }
        found.into_iter().filter(|it| it.1 >= LEAST_GAIN).max_by_key(|it| it.1)
    }
}

/// How good a move looks before any thought, in seeds.
pub(super) fn first_impression(report: &MoveReport) -> i32 {
    report.banked() as i32
        + EXTRA_MOVE * i32::from(report.extra_move)
        + TUZDIK * i32::from(report.tuzdik.is_some())
}

/// Move `index` of the match, and the extra moves that followed it.
fn turn_from(game: &Match, index: usize) -> Vec<MoveReport> {
    let mut turn = Vec::from_iter(MoveReport::after(game, index + 1));
    while turn.last().is_some_and(|last| last.extra_move && last.result.is_none())
        && let Some(next) = MoveReport::after(game, index + turn.len() + 1)
    {
        turn.push(next);
    }
    turn
}

/// The most that the side to move can capture with one of the first `moves` of its turn.
fn largest_capture(rules: &Ruleset, position: &Position, moves: u32) -> u8 {
    let by = |pit| match MoveReport::with_position(rules, position, pit) {
        (report, next) if report.extra_move && report.result.is_none() && moves > 1 => {
            largest_capture(rules, &next, moves - 1)
        }
        (report, _) => report.captured(),
    };
    rules.legal_moves(position).into_iter().map(by).max().unwrap_or(0)
}
