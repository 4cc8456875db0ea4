//! A file's games as they are kept: a small head, and parts. tests/samples has one of each.

use mancala_referee::format::{self, Unusable, VERSION};
use mancala_rules::{Fault, Match, Record};
use serde::{Deserialize, Serialize};

use crate::{Game, Index};

/// A part is closed at this size, so that one is read within a frame however long its games are.
const PART_BYTES: usize = 64 << 10;

/// A file that was opened.
pub struct File {
    /// What is known of it without its games.
    pub head: Head,
    /// If not, its games last only until the game closes.
    pub is_kept: bool,
    pub(crate) parts: Vec<Part>,
}

impl File {
    /// How many games it has.
    pub fn count(&self) -> usize {
        self.parts.iter().map(|part| part.games.len()).sum()
    }
}

/// What a file is listed by.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Head {
    pub(crate) version: u32,
    /// A hash of its games, so a file that is opened again has the same.
    #[serde(skip)]
    pub id: u64,
    /// Empty for text that was pasted.
    pub name: String,
    /// In milliseconds since 1970.
    pub opened_at: u64,
    pub(crate) parts: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Part {
    version: u32,
    /// Records with no moves.
    starts: Vec<String>,
    pub games: Vec<Game>,
    #[serde(skip)]
    pub matches: Vec<Match>,
    #[serde(skip)]
    pub index: Index,
    /// In lower case, to search by.
    #[serde(skip)]
    pub names: Vec<[String; 2]>,
}

impl Part {
    pub fn add(&mut self, game: Game, played: &Match) {
        let is_its = |it: &Match| it.start() == played.start() && it.rules() == played.rules();
        let start = self.matches.iter().position(is_its).unwrap_or_else(|| {
            let mut start = played.clone();
            start.truncate(0);
            self.starts.push(Record::new(start.clone()).to_string());
            self.matches.push(start);
            self.matches.len() - 1
        });
        self.games.push(Game { start, ..game });
    }

    pub fn is_full(&self) -> bool {
        let bytes = self.games.iter().map(|game| game.link.len() + game.moves.len());
        self.games.len() == Index::MOST_GAMES || bytes.sum::<usize>() > PART_BYTES
    }

    pub fn text(&self) -> String {
        ron::to_string(self).expect("a part is plain data")
    }

    pub fn read(text: &str) -> Result<Self, Unusable> {
        let mut part: Self = format::read(text)?;
        for start in &part.starts {
            part.matches.push(Record::from_save(start).map_err(Fault::from)?.game().clone());
        }
        part.indexed()
    }

    /// Makes it ready to be searched, once it has all of its games.
    pub fn indexed(self) -> Result<Self, Unusable> {
        if self.games.len() > Index::MOST_GAMES {
            return Err(Unusable::damaged("it has too many games"));
        }
        let replay = |game: &Game| {
            let start = self.matches.get(game.start);
            let mut played = start.ok_or_else(|| Unusable::damaged("a start is missing"))?.clone();
            played.play_text(&game.moves)?;
            Ok((played, game.result))
        };
        let index =
            Index::new(self.games.iter().map(replay).collect::<Result<Vec<_>, Unusable>>()?);
        let names = self.games.iter().map(|game| game.names.each_ref().map(|it| it.to_lowercase()));
        Ok(Self { version: VERSION, index, names: names.collect(), ..self })
    }
}
