//! The latest analyses, each with its variations and the place that it was left at.

use std::cmp::Reverse;

use mancala_referee::format::{self, Unusable, VERSION};
use mancala_rules::{Fault, Record};
use serde::{Deserialize, Serialize};

use crate::{File, Writer};

/// The newest first.
#[derive(Clone, Default, PartialEq)]
pub struct Analyses(Vec<Analysis>);

/// In the file, its record is text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis<R = Record> {
    /// A later copy with the same id replaces it.
    pub id: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    is_open: bool,
    /// As a [`MoveTree`](mancala_rules::MoveTree) writes it.
    pub record: R,
}

#[derive(Serialize, Deserialize)]
struct AnalysesFile {
    version: u32,
    analyses: Vec<Analysis<String>>,
}

impl<R> Analysis<R> {
    fn with<S>(&self, record: S) -> Analysis<S> {
        Analysis { id: self.id, saved_at: self.saved_at, is_open: self.is_open, record }
    }
}

impl Analyses {
    /// Older ones are forgotten.
    pub const MOST: usize = 10;

    /// Those that hold more than an opening position.
    pub fn all(&self) -> impl Iterator<Item = &Analysis> {
        self.0.iter().filter(|it| !is_blank(&it.record))
    }

    /// The one that was on the table when the game closed.
    pub fn left_open(&self) -> Option<&Analysis> {
        self.0.first().filter(|it| it.is_open)
    }

    /// Saves one as the newest, and as open.
    pub fn keep(&mut self, id: u64, record: Record, now: u64, writer: &Writer) {
        self.store(Analysis { id, saved_at: now, is_open: true, record }, writer);
    }

    /// Notes that none is open.
    pub fn close(&mut self, writer: &Writer) {
        if let Some(open) = self.left_open() {
            self.store(Analysis { is_open: false, ..open.clone() }, writer);
        }
    }

    fn store(&mut self, mut newest: Analysis, writer: &Writer) {
        // The clock can be set back.
        let after_the_rest = self.0.first().map_or(0, |it| it.saved_at.saturating_add(1));
        newest.saved_at = newest.saved_at.max(after_the_rest);
        *self = Self(vec![newest]).merge(self);
        writer.store(File::Analyses(self.clone()));
    }

    /// The later copy of each. A blank one takes a place only while it is the newest.
    pub fn merge(&self, other: &Self) -> Self {
        let (mut all, mut ids) = ([&self.0[..], &other.0].concat(), Vec::new());
        all.sort_by_key(|it| Reverse(it.saved_at));
        all.retain(|it| {
            let is_kept = !ids.contains(&it.id) && (ids.is_empty() || !is_blank(&it.record));
            ids.push(it.id);
            is_kept
        });
        let blanks = all.iter().filter(|it| is_blank(&it.record)).count();
        all.truncate(Self::MOST + blanks);
        Self(all)
    }

    pub(crate) fn to_save(&self) -> String {
        let analyses = self.0.iter().map(|it| it.with(it.record.to_string())).collect();
        format::write(&AnalysesFile { version: VERSION, analyses })
    }

    pub(crate) fn from_save(text: &str) -> Result<Self, Unusable> {
        let open = |it: &Analysis<String>| {
            Ok(it.with(Record::from_save(&it.record).map_err(Fault::from)?))
        };
        let file: AnalysesFile = format::read(text)?;
        file.analyses.iter().map(open).collect::<Result<_, _>>().map(Self)
    }
}

fn is_blank(record: &Record) -> bool {
    let game = record.game();
    game.moves().is_empty() && *game.start() == game.rules().opening(game.start().to_move())
}
