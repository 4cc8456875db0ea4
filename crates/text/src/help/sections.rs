//! The format of the files in `assets/help/`. Every text in them is a message's id.

use std::sync::LazyLock;

use mancala_rules::{Condition, Options, Ruleset};
use serde::{Deserialize, Deserializer, de};

use super::Topic;
use crate::in_english;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Section {
    /// All of these must hold.
    #[serde(default)]
    when: Vec<Condition>,
    /// It is only for the forms of this built-in game.
    #[serde(default, deserialize_with = "built_in")]
    family: Option<Ruleset>,
    /// It is only for the browser, or only for the desktop.
    #[serde(default)]
    in_browser: Option<bool>,
    /// Without one, the section goes on from the last.
    #[serde(default)]
    pub heading: String,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub table: Vec<Vec<String>>,
    /// The first that plays out as written under the rules in use is shown.
    #[serde(default)]
    pub examples: Vec<Example>,
}

impl Section {
    pub fn is_shown(&self, rules: &Ruleset, in_browser: bool) -> bool {
        Condition::all_hold(&self.when, rules)
            && self.family.as_ref().is_none_or(|game| rules.family() == Some(game))
            && self.in_browser.is_none_or(|wanted| wanted == in_browser)
    }
}

fn built_in<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Ruleset>, D::Error> {
    let game = Ruleset::built_in(&String::deserialize(deserializer)?);
    game.map(Some).map_err(|fault| de::Error::custom(in_english(&fault)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Example {
    /// The game that it was written for, and with which options. Only the tests ask.
    #[cfg_attr(not(test), expect(dead_code))]
    pub game: String,
    #[cfg_attr(not(test), expect(dead_code))]
    #[serde(default)]
    pub options: Options,
    pub position: String,
    /// One move, or both choices of a start together.
    pub play: String,
    pub result: String,
    pub caption: String,
}

impl Topic {
    pub(super) fn sections(self) -> &'static [Section] {
        static PARSED: LazyLock<[Vec<Section>; Topic::ALL.len()]> = LazyLock::new(|| {
            Topic::ALL.map(|topic| ron::from_str(topic.file()).expect("the tests read every topic"))
        });
        &PARSED[self as usize]
    }

    fn file(self) -> &'static str {
        match self {
            Self::Rules => include_str!("../../../../assets/help/rules.ron"),
            Self::Tips => include_str!("../../../../assets/help/tips.ron"),
            Self::Levels => include_str!("../../../../assets/help/levels.ron"),
            Self::Controls => include_str!("../../../../assets/help/controls.ron"),
            Self::Questions => include_str!("../../../../assets/help/questions.ron"),
            Self::Origins => include_str!("../../../../assets/help/origins.ron"),
        }
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::Match;

    use super::*;

    #[test]
    fn an_unknown_family_is_refused_in_words() {
        let error = ron::from_str::<Section>(r#"(family: "chess")"#).err().unwrap().to_string();
        assert!(error.contains(r#"unknown game "chess": the games are"#), "{error}");
    }

    #[test]
    fn every_example_plays_out_as_written_in_its_own_game() {
        for section in Topic::ALL.into_iter().flat_map(Topic::sections) {
            for example in &section.examples {
                let rules =
                    Ruleset::built_in(&example.game).unwrap().with(example.options).unwrap();
                let mut game = Match::from_position(rules.clone(), &example.position).unwrap();
                game.play_text(&example.play).unwrap();
                assert_eq!(game.position().to_string(), example.result, "{}", example.caption);
                let shown = section.is_shown(&rules, false);
                assert!(shown, "{} never shows: {}", example.game, example.caption);
            }
        }
    }
}
