//! What each of the organiser's decisions does to a tournament, and asks of its matches.

use mancala_rules::Side;

use super::{
    Decision, Pairing, PlayerId, Tournament,
    kept::checked_rounds,
    pairing::{Field, round_robin},
};
use crate::live::{Code, Name, Refused, Ruling, Status};

/// What a decision asks of the matches. A server stores it together with the tournament.
#[derive(Debug, Default, PartialEq)]
pub struct Effects {
    /// These are to be [made](Tournament::new_match).
    pub new_matches: Vec<String>,
    /// Each of these is to obey its ruling, and the tournament to [hear](Tournament::hear) of it.
    pub rulings: Vec<(String, Ruling)>,
}

impl Tournament {
    /// Carries out a decision. One that is refused changes nothing.
    pub fn decide(
        &mut self,
        decision: Decision,
        new_id: impl FnMut() -> String,
    ) -> Result<Effects, Refused> {
        let (before, mut effects) = (self.clone(), Effects::default());
        match decision {
            Decision::Round { number } => effects.new_matches = self.begin_round(number, new_id)?,
            Decision::Stop { number } => effects.rulings = self.stop(number)?,
            Decision::Result { id, winner } => {
                self.pairing(&id)?;
                effects.rulings.push((id, Ruling::Result(winner)));
            }
            Decision::Withdraw { player } => effects.rulings = self.withdraw(player)?,
            Decision::Rename { player, name } => effects.rulings = self.rename(player, &name)?,
            Decision::Add { name } => {
                self.require_not_over()?;
                self.enter(&name, None)?;
            }
            Decision::Door { open } => self.is_open = open,
            Decision::Length { rounds } => {
                self.most_rounds = checked_rounds(rounds, self.round().max(1))?;
            }
        }
        self.version = before.version + u64::from(*self != before);
        Ok(effects)
    }

    fn begin_round(
        &mut self,
        round: u32,
        mut new_id: impl FnMut() -> String,
    ) -> Result<Vec<String>, Refused> {
        let (next, players) = (self.round() + 1, self.active());
        if (1..next).contains(&round) {
            return Ok(Vec::new());
        }
        self.require_not_over()?;
        if round != next {
            return Err(Code::WrongRound.because(format!("the next round is {next}")));
        }
        if !self.is_decided() {
            return Err(Code::RoundNotOver.because("a match of the last round is undecided"));
        }
        if players.len() < 2 {
            return Err(Code::TooFewPlayers.because("a round needs two players"));
        }
        let first_round = self.pairings.iter().take_while(|it| it.round == 1);
        let mut founders =
            Vec::from_iter(first_round.flat_map(|it| it.north.into_iter().chain([it.south])));
        founders.sort_unstable();
        let schedule =
            round_robin(if round == 1 { &players } else { &founders }, round, self.most_rounds);
        let pairs = Field::new(players, &self.pairings).pair(&schedule, self.most_rounds - round);
        self.pairings.extend(pairs.into_iter().map(|(south, north)| Pairing {
            round,
            south,
            north,
            id: north.map(|_| new_id()),
            status: if north.is_some() { Status::Playing } else { Status::Over },
            winner: north.is_none().then_some(Side::South),
            reason: None,
            margin: 0,
            moves: None,
        }));
        Ok(self.latest_round().iter().filter_map(|it| it.id.clone()).collect())
    }

    fn stop(&self, round: u32) -> Result<Vec<(String, Ruling)>, Refused> {
        if !(1..=self.round()).contains(&round) {
            return Err(Code::WrongRound.because(format!("round {round} has not begun")));
        }
        let undecided = self.undecided().filter(|it| it.round == round);
        Ok(undecided.filter_map(|it| Some((it.id.clone()?, Ruling::Stop))).collect())
    }

    fn withdraw(&mut self, player: PlayerId) -> Result<Vec<(String, Ruling)>, Refused> {
        if !self.entrant(player)?.has_withdrawn {
            self.require_not_over()?;
        }
        let was_paired = self.pairings.iter().any(|it| it.side_of(player).is_some());
        let entrant = &mut self.entrants[player.0 as usize - 1];
        entrant.has_withdrawn = true;
        if !was_paired {
            entrant.name = Name::default();
        }
        let forfeit = |it: &Pairing| Some((it.id.clone()?, Ruling::Forfeit(it.side_of(player)?)));
        Ok(self.undecided().filter_map(forfeit).collect())
    }

    fn rename(&mut self, player: PlayerId, name: &str) -> Result<Vec<(String, Ruling)>, Refused> {
        if self.entrant(player)?.name.get().is_none() {
            return Err(Code::UnknownPlayer.because(format!("{player} has left")));
        }
        let name = self.unlike_the_rest(name, Some(player))?;
        self.entrants[player.0 as usize - 1].name = name.clone();
        let rename = |it: &Pairing| {
            Some((it.id.clone()?, Ruling::Rename(it.side_of(player)?, name.clone())))
        };
        Ok(self.pairings.iter().filter_map(rename).collect())
    }

    fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        self.latest_round().iter().filter(|it| it.status != Status::Over)
    }
}
