//! What players may change about a game: its seeds and house rules.

use serde::{Deserialize, Serialize};

use crate::{Capture, Ending, Fault, Rules, Ruleset, ruleset::THIRD_TIME};

/// Changes to a game. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Options {
    /// Seeds in each pit at the start
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seeds: Option<u8>,
    /// House rule: bank the last seed even when the facing pit is empty
    #[cfg_attr(feature = "clap", arg(long))]
    pub empty_capture: bool,
    /// House rule: the turn passes after this many moves, 2 to 4
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub turn_limit: Option<u8>,
    /// House rule: the match ends after this round, 1 to 7
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub rounds: Option<u8>,
    /// House rule: a majority ends nothing, and a position must come up a third time
    #[cfg_attr(feature = "clap", arg(long))]
    pub play_out: bool,
    /// House rule: both players begin Sungka at the same moment
    #[cfg_attr(feature = "clap", arg(long))]
    pub together: bool,
}

impl Rules {
    /// Whether the empty-capture house rule would change this game.
    pub fn offers_empty_capture(&self) -> bool {
        self.capture == Capture::Facing
    }

    /// Whether turns can grow long enough for a turn limit to matter.
    pub fn offers_turn_limit(&self) -> bool {
        self.relay
    }

    /// Whether both players can begin at the same moment.
    pub fn offers_together(&self) -> bool {
        let ends_as_sungka = self.ending == Ending::NoMove && !self.repetition_ends;
        let sows_as_sungka = self.relay && self.capture == Capture::FacingOrAlone;
        sows_as_sungka && ends_as_sungka && self.rounds.is_some()
    }

    /// Whether the play-out house rule would change this game.
    pub fn offers_play_out(&self) -> bool {
        self.majority_ends || (self.repetition_ends && self.repetition_count < THIRD_TIME)
    }

    pub(crate) fn not_offered(&self, option: &'static str) -> Fault {
        Fault::OptionNotOffered { option, game: self.name.clone() }
    }
}

impl Ruleset {
    /// This game with some options changed.
    pub fn with(&self, options: Options) -> Result<Self, Fault> {
        let Options { seeds, empty_capture, turn_limit, rounds, play_out, together } = options;
        let only_if = |allowed: bool, chosen: Option<u8>, option, values: Vec<u8>| match chosen {
            Some(_) if !allowed => Err(self.not_offered(option)),
            Some(found) if !values.contains(&found) => {
                Err(Fault::OptionValue { option, game: self.name.clone(), allowed: values, found })
            }
            _ => Ok(chosen),
        };
        let switched_on = |allowed: bool, chosen: bool, option| {
            only_if(allowed, chosen.then_some(1), option, vec![1]).map(|_| chosen)
        };
        let mut rules = Rules::clone(self);

        let mut seed_counts = self.seed_choices.clone();
        if !seed_counts.contains(&self.seeds) {
            seed_counts.push(self.seeds);
            seed_counts.sort_unstable();
        }
        rules.seeds = only_if(true, seeds, "seeds", seed_counts)?.unwrap_or(self.seeds);

        if switched_on(self.offers_empty_capture(), empty_capture, "empty-capture")? {
            rules.capture = Capture::FacingOrAlone;
        }
        if switched_on(self.offers_play_out(), play_out, "play-out")? {
            rules.majority_ends = false;
            if rules.repetition_ends {
                rules.repetition_count = THIRD_TIME;
            }
        }

        rules.together |= switched_on(self.offers_together(), together, "together")?;

        let limits = Self::TURN_LIMITS.collect();
        rules.turn_limit = only_if(self.offers_turn_limit(), turn_limit, "turn-limit", limits)?
            .or(self.turn_limit);
        rules.rounds = only_if(self.rounds.is_some(), rounds, "rounds", Self::ROUNDS.collect())?
            .or(self.rounds);

        Ok(rules.try_into().expect("options within their ranges keep the rules valid"))
    }

    /// The built-in game that these rules are, with the options that turn it into them.
    /// The name, style and words must be the same too, which [`Self::family`] does not ask.
    pub fn as_built_in(&self) -> Option<(Self, Options)> {
        let base = Self::built_in(&self.name).ok()?;
        let options = Options {
            seeds: (self.seeds != base.seeds).then_some(self.seeds),
            empty_capture: self.capture != base.capture,
            turn_limit: self.turn_limit,
            rounds: self.rounds.filter(|_| self.rounds != base.rounds),
            play_out: self.offers_play_out() != base.offers_play_out(),
            together: self.together,
        };
        let mut form = Rules::from(base.with(options).ok()?);
        // A match saved before its game had a choice of seeds is still that game.
        if self.seed_choices.is_empty() && self.seeds == base.seeds {
            form.seed_choices.clear();
        }
        (form == **self).then_some((base, options))
    }
}
