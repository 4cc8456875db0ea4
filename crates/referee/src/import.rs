//! Reading text that was pasted or dropped: a rules file, a link, a position or a record.

use mancala_rules::{Fault, FileScan, Match, Reading, Record, RecordError, Ruleset, Side};

use crate::Referee;

/// What the text turned out to hold.
pub enum Import {
    /// A match, and the faults that did not keep it from opening.
    Match(Box<Referee>, Vec<Fault>),
    /// A file of records, which may be too long to read at once.
    Several,
}

/// Why it did not open, by what it was taken for.
#[derive(Debug)]
pub enum NotImported {
    /// There is nothing but white space.
    Empty,
    /// It is a faulty rules file.
    Rules(Fault),
    /// It is a faulty link.
    Link(Fault),
    /// It is a faulty position.
    Position(Fault),
    /// It is a position that could be of any of these games.
    Ambiguous(Vec<Ruleset>),
    /// It is a faulty record, or nothing that is known.
    Record(Fault),
}

impl Referee {
    /// Reads the match that is to follow this one, and gives it this id.
    pub fn import(&self, id: u64, text: &str) -> Result<Import, NotImported> {
        let mut warnings = Vec::new();
        let next = if text.trim().is_empty() {
            return Err(NotImported::Empty);
        } else if Ruleset::is_rules_file(text) {
            let rules = Ruleset::from_ron(text).map_err(NotImported::Rules)?;
            self.moved_to(id, Match::new(rules, Side::South))
        } else if Record::is_link(text) {
            self.followed_by_link(id, Record::from_link(text).map_err(NotImported::Link)?)
        } else if is_position(text) {
            self.moved_to(id, read_position(text, self.rules())?)
        } else {
            let reading = only_game(text).map_err(|cause| NotImported::Record(cause.into()))?;
            let Some(reading) = reading else { return Ok(Import::Several) };
            warnings = reading.warnings;
            self.followed_by_record(id, reading.record)
        };
        Ok(Import::Match(next.into(), warnings))
    }
}

/// `None` as soon as a second game is found.
fn only_game(text: &str) -> Result<Option<Reading>, RecordError> {
    let mut scan = FileScan::new(text)?;
    while scan.advance().is_some() {
        if scan.found() > 1 {
            return Ok(None);
        }
    }
    let file = scan.finish()?;
    (file.count() == 1).then(|| file.read(0)).transpose()
}

/// Whether it is meant as one, so that a faulty one gets the right complaint.
fn is_position(text: &str) -> bool {
    let is_one_word = |field: &str| !field.trim().contains(char::is_whitespace);
    let has_fields = text.matches('-').count() > 2 && text.split('-').all(is_one_word);
    has_fields && !text.contains(['[', '{', '.'])
}

/// A position does not name its game. It is read as the game on the table, or else as the only
/// built-in game of its shape.
fn read_position(text: &str, on_table: &Ruleset) -> Result<Match, NotImported> {
    let fits =
        |rules: &Ruleset| !matches!(rules.parse_position(text), Err(Fault::FieldCount { .. }));
    let others: Vec<_> = Ruleset::all_built_in().filter(fits).collect();
    let rules = match others.as_slice() {
        _ if fits(on_table) => on_table,
        [] => on_table,
        [only] => only,
        _ => return Err(NotImported::Ambiguous(others)),
    };
    Match::from_position(rules.clone(), text).map_err(NotImported::Position)
}
