//! The format of the files in `assets/lessons/`.

use std::{collections::HashMap, sync::LazyLock};

use mancala_rules::{Options, Pit, Ruleset};
use serde::{Deserialize, Deserializer, de};

use super::places::Places;

const FILES: [&str; 7] = [
    include_str!("../../../../assets/lessons/kalah.ron"),
    include_str!("../../../../assets/lessons/sungka.ron"),
    include_str!("../../../../assets/lessons/oware.ron"),
    include_str!("../../../../assets/lessons/avalanche.ron"),
    include_str!("../../../../assets/lessons/mangala.ron"),
    include_str!("../../../../assets/lessons/toguz.ron"),
    include_str!("../../../../assets/lessons/bestemshe.ron"),
];

pub(super) static COURSES: LazyLock<[Course; FILES.len()]> =
    LazyLock::new(|| FILES.map(|text| ron::from_str(text).expect("the tests load every lesson")));

/// The lessons of one game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Course {
    #[serde(deserialize_with = "built_in")]
    pub game: Ruleset,
    pub lessons: Vec<Script>,
}

fn built_in<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ruleset, D::Error> {
    let name = String::deserialize(deserializer)?;
    Ruleset::built_in(&name).map_err(|_| de::Error::custom(format!("{name} is no built-in game")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Script {
    pub id: String,
    /// A position with South to move.
    pub start: String,
    /// The house rules that it is played with.
    #[serde(default)]
    pub options: Options,
    pub steps: Vec<Step>,
    /// What the closing words speak of.
    #[serde(default)]
    pub done_at: Places,
}

/// One move of the learner's, and the opponent's answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    /// The moves that do it. Only a lesson's last step may have several.
    pub right: Vec<Pit>,
    /// The wrong moves that have an explanation of their own, and what else that speaks of.
    #[serde(default)]
    pub explained: HashMap<Pit, Places>,
    /// The opponent's moves after a right one.
    #[serde(default)]
    pub replies: Vec<Pit>,
    /// The opponent's move after a wrong one, where the words speak of it.
    #[serde(default)]
    pub punishment: Option<Pit>,
    /// What the task speaks of.
    #[serde(default)]
    pub task_at: Places,
    /// What the advice speaks of.
    #[serde(default)]
    pub advice_at: Places,
}
