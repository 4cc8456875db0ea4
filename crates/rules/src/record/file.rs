//! A file, which may hold many games.

use std::sync::OnceLock;

use super::{
    Fault, Record, RecordError,
    line::MAX_MOVES,
    read::Unread,
    reader::Reader,
    split::{self, Part},
    tags::TITLE,
};
use crate::typography::{is_blank, with_plain_newlines};

const MAX_GAMES: usize = 200_000;
/// A run of this many moves from the middle of a game is almost never legal from the opening.
const FEWEST_MOVES_ON_A_LINE: usize = 20;
/// How many lines are tried, to tell whether each is a game.
const LINES_TRIED: usize = 100;

/// The games of a file, of which there is at least one.
///
/// Opening it only finds where each game starts. A game is read when it is asked for,
/// so a page of a list costs the same in a file of any size.
///
/// ```
/// use mancala_rules::RecordFile;
///
/// let file = RecordFile::new("[White \"Ana\"]\n1. 77 *\n\n[White \"Bo\"]\n1. 76(10) 98 1-0")?;
/// assert_eq!(file.count(), 2);
/// assert_eq!(file.game(0).unwrap_err().line(), 2);
/// assert_eq!(file.game(1)?.game().moves_text(), "Gi");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordFile {
    text: String,
    parts: Vec<Part>,
    /// Whether the games that name no game are PGN, if the moves of any show it.
    is_pgn: OnceLock<Option<bool>>,
}

impl RecordFile {
    /// The size of the largest file that is read. Each game has [its own](Record::MAX_BYTES).
    pub const MAX_BYTES: usize = 64 << 20;

    /// Finds the games of a file. Only a file that is over a limit is refused.
    pub fn new(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_BYTES {
            return Err(Fault::FileTooLarge.at(1));
        }
        let text = with_plain_newlines(text);
        let parts = split::parts(&text, MAX_GAMES + 1);
        let mut file = Self { text, parts, is_pgn: OnceLock::new() };
        if file.count() == 1
            && let Some(lines) = file.one_game_a_line()
            && file.game(0).is_err()
        {
            file.parts = lines;
        }
        match file.parts.get(MAX_GAMES) {
            Some(part) => Err(Fault::TooManyGames { most: MAX_GAMES }.at(part.line)),
            None => Ok(file),
        }
    }

    /// How many games it has, faulty ones included.
    pub fn count(&self) -> usize {
        self.parts.len()
    }

    /// Reads the game at `index`, from 0. A faulty one gives its line in the file.
    ///
    /// # Panics
    ///
    /// If `index` is [`Self::count`] or more.
    pub fn game(&self, index: usize) -> Result<Record, RecordError> {
        self.read(&self.parts[index])
    }

    /// Reads each game in turn.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Record, RecordError>> {
        self.parts.iter().map(|part| self.read(part))
    }

    /// The line where the game at `index` starts, if there is one.
    pub(super) fn line_of(&self, index: usize) -> Option<usize> {
        self.parts.get(index).map(|part| part.line)
    }

    fn read(&self, part: &Part) -> Result<Record, RecordError> {
        let mut record = self.unread(part)?.read(MAX_MOVES, || self.is_pgn())?;
        let title = self.text[part.title.clone()].split(is_blank);
        let title = Vec::from_iter(title.filter(|word| !word.is_empty()));
        if !title.is_empty() && record.tag(TITLE).is_none() {
            record.set_tag(TITLE, &title.join(" "));
        }
        Ok(record)
    }

    fn unread(&self, part: &Part) -> Result<Unread<'_>, RecordError> {
        if part.text.len().max(part.title.len()) > Record::MAX_BYTES {
            return Err(Fault::RecordTooLarge.at(part.line));
        }
        Unread::new(Reader { rest: &self.text[part.text.clone()], line: part.line })
    }

    fn is_pgn(&self) -> Option<bool> {
        let shown = |part| self.unread(part).ok()?.shows_unnamed_pgn();
        *self.is_pgn.get_or_init(|| self.parts.iter().find_map(shown))
    }

    /// A list of bare move strings, as programs print them, if most of its first lines are games.
    fn one_game_a_line(&self) -> Option<Vec<Part>> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (line, text) in (1..).zip(self.text.split_inclusive('\n')) {
            let moves = text.trim_matches(is_blank);
            if moves.len() >= FEWEST_MOVES_ON_A_LINE && !moves.contains(is_blank) {
                parts.push(Part { title: 0..0, text: start..start + text.len(), line });
            } else if !moves.is_empty() {
                return None;
            }
            start += text.len();
        }
        let tried = &parts[..parts.len().min(LINES_TRIED)];
        let sound = tried.iter().filter(|part| self.read(part).is_ok()).count();
        (2 * sound > tried.len()).then_some(parts)
    }
}
