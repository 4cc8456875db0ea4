//! Draws, takebacks and rematches, which need both players to agree.

use mancala_rules::{OtherHand, Side};

use super::{Code, LiveMatch, Offer, Offers, Proposal, Reason, Refused, Say, Status, Tally};

/// A side's latest keys are enough, since a request is sent again only until it is answered.
const KEYS_KEPT: usize = 8;

impl LiveMatch {
    /// Tells whether anything changed.
    pub(super) fn negotiate(
        &mut self,
        side: Side,
        offer: Offer,
        Proposal { say, key }: Proposal,
        now: u64,
    ) -> Result<bool, Refused> {
        if key.is_some_and(|key| self.said[side].contains(&key)) {
            return Ok(false);
        }
        match offer {
            Offer::Takeback | Offer::Rematch if self.tournament.is_some() => {
                return Err(Code::InTournament.because("a tournament has no takeback or rematch"));
            }
            Offer::Draw | Offer::Takeback => self.require_playing()?,
            Offer::Rematch if self.status() != Status::Over || self.was_cancelled() => {
                return Err(Code::NotOver.because("a rematch follows a match that was played"));
            }
            Offer::Rematch if self.is_rematch_agreed && say != Say::Decline => return Ok(false),
            Offer::Rematch => {}
        }
        let maker = *self.offers.maker(offer);
        let is_theirs = maker == Some(!side);
        match say {
            Say::Offer if maker == Some(side) => return Ok(false),
            // Two players who ask for a takeback each mean their own move.
            Say::Offer if !is_theirs || offer == Offer::Takeback => self.propose(side, offer)?,
            Say::Offer | Say::Accept if is_theirs => self.agree(!side, offer, now),
            Say::Decline if maker.is_some() => {
                *self.offers.maker(offer) = None;
                // Once a match is over, no move will come to lift the bar.
                if is_theirs && offer != Offer::Rematch {
                    self.declined.push((!side, offer));
                }
            }
            _ => return Err(Code::NoOffer.because("there is no such offer to answer")),
        }
        let said = &mut self.said[side];
        said.extend(key);
        said.drain(..said.len().saturating_sub(KEYS_KEPT));
        Ok(true)
    }

    /// Once a rematch is agreed, returns it, and notes that it has the id that `new_id` gives.
    /// Each player has the other side, from the same start.
    pub fn begin_rematch(
        &mut self,
        new_id: impl FnOnce() -> String,
        now: u64,
    ) -> Option<(String, Self)> {
        if !self.is_rematch_agreed || self.rematch.is_some() {
            return None;
        }
        let game = self.referee.rewound(self.given_moves).game().clone();
        let score = self.score();
        let mut next = Self {
            names: self.names.clone().swapped(),
            earlier_score: Tally { wins: score.wins.swapped(), ..score },
            ..Self::beginning(game, self.clocks.as_ref().map(|clocks| clocks.control))
        };
        next.run_clocks(now);
        Some((self.rematch.insert(new_id()).clone(), next))
    }

    pub(super) fn score(&self) -> Tally {
        let mut score = self.earlier_score;
        match self.ending.filter(|ending| ending.reason.counts()).map(|ending| ending.winner) {
            Some(Some(winner)) => score.wins[winner] += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        score
    }

    fn propose(&mut self, side: Side, offer: Offer) -> Result<(), Refused> {
        if self.declined.contains(&(side, offer)) {
            return Err(Code::Declined.because("it was declined, and no move has been made since"));
        }
        if offer == Offer::Takeback && self.moves_before_last_of(side).is_none() {
            return Err(Code::NoTakeback.because(format!("{side} has no move to take back")));
        }
        *self.offers.maker(offer) = Some(side);
        Ok(())
    }

    fn agree(&mut self, maker: Side, offer: Offer, now: u64) {
        self.offers = Offers::default();
        match offer {
            Offer::Draw => self.end(None, Reason::Agreement),
            Offer::Takeback => self.take_back(maker, now),
            Offer::Rematch => self.is_rematch_agreed = true,
        }
    }

    /// How many moves a takeback would leave. Two choices that were made at once go together.
    fn moves_before_last_of(&self, side: Side) -> Option<usize> {
        let index = self.referee.moves().iter().rposition(|pit| pit.side() == side)?;
        let before = self.referee.game().positions()[index];
        let is_second = matches!(before.other_hand(), Some(OtherHand::Chosen(_)));
        (index >= self.given_moves).then(|| index - usize::from(is_second))
    }

    fn take_back(&mut self, side: Side, now: u64) {
        let kept = self.moves_before_last_of(side).expect("any move makes the offer lapse");
        if let Some(clocks) = &mut self.clocks {
            let (game, given) = (self.referee.game(), self.given_moves);
            let played = |index: usize| (game.moves()[index].side(), game.events_of(index));
            clocks.note_takeback(!side, (given..game.moves().len()).map(played), kept - given, now);
        }
        self.referee = self.referee.rewound(kept);
        self.choice = None;
        self.declined.clear();
        self.takebacks += 1;
    }
}
