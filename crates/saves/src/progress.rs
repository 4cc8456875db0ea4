//! What the history adds up to for a player: tallies, medals, the level to meet next, and a series'
//! score. None of it is stored apart, so old histories and restored backups count in full.

use std::{cmp::Ordering, collections::BTreeMap};

use mancala_engine::Level;
use mancala_referee::Referee;
use mancala_rules::{GameId, Ruleset};

use crate::{History, Played};

/// After this many losses in a row to one level, the one below is offered.
const RUN_OF_LOSSES: usize = 3;

/// The results in one game.
pub struct GameTally {
    game: GameId,
    /// Those of its latest match.
    pub rules: Ruleset,
    /// By [`Played::level`].
    pub levels: BTreeMap<(usize, String), Tally>,
}

/// The results against one level.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// With help or without.
    pub wins: u32,
    /// The matches drawn.
    pub draws: u32,
    /// The matches lost.
    pub losses: u32,
}

impl GameTally {
    /// With no results yet.
    pub fn new(rules: &Ruleset) -> Self {
        Self { game: rules.game_id(), rules: rules.clone(), levels: BTreeMap::new() }
    }
}

impl Tally {
    /// All of these results together.
    pub fn sum<'a>(tallies: impl Iterator<Item = &'a Self>) -> Self {
        tallies.fold(Self::default(), |sum, it| Self {
            wins: sum.wins + it.wins,
            draws: sum.draws + it.draws,
            losses: sum.losses + it.losses,
        })
    }
}

pub(crate) fn tallies(all: &[Played]) -> Vec<GameTally> {
    let mut games: Vec<GameTally> = Vec::new();
    for played in all {
        let Some(level) = played.level.clone() else { continue };
        let at = games.iter().position(|it| it.game == played.game).unwrap_or_else(|| {
            games.push(GameTally::new(&played.rules));
            games.len() - 1
        });
        let tally = games[at].levels.entry(level).or_default();
        match played.outcome {
            Ordering::Greater => tally.wins += 1,
            Ordering::Equal => tally.draws += 1,
            Ordering::Less => tally.losses += 1,
        }
    }
    games
}

impl History {
    /// How many wins have earned the medal of each level of the game's ladder.
    pub fn medals_by_rung(&self, rules: &Ruleset) -> Vec<u32> {
        let mut wins = vec![0; Level::ladder(rules).len()];
        for (rung, played) in self.on_the_ladder(rules) {
            wins[rung] += u32::from(played.earns_medal);
        }
        wins
    }

    /// The level above the strongest that has been beaten. A run of losses there leads one level
    /// down, from where each win leads up again. Other matches change nothing.
    pub fn suggested_rung(&self, rules: &Ruleset) -> usize {
        let top = Level::ladder(rules).len() - 1;
        let (mut next, mut losses) = (0, 0);
        for (rung, played) in self.on_the_ladder(rules).rev() {
            if played.earns_medal && rung >= next {
                (next, losses) = (top.min(rung + 1), 0);
            } else if rung == next {
                losses = if played.outcome == Ordering::Less { losses + 1 } else { 0 };
            }
            if losses == RUN_OF_LOSSES {
                (next, losses) = (next.saturating_sub(1), 0);
            }
        }
        next
    }

    /// Whether the game's latest matches were a run of losses to the level at this rung.
    pub fn keeps_losing_to(&self, rules: &Ruleset, rung: usize) -> bool {
        let latest = self.on_the_ladder(rules).take(RUN_OF_LOSSES);
        latest.map(|(rung, it)| (rung, it.outcome)).eq([(rung, Ordering::Less); RUN_OF_LOSSES])
    }

    /// The latest matches, for as long as they had this one's rules and players.
    pub fn series(&self, of: &Referee) -> impl Iterator<Item = &Played> {
        let this = Played::new(of, String::new());
        self.played.iter().take_while(move |other| {
            let same_people = other.sides.iter().zip(&this.sides).all(|(a, b)| a.0 == b.0);
            same_people && other.level == this.level && other.rules == this.rules
        })
    }

    /// The game's matches against the levels of its ladder, newest first, each with its rung.
    fn on_the_ladder<'a>(
        &'a self,
        rules: &'a Ruleset,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Played)> {
        let (game, ladder) = (rules.game_id(), Level::ladder(rules));
        self.played.iter().filter_map(move |played| {
            let is_named_so = played.ended_under_old_rule && played.rules.name == rules.name;
            let (_, id) = played.level.as_ref().filter(|_| is_named_so || played.game == game)?;
            Some((ladder.iter().position(|level| level.id() == id)?, played))
        })
    }
}
