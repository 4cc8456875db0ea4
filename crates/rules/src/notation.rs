//! Positions and moves as text.

use std::{fmt, str::FromStr};

use crate::{
    Bowl, Event, Fault, MAX_PITS, MAX_SEEDS, OtherHand, Pit, Position, Ruleset, Side,
    quote::excerpt,
};

impl Pit {
    /// The move's letter.
    pub fn letter(self) -> char {
        char::from(first_letter(self.side()) + self.index())
    }
}

fn first_letter(side: Side) -> u8 {
    match side {
        Side::South => b'A',
        Side::North => b'a',
    }
}

impl From<Pit> for char {
    fn from(pit: Pit) -> Self {
        pit.letter()
    }
}

impl TryFrom<char> for Pit {
    type Error = Fault;

    fn try_from(letter: char) -> Result<Self, Fault> {
        let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
        match u32::from(letter).checked_sub(first_letter(side).into()) {
            Some(index) if index < MAX_PITS as u32 => Ok(Self::new(side, index as u8)),
            _ => Err(Fault::NotAMove(letter.into())),
        }
    }
}

impl FromStr for Pit {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        text.trim().parse::<char>().map_err(|_| Fault::NotAMove(excerpt(text)))?.try_into()
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

fn side_letter(side: Side) -> &'static str {
    match side {
        Side::South => "S",
        Side::North => "N",
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.over {
            return self.score().fmt(f);
        }
        for pit in Side::BOTH.into_iter().flat_map(|side| self.pits(side)) {
            match self.seeds(pit) {
                0 if self.is_burnt(pit) => f.write_str("x-")?,
                0 if self.is_tuzdik(pit) => f.write_str("t-")?,
                seeds => write!(f, "{seeds}-")?,
            }
        }
        write!(f, "{}-{}-{}", self.stores[0], self.stores[1], side_letter(self.to_move))?;
        if let Some((round, opener)) = self.round {
            write!(f, "-{round}-{}", side_letter(opener))?;
        }
        match self.other_hand {
            None => Ok(()),
            // The opening prints as it does in the turn-by-turn game.
            Some(OtherHand::Choosing) if self.stores == [0; 2] => Ok(()),
            Some(OtherHand::Choosing) => write!(f, "{TWO_HANDS}both"),
            Some(OtherHand::Chosen(_)) => write!(f, "{TWO_HANDS}chosen"),
            Some(OtherHand::Holding { over, seeds }) => match over {
                Bowl::Pit(pit) => write!(f, "{TWO_HANDS}{seeds}@{pit}"),
                Bowl::Store(side) => write!(f, "{TWO_HANDS}{seeds}@{}", side_letter(side)),
            },
        }
    }
}

/// Starts what a position says of its second hand.
const TWO_HANDS: char = '+';

/// One field of a position's text.
#[derive(Clone, Copy)]
struct Field<'a> {
    place: usize,
    text: &'a str,
}

impl Field<'_> {
    fn number(self) -> Option<u32> {
        let is_digits = !self.text.is_empty() && self.text.bytes().all(|it| it.is_ascii_digit());
        // Digits fail to parse only by overflowing, which is then refused as too large.
        is_digits.then(|| self.text.parse().unwrap_or(u32::MAX))
    }

    /// A bowl's count, which is also added to `total`.
    fn seeds(self, total: &mut u32) -> Result<u8, Fault> {
        let seeds = self
            .number()
            .ok_or_else(|| Fault::NotSeeds { field: self.place, found: excerpt(self.text) })?;
        *total = total.saturating_add(seeds);
        if *total > MAX_SEEDS { Err(Fault::TooManySeeds) } else { Ok(seeds as u8) }
    }

    fn side(self) -> Result<Side, Fault> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.text.eq_ignore_ascii_case(side_letter(side)))
            .ok_or_else(|| Fault::NotASide { field: self.place, found: excerpt(self.text) })
    }

    fn round(self, last: u8) -> Result<u8, Fault> {
        match self.number() {
            None | Some(0) => {
                Err(Fault::NotARound { field: self.place, found: excerpt(self.text) })
            }
            Some(round) if round > last.into() => Err(Fault::RoundPastLast { round, last }),
            Some(round) => Ok(round as u8),
        }
    }
}

impl Ruleset {
    /// Reads a position of this game, such as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
    /// It is refused unless a move can be made in it.
    /// Where the players start together, they do so from the opening, and take turns from any other.
    pub fn parse_position(&self, text: &str) -> Result<Position, Fault> {
        let last_field = text.rsplit('-').next().unwrap_or_default();
        if self.offers_together() && last_field.contains(TWO_HANDS) {
            return Err(Fault::TwoHands);
        }
        let expected = 2 * usize::from(self.pits) + if self.rounds.is_some() { 5 } else { 3 };
        let found = text.split('-').count();
        if found != expected {
            let example = self.opening(Side::South).to_string();
            return Err(Fault::FieldCount { found, expected, example });
        }
        let mut fields = (1..).zip(text.split('-'));
        let mut next = || {
            let (place, text) = fields.next().expect("the fields were counted");
            Field { place, text: text.trim() }
        };

        let mut position = Position::empty(self, Side::South);
        let mut total = 0;
        for side in Side::BOTH {
            for pit in position.pits(side) {
                self.read_pit(&mut position, pit, next(), &mut total)?;
            }
            if position.is_burnt(Pit::new(side, 0)) {
                return Err(Fault::AllBurnt(side));
            }
        }
        position.stores = [next().seeds(&mut total)?, next().seeds(&mut total)?];
        position.to_move = next().side()?;
        if let Some(last) = self.rounds {
            position.round = Some((next().round(last)?, next().side()?));
        }

        match self.stop(&position, position.to_move) {
            Some(why) if self.rounds.is_some() => Err(Fault::RoundAlreadyOver(why)),
            Some(why) => Err(Fault::GameAlreadyOver(why)),
            None => {
                let opening = self.opening(position.to_move);
                Ok(if position == opening.as_if_alone() { opening } else { position })
            }
        }
    }

    fn read_pit(
        &self,
        position: &mut Position,
        pit: Pit,
        field: Field<'_>,
        total: &mut u32,
    ) -> Result<(), Fault> {
        if self.rounds.is_some() && field.text.eq_ignore_ascii_case("x") {
            position.apply(Event::Burn { pit });
        } else if self.tuzdik && field.text.eq_ignore_ascii_case("t") {
            if let Some(bar) = position.tuzdik_bar(pit) {
                return Err(Fault::BarredTuzdik(bar));
            }
            position.apply(Event::Tuzdik { pit });
        } else {
            *position.seeds_mut(pit) = field.seeds(total)?;
            if position.is_burnt(pit) {
                return Err(Fault::OpenAfterBurnt(pit.side()));
            }
        }
        Ok(())
    }
}
