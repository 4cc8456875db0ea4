//! A table that knows only notation and events, to check the core without using it.

use mancala_rules::{Bowl, Event, Pit, Rules, Side};

pub struct Table<'a> {
    rules: &'a Rules,
    /// South's pits and store, then North's. `None` is a burnt hole.
    bowls: Vec<Option<u32>>,
    tuzdiks: Vec<usize>,
    /// South's and North's.
    hands: [Hand; 2],
    /// What notation says of the second hand.
    second_hand: String,
    to_move: Side,
    round: Option<(u8, Side)>,
    over: bool,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    seeds: u32,
    /// The bowl that it was last over, and the pit that its move began in.
    at: usize,
    began: usize,
    /// Its next seed goes back where it came from.
    puts_back: bool,
    /// With two hands in play, whether it has dropped this beat's seed.
    has_dropped: Option<bool>,
    chosen: Option<Pit>,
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
        let bowls: Vec<_> = places.map(|place| fields[place]).collect();
        Self {
            rules,
            bowls: bowls.iter().map(|bowl| bowl.replace('t', "0").parse().ok()).collect(),
            tuzdiks: (0..bowls.len()).filter(|&place| bowls[place] == "t").collect(),
            hands: Default::default(),
            second_hand: String::new(),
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

    fn hand(&mut self) -> &mut Hand {
        &mut self.hands[self.to_move.index()]
    }

    fn empty(&mut self, pit: Pit, seeds: u8) -> u32 {
        assert_eq!(self.hand().seeds, 0);
        assert_ne!(seeds, 0);
        assert_eq!(std::mem::take(self.seeds(pit)), u32::from(seeds));
        seeds.into()
    }

    /// Where the next seed must fall.
    fn next_place(&self) -> usize {
        let hand = self.hands[self.to_move.index()];
        if hand.puts_back {
            return hand.at;
        }
        let skipped = |place: usize| {
            self.bowls[place].is_none()
                || place == self.place(Bowl::Store(!self.to_move))
                || (place == self.place(Bowl::Store(self.to_move)) && !self.rules.sow_own_store)
                || (place == hand.began && self.rules.skip_starting_pit)
        };
        let mut places = (hand.at + 1..).map(|place| place % self.bowls.len());
        places.find(|&place| !skipped(place)).unwrap()
    }

    pub fn watch(&mut self, event: Event) {
        assert!(!self.over, "{event:?} after the end");
        match event {
            Event::Lift { from, seeds } => {
                assert_eq!(from.side(), self.to_move);
                assert!(self.hand().chosen.take().is_none_or(|chosen| chosen == from));
                let (seeds, at) = (self.empty(from, seeds), self.place(from));
                let puts_back = self.rules.first_seed_stays && seeds > 1;
                *self.hand() = Hand { seeds, at, began: at, puts_back, ..Hand::default() };
            }
            Event::Relay { from, seeds } => {
                assert_eq!(self.place(from), self.hand().at);
                self.hand().seeds = self.empty(from, seeds);
            }
            Event::Drop { into } => {
                let at = self.next_place();
                assert_eq!(self.place(into), at);
                let hand = self.hand();
                let seeds = hand.seeds.checked_sub(1).expect("the hand holds a seed");
                assert_ne!(hand.has_dropped, Some(true), "two seeds in one beat");
                let has_dropped = hand.has_dropped.map(|_| true);
                *hand = Hand { seeds, at, puts_back: false, has_dropped, ..*hand };
                *self.seeds(into) += 1;
            }
            Event::Capture { by, from, seeds } => {
                assert_eq!(by, self.to_move);
                *self.seeds(Bowl::Store(by)) += self.empty(from, seeds);
            }
            Event::Tribute { from } => {
                assert!(self.tuzdiks.contains(&self.place(from)));
                assert_eq!(std::mem::take(self.seeds(from)), 1);
                *self.seeds(Bowl::Store(!from.side())) += 1;
            }
            Event::Tuzdik { pit } => {
                let (place, half) = (self.place(pit), self.bowls.len() / 2);
                assert!(self.rules.tuzdik && pit.side() != self.to_move);
                assert!(place == self.hand().at && pit.number() < self.rules.pits);
                let clashes =
                    |other: &usize| other / half == place / half || other % half == place % half;
                assert!(!self.tuzdiks.iter().any(clashes));
                self.tuzdiks.push(place);
            }
            Event::Forfeit { from, seeds } => {
                let other_row = (0..self.rules.pits).map(|index| Pit::new(!from.side(), index));
                assert!(
                    other_row.map(|pit| self.bowls[self.place(pit)]).all(|it| it.unwrap_or(0) == 0)
                );
                *self.seeds(Bowl::Store(!from.side())) += self.empty(from, seeds);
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
                assert_eq!(self.place(Bowl::Store(self.to_move)), self.hand().at);
            }
            Event::TurnPassed { to } => assert_eq!(std::mem::replace(&mut self.to_move, to), !to),
            Event::RoundStarted { round, opener } => {
                (self.round, self.to_move) = (Some((round, opener)), opener);
                self.bowls.iter_mut().for_each(|bowl| *bowl = bowl.or(Some(0)));
            }
            Event::RoundOver { score, .. } | Event::MatchOver { score, .. } => {
                let stores = Side::BOTH.map(|side| *self.seeds(Bowl::Store(side)));
                assert_eq!(stores, Side::BOTH.map(|side| u32::from(score.of(side))));
                assert_eq!(self.total(), stores.iter().sum::<u32>(), "seeds lie in the pits");
                self.over = matches!(event, Event::MatchOver { .. });
            }
            _ => self.watch_two_hands(event),
        }
    }

    fn watch_two_hands(&mut self, event: Event) {
        let other = self.hands[(!self.to_move).index()];
        match event {
            Event::Chosen { pit } => {
                assert!(self.rules.together && self.round == Some((1, pit.side())));
                self.hand().chosen = Some(pit);
                (self.to_move, self.second_hand) = (!pit.side(), "+chosen".into());
            }
            Event::Hand(side) => assert_ne!(std::mem::replace(&mut self.to_move, side), side),
            Event::Beat => {
                for hand in &mut self.hands {
                    assert!(hand.seeds > 0 && hand.has_dropped.replace(false) != Some(false));
                }
            }
            Event::Holds { over, seeds } => {
                assert_eq!((self.place(over), seeds.into()), (other.at, other.seeds));
                self.second_hand = match over {
                    Bowl::Pit(pit) => format!("+{seeds}@{pit}"),
                    Bowl::Store(side) => format!("+{seeds}@{}", letter(side)),
                };
            }
            Event::BothChoose => {
                assert_eq!(self.place(Bowl::Store(!self.to_move)), other.at);
                self.second_hand = "+both".into();
            }
            Event::HandStopped(side) => {
                assert_eq!(self.hands[side.index()].seeds, 0);
                self.hands.iter_mut().for_each(|hand| hand.has_dropped = None);
                self.second_hand.clear();
                // Both have stopped, so the turn must now pass to the opener.
                if side == self.to_move {
                    assert_eq!(self.round, Some((1, side)));
                    self.to_move = !side;
                }
            }
            _ => {}
        }
    }

    pub fn total(&self) -> u32 {
        self.bowls.iter().flatten().sum()
    }

    pub fn notation(&self) -> String {
        let waiting = self.second_hand.contains('@').then_some(!self.to_move);
        for side in Side::BOTH {
            assert_eq!(self.hands[side.index()].seeds > 0, waiting == Some(side));
        }
        let field = |bowl: &Option<u32>| bowl.map_or("x".into(), |seeds| seeds.to_string());
        let mut fields: Vec<String> = self.bowls.iter().map(field).collect();
        for &place in &self.tuzdiks {
            assert_eq!(std::mem::replace(&mut fields[place], "t".into()), "0");
        }
        let north = fields.pop().unwrap();
        let south = fields.remove(self.rules.pits.into());
        if self.over {
            return format!("{south}:{north}");
        }
        fields.extend([south, north, letter(self.to_move)]);
        if let Some((round, opener)) = self.round {
            fields.extend([round.to_string(), letter(opener)]);
        }
        fields.join("-") + &self.second_hand
    }
}
