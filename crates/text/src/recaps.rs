//! The cards of a review, and the line that a win is staged with.

use mancala_coach::{Feat, Highlight, KeyMoment, MomentKind, Oversight, Severity, Slip};
use mancala_engine::Value;

use crate::{Words, say};

/// A cost of more than this many times what the player could see would only puzzle them.
const MOST_COST_PER_SEEN: f32 = 4.0;
/// So would more than this share of all the seeds, which takes a turn that nobody could plan.
const MOST_COST_SHARE: f32 = 1.0 / 3.0;

impl Words<'_> {
    /// "Inaccuracy" or "Mistake".
    pub fn severity(self, severity: Severity) -> String {
        match severity {
            Severity::Inaccuracy => say!(self, "severity-inaccuracy"),
            Severity::Mistake => say!(self, "severity-mistake"),
        }
    }

    /// Such as "Pit 1 lost the game". "You" is the side that the moment is told to.
    pub fn moment_title(self, moment: &KeyMoment) -> String {
        let id = match moment.kind {
            MomentKind::BestMove(_) => "moment-best",
            MomentKind::TurningPoint { .. } if !is_own(moment) => "moment-their-turning-point",
            MomentKind::TurningPoint { is_decisive: true, .. } => "moment-lost-the-game",
            MomentKind::TurningPoint { .. } => "moment-turning-point",
            MomentKind::Slip(slip) => match slip.oversight {
                Oversight::MissedCapture(_) => "moment-missed-capture",
                Oversight::MissedExtraMove { .. } => "moment-missed-extra-move",
                Oversight::MissedSeeds(_) | Oversight::MissedTuzdik => "moment-missed-chance",
                Oversight::AllowedCapture(_) | Oversight::AllowedTuzdik => "moment-gave-away",
                Oversight::EndedTooSoon => "moment-ended-too-soon",
            },
        };
        say!(self, id, sown = moment.played)
    }

    /// One or two sentences to go under the title: what there was to see, and what it came to.
    pub fn moment_text(self, moment: &KeyMoment) -> String {
        match moment.kind {
            MomentKind::BestMove(reason) => self.reason(reason),
            MomentKind::TurningPoint { slip, .. } | MomentKind::Slip(slip) => {
                let seen = self.oversight(slip, is_own(moment));
                self.sentences([seen].into_iter().chain(self.consequence(moment, slip)))
            }
        }
    }

    /// Such as "Your best move captured 9 seeds." If it is not `yours`, it is the winner's.
    pub fn highlight(self, highlight: Highlight, yours: bool) -> String {
        match highlight.feat {
            Feat::Capture(seeds) => say!(self, "highlight-capture", yours, seeds),
            Feat::Chain(moves) => say!(self, "highlight-chain", yours, moves),
            Feat::Relays(relays) => say!(self, "highlight-relays", yours, relays),
            Feat::Tuzdik => say!(self, "highlight-tuzdik", yours),
        }
    }

    fn oversight(self, slip: Slip, yours: bool) -> String {
        let sown = slip.better;
        match slip.oversight {
            Oversight::MissedCapture(seeds) => say!(self, "oversight-capture", sown, seeds),
            Oversight::MissedExtraMove { then: None } => say!(self, "oversight-extra-move", sown),
            Oversight::MissedExtraMove { then: Some((next, seeds)) } => {
                say!(
                    self,
                    "oversight-extra-move-and-capture",
                    number = sown.number(),
                    next = next.number(),
                    seeds
                )
            }
            Oversight::MissedSeeds(seeds) => say!(self, "oversight-seeds", sown, seeds),
            Oversight::MissedTuzdik => say!(self, "oversight-tuzdik", sown),
            Oversight::AllowedCapture(seeds) => {
                say!(self, "oversight-allowed-capture", yours, sown, seeds)
            }
            Oversight::AllowedTuzdik => say!(self, "oversight-allowed-tuzdik", yours, sown),
            Oversight::EndedTooSoon => say!(self, "oversight-ended", sown),
        }
    }

    fn consequence(self, moment: &KeyMoment, slip: Slip) -> Option<String> {
        let is_turning_point = matches!(moment.kind, MomentKind::TurningPoint { .. });
        if let (Value::Proven(before), Value::Proven(after)) = (moment.before, moment.after)
            && before * after < 0
            && is_turning_point
            && !self.has_rounds()
        {
            let id = if before > 0 { "moment-win-to-loss" } else { "moment-loss-to-win" };
            return Some(say!(self, id, before = before.abs(), after = after.abs()));
        }
        let all_seeds = f32::from(self.rules().opening(moment.side).total_seeds());
        let most = (MOST_COST_PER_SEEN * slip.seen).min(MOST_COST_SHARE * all_seeds);
        let (seeds, proven) = (slip.cost.seeds().round(), slip.cost.is_proven());
        // Up to what was seen, the first sentence has said it all.
        (slip.seen < seeds && seeds <= most)
            .then(|| say!(self, "moment-cost", sown = moment.played, seeds = seeds as i32, proven))
    }
}

fn is_own(moment: &KeyMoment) -> bool {
    moment.played.side() == moment.side
}
