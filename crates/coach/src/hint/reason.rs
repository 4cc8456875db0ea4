//! Finding the most telling fact about a line.

use mancala_engine::{Value, Verdict};
use mancala_rules::{Event, Match, Pit, Position, Ruleset, Score, Side};

use super::line::Turn;
use crate::deed::Deed;

/// A threat or a later capture of fewer seeds than this is not worth a mention.
const NOTABLE_CAPTURE: u32 = 2;

/// Why a move is good: the extra moves that its turn earns, and what the turn comes to.
pub(super) struct Reason {
    pub extra_moves: usize,
    pub point: Point,
}

pub(super) enum Point {
    /// The turn ends the game or the round, and the mover has won it.
    Wins {
        own: u8,
        theirs: u8,
    },
    Captures(u32),
    /// The opponent could have captured these seeds, and after the turn cannot.
    Saves {
        pit: Pit,
        seeds: u8,
    },
    /// The mover's next turn captures more than the opponent's turn before it.
    SetsUp {
        captures: u32,
        gives_up: u32,
    },
    /// The turn sows this many into the store.
    Banks(u32),
    /// The extra moves are the point.
    Tempo,
    OnlyMove,
    /// A capture that was not there before, and that the opponent must see to.
    Threatens(u32),
    /// The opponent has no capture, as they would after some other move.
    Safe,
    /// The mover banks this many more than the opponent over the whole line.
    Gains {
        seeds: u32,
        moves: usize,
    },
    /// Nothing in the line stands out, so its value has to speak.
    Outlook(Value),
}

impl Reason {
    /// `None` if the verdict's line does not start with its move, or cannot be played.
    pub fn find(game: &Match, verdict: &Verdict) -> Option<Self> {
        let turns = Turn::split(game, &verdict.line);
        let own = turns.first().filter(|turn| turn.deeds[0].pit == verdict.pit)?;
        let study = Study { rules: game.rules(), now: game.position(), own, turns: &turns };
        let point = (study.win())
            .or_else(|| study.capture_or_rescue())
            .or_else(|| study.only_move())
            .or_else(|| study.later_capture())
            .or_else(|| study.harvest())
            .or_else(|| study.threat())
            .or_else(|| study.safety())
            .or_else(|| study.gain())
            .unwrap_or(Point::Outlook(verdict.value));
        Some(Self { extra_moves: own.extra_moves(), point })
    }
}

struct Study<'a> {
    rules: &'a Ruleset,
    now: &'a Position,
    /// The first of `turns`.
    own: &'a Turn,
    turns: &'a [Turn],
}

impl Study<'_> {
    fn mover(&self) -> Side {
        self.now.to_move()
    }

    fn win(&self) -> Option<Point> {
        let mover = self.mover();
        let won = |score: &Score| score.leader() == Some(mover);
        let score = self.own.last().result.filter(won)?;
        Some(Point::Wins { own: score.of(mover), theirs: score.of(!mover) })
    }

    /// Whichever is about more seeds. A small capture after a long turn is not the point of it.
    fn capture_or_rescue(&self) -> Option<Point> {
        let captured = self.own.captured();
        match self.rescue() {
            Some((pit, seeds)) if u32::from(seeds) > self.own.banked() => {
                Some(Point::Saves { pit, seeds })
            }
            _ => (captured > 0 && 2 * captured >= self.own.banked())
                .then_some(Point::Captures(captured)),
        }
    }

    /// The fullest pit that is under threat now, and safe once the turn has passed.
    fn rescue(&self) -> Option<(Pit, u8)> {
        if !self.own.passes() {
            return None;
        }
        let before = self.options(self.now, !self.mover());
        let after = self.options(&self.own.end, !self.mover());
        let reply = self.turns.get(1).map_or(&[][..], |turn| &turn.deeds);
        let left_to_take = largest_capture(&after).max(reply.iter().map(Deed::captured).sum());
        let is_saved = |&(pit, seeds): &(Pit, u8)| {
            u32::from(seeds) > left_to_take
                && before.iter().any(|deed| deed.captured_from(pit) >= seeds)
                && after.iter().chain(reply).all(|deed| deed.captured_from(pit) == 0)
        };
        let pits = self.now.pits(self.mover()).map(|pit| (pit, self.now.seeds(pit)));
        pits.filter(is_saved).max_by_key(|&(_, seeds)| seeds)
    }

    fn only_move(&self) -> Option<Point> {
        let is_forced = self.rules.legal_moves(self.now).len() == 1;
        (is_forced && self.own.extra_moves() == 0).then_some(Point::OnlyMove)
    }

    fn later_capture(&self) -> Option<Point> {
        let [_, reply, next, ..] = self.turns else { return None };
        let (captures, gives_up) = (next.captured(), reply.captured());
        let stands_out = captures >= NOTABLE_CAPTURE && captures > gives_up.max(self.own.banked());
        stands_out.then_some(Point::SetsUp { captures, gives_up })
    }

    /// Any move that passes the store banks a seed, so only more than that is news.
    fn harvest(&self) -> Option<Point> {
        let (banked, extra_moves) = (self.own.banked(), self.own.extra_moves());
        if banked as usize > extra_moves + 1 {
            return Some(Point::Banks(banked));
        }
        (extra_moves > 0).then_some(Point::Tempo)
    }

    fn threat(&self) -> Option<Point> {
        let largest = |position| largest_capture(&self.options(position, self.mover()));
        let threat = self.own.passes().then(|| largest(&self.own.end))?;
        (threat >= NOTABLE_CAPTURE && threat > largest(self.now))
            .then_some(Point::Threatens(threat))
    }

    fn safety(&self) -> Option<Point> {
        let is_exposed = |position: &Position| {
            position.to_move() != self.mover()
                && position.round() == self.now.round()
                && largest_capture(&self.options(position, !self.mover())) > 0
        };
        let mut moves = self.rules.legal_moves(self.now).into_iter();
        let is_safe = self.own.passes()
            && !is_exposed(&self.own.end)
            && self.turns.get(1).is_none_or(|reply| reply.captured() == 0);
        (is_safe && moves.any(|pit| is_exposed(&self.rules.play_unchecked(self.now, pit, &mut ()))))
            .then_some(Point::Safe)
    }

    fn gain(&self) -> Option<Point> {
        let last = self.turns.last()?;
        let score = last.last().result.unwrap_or(last.end.score());
        let gain = score.margin(self.mover()) - self.now.score().margin(self.mover());
        let moves = self.turns.iter().map(|turn| turn.deeds.len()).sum();
        u32::try_from(gain)
            .ok()
            .filter(|&seeds| seeds > 0)
            .map(|seeds| Point::Gains { seeds, moves })
    }

    /// What `side` could do in a position, if it were their turn.
    fn options(&self, position: &Position, side: Side) -> Vec<Deed> {
        let mut position = *position;
        position.apply(Event::TurnPassed { to: side });
        Deed::options(self.rules, &position).collect()
    }
}

fn largest_capture(options: &[Deed]) -> u32 {
    options.iter().map(Deed::captured).max().unwrap_or(0)
}
