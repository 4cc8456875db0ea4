//! Moves with their comments and variations: as a tree, and as the tokens of a record or link.

use std::vec;

use super::{Fault, RecordError};
use crate::{Match, MovesError, Pit};

/// The most moves that are read, those in variations included.
pub(super) const MAX_MOVES: usize = 10_000;
/// The deepest that variations may nest.
pub(super) const MAX_DEPTH: usize = 32;

/// A run of moves: the match itself, or a variation. An empty comment is no comment.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Line {
    /// The comment before the first move.
    pub intro: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step {
    pub pit: Pit,
    pub comment: String,
    /// What might have been played in place of `pit`.
    pub variations: Vec<Line>,
}

impl Step {
    pub fn new(pit: Pit) -> Self {
        Self { pit, comment: String::new(), variations: Vec::new() }
    }
}

#[derive(Clone)]
pub(super) enum Token {
    Move(Pit),
    /// The pit at this index on the row of whoever is to move. Links and pit numbers give no side.
    MoveAt(u8),
    Comment(String),
    Open,
    Close,
}

/// A token and the number of the line of text that it starts on.
pub(super) type Placed = (usize, Token);

impl Line {
    /// Plays `tokens` into `game`, which ends up with the main line alone.
    /// The limits are checked first, so that no work is done on a record that breaks them.
    pub fn play(
        tokens: Vec<Placed>,
        game: &mut Match,
        max_moves: usize,
    ) -> Result<Self, RecordError> {
        check_shape(&tokens, max_moves)?;
        Self::play_until_close(&mut tokens.into_iter(), game)
    }

    /// The latest step is played only when the next one comes. Until then `game` stands where that
    /// step's variations start, so no move is ever played twice.
    fn play_until_close(
        tokens: &mut vec::IntoIter<Placed>,
        game: &mut Match,
    ) -> Result<Self, RecordError> {
        let mut line = Self::default();
        while let Some((place, token)) = tokens.next() {
            match token {
                Token::Move(pit) => line.push(game, |_| pit).map_err(|fault| fault.at(place))?,
                Token::MoveAt(index) => line
                    .push(game, |game| Pit::new(game.position().to_move(), index))
                    .map_err(|fault| fault.at(place))?,
                Token::Comment(text) => line.add_comment(&text),
                Token::Open => {
                    let step = line.steps.last_mut().ok_or(Fault::NothingToReplace.at(place))?;
                    let played = game.moves().len();
                    step.variations.push(Self::play_until_close(tokens, game)?);
                    game.truncate(played);
                }
                Token::Close => break,
            }
        }
        line.play_latest(game);
        Ok(line)
    }

    fn push(&mut self, game: &mut Match, choose: impl Fn(&Match) -> Pit) -> Result<(), Fault> {
        self.play_latest(game);
        let (pit, number) = (choose(game), game.moves().len() + 1);
        let legal = game.rules().check_move(game.position(), pit);
        legal.map_err(|cause| Fault::Illegal(MovesError::Illegal { number, pit, cause }))?;
        self.steps.push(Step::new(pit));
        Ok(())
    }

    fn play_latest(&self, game: &mut Match) {
        if let Some(step) = self.steps.last() {
            game.play_into(step.pit, &mut ()).expect("it was checked when it was pushed");
        }
    }

    /// Comments in a row become one.
    fn add_comment(&mut self, text: &str) {
        let comment = self.steps.last_mut().map_or(&mut self.intro, |step| &mut step.comment);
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
        for step in &self.steps {
            tokens.push(Token::Move(step.pit));
            tokens.extend(comment(&step.comment));
            for variation in &step.variations {
                tokens.push(Token::Open);
                variation.add_tokens(tokens);
                tokens.push(Token::Close);
            }
        }
    }
}

/// Checks the limits, and that the parentheses pair up.
fn check_shape(tokens: &[Placed], max_moves: usize) -> Result<(), RecordError> {
    let mut moves = 0;
    let mut opened_on = Vec::new();
    for &(place, ref token) in tokens {
        match token {
            Token::Move(_) | Token::MoveAt(_) if moves == max_moves => {
                return Err(Fault::TooManyMoves.at(place));
            }
            Token::Move(_) | Token::MoveAt(_) => moves += 1,
            Token::Open if opened_on.len() == MAX_DEPTH => return Err(Fault::TooDeep.at(place)),
            Token::Open => opened_on.push(place),
            Token::Close => {
                opened_on.pop().ok_or(Fault::NothingToClose(')').at(place))?;
            }
            Token::Comment(_) => {}
        }
    }
    opened_on.pop().map_or(Ok(()), |place| Err(Fault::UnclosedVariation.at(place)))
}
