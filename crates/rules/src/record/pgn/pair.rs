//! A move as PGN writes it: `76`, `76(10)`, `76X` or `g1d2`.

use std::fmt;

use crate::{
    Bowl, Event, EventSink, Match, Pit, Position, Ruleset, Side,
    record::{Fault, reader::Reader},
    typography::is_blank,
};

/// How a new tuzdik is marked. The last two are Cyrillic.
const TUZDIK_MARKS: [char; 4] = ['X', 'x', 'Х', 'х'];

/// The numbers of the pit lifted and of the pit where the last seed fell, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) struct Pair {
    from: u8,
    to: u8,
    makes_tuzdik: bool,
    /// The mover's store afterwards.
    store: Option<u16>,
    /// A number in brackets after a space, which may be the store or a variation, as in `99 (22)`.
    aside: Option<u16>,
    /// The word, if it was written in squares.
    squares: Option<[u8; 4]>,
}

impl Pair {
    /// Reads a word, and takes what can only be its store.
    pub(super) fn read(word: &str, after: &mut Reader<'_>, pits: u8) -> Option<Self> {
        let numbers = word.strip_suffix(TUZDIK_MARKS).unwrap_or(word);
        let (from, to) = match *numbers.as_bytes() {
            [from @ b'1'..=b'9', to @ b'1'..=b'9'] => (from - b'0', to - b'0'),
            [file, rank, to_file, to_rank] => {
                (square(file, rank, pits)?, square(to_file, to_rank, pits)?)
            }
            _ => return None,
        };
        let (makes_tuzdik, squares) = (numbers != word, numbers.as_bytes().try_into().ok());
        let mut pair = Self { from, to, makes_tuzdik, store: None, aside: None, squares };
        let mut ahead = *after;
        let is_apart = !ahead.take_while(is_blank).is_empty();
        match take_number_in_brackets(&mut ahead) {
            Some(number @ 11..=99) if is_apart && number % 10 > 0 => pair.aside = Some(number),
            Some(number) => (pair.store, *after) = (Some(number), ahead),
            None => {}
        }
        Some(pair)
    }

    /// A legal move as it is written.
    pub(super) fn of(rules: &Ruleset, position: &Position, pit: Pit) -> Self {
        Effect::of(rules, position, pit).written()
    }

    /// The index of the pit lifted.
    pub fn index(self) -> u8 {
        self.from - 1
    }

    pub(super) fn is_in_squares(self) -> bool {
        self.squares.is_some()
    }

    /// Whether the brackets after this legal move hold its store, and so are no variation.
    pub fn is_followed_by_its_store(self, game: &Match) -> bool {
        let pit = Pit::new(game.position().to_move(), self.index());
        self.aside.is_some_and(|it| it == Effect::of(game.rules(), game.position(), pit).store)
    }

    /// The move that this is in `game`, if it is legal and does what is written.
    /// The `X` and the store may be left out.
    pub fn check(self, game: &Match) -> Result<Pit, Fault> {
        let (rules, position) = (game.rules(), game.position());
        let pit = Pit::new(position.to_move(), self.index());
        // The number that the move stands under, since PGN shows no other.
        let number = (game.start().to_move().index() + game.moves().len()) / 2 + 1;
        let illegal = |why| Fault::illegal(number, self, why);
        rules.check_move(position, pit).map_err(illegal)?;

        let effect = Effect::of(rules, position, pit);
        let agrees = self.to == effect.last.number()
            && (effect.makes_tuzdik || !self.makes_tuzdik)
            && self.store.is_none_or(|store| store == effect.store);
        agrees.then_some(pit).ok_or_else(|| {
            let squares = self.squares.map(|_| effect.squares(rules.pits));
            let expected = Self { squares, ..effect.written() }.to_string();
            Fault::WrongPair { number, found: self.to_string(), expected }
        })
    }
}

impl Ruleset {
    /// Whether its players write moves as pairs of digits, as in Toguz kumalak.
    pub fn has_pairs(&self) -> bool {
        super::suits(self)
    }

    /// A legal move as its players write it, if [they use pairs](Self::has_pairs).
    ///
    /// ```
    /// # use mancala_rules::{Ruleset, Side};
    /// let toguz = Ruleset::built_in("toguz")?;
    /// assert_eq!(toguz.pair(&toguz.opening(Side::South), "G".parse()?).unwrap(), "76(10)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pair(&self, position: &Position, pit: Pit) -> Option<String> {
        (self.has_pairs() && self.check_move(position, pit).is_ok())
            .then(|| Pair::of(self, position, pit).to_string())
    }
}

/// The pit's number of a square such as `g1`, which PlayStrategy's downloads use.
fn square(file: u8, rank: u8, pits: u8) -> Option<u8> {
    let column = file.checked_sub(b'a').filter(|&column| column < pits)?;
    match rank {
        b'1' => Some(column + 1),
        b'2' => Some(pits - column),
        _ => None,
    }
}

fn take_number_in_brackets(reader: &mut Reader<'_>) -> Option<u16> {
    reader.next().filter(|&c| c == '(')?;
    let number = reader.take_while(|c| c.is_ascii_digit()).parse().ok()?;
    reader.next().filter(|&c| c == ')').and(Some(number))
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.squares {
            Some(squares) => write!(f, "{}", squares.escape_ascii())?,
            None => write!(f, "{}{}", self.from, self.to)?,
        }
        f.write_str(if self.makes_tuzdik { "X" } else { "" })?;
        self.store.map_or(Ok(()), |store| write!(f, "({store})"))
    }
}

/// What a move does, before any sweep.
struct Effect {
    first: Pit,
    last: Pit,
    captures: bool,
    makes_tuzdik: bool,
    store: u16,
}

impl Effect {
    fn of(rules: &Ruleset, position: &Position, pit: Pit) -> Self {
        let store = position.score().of(pit.side()).into();
        let mut effect =
            Self { first: pit, last: pit, captures: false, makes_tuzdik: false, store };
        rules.play_unchecked(position, pit, &mut effect);
        effect
    }

    fn mover(&self) -> Side {
        self.first.side()
    }

    fn written(&self) -> Pair {
        let store = (self.captures && !self.makes_tuzdik).then_some(self.store);
        let (from, to) = (self.first.number(), self.last.number());
        Pair { from, to, makes_tuzdik: self.makes_tuzdik, store, aside: None, squares: None }
    }

    fn squares(&self, pits: u8) -> [u8; 4] {
        let [[file, rank], [to_file, to_rank]] =
            [self.first, self.last].map(|pit| match pit.side() {
                Side::South => [b'a' + pit.index(), b'1'],
                Side::North => [b'a' + pits - pit.number(), b'2'],
            });
        [file, rank, to_file, to_rank]
    }
}

impl EventSink for Effect {
    fn emit(&mut self, event: Event) {
        match event {
            Event::Drop { into: Bowl::Pit(pit) } => self.last = pit,
            Event::Tribute { from } if from.side() != self.mover() => self.store += 1,
            Event::Capture { seeds, .. } => {
                self.captures = true;
                self.store += u16::from(seeds);
            }
            Event::Tuzdik { .. } => self.makes_tuzdik = true,
            _ => {}
        }
    }
}
