//! Reading the text of one game.

use super::{
    Fault, Outcome, Record, RecordError,
    line::{IfIllegal, Line, Placed, Token},
    moves, pgn,
    reader::Reader,
    setup,
    tags::{INTRO, RESULT, Tags, VARIANT},
};
use crate::Side;

/// A game whose tags have been read, but not its moves.
pub(super) struct Unread<'a> {
    first_line: usize,
    tags: Tags,
    tag_lines: Vec<(&'a str, usize)>,
    moves: Reader<'a>,
}

impl<'a> Unread<'a> {
    pub fn new(mut reader: Reader<'a>) -> Result<Self, RecordError> {
        let (first_line, mut tags, mut tag_lines) = (reader.line, Tags::default(), Vec::new());
        while reader.skip_space().starts_with('[') {
            let line = reader.line;
            let (name, value) = reader.tag().ok_or(Fault::MalformedTag.at(line))?;
            tags.set(name, &value);
            tag_lines.push((name, line));
        }
        Ok(Self { first_line, tags, tag_lines, moves: reader })
    }

    /// Whether it is PGN, if it names no game and has moves to tell by.
    pub fn shows_unnamed_pgn(&self) -> Option<bool> {
        if setup::names_game(&self.tags) { None } else { pgn::shows_in(self.moves, &self.tags) }
    }

    /// `file_is_pgn` is asked about a game that has no moves and names no game.
    pub fn read(
        mut self,
        max_moves: usize,
        file_is_pgn: impl FnOnce() -> Option<bool>,
    ) -> Result<Record, RecordError> {
        let is_pgn = self.is_pgn(file_is_pgn);
        if is_pgn && !setup::names_game(&self.tags) {
            self.tags.set(VARIANT, pgn::GAME);
        }
        let intro = self.tags.remove(INTRO).map(|intro| (self.first_line, Token::Comment(intro)));
        let moves = if is_pgn { self.pgn_tokens()? } else { self.ogn_tokens()? };
        let tokens: Vec<_> = intro.into_iter().chain(moves).collect();

        let play = |rules, in_variations| {
            let mut game =
                setup::start(&self.tags, rules, Side::South).map_err(|fault| self.place(fault))?;
            Line::play(tokens.clone(), &mut game, max_moves, in_variations)
                .map(|main_line| (game, main_line))
        };
        let rules = setup::rules(&self.tags).map_err(|fault| self.place(fault))?;
        let played_out = setup::played_out(&self.tags, &rules);
        // Play out only puts off the end, so any other fault is found again just as it was.
        let read = |in_variations| {
            play(rules.clone(), in_variations).or_else(|error| {
                played_out.clone().map_or(Err(error), |rules| play(rules, in_variations))
            })
        };
        // A variation is cut only as a last resort, since under Play out it may be legal.
        let (game, main_line) = read(IfIllegal::Refuse).or_else(|_| read(IfIllegal::Cut))?;
        Ok(Record::assemble(game, self.tags, main_line))
    }

    fn is_pgn(&self, file_is_pgn: impl FnOnce() -> Option<bool>) -> bool {
        let shown = pgn::shows_in(self.moves, &self.tags);
        if setup::names_game(&self.tags) {
            // A faulty tag is refused later, and pairs then must not be blamed instead.
            shown != Some(false) && setup::rules(&self.tags).map_or(true, |it| pgn::suits(&it))
        } else {
            let ask_file = || (!self.tag_lines.is_empty()).then(file_is_pgn).flatten();
            shown.or_else(ask_file).unwrap_or_else(|| pgn::has_names(&self.tags))
        }
    }

    fn ogn_tokens(&self) -> Result<Vec<Placed>, RecordError> {
        let words = moves::words(self.moves)?;
        if self.tag_lines.is_empty() && moves::say_nothing(&words) {
            return Err(Fault::EmptyRecord.at(self.first_line));
        }
        moves::tokens(words)
    }

    /// The result after the moves counts where the tag gives none.
    fn pgn_tokens(&mut self) -> Result<Vec<Placed>, RecordError> {
        let rules = setup::rules(&self.tags).map_err(|fault| self.place(fault))?;
        let (tokens, closing) = pgn::tokens(self.moves, rules.pits)?;
        if let Some(outcome) = self.tags.get(RESULT).and_then(Outcome::parse).or(closing) {
            self.tags.set(RESULT, &outcome.to_string());
        }
        Ok(tokens)
    }

    /// Puts a fault on the line of its tag.
    fn place(&self, fault: Fault) -> RecordError {
        let at_fault = self.tag_lines.iter().rfind(|(tag, _)| {
            matches!(fault, Fault::BadTag { name, .. } if name.eq_ignore_ascii_case(tag))
        });
        fault.at(at_fault.map_or(self.first_line, |&(_, line)| line))
    }
}
