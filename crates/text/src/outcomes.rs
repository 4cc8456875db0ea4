//! What a move did, in full and in brief.

use mancala_coach::{Extent, MoveReport, Sowing};
use mancala_rules::{Bowl, Capture, Pit, TuzdikBar};

use crate::{Words, say};

impl Words<'_> {
    /// The one thing that matters most about a move, to go under its player's name.
    pub fn move_in_brief(self, report: &MoveReport) -> String {
        let (number, captured) = (report.pit.number(), report.captured());
        let going_out = report.forfeit.filter(|&(side, _)| side == report.pit.side());
        match report.tuzdik_bar {
            _ if report.extent != Extent::Whole => say!(self, "brief-chosen"),
            _ if report.held > 0 => say!(self, "brief-waits", seeds = report.held),
            _ if let Some((_, seeds)) = going_out => say!(self, "brief-went-out", seeds),
            _ if let Some(pit) = report.tuzdik => say!(self, "brief-tuzdik", number = pit.number()),
            _ if captured > 0 => say!(self, "brief-captured", seeds = captured),
            Some(TuzdikBar::HasOne) => say!(self, "brief-second-tuzdik"),
            Some(TuzdikBar::LastPit) => say!(self, "brief-tuzdik-in-last-pit"),
            Some(TuzdikBar::SameNumber) => say!(self, "brief-tuzdik-of-same-number"),
            None if report.grand_slam => say!(self, "brief-grand-slam"),
            None if report.nothing_opposite => say!(self, "brief-nothing-opposite"),
            None if report.turn_limit => say!(self, "brief-turn-limit"),
            None if report.extra_move => say!(self, "brief-store", number),
            None => say!(self, "brief-sowed", number, relays = report.relays.len()),
        }
    }

    /// What a move did and why. Of a hidden choice it says only that it was made.
    pub fn move_line(self, report: &MoveReport) -> String {
        let mover = report.pit.side();
        let mut lines = match (report.extent, &report.other) {
            (Extent::HiddenChoice, _) => vec![say!(self, "move-chosen", who = self.who(mover))],
            (Extent::FirstHandful, _) => vec![self.sowing(report.pit, None)],
            (Extent::Whole, Some(other)) => vec![self.both_hands(report, other)],
            (Extent::Whole, None) => vec![self.one_hand(report)],
        };
        match [mover, !mover].map(|side| (side, report.tributes[side.index()])) {
            [(_, seeds @ 1..), (_, theirs)] if seeds == theirs => {
                lines.push(say!(self, "move-equal-tributes", seeds));
            }
            tributes => {
                for (side, seeds) in tributes.into_iter().filter(|&(_, seeds)| seeds > 0) {
                    lines.push(say!(self, "move-tribute", who = self.who(side), seeds));
                }
            }
        }
        if let Some((side, seeds)) = report.forfeit {
            lines.push(say!(self, "move-went-out", who = self.who(side), seeds));
        }
        self.join("join-move-lines", lines)
    }

    fn one_hand(self, report: &MoveReport) -> String {
        let outcome = self.capture(report).unwrap_or_else(|| self.landing(report));
        let outcome = self.with_round_end(outcome, report);
        let (who, number) = (self.who(report.pit.side()), report.pit.number());
        say!(self, "move-played", who, number, relays = report.relays.len(), outcome)
    }

    /// The other hand comes first, because it was chosen first.
    fn both_hands(self, report: &MoveReport, other: &Sowing) -> String {
        let own = self.with_round_end(self.hand(&report.sowing()), report);
        self.join("join-move-lines", [self.hand(other), own])
    }

    fn hand(self, hand: &Sowing) -> String {
        let (id, seeds) = match (hand.held, hand.captured()) {
            (held @ 1.., _) => ("hand-waits", held),
            (_, captured @ 1..) => ("hand-captured", captured),
            _ if hand.extra_move => ("hand-moves-again", 0),
            _ if hand.turn_limit => ("hand-turn-limit", 0),
            _ => ("hand-stopped", 0),
        };
        let (lifted, number) = (hand.pit.is_some(), hand.pit.map_or(0, Pit::number));
        say!(self, id, who = self.who(hand.side), lifted, number, seeds)
    }

    fn with_round_end(self, outcome: String, report: &MoveReport) -> String {
        match report.round {
            Some(round) => say!(self, "outcome-ends-round", outcome, round = round.number),
            None => outcome,
        }
    }

    fn capture(self, report: &MoveReport) -> Option<String> {
        if let Some(pit) = report.tuzdik {
            return Some(say!(self, "outcome-tuzdik", number = pit.number()));
        }
        Some(match (self.rules().capture, report.captures.as_slice()) {
            (_, []) => return None,
            (Capture::TwosAndThrees, captures) => {
                let sum = self.join("join-sum", captures.iter().map(|(_, it)| it.to_string()));
                say!(self, "outcome-twos-and-threes", sum)
            }
            (
                Capture::Facing | Capture::FacingOrAlone | Capture::EvensAndFacing,
                [_, (_, seeds)],
            ) => {
                say!(self, "outcome-facing", seeds)
            }
            (Capture::FacingOrAlone, [_]) => say!(self, "outcome-lone-seed"),
            (Capture::Evens | Capture::EvensAndFacing, [(_, seeds)]) => {
                say!(self, "outcome-even", seeds)
            }
            _ => say!(self, "outcome-captured", seeds = report.captured()),
        })
    }

    fn landing(self, report: &MoveReport) -> String {
        match report.landing() {
            _ if report.nothing_opposite => say!(self, "outcome-nothing-opposite"),
            _ if report.grand_slam => say!(self, "outcome-grand-slam"),
            _ if let Some(bar) = report.tuzdik_bar => self.barred_tuzdik(bar),
            Bowl::Store(_) if report.turn_limit => say!(self, "outcome-turn-limit"),
            Bowl::Store(_) => say!(self, "outcome-store"),
            Bowl::Pit(last) => say!(
                self,
                // A relay goes on from any pit that holds seeds.
                if self.rules().relay { "outcome-empty-pit" } else { "outcome-pit" },
                owner = self.who(last.side()),
                own_row = last.side() == report.pit.side(),
                number = last.number(),
            ),
        }
    }

    fn barred_tuzdik(self, bar: TuzdikBar) -> String {
        match bar {
            TuzdikBar::HasOne => say!(self, "outcome-second-tuzdik"),
            TuzdikBar::LastPit => say!(self, "outcome-tuzdik-in-last-pit"),
            TuzdikBar::SameNumber => say!(self, "outcome-tuzdik-of-same-number"),
        }
    }
}
