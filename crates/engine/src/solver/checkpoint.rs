//! A proof's work so far as bytes, so that another run can go on from there.
//!
//! After the signature come the format, the subject, the nodes, the facts and the table's entries,
//! and last a CRC-32 of all that went before. Numbers have their lowest byte first.
//!
//! It keeps only the table's costliest entries, and so stays under 93 MB until more than 8 million
//! have each taken over 16,000 nodes. The CRC guards against accidents, not against forgery.

use std::io::{self, Read};

use thiserror::Error;

use super::{
    board::{Board, PITS, Row},
    bounds::Bounds,
    key::Key,
    table::Entry,
    variant::{Game, Variant},
};

const SIGNATURE: &[u8] = b"mancala proof\n";
/// It must change whenever the layout or the meaning of a [`Key`] does. Format 1 is the same, but
/// has only Kalah.
const FORMAT: u8 = 2;
const ENTRY_BYTES: usize = 11;

/// Why bytes are not believed.
#[derive(Debug, Error)]
pub enum Refusal {
    #[error("it is not a saved proof")]
    Foreign,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is in format {0}, and this release reads up to format {FORMAT}")]
    Format(u8),
    #[error("it is a proof under other rules: {0}")]
    Rules(Variant),
    #[error("it is a proof of another position, whose pits from the mover's first are {0}")]
    Position(String),
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(io::ErrorKind::InvalidData, refusal)
    }
}

/// Everything in it is proven, so it holds for any goal, threads and memory.
pub struct Checkpoint {
    pub variant: Variant,
    pub board: Board,
    pub nodes: u64,
    pub facts: Vec<(Board, Bounds)>,
    pub entries: Vec<Entry>,
}

impl Checkpoint {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Variant { game, pits } = self.variant;
        let mut bytes = [SIGNATURE, &[FORMAT, pits as u8, game as u8]].concat();
        bytes.extend(self.board.pits());
        bytes.extend(self.nodes.to_le_bytes());
        bytes.extend((self.facts.len() as u32).to_le_bytes());
        for (board, Bounds { lower, upper }) in &self.facts {
            bytes.extend(board.pits());
            bytes.extend([*lower as u8, *upper as u8]);
        }
        bytes.reserve(self.entries.len() * ENTRY_BYTES + size_of::<u32>());
        for Entry { key, bounds, effort } in &self.entries {
            bytes.extend(key.0.to_le_bytes());
            bytes.extend([bounds.lower as u8, bounds.upper as u8, *effort]);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a checkpoint, which must be whole and about this board under these rules.
    pub fn read(mut source: impl Read, variant: Variant, board: Board) -> io::Result<Self> {
        // Some other file may be huge or endless, so its start is looked at first.
        let mut bytes = Vec::new();
        source.by_ref().take(SIGNATURE.len() as u64).read_to_end(&mut bytes)?;
        if bytes != SIGNATURE {
            return Err(Refusal::Foreign.into());
        }
        source.read_to_end(&mut bytes)?;

        let saved = Self::from_bytes(&bytes)?;
        if saved.variant != variant {
            return Err(Refusal::Rules(saved.variant).into());
        }
        if saved.board != board {
            let pits = saved.board.pits();
            let rows = pits.chunks(PITS).flat_map(|row| &row[..variant.pits]);
            return Err(Refusal::Position(Vec::from_iter(rows.map(u8::to_string)).join("-")).into());
        }
        Ok(saved)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Refusal> {
        let (body, sum) = bytes.split_last_chunk().ok_or(Refusal::Damaged)?;
        if crc32fast::hash(body) != u32::from_le_bytes(*sum) {
            return Err(Refusal::Damaged);
        }
        let mut fields = Fields(body.strip_prefix(SIGNATURE).ok_or(Refusal::Damaged)?);
        match fields.take() {
            Some([1..=FORMAT]) => fields.checkpoint().ok_or(Refusal::Damaged),
            Some([format]) => Err(Refusal::Format(format)),
            None => Err(Refusal::Damaged),
        }
    }
}

/// The bytes that are still to be read. Each method gives `None` if they make no sense.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn checkpoint(&mut self) -> Option<Checkpoint> {
        let [pits, game] = self.take()?.map(usize::from);
        let variant = Variant { game: *Game::ALL.get(game)?, pits };
        let (board, nodes) = (self.board()?, u64::from_le_bytes(self.take()?));
        let facts = 0..u32::from_le_bytes(self.take()?);
        let facts = facts.map(|_| self.fact()).collect::<Option<_>>()?;
        let mut entries = Vec::with_capacity(self.0.len() / ENTRY_BYTES);
        while !self.0.is_empty() {
            entries.push(self.entry()?);
        }
        Some(Checkpoint { variant, board, nodes, facts, entries })
    }

    fn board(&mut self) -> Option<Board> {
        let pits: [u8; 2 * PITS] = self.take()?;
        pits.iter().try_fold(0_u8, |total, &seeds| total.checked_add(seeds))?;
        Some(Board { own: Row::new(&pits[..PITS]), other: Row::new(&pits[PITS..]) })
    }

    fn bounds(&mut self) -> Option<Bounds> {
        let [lower, upper] = self.take()?.map(i32::from);
        (lower <= upper).then_some(Bounds { lower, upper })
    }

    fn fact(&mut self) -> Option<(Board, Bounds)> {
        let (board, bounds) = (self.board()?, self.bounds()?);
        (bounds.upper <= board.total()).then_some((board, bounds))
    }

    fn entry(&mut self) -> Option<Entry> {
        let (key, bounds) = (Key(u64::from_le_bytes(self.take()?)), self.bounds()?);
        let [effort] = self.take()?;
        (key.0 >> Key::BITS == 0).then_some(Entry { key, bounds, effort })
    }
}
