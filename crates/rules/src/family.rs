//! Which built-in game a ruleset is a form of.

use std::sync::LazyLock;

use crate::{Options, Rules, Ruleset, built_in::GAMES};

/// Each built-in game under every choice of options that it allows.
static FORMS: LazyLock<Vec<(Rules, &Ruleset)>> = LazyLock::new(|| {
    let forms = |game: &'static Ruleset| {
        let allowed = choices(game).into_iter().filter_map(|options| game.with(options).ok());
        allowed.map(move |form| (form.mechanics(), game))
    };
    GAMES.iter().flat_map(forms).collect()
});

impl Ruleset {
    /// The built-in game that this is a form of, whatever its options, name, style and words.
    ///
    /// ```
    /// use mancala_rules::{Rules, Ruleset, Style};
    ///
    /// let kalah = Ruleset::built_in("kalah")?;
    /// let mut rules = Rules::from(kalah.clone());
    /// (rules.name, rules.style, rules.seeds) = ("Mine".into(), Some(Style::Boat), 6);
    /// assert_eq!(Ruleset::try_from(rules)?.family(), Some(&kalah));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn family(&self) -> Option<&'static Self> {
        let mechanics = self.mechanics();
        FORMS.iter().find(|(form, _)| *form == mechanics).map(|&(_, game)| game)
    }
}

/// Every combination of options, those that the game refuses included.
fn choices(game: &Ruleset) -> Vec<Options> {
    let mut all = Vec::new();
    for seeds in or_none(game.seed_choices.iter().copied()) {
        for turn_limit in or_none(Ruleset::TURN_LIMITS) {
            for rounds in or_none(Ruleset::ROUNDS) {
                for switches in 0..8 {
                    let [empty_capture, play_out, together] =
                        [1, 2, 4].map(|bit| switches & bit > 0);
                    all.push(Options {
                        seeds,
                        empty_capture,
                        turn_limit,
                        rounds,
                        play_out,
                        together,
                    });
                }
            }
        }
    }
    all
}

fn or_none(values: impl Iterator<Item = u8>) -> impl Iterator<Item = Option<u8>> {
    values.map(Some).chain([None])
}
