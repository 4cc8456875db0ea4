//! Reading the text of one game.

use super::{
    Fault, Outcome, Record, RecordError,
    line::{Line, Placed, Token},
    moves, pgn,
    reader::Reader,
    setup,
    tags::{INTRO, RESULT, Tags, VARIANT},
    title,
};
use crate::{Match, Ruleset, Side};

/// A game that was read from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The game.
    pub record: Record,
    /// What was wrong with it, but not so wrong as to refuse it. The reader should be told.
    pub warnings: Vec<Fault>,
}

/// A game whose tags have been read, but not its moves.
#[derive(Clone)]
pub(super) struct Unread<'a> {
    first_line: usize,
    tags: Tags,
    tag_lines: Vec<(&'a str, usize)>,
    moves: Reader<'a>,
    /// The words under the game.
    footer: &'a str,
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
        Ok(Self { first_line, tags, tag_lines, moves: reader, footer: "" })
    }

    /// Adds the text that stood above and under the game.
    pub fn between(mut self, title: &str, footer: &'a str) -> Self {
        title::add_to(&mut self.tags, title);
        Self { footer, ..self }
    }

    /// Whether it is PGN, if it names no game and has moves to tell by.
    pub fn shows_unnamed_pgn(&self) -> Option<bool> {
        if setup::names_game(&self.tags) { None } else { pgn::shows_in(self.moves, &self.tags) }
    }

    /// `file_is_pgn` is asked about a game that has no moves and names no game.
    pub fn read(
        self,
        max_moves: usize,
        file_is_pgn: impl FnOnce() -> Option<bool>,
    ) -> Result<Reading, RecordError> {
        if setup::names_game(&self.tags) {
            let rules = self.rules()?;
            let is_pgn = pgn::has_squares(self.moves, &rules)
                || (pgn::suits(&rules) && pgn::shows_in(self.moves, &self.tags) != Some(false));
            return self.read_as(is_pgn, max_moves);
        }
        let ask_file = || (!self.tag_lines.is_empty()).then(file_is_pgn).flatten();
        let shown = pgn::shows_in(self.moves, &self.tags).or_else(ask_file);
        let is_pgn = shown.unwrap_or_else(|| pgn::has_names(&self.tags));
        let read_as_game = |name| {
            let mut named = self.clone();
            named.tags.set(VARIANT, name);
            named.read_as(true, max_moves)
        };
        // Each pair says where its last seed fell, so pairs that fit a game are no chance.
        let is_worth_trying = is_pgn || pgn::is_mostly_pairs(self.moves);
        let mut games = pgn::GAMES.into_iter().filter(|_| is_worth_trying);
        match games.find_map(|name| read_as_game(name).ok()) {
            Some(reading) => Ok(reading),
            None if is_pgn => read_as_game(pgn::GAME),
            None => self.clone().read_as(false, max_moves).or_else(|error| {
                if is_worth_trying { read_as_game(pgn::GAME) } else { Err(error) }
            }),
        }
    }

    fn read_as(mut self, is_pgn: bool, max_moves: usize) -> Result<Reading, RecordError> {
        let rules = self.rules()?;
        let (moves, closing) = if is_pgn {
            pgn::adopt_names(&mut self.tags);
            pgn::tokens(self.moves, rules.pits)?
        } else {
            self.ogn_tokens()?
        };
        // The result after the moves counts where the tag gives none.
        if let (None, Some(closing)) = (self.written_outcome(), closing) {
            self.tags.set(RESULT, &closing);
        }
        let comment = |text| (self.first_line, Token::Comment(text));
        let intro = self.tags.remove(INTRO).map(comment);
        let footer = comment(title::in_one_line(self.footer));
        let tokens = Vec::from_iter(intro.into_iter().chain(moves).chain([footer]));

        let (game, main_line, cuts) = self.play(&tokens, &rules, max_moves)?;
        let cuts = cuts.into_iter().map(|cut| Fault::VariationCut(Box::new(cut.into())));
        let warnings = cuts.chain(self.other_result(&game)).collect();
        Ok(Reading { record: Record::assemble(game, self.tags, main_line), warnings })
    }

    fn play(
        &self,
        tokens: &[Placed],
        rules: &Ruleset,
        max_moves: usize,
    ) -> Result<(Match, Line, Vec<RecordError>), RecordError> {
        let play = |rules| {
            let mut game =
                setup::start(&self.tags, rules, Side::South).map_err(|fault| self.place(fault))?;
            let (main_line, cuts) = Line::play(tokens.to_vec(), &mut game, max_moves)?;
            Ok((game, main_line, cuts))
        };
        let usual = play(rules.clone());
        let cuts = |played: &(Match, Line, Vec<RecordError>)| played.2.len();
        let usual_cuts = usual.as_ref().map_or(usize::MAX, cuts);
        // Play out only puts off the end, so any other fault is found again just as it was.
        match setup::played_out(&self.tags, rules).filter(|_| usual_cuts > 0).map(play) {
            Some(Ok(played)) if cuts(&played) < usual_cuts => Ok(played),
            Some(Err(error)) if usual.is_err() => Err(error),
            _ => usual,
        }
    }

    fn rules(&self) -> Result<Ruleset, RecordError> {
        setup::rules(&self.tags).map_err(|fault| self.place(fault))
    }

    fn ogn_tokens(&self) -> Result<(Vec<Placed>, Option<String>), RecordError> {
        let (words, closing) = moves::words(self.moves)?;
        if self.tag_lines.is_empty() && moves::say_nothing(&words) {
            return Err(Fault::EmptyRecord.at(self.first_line));
        }
        Ok((moves::tokens(words)?, closing))
    }

    fn written_outcome(&self) -> Option<Outcome> {
        self.tags.get(RESULT).and_then(Outcome::parse)
    }

    /// The warning that the rules ended the game with another winner than the one written.
    fn other_result(&self, game: &Match) -> Option<Fault> {
        let (found, end) = (self.written_outcome()?, game.position());
        let expected = Outcome(end.score().leader());
        (end.is_over() && found != expected).then(|| {
            let (found, expected) = (found.to_string(), expected.to_string());
            Fault::OtherResult { found, expected }.at(self.line_of(RESULT)).into()
        })
    }

    /// Puts a fault on the line of its tag.
    fn place(&self, fault: Fault) -> RecordError {
        let line = match fault {
            Fault::BadTag { name, .. } => self.line_of(name),
            _ => self.first_line,
        };
        fault.at(line)
    }

    fn line_of(&self, tag: &str) -> usize {
        let found = self.tag_lines.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(tag));
        found.map_or(self.first_line, |&(_, line)| line)
    }
}
