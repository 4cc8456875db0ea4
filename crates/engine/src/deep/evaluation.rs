//! A guess at what the mover will gain from here on: by the game's network, if it has one.

use std::sync::Arc;

use mancala_rules::{MAX_PITS, Match, Position};

use super::{
    general::General,
    landing::Landings,
    network::{
        Guess, Network,
        inputs::{Active, Inputs},
    },
    score::SEED,
    weights::{self, Weights},
};
use crate::Level;

/// The evaluation for one round.
pub(crate) struct Evaluation {
    landings: Landings,
    source: Source,
}

enum Source {
    Learned(Arc<Network>, Box<Inputs>),
    General(Box<General>),
}

impl Evaluation {
    /// The best that there is for the rest of this round.
    pub fn of(game: &Match) -> Self {
        match Network::find(game.rules(), game.position()) {
            Some(network) => Self::learned(game, network),
            None => Self::general(game, weights::for_rules(game.rules())),
        }
    }

    pub fn for_level(game: &Match, level: &Level) -> Self {
        match level.uses_network() {
            true => Self::of(game),
            false => Self::general(game, weights::for_rules(game.rules())),
        }
    }

    pub(super) fn learned(game: &Match, network: Arc<Network>) -> Self {
        let inputs = Box::new(Inputs::new(network.rules(), game.rules(), game.position()));
        let landings = Landings::new(game.rules(), game.position());
        Self { landings, source: Source::Learned(network, inputs) }
    }

    pub(super) fn general(game: &Match, weights: &Weights) -> Self {
        let general = Box::new(General::new(game.rules(), game.position(), weights));
        let landings = Landings::new(game.rules(), game.position());
        Self { landings, source: Source::General(general) }
    }

    /// The mover's expected gain over the opponent, with `in_play` seeds in neither store.
    #[inline]
    pub(super) fn gain(&self, position: &Position, in_play: i32) -> i32 {
        let gain = match &self.source {
            Source::Learned(network, inputs) => {
                network.guess(&inputs.of(position, &self.landings, in_play), 0).gain
            }
            Source::General(general) => general.gain(position, &self.landings, in_play),
        };
        gain.max(-in_play * SEED).min(in_play * SEED)
    }

    /// All that the network makes of a position, if there is one.
    #[inline]
    pub(super) fn guess(&self, position: &Position, in_play: i32) -> Option<Guess> {
        let Source::Learned(network, inputs) = &self.source else { return None };
        let pits = position.row(position.to_move()).len();
        let guess = network.guess(&inputs.of(position, &self.landings, in_play), pits);
        Some(Guess { gain: guess.gain.max(-in_play * SEED).min(in_play * SEED), ..guess })
    }

    /// What the network sees of a position, if there is one.
    pub(super) fn inputs(&self, position: &Position) -> Option<Active> {
        let Source::Learned(_, inputs) = &self.source else { return None };
        Some(inputs.of(position, &self.landings, position.seeds_in_play().into()))
    }

    /// A guess at how good each of the mover's pits is, for games with no network.
    #[inline]
    pub(super) fn captures(&self, position: &Position) -> [i32; MAX_PITS] {
        self.landings.captures(position)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use mancala_rules::{Options, Ruleset, Side};
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;
    use crate::{
        Moves,
        deep::{Budget, Search},
    };

    /// The margin of the side with the network, from a random opening.
    fn margin(rules: &Ruleset, side: Side, random_seed: u64) -> i32 {
        let mut random = ChaCha8Rng::seed_from_u64(random_seed);
        let mut game = Match::new(rules.clone(), Side::South);
        while let Some(&any) = game.legal_moves().choose(&mut random) {
            let evaluation = match game.position().to_move() == side {
                true => Evaluation::of(&game),
                false => Evaluation::general(&game, weights::for_rules(rules)),
            };
            let budget = Budget { depth: u32::MAX, nodes: 100 };
            let mut search =
                Search::new(&game, &game.legal_moves(), Moves::Best, budget, evaluation);
            let best = search.work(&AtomicBool::new(false)).verdicts[0].pit;
            game.play(if game.moves().len() < 4 { any } else { best }).unwrap();
        }
        game.position().score().margin(side)
    }

    #[test]
    fn each_network_beats_the_general_evaluation_by_a_seed_a_game() {
        const PAIRS: i32 = 30;
        let usual = Options::default();
        let options = [
            usual,
            Options { turn_limit: Some(2), ..usual },
            Options { empty_capture: true, ..usual },
        ];
        for game in Ruleset::all_built_in() {
            for rules in options.into_iter().filter_map(|options| game.with(options).ok()) {
                let pair = |seed| Side::BOTH.map(|side| margin(&rules, side, seed as u64));
                let seeds: i32 = (0..PAIRS).flat_map(pair).sum();
                assert!(seeds >= 2 * PAIRS, "{seeds} seeds in {rules:?}");
            }
        }
    }
}
