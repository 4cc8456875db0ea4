//! A table that knows only notation and events, to check the core without using it.

use mancala_rules::{Bowl, Event, Pit, Rules, Side};

pub struct Table<'a> {
    rules: &'a Rules,
    /// South's pits and store, then North's. `None` is a burnt hole.
    bowls: Vec<Option<u32>>,
    hand: u32,
    /// The bowl that the hand was last over, and the pit that the move began in.
    at: usize,
    began: usize,
    to_move: Side,
    round: Option<(u8, Side)>,
    over: bool,
}

fn side(letter: &str) -> Side {
    if letter == "S" { Side::South } else { Side::North }
}

fn letter(side: Side) -> String {
    side.to_string()[..1].into()
}

impl<'a> Table<'a> {
    pub fn new(rules: &'a Rules, position: &str) -> Self {
        let fields: Vec<_> = position.split('-').collect();
        let n = usize::from(rules.pits);
        let places = (0..n).chain([2 * n]).chain(n..2 * n).chain([2 * n + 1]);
        Self {
            rules,
            bowls: places.map(|place| fields[place].parse().ok()).collect(),
            hand: 0,
            at: 0,
            began: 0,
            to_move: side(fields[2 * n + 2]),
            round: fields.get(2 * n + 3).map(|r| (r.parse().unwrap(), side(fields[2 * n + 4]))),
            over: false,
        }
    }

    fn place(&self, bowl: impl Into<Bowl>) -> usize {
        let bowl = bowl.into();
        let along = if let Bowl::Pit(pit) = bowl { pit.index() } else { self.rules.pits };
        bowl.side().index() * self.bowls.len() / 2 + usize::from(along)
    }

    fn seeds(&mut self, bowl: impl Into<Bowl>) -> &mut u32 {
        let place = self.place(bowl);
        self.bowls[place].as_mut().expect("nothing happens in a burnt hole")
    }

    fn empty(&mut self, pit: Pit, seeds: u8) -> u32 {
        assert_eq!(self.hand, 0);
        assert_ne!(seeds, 0);
        assert_eq!(std::mem::take(self.seeds(pit)), seeds.into());
        seeds.into()
    }

    /// Where the next seed must fall.
    fn next_place(&self) -> usize {
        let skipped = |place: usize| {
            self.bowls[place].is_none()
                || place == self.place(Bowl::Store(!self.to_move))
                || (place == self.place(Bowl::Store(self.to_move)) && !self.rules.sow_own_store)
                || (place == self.began && self.rules.skip_starting_pit)
        };
        let mut places = (self.at + 1..).map(|place| place % self.bowls.len());
        places.find(|&place| !skipped(place)).unwrap()
    }

    pub fn watch(&mut self, event: Event) {
        assert!(!self.over, "{event:?} after the end");
        match event {
            Event::Lift { from, seeds } => {
                assert_eq!(from.side(), self.to_move);
                self.hand = self.empty(from, seeds);
                (self.at, self.began) = (self.place(from), self.place(from));
            }
            Event::Relay { from, seeds } => {
                assert_eq!(self.place(from), self.at);
                self.hand = self.empty(from, seeds);
            }
            Event::Drop { into } => {
                self.at = self.next_place();
                assert_eq!(self.place(into), self.at);
                self.hand = self.hand.checked_sub(1).expect("the hand holds a seed");
                *self.seeds(into) += 1;
            }
            Event::Capture { by, from, seeds } => {
                assert_eq!(by, self.to_move);
                *self.seeds(Bowl::Store(by)) += self.empty(from, seeds);
            }
            Event::Sweep { from, seeds } => {
                *self.seeds(Bowl::Store(from.side())) += self.empty(from, seeds);
            }
            Event::Refill { into, seeds } => {
                assert_eq!(std::mem::replace(self.seeds(into), seeds.into()), 0);
                let store = self.seeds(Bowl::Store(into.side()));
                *store = store.checked_sub(seeds.into()).expect("the store holds enough");
            }
            Event::Burn { pit } => {
                let place = self.place(pit);
                assert_eq!(self.bowls[place].take(), Some(0));
            }
            Event::ExtraMove | Event::TurnLimit => {
                assert_eq!(self.at, self.place(Bowl::Store(self.to_move)));
            }
            Event::TurnPassed { to } => assert_eq!(std::mem::replace(&mut self.to_move, to), !to),
            Event::RoundStarted { round, opener } => {
                (self.round, self.to_move) = (Some((round, opener)), opener);
                self.bowls.iter_mut().for_each(|bowl| *bowl = bowl.or(Some(0)));
            }
            Event::RoundOver { score, .. } | Event::MatchOver { score, .. } => {
                let stores = Side::BOTH.map(|side| *self.seeds(Bowl::Store(side)));
                assert_eq!(stores, Side::BOTH.map(|side| score.of(side).into()));
                assert_eq!(self.total(), stores.iter().sum(), "seeds lie in the pits");
                self.over = matches!(event, Event::MatchOver { .. });
            }
            _ => {}
        }
    }

    pub fn total(&self) -> u32 {
        self.bowls.iter().flatten().sum()
    }

    pub fn notation(&self) -> String {
        assert_eq!(self.hand, 0);
        let field = |bowl: &Option<u32>| bowl.map_or("x".into(), |seeds| seeds.to_string());
        let mut fields: Vec<String> = self.bowls.iter().map(field).collect();
        let north = fields.pop().unwrap();
        let south = fields.remove(self.rules.pits.into());
        if self.over {
            return format!("{south}:{north}");
        }
        fields.extend([south, north, letter(self.to_move)]);
        if let Some((round, opener)) = self.round {
            fields.extend([round.to_string(), letter(opener)]);
        }
        fields.join("-")
    }
}
