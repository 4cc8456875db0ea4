//! The files in `assets/puzzles/`, read on first use.

use std::{
    fmt,
    sync::{LazyLock, OnceLock},
};

use mancala_rules::{Pit, Ruleset};

use super::{Grade, Theme, goal::Goal};

const FILES: [(&str, &str); 7] = [
    ("kalah", include_str!("../../../../assets/puzzles/kalah.tsv")),
    ("sungka", include_str!("../../../../assets/puzzles/sungka.tsv")),
    ("oware", include_str!("../../../../assets/puzzles/oware.tsv")),
    ("avalanche", include_str!("../../../../assets/puzzles/avalanche.tsv")),
    ("mangala", include_str!("../../../../assets/puzzles/mangala.tsv")),
    ("toguz", include_str!("../../../../assets/puzzles/toguz.tsv")),
    ("bestemshe", include_str!("../../../../assets/puzzles/bestemshe.tsv")),
];

static RULES: LazyLock<[Ruleset; FILES.len()]> =
    LazyLock::new(|| FILES.map(|(game, _)| Ruleset::built_in(game).expect("it is built in")));

pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    FILES.iter().zip(&*RULES).flat_map(|(&(game, text), rules)| read(game, text, rules)).collect()
});

/// Each game's puzzles in the order of their days, which mixes the grades.
pub(super) static CALENDARS: LazyLock<Vec<Vec<&Entry>>> = LazyLock::new(|| {
    let shuffle = |game: &'static [Entry]| {
        let mut entries: Vec<_> = game.iter().collect();
        entries.sort_by_cached_key(|entry| fingerprint(&entry.id));
        entries
    };
    ENTRIES.chunk_by(|one, next| one.rules == next.rules).map(shuffle).collect()
});

pub(super) struct Entry {
    pub id: String,
    pub rules: &'static Ruleset,
    pub row: Row,
    /// Worked out on first use.
    pub themes: OnceLock<Vec<Theme>>,
}

/// One line of a file: these fields, with tabs between.
#[derive(PartialEq, Eq)]
pub(super) struct Row {
    pub grade: Grade,
    pub goal: Goal,
    pub position: String,
    pub solution: Vec<Pit>,
}

impl Row {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let grade = fields.next()?;
        Some(Self {
            grade: Grade::ALL.into_iter().find(|known| known.name() == grade)?,
            goal: Goal::parse(fields.next()?)?,
            position: fields.next()?.into(),
            solution: fields.next()?.chars().map(Pit::try_from).collect::<Result<_, _>>().ok()?,
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t", self.grade.name(), self.goal, self.position)?;
        self.solution.iter().try_for_each(|pit| pit.fmt(f))
    }
}

fn read(game: &str, text: &str, rules: &'static Ruleset) -> Vec<Entry> {
    let mut rows: Vec<_> =
        text.lines().map(|line| Row::parse(line).expect("the tests load every puzzle")).collect();
    rows.sort_by_key(|row| row.grade);

    let entry = |row: Row| Entry {
        id: format!("{game}-{:08x}", fingerprint(&row.position)),
        rules,
        row,
        themes: OnceLock::new(),
    };
    rows.into_iter().map(entry).collect()
}

/// FNV-1a. Saves hold its results, so it must never change.
fn fingerprint(text: &str) -> u32 {
    const OFFSET: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    text.bytes().fold(OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
}
