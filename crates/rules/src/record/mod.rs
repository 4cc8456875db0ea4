//! A match with its names, comments and variations, kept as OGN or PGN text or as a link.

mod cells;
mod error;
mod escape;
mod file;
mod line;
mod link;
mod looks;
mod moves;
mod outcome;
mod payload;
mod pgn;
mod read;
mod reader;
mod setup;
mod split;
mod tags;
mod title;
mod tree;
mod variations;
mod write;

use crate::{Fault, Match, Side, typography};
pub use error::RecordError;
pub use file::{FileScan, RecordFile};
use line::Line;
pub use outcome::Outcome;
#[cfg(feature = "clap")]
pub(crate) use pgn::play_pairs;
pub use read::Reading;
use read::Unread;
use reader::Reader;
use tags::Tags;
pub use tree::{MoveTree, Run};

/// A match and what people wrote about it. It prints as OGN text,
/// or as PGN where that is [its format](Self::extension).
///
/// ```
/// use mancala_rules::{Record, Side};
///
/// let record = Record::parse(r#"[Variant "Kalah"] [South "Ana"] 1. C { Again! } F b"#)?;
/// assert_eq!(record.game().moves_text(), "CFb");
/// assert_eq!(record.name(Side::South), Some("Ana"));
/// assert_eq!(record.comment(1), Some("Again!"));
///
/// let link = record.to_link("https://example.org/mancala/");
/// assert_eq!(Record::from_link(&link)?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    game: Match,
    /// Those that describe the match always agree with `game`.
    tags: Tags,
    /// The moves of `game` again, with their comments and variations.
    main_line: Line,
}

impl Record {
    /// The size of the largest record or link that is read. A [`RecordFile`] may be larger.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A record of a match, with no names or comments.
    pub fn new(game: Match) -> Self {
        Self::assemble(game, Tags::default(), Line::default())
    }

    /// `main_line` may stop short of the match, and gets the remaining moves.
    fn assemble(game: Match, mut tags: Tags, mut main_line: Line) -> Self {
        main_line.extend(&game.moves()[main_line.moves.len()..]);
        setup::describe(&game, &mut tags);
        let mut record = Self { game, tags, main_line };
        record.settle_names();
        record
    }

    /// Keeps each name in one place, whichever tag gave it.
    fn settle_names(&mut self) {
        if pgn::suits(self.game.rules()) {
            pgn::adopt_names(&mut self.tags);
        }
    }

    /// Reads the text of one game. Every move is checked. An illegal one refuses the record,
    /// unless it is in a variation, whose rest then becomes a comment.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let file = RecordFile::new(text)?;
        match file.line_of(1) {
            Some(line) => Err(Fault::SecondGame.at(line)),
            None => file.game(0),
        }
    }

    /// Reads a record that a save holds, which must open however long its match has grown.
    pub fn from_save(text: &str) -> Result<Self, RecordError> {
        let text = typography::with_plain_newlines(text);
        Ok(Unread::new(Reader::new(&text))?.read(usize::MAX, || None)?.record)
    }

    /// Reads every game of a file, in order. There is always at least one entry.
    ///
    /// A faulty game gets an error with its line in the file, and the others are still read.
    /// A file that is empty or over a limit gives one error.
    /// [`RecordFile`] reads only the games that are wanted.
    ///
    /// ```
    /// let file = "Club night\n[South \"Ana\"]\n1. A Z\n\n[South \"Bo\"]\n1. B d";
    /// let games = mancala_rules::Record::parse_all(file);
    /// assert_eq!(games[0].as_ref().unwrap_err().line(), 3);
    /// assert_eq!(games[1].as_ref().unwrap().game().moves_text(), "Bd");
    /// ```
    pub fn parse_all(text: &str) -> Vec<Result<Self, RecordError>> {
        match RecordFile::new(text) {
            Ok(file) => file.games().collect(),
            Err(error) => vec![Err(error)],
        }
    }

    /// The match, without the variations.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Who won: by the rules if they have ended the match, or else as the tags say, such as
    /// after a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.game.position();
        if position.is_over() {
            return Some(Outcome(position.score().leader()));
        }
        Outcome::in_tags(&self.tags)
    }

    /// The extension of a file that holds this record's text: `pgn` or `ogn`.
    pub fn extension(&self) -> &'static str {
        if self.fits_pgn() { "pgn" } else { "ogn" }
    }

    /// The value of the tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag. What a tag's name cannot hold becomes `_`.
    /// Tags that follow from the match, such as `Variant`, `FEN` and `Result`, stay as they are.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if name.eq_ignore_ascii_case(tags::INTRO) {
            self.set_comment(0, value);
        } else if !setup::describes_match(name) {
            self.tags.set(name, value);
            self.settle_names();
        }
    }

    /// A player's name. OGN writes an unknown one as `?`.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.tag(tags::player(side)).filter(|name| !matches!(*name, "" | "?"))
    }

    /// Names a player.
    pub fn set_name(&mut self, side: Side, name: &str) {
        self.set_tag(tags::player(side), name);
    }

    /// The comment after that many moves. 0 gives the one before the first move.
    pub fn comment(&self, after_moves: usize) -> Option<&str> {
        let comment = match after_moves.checked_sub(1) {
            Some(index) => &self.main_line.notes.get(index)?.comment,
            None => &self.main_line.intro,
        };
        (!comment.is_empty()).then_some(comment)
    }

    /// Replaces the comment after that many moves, if that many were played. `""` removes it.
    pub fn set_comment(&mut self, after_moves: usize, comment: &str) {
        let Some(index) = after_moves.checked_sub(1) else {
            return self.main_line.intro = comment.into();
        };
        if let Some(note) = self.main_line.notes.get_mut(index) {
            note.comment = comment.into();
        }
    }

    /// This record played on or taken back. It keeps the tags, and the comments and variations
    /// of the moves that both matches share. Under other rules or from another start, they share none.
    /// A recorded [outcome](Self::outcome) holds only for the very same moves.
    pub fn with_game(&self, game: Match) -> Self {
        let (mut shared, mut tags) = (Line::default(), self.tags.clone());
        if game != self.game {
            for stale in [tags::RESULT, tags::TERMINATION, tags::WINNER] {
                tags.remove(stale);
            }
        }
        let is_same_game = game.rules().mechanics() == self.game.rules().mechanics();
        if is_same_game && game.start() == self.game.start() {
            let count = self.game.shared_moves(&game);
            shared.moves = game.moves()[..count].to_vec();
            shared.notes = self.main_line.notes[..count].to_vec();
            shared.intro.clone_from(&self.main_line.intro);
        }
        Self::assemble(game, tags, shared)
    }
}
