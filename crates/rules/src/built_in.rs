//! The games that come with the crate.

use std::sync::LazyLock;

use crate::{Fault, Ruleset, quote::excerpt};

const FILES: [&str; 7] = [
    include_str!("../../../assets/games/kalah.ron"),
    include_str!("../../../assets/games/sungka.ron"),
    include_str!("../../../assets/games/oware.ron"),
    include_str!("../../../assets/games/avalanche.ron"),
    include_str!("../../../assets/games/mangala.ron"),
    include_str!("../../../assets/games/toguz.ron"),
    include_str!("../../../assets/games/bestemshe.ron"),
];

/// The short names of each game that has a small board, and of that board's game.
const SMALL_BOARDS: [(&str, &str); 1] = [("toguz", "bestemshe")];

/// What else people call the games, and the short name of each.
const OTHER_NAMES: [(&str, &str); 8] = [
    ("congkak", "sungka"),
    ("congklak", "sungka"),
    ("dakon", "sungka"),
    ("toguzkumalak", "toguz"),
    ("togyzkumalak", "toguz"),
    ("togyzqumalaq", "toguz"),
    ("toguzkorgool", "toguz"),
    ("togyz", "toguz"),
];

pub(crate) static GAMES: LazyLock<[Ruleset; FILES.len()]> =
    LazyLock::new(|| FILES.map(|text| Ruleset::from_ron(text).expect("the tests load every game")));

impl Ruleset {
    /// Every built-in game, the default one first.
    pub fn all_built_in() -> impl Iterator<Item = Self> {
        GAMES.iter().cloned()
    }

    /// The built-in game of this name, in any case and with any spaces.
    /// Other names in use, such as congkak for Sungka, find their game too.
    pub fn built_in(name: &str) -> Result<Self, Fault> {
        let letters = name.replace([' ', '-', '_'], "").trim().to_lowercase();
        let other = OTHER_NAMES.iter().find(|(other, _)| *other == letters);
        let wanted = other.map_or(letters.as_str(), |(_, short)| short);
        let game = GAMES.iter().find(|game| game.short_name() == wanted);
        game.cloned().ok_or_else(|| Fault::UnknownGame(excerpt(name)))
    }

    /// The game that is offered as this built-in one's small board, and not beside it.
    pub fn small_board(&self) -> Option<Self> {
        let (_, small) = SMALL_BOARDS.iter().find(|(large, _)| *large == self.short_name())?;
        Self::built_in(small).ok().filter(|_| GAMES.contains(self))
    }

    /// The first word of the name in lower case, by which flags name a built-in game.
    pub fn short_name(&self) -> String {
        self.name.split_whitespace().next().unwrap_or_default().to_lowercase()
    }
}

impl Default for Ruleset {
    /// Kalah with four seeds.
    fn default() -> Self {
        Self::all_built_in().next().expect("there are built-in games")
    }
}
