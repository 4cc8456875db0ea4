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

impl Token {
    fn into_text(self) -> String {
        match self {
            Self::Move(pit) => pit.to_string(),
            Self::MoveAt(index) => (index + 1).to_string(),
            Self::Pair(pair) => pair.to_string(),
            Self::Comment(text) => text,
            Self::Open => "(".into(),
            Self::Close => ")".into(),
        }
    }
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
    ///
    /// From its first illegal move on, a variation becomes a comment. Those faults are returned.
    pub fn play(
        tokens: Vec<Placed>,
        game: &mut Match,
        max_moves: usize,
    ) -> Result<(Self, Vec<RecordError>), RecordError> {
        check_shape(&tokens, max_moves)?;
        let (mut line, mut cuts) = (Self::default(), Vec::new());
        match line.play_until_close(&mut tokens.into_iter(), game, &mut cuts) {
            Ok(()) => Ok((line, cuts)),
            Err((fault, (place, _))) => Err(fault.at(place)),
        }
    }

    /// The same for moves that have no lines. An illegal one is refused in a variation too.
    pub fn play_whole(tokens: Vec<Placed>, game: &mut Match) -> Result<Self, Fault> {
        let (line, cuts) = Self::play(tokens, game, MAX_MOVES).map_err(|error| error.fault)?;
        cuts.into_iter().next().map_or(Ok(line), |cut| Err(cut.fault))
    }

    /// The latest move is played only when the next one comes. Until then `game` stands where that
    /// move's variations start, so no move is ever played twice.
    fn play_until_close(
        &mut self,
        tokens: &mut vec::IntoIter<Placed>,
        game: &mut Match,
        cuts: &mut Vec<RecordError>,
    ) -> Result<(), (Fault, Placed)> {
        while let Some((place, token)) = tokens.next() {
            let played = match token {
                Token::Move(pit) => self.push(game, |game| legal(game, pit)),
                Token::MoveAt(index) => {
                    self.push(game, |game| legal(game, Pit::new(game.position().to_move(), index)))
                }
                Token::Pair(pair) => self.push(game, |game| pair.check(game)).inspect(|()| {
                    if pair.is_followed_by_its_store(game) {
                        tokens.next();
                        take_until_closed(tokens, 1);
                    }
                }),
                Token::Comment(ref text) => {
                    self.add_comment(text);
                    Ok(())
                }
                Token::Open => (self.notes.last_mut().ok_or(Fault::NothingToReplace))
                    .map(|note| note.variations.push(Self::play_variation(tokens, game, cuts))),
                Token::Close => break,
            };
            played.map_err(|fault| (fault, (place, token)))?;
        }
        self.play_latest(game);
        Ok(())
    }

    fn play_variation(
        tokens: &mut vec::IntoIter<Placed>,
        game: &mut Match,
        cuts: &mut Vec<RecordError>,
    ) -> Self {
        let (mut line, played) = (Self::default(), game.moves().len());
        if let Err((fault, (place, token))) = line.play_until_close(tokens, game, cuts) {
            let rest = take_until_closed(tokens, 1 + usize::from(matches!(token, Token::Open)));
            let words = Vec::from_iter([token].into_iter().chain(rest).map(Token::into_text));
            line.add_comment(&format!("illegal: {}", words.join(" ")));
            cuts.push(fault.at(place));
        }
        game.truncate(played);
        line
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

/// Takes tokens until this many open variations have been closed. Returns all but the last.
fn take_until_closed(tokens: &mut vec::IntoIter<Placed>, mut open: usize) -> Vec<Token> {
    let is_inside = |token: &Token| {
        match token {
            Token::Open => open += 1,
            Token::Close => open -= 1,
            _ => {}
        }
        open > 0
    };
    tokens.map(|(_, token)| token).take_while(is_inside).collect()
}

/// Checks the limits, and that the parentheses pair up.
pub(super) fn check_shape(tokens: &[Placed], max_moves: usize) -> Result<(), RecordError> {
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
