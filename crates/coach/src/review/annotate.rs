//! A review written into a record's comments.

use mancala_rules::Record;

use super::Review;

/// How each of the review's marks begins. A `]` ends it.
const MARKS: [&str; 3] = ["[%value ", "[%cost ", "[%best "];

impl Review {
    /// The record with South's margin after each move, and the cost and a better move where there
    /// was one: `[%value -4] [%cost 6] [%best E]`. A `~` marks an estimate. A mistake or an
    /// inaccuracy also gets the better line, as a variation, unless one begins with that move already.
    ///
    /// These replace the marks of an earlier review, and follow whatever else a comment says.
    /// Moves that the record does not share with the reviewed match are left alone.
    pub fn annotate(&self, mut record: Record) -> Record {
        let Some(shared) = self.shared_moves(record.game()) else { return record };
        for ply in 0..=shared {
            let Some(marks) = self.marks(ply) else { continue };
            let comment = match Self::without(&MARKS, record.comment(ply).unwrap_or_default()) {
                own if own.is_empty() => marks,
                own => format!("{own} {marks}"),
            };
            record.set_comment(ply, &comment);
        }
        for index in (0..shared).filter(|&index| self.severity(index).is_some()) {
            let better = self.better_line(index);
            if !record.variations().any(|(at, line)| at == index && line.first() == better.first())
            {
                // The line is legal, so only a record that is full can refuse it.
                _ = record.add_variation(index, &better);
            }
        }
        record
    }

    /// A comment less all that is meant for programs: these marks, clock times and the like.
    pub fn without_commands(comment: &str) -> String {
        Self::without(&["[%"], comment)
    }

    fn without(marks: &[&str], comment: &str) -> String {
        let (mut kept, mut rest) = (String::new(), comment);
        while let Some(open) = rest.find('[') {
            let (before, from_open) = rest.split_at(open);
            let is_mark = marks.iter().any(|mark| from_open.starts_with(mark));
            match is_mark.then(|| from_open.split_once(']')).flatten() {
                Some((_, after)) => {
                    kept += before.strip_suffix(' ').unwrap_or(before);
                    rest = after;
                }
                None => {
                    kept += &rest[..=open];
                    rest = &from_open[1..];
                }
            }
        }
        kept + rest
    }

    fn marks(&self, ply: usize) -> Option<String> {
        let [value, cost, best] = MARKS;
        let blame = ply.checked_sub(1).and_then(|index| {
            let seeds = self.cost(index).filter(|cost| cost.seeds() >= 0.1)?;
            let seeds = seeds.to_string().replace('+', "");
            Some(format!(" {cost}{seeds}] {best}{}]", self.best(index)?))
        });
        Some(format!("{value}{}]{}", self.value(ply)?, blame.unwrap_or_default()))
    }
}
