//! Moves with their comments and variations: as a tree, and as the tokens of a record or link.

use std::vec;

use super::{Fault, RecordError, pgn::Pair};
use crate::{Match, Pit};

/// The most moves that are read, those in variations included.
pub(super) const MAX_MOVES: usize = 10_000;
/// The deepest that variations may nest.
const MAX_DEPTH: usize = 32;

/// A run of moves: the match itself, or a variation. An empty comment is no comment.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Line {
    /// The comment before the first move.
    pub intro: String,
    pub moves: Vec<Pit>,
    /// One for each move.
    pub notes: Vec<Note>,
}

/// What is written after a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Note {
    pub comment: String,
    /// What might have been played in its place.
    pub variations: Vec<Line>,
}

/// What to do with a line that has an illegal move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfIllegal {
    Refuse,
    /// Keep the moves before it.
    Cut,
}

#[derive(Clone)]
pub(super) enum Token {
    Move(Pit),
    /// The pit at this index on the row of whoever is to move. Links and pit numbers give no side.
    MoveAt(u8),
    /// A move of PGN, which also says what it did.
    Pair(Pair),
    Comment(String),
    Open,
    Close,
}

/// A token and the number of the line of text that it starts on.
pub(super) type Placed = (usize, Token);

impl Line {
    /// Adds moves that have nothing written after them.
    pub fn extend(&mut self, moves: &[Pit]) {
        self.moves.extend(moves);
        self.notes.resize_with(self.moves.len(), Note::default);
    }

    /// How many moves it has, those in variations included.
    pub fn count_moves(&self) -> usize {
        let variations = self.notes.iter().flat_map(|note| &note.variations);
        self.moves.len() + variations.map(Self::count_moves).sum::<usize>()
    }

    /// Plays `tokens` into `game`, which ends up with the main line alone.
    /// The limits are checked first, so that no work is done on a record that breaks them.
    pub fn play(
        tokens: Vec<Placed>,
        game: &mut Match,
        max_moves: usize,
        in_variations: IfIllegal,
    ) -> Result<Self, RecordError> {
        check_shape(&tokens, max_moves)?;
        Self::play_until_close(&mut tokens.into_iter(), game, IfIllegal::Refuse, in_variations)
    }

    /// The latest move is played only when the next one comes. Until then `game` stands where that
    /// move's variations start, so no move is ever played twice.
    fn play_until_close(
        tokens: &mut vec::IntoIter<Placed>,
        game: &mut Match,
        in_this_line: IfIllegal,
        in_variations: IfIllegal,
    ) -> Result<Self, RecordError> {
        let mut line = Self::default();
        while let Some((place, token)) = tokens.next() {
            let is_open = matches!(token, Token::Open);
            let fault = match token {
                Token::Move(pit) => line.push(game, |game| legal(game, pit)).err(),
                Token::MoveAt(index) => {
                    let pit = |game: &Match| Pit::new(game.position().to_move(), index);
                    line.push(game, |game| legal(game, pit(game))).err()
                }
                Token::Pair(pair) => line.push(game, |game| pair.check(game)).err(),
                Token::Comment(text) => {
                    line.add_comment(&text);
                    None
                }
                Token::Open => match line.notes.last_mut() {
                    Some(note) => {
                        let played = game.moves().len();
                        let variation =
                            Self::play_until_close(tokens, game, in_variations, in_variations)?;
                        game.truncate(played);
                        if in_variations == IfIllegal::Refuse || variation != Self::default() {
                            note.variations.push(variation);
                        }
                        None
                    }
                    None => Some(Fault::NothingToReplace),
                },
                Token::Close => break,
            };
            match (fault, in_this_line) {
                (None, _) => {}
                (Some(fault), IfIllegal::Refuse) => return Err(fault.at(place)),
                (Some(_), IfIllegal::Cut) => {
                    skip_until_closed(tokens, 1 + usize::from(is_open));
                    return Ok(line);
                }
            }
        }
        line.play_latest(game);
        Ok(line)
    }

    fn push(
        &mut self,
        game: &mut Match,
        choose: impl Fn(&Match) -> Result<Pit, Fault>,
    ) -> Result<(), Fault> {
        self.play_latest(game);
        self.extend(&[choose(game)?]);
        Ok(())
    }

    fn play_latest(&self, game: &mut Match) {
        if let Some(&pit) = self.moves.last() {
            game.play_into(pit, &mut ()).expect("it was checked when it was pushed");
        }
    }

    /// Comments in a row become one.
    fn add_comment(&mut self, text: &str) {
        let comment = self.notes.last_mut().map_or(&mut self.intro, |note| &mut note.comment);
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        comment.push_str(text);
    }

    /// The tokens that [`Self::play`] turns back into this line.
    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.add_tokens(&mut tokens);
        tokens
    }

    fn add_tokens(&self, tokens: &mut Vec<Token>) {
        let comment = |text: &str| (!text.is_empty()).then(|| Token::Comment(text.into()));
        tokens.extend(comment(&self.intro));
        for (&pit, note) in self.moves.iter().zip(&self.notes) {
            tokens.push(Token::Move(pit));
            tokens.extend(comment(&note.comment));
            for variation in &note.variations {
                tokens.push(Token::Open);
                variation.add_tokens(tokens);
                tokens.push(Token::Close);
            }
        }
    }
}

/// `pit`, if it may be played now.
fn legal(game: &Match, pit: Pit) -> Result<Pit, Fault> {
    let number = game.moves().len() + 1;
    let illegal = |why| Fault::illegal(number, pit, why);
    game.rules().check_move(game.position(), pit).map(|()| pit).map_err(illegal)
}

/// Skips tokens until this many open variations have been closed.
fn skip_until_closed(tokens: &mut vec::IntoIter<Placed>, mut open: usize) {
    while open > 0 {
        match tokens.next() {
            Some((_, Token::Open)) => open += 1,
            Some((_, Token::Close)) | None => open -= 1,
            Some(_) => {}
        }
    }
}

/// Checks the limits, and that the parentheses pair up.
fn check_shape(tokens: &[Placed], max_moves: usize) -> Result<(), RecordError> {
    let mut moves = 0;
    let mut opened_on = Vec::new();
    for &(place, ref token) in tokens {
        match token {
            Token::Move(_) | Token::MoveAt(_) | Token::Pair(_) if moves == max_moves => {
                return Err(Fault::TooManyMoves { most: max_moves }.at(place));
            }
            Token::Move(_) | Token::MoveAt(_) | Token::Pair(_) => moves += 1,
            Token::Open if opened_on.len() == MAX_DEPTH => {
                return Err(Fault::TooDeep { most: MAX_DEPTH }.at(place));
            }
            Token::Open => opened_on.push(place),
            Token::Close => {
                opened_on.pop().ok_or(Fault::NothingToClose(')').at(place))?;
            }
            Token::Comment(_) => {}
        }
    }
    opened_on.pop().map_or(Ok(()), |place| Err(Fault::UnclosedVariation.at(place)))
}
