//! Seeded makers of rulesets, matches and text for the property tests.

use mancala_rules::{Capture, Ending, MAX_SEEDS, Match, Options, Rules, Ruleset, Side, Style};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

/// Random play is cut off here. Nearly every match is over within 20,000 moves.
const LONGEST_MATCH: usize = 200_000;
const LONGEST_RECORD: usize = 10_000;

/// Pieces of text that have a meaning in some format, or that are easily mangled.
#[rustfmt::skip]
const AWKWARD: [&str; 40] = [
    "\"", "\\", "{", "}", "(", ")", "[", "]", "\"]", "\n", "\r\n", "\r", "\t", " ", "  ", "\0",
    "&", "#", "&#", "&#125;", ";", ";(", "#match=", "<b>", "-", ",", ":", "x", "S", "A", "b", "0",
    "9", "250", "99999999999", "é", "象棋", "🌰", "\u{feff}", "\u{2028}",
];

pub struct Random(ChaCha8Rng);

/// Runs `test` on that many seeds. A failure shows its seed as the last line of output.
pub fn for_seeds(seeds: u64, mut test: impl FnMut(&mut Random)) {
    for seed in 0..seeds {
        println!("seed {seed}");
        test(&mut Random(ChaCha8Rng::seed_from_u64(seed)));
    }
}

impl Random {
    pub fn up_to(&mut self, most: usize) -> usize {
        self.0.random_range(0..=most)
    }

    pub fn coin(&mut self) -> bool {
        self.0.random()
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).unwrap().clone()
    }

    pub fn text(&mut self) -> String {
        (0..self.up_to(8)).map(|_| self.pick(&AWKWARD)).collect()
    }

    /// `text` with a few pieces cut out or put in.
    pub fn damage(&mut self, text: &str) -> String {
        let mut chars: Vec<_> = text.chars().collect();
        for _ in 0..=self.up_to(2) {
            let from = self.up_to(chars.len());
            let to = chars.len().min(from + self.up_to(3));
            let piece = if self.coin() { self.pick(&AWKWARD) } else { "" };
            chars.splice(from..to, piece.chars());
        }
        chars.into_iter().collect()
    }

    /// A built-in game, perhaps with house rules, or else any valid ruleset.
    pub fn rules(&mut self) -> Ruleset {
        if self.up_to(2) == 0 { self.built_in_rules() } else { self.own_rules() }
    }

    fn built_in_rules(&mut self) -> Ruleset {
        let base = self.pick(&Vec::from_iter(Ruleset::all_built_in()));
        loop {
            let options = Options {
                seeds: self.coin().then(|| self.0.random_range(3..=6)),
                empty_capture: self.coin(),
                play_out: self.coin(),
                together: self.coin(),
                turn_limit: self.coin().then(|| self.0.random_range(Ruleset::TURN_LIMITS)),
                rounds: self.coin().then(|| self.0.random_range(Ruleset::ROUNDS)),
            };
            if let Ok(rules) = base.with(options) {
                return rules;
            }
        }
    }

    fn own_rules(&mut self) -> Ruleset {
        use Capture::*;
        let mut rules = Rules::from(Ruleset::default());
        // Drawn once, since far fewer mixtures without a store are valid.
        rules.sow_own_store = self.up_to(2) > 0;
        // So is this, which only a few mixtures allow.
        rules.together = rules.sow_own_store && self.up_to(7) == 0;
        loop {
            rules.name = if self.coin() { self.text() } else { "Kalah".into() };
            rules.pits = self.0.random_range(3..=9);
            let most = MAX_SEEDS as u8 / (2 * rules.pits);
            let any = self.0.random_range(1..=most);
            rules.seeds = self.pick(&[1, 2, 4, any, most]);
            rules.seed_choices = (1..=most).filter(|_| self.up_to(9) == 0).collect();
            rules.skip_starting_pit = self.up_to(3) == 0;
            rules.relay = self.coin();
            rules.first_seed_stays = self.coin();
            rules.capture =
                self.pick(&[Never, Facing, FacingOrAlone, TwosAndThrees, Evens, EvensAndFacing]);
            rules.tuzdik = matches!(rules.capture, Evens | EvensAndFacing) && self.up_to(3) > 0;
            rules.must_feed = self.coin();
            rules.ending = self.pick(&[Ending::EitherRowEmpty, Ending::NoMove, Ending::GoingOut]);
            rules.majority_ends = self.coin();
            rules.repetition_ends = self.coin();
            // On a full board, random play can take very long to repeat itself twice.
            let may_count_on = rules.repetition_ends && rules.seeds <= 2;
            rules.repetition_count = if may_count_on { self.pick(&[2, 3]) } else { 2 };
            rules.rounds = self.coin().then(|| self.0.random_range(Ruleset::ROUNDS));
            rules.turn_limit = self.coin().then(|| self.0.random_range(Ruleset::TURN_LIMITS));
            rules.look = self.pick(Style::ALL);
            rules.style = self.coin().then(|| self.pick(Style::ALL));
            if let Ok(rules) = Ruleset::try_from(rules.clone()) {
                return rules;
            }
        }
    }

    /// A match before its first move: at the opening, or in a typed position.
    pub fn start(&mut self) -> Match {
        let rules = self.rules();
        if self.coin() {
            return Match::new(rules, self.pick(&Side::BOTH));
        }
        loop {
            if let Ok(game) = Match::from_position(rules.clone(), &self.position(&rules)) {
                return game;
            }
        }
    }

    /// A position with few seeds or the most, spread out or heaped up. It may be refused.
    fn position(&mut self, rules: &Ruleset) -> String {
        let pits = usize::from(rules.pits);
        let open = [(); 2].map(|()| rules.rounds.map_or(pits, |_| 1 + self.up_to(pits - 1)));
        let burnt = |bowl: usize| bowl < 2 * pits && bowl % pits >= open[bowl / pits];
        let bowls: Vec<_> = (0..2 * pits + 2).filter(|&bowl| !burnt(bowl)).collect();
        let mut counts = vec![0; 2 * pits + 2];
        let mut left = self.pick(&[3, 10, 49, 250]);
        let heap = self.pick(&[1, 10, 250]);
        while left > 0 {
            let seeds = left.min(1 + self.up_to(heap - 1));
            counts[self.pick(&bowls)] += seeds;
            left -= seeds;
        }
        let field =
            |(bowl, seeds): (_, usize)| if burnt(bowl) { "x".into() } else { seeds.to_string() };
        let mut fields: Vec<String> = counts.into_iter().enumerate().map(field).collect();
        for row in [0, pits] {
            if rules.tuzdik && self.coin() {
                fields[row + self.up_to(pits - 1)] = "t".into();
            }
        }
        fields.push(self.pick(&["S", "N"]).into());
        if let Some(last) = rules.rounds {
            fields.push(self.0.random_range(1..=last).to_string());
            fields.push(self.pick(&["S", "N"]).into());
        }
        fields.join("-")
    }

    pub fn play_on(&mut self, game: &mut Match, moves: usize) {
        for _ in 0..moves {
            let Some(&pit) = game.legal_moves().choose(&mut self.0) else { return };
            game.play_into(pit, &mut ()).unwrap();
        }
    }

    pub fn whole_match(&mut self) -> Match {
        loop {
            let mut game = self.start();
            self.play_on(&mut game, LONGEST_MATCH);
            let (rules, position) = (game.rules(), game.position());
            if position.is_over() {
                return game;
            }
            // Only a crowded board where no seed is sown into a store may take this long.
            let in_stores: u8 = Side::BOTH.map(|side| position.score().of(side)).iter().sum();
            let is_crowded = position.total_seeds() - in_stores > 6 * rules.pits;
            assert!(is_crowded && !rules.sow_own_store, "{position} under {rules:?}");
        }
    }

    /// A match that is finished, or taken back to any of its moves.
    pub fn any_match(&mut self) -> Match {
        let mut game = self.whole_match();
        game.truncate(self.up_to(2 * game.moves().len()).min(LONGEST_RECORD));
        game
    }
}
