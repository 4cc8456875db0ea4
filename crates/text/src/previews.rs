//! Labels on the board: what a pit holds, and what playing it would do.

use mancala_coach::MoveReport;
use mancala_engine::Value;
use mancala_rules::{Bowl, Pit, Position, Side};

use crate::{Words, say};

impl Words<'_> {
    /// The few words on a preview's label, if the move earns any.
    pub fn preview_label(self, report: &MoveReport) -> Option<String> {
        let relays = report.relays.len();
        let relays = (relays > 0).then(|| say!(self, "preview-relays", relays));
        let again = report.extra_move.then(|| say!(self, "preview-extra-move"));
        let parts = relays.into_iter().chain(again).chain(self.promises(report, false));
        Some(self.facts(parts)).filter(|label| !label.is_empty())
    }

    /// "Pit 3, 4 seeds, ends in your store", given the board as it is shown.
    pub fn pit_label(self, board: &Position, pit: Pit, report: Option<&MoveReport>) -> String {
        let number = pit.number();
        let mut parts = vec![match board.is_burnt(pit) {
            true => say!(self, "spoken-burnt-pit", number),
            false => say!(self, "spoken-pit", number, seeds = board.seeds(pit)),
        }];
        if let Some(report) = report {
            parts.push(match report.landing() {
                Bowl::Store(_) => say!(self, "spoken-ends-in-store"),
                Bowl::Pit(last) => {
                    let own_row = last.side() == report.pit.side();
                    say!(self, "spoken-ends-in-pit", own_row, number = last.number())
                }
            });
            parts.extend(self.promises(report, true));
        }
        self.commas(parts)
    }

    /// What a move that earns no other gains, and whether it ends play.
    fn promises(self, report: &MoveReport, spoken: bool) -> impl Iterator<Item = String> {
        let gain = match report.captured() {
            0 if report.turn_limit => Some(say!(self, "preview-turn-limit", spoken)),
            0 if report.grand_slam => Some(say!(self, "preview-grand-slam", spoken)),
            0 => None,
            seeds => Some(say!(self, "preview-captures", spoken, seeds)),
        };
        let ending = match (report.end, report.round) {
            (Some(_), _) => Some(say!(self, "preview-ends-game", spoken)),
            (None, Some(_)) => Some(say!(self, "preview-ends-round", spoken)),
            (None, None) => None,
        };
        gain.into_iter().chain(ending)
    }

    /// A move's value to its player, to be read after its pit's label.
    pub fn worth(self, value: Value) -> String {
        let margin = format!("{:+}", value.seeds().round() as i32);
        say!(self, "spoken-worth", proven = value.is_proven(), margin)
    }

    /// "Your store, 4 seeds".
    pub fn store_label(self, side: Side, seeds: u8) -> String {
        say!(self, "spoken-store", who = self.who(side), seeds)
    }
}
