//! A file, which may hold many games.

use std::sync::OnceLock;

use super::{
    Fault, Record, RecordError,
    line::MAX_MOVES,
    looks,
    read::{Reading, Unread},
    reader::Reader,
    split::{Part, Split},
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

/// A [`RecordFile`] whose games are still being found, for a caller that must not be held up.
#[derive(Clone, Debug)]
pub struct FileScan {
    text: String,
    split: Split,
}

impl FileScan {
    /// Finds no game yet.
    pub fn new(text: &str) -> Result<Self, RecordError> {
        if text.len() > RecordFile::MAX_BYTES {
            return Err(Fault::FileTooLarge.at(1));
        }
        Ok(Self { text: with_plain_newlines(text), split: Split::new() })
    }

    /// Looks for one more game, and gives the share of the text that is done. `None` at the end.
    pub fn advance(&mut self) -> Option<f32> {
        (self.split.words.end < self.text.len() && self.found() <= MAX_GAMES).then(|| {
            self.split.advance(&self.text);
            self.split.words.end as f32 / self.text.len() as f32
        })
    }

    /// The file has at least this many games.
    pub fn found(&self) -> usize {
        self.split.parts.len()
    }

    /// Finds the rest.
    pub fn finish(mut self) -> Result<RecordFile, RecordError> {
        while self.advance().is_some() {}
        let parts = self.split.finish(&self.text);
        let mut file = RecordFile { text: self.text, parts, is_pgn: OnceLock::new() };
        if file.count() == 1
            && let Some(games) = file.one_game_a_line().or_else(|| file.one_game_a_paragraph())
            && file.game(0).is_err()
        {
            file.parts = games;
        }
        match file.parts.get(MAX_GAMES) {
            Some(part) => Err(Fault::TooManyGames { most: MAX_GAMES }.at(part.line)),
            None => Ok(file),
        }
    }
}

impl RecordFile {
    /// The size of the largest file that is read. Each game has [its own](Record::MAX_BYTES).
    pub const MAX_BYTES: usize = 64 << 20;

    /// Finds the games of a file. Only a file that is over a limit is refused.
    pub fn new(text: &str) -> Result<Self, RecordError> {
        FileScan::new(text)?.finish()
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
        self.read(index).map(|reading| reading.record)
    }

    /// As [`Self::game`], with its warnings.
    pub fn read(&self, index: usize) -> Result<Reading, RecordError> {
        self.read_part(&self.parts[index])
    }

    /// Reads each game in turn.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Record, RecordError>> {
        (0..self.count()).map(|index| self.game(index))
    }

    /// The game at `index` as the file has it, with the words above and under it.
    pub fn text_of(&self, index: usize) -> String {
        let Part { title, text, footer, .. } = &self.parts[index];
        [title, text, footer].map(|range| &self.text[range.clone()]).concat()
    }

    /// The line where the game at `index` starts, if there is one.
    pub(super) fn line_of(&self, index: usize) -> Option<usize> {
        self.parts.get(index).map(|part| part.line)
    }

    fn read_part(&self, part: &Part) -> Result<Reading, RecordError> {
        self.unread(part)?.read(MAX_MOVES, || self.is_pgn())
    }

    fn unread(&self, part: &Part) -> Result<Unread<'_>, RecordError> {
        let [title, text, footer] =
            [&part.title, &part.text, &part.footer].map(|range| &self.text[range.clone()]);
        if [title, text, footer].iter().any(|it| it.len() > Record::MAX_BYTES) {
            return Err(Fault::RecordTooLarge.at(part.line));
        }
        Ok(Unread::new(Reader::on_line(part.line, text))?.between(title, footer))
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
                parts.push(Part::bare(start..start + text.len(), line));
            } else if !moves.is_empty() {
                return None;
            }
            start += text.len();
        }
        self.if_mostly_games(parts)
    }

    /// Games with no tags and no move numbers, between blank lines.
    fn one_game_a_paragraph(&self) -> Option<Vec<Part>> {
        let (mut parts, mut start, mut is_new) = (Vec::<Part>::new(), 0, true);
        for (line, text) in (1..).zip(self.text.split_inclusive('\n')) {
            let (end, is_gap) = (start + text.len(), text.chars().all(is_blank));
            if text.contains('[') || looks::move_number(text).is_some() {
                return None;
            } else if is_new && !is_gap {
                parts.push(Part::bare(start..end, line));
            } else if let Some(part) = parts.last_mut() {
                part.text.end = end;
            }
            (start, is_new) = (end, is_gap);
        }
        self.if_mostly_games(parts)
    }

    fn if_mostly_games(&self, parts: Vec<Part>) -> Option<Vec<Part>> {
        let tried = &parts[..parts.len().min(LINES_TRIED)];
        let sound = tried.iter().filter(|part| self.read_part(part).is_ok()).count();
        (parts.len() > 1 && 2 * sound > tried.len()).then_some(parts)
    }
}
