//! What one move did, read from its events.

use mancala_rules::{Bowl, Event, Match, Pit, Position, Ruleset, Score};

/// The sum of a move's events.
pub(crate) struct Deed {
    pub pit: Pit,
    /// Where the last seed fell.
    pub landing: Bowl,
    /// The seeds dropped on the way, relays included.
    pub drops: u32,
    pub relays: u32,
    /// The pits that it captured, and the seeds in each.
    pub captures: Vec<(Pit, u8)>,
    /// The seeds sown or captured into the mover's store. A sweep does not count.
    pub banked: u32,
    pub extra_move: bool,
    /// The stores after the sweep, if it ended the game or the round.
    pub result: Option<Score>,
}

impl Deed {
    pub fn new(pit: Pit, events: &[Event]) -> Self {
        let mut deed = Self {
            pit,
            landing: pit.into(),
            drops: 0,
            relays: 0,
            captures: Vec::new(),
            banked: 0,
            extra_move: false,
            result: None,
        };
        for &event in events {
            match event {
                Event::Drop { into } => {
                    deed.landing = into;
                    deed.drops += 1;
                    deed.banked += u32::from(matches!(into, Bowl::Store(_)));
                }
                Event::Relay { .. } => deed.relays += 1,
                Event::Capture { from, seeds, .. } => {
                    deed.captures.push((from, seeds));
                    deed.banked += u32::from(seeds);
                }
                Event::ExtraMove => deed.extra_move = true,
                Event::RoundOver { score, .. } | Event::MatchOver { score, .. } => {
                    deed.result = Some(score);
                }
                _ => {}
            }
        }
        deed
    }

    /// What the move at `index` of a match did.
    pub fn played(game: &Match, index: usize) -> Self {
        Self::new(game.moves()[index], &game.events_of(index))
    }

    /// What each legal move would do.
    pub fn options(rules: &Ruleset, position: &Position) -> impl Iterator<Item = Self> {
        rules.legal_moves(position).into_iter().map(move |pit| {
            let mut events = Vec::new();
            rules.play_unchecked(position, pit, &mut events);
            Self::new(pit, &events)
        })
    }

    pub fn captured(&self) -> u32 {
        self.captures.iter().map(|&(_, seeds)| u32::from(seeds)).sum()
    }

    pub fn captured_from(&self, pit: Pit) -> u8 {
        self.captures.iter().find(|(from, _)| *from == pit).map_or(0, |&(_, seeds)| seeds)
    }
}
