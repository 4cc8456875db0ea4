//! The text above a game, such as the date and the names at the head of a scoresheet.

use super::{
    cells::{is_filler, is_letter},
    outcome,
    reader::Reader,
    tags::{self, DATE, RESULT, TITLE, Tags},
};
use crate::{Side, typography::is_blank};

/// What stands between two players' names.
const AGAINST: [&str; 6] = ["-", "–", "—", "\u{fffd}", "vs", "vs."];

/// Lines of text as one, less their empty cells.
pub(super) fn in_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().flat_map(words)).join(" ")
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.trim_matches(is_filler).split(is_blank).filter(|word| !word.is_empty())
}

/// Keeps the text as a tag. In a game that has no other tags, it stands in for them.
pub(super) fn add_to(tags: &mut Tags, title: &str) {
    if tags.iter().next().is_none() {
        for line in title.lines() {
            read_line(&Vec::from_iter(words(line)), tags);
        }
    }
    let whole = in_one_line(title);
    if !whole.is_empty() {
        let own = tags.get(TITLE).map(|own| format!("{whole} {own}"));
        tags.set(TITLE, &own.unwrap_or(whole));
    }
}

fn read_line(words: &[&str], tags: &mut Tags) {
    let mut without_marks = words.iter().map(|word| word.trim_matches(is_filler));
    if let Some(date) = without_marks.find(|word| is_date(word)) {
        tags.set(DATE, date);
    }
    let result = outcome::take_result(&mut Reader::new(&words.join(" ")));
    if let Some(result) = result.filter(|it| outcome::is_in_points(it)) {
        tags.set(RESULT, &result);
    }
    let is_name =
        |name: &[&str]| !name.is_empty() && name.iter().all(|word| word.starts_with(is_letter));
    if let [south, north] = *Vec::from_iter(words.split(|word| AGAINST.contains(word)))
        && is_name(south)
        && is_name(north)
    {
        for (side, name) in Side::BOTH.into_iter().zip([south, north]) {
            tags.set(tags::player(side), &name.join(" "));
        }
    }
}

/// Whether it is three numbers such as `12.05.2019`, `2019-05-12` or `1/05/19`, which moves never are.
pub(super) fn is_date(word: &str) -> bool {
    let is_number = |it: &&str| matches!(it.len(), 1 | 2 | 4) && it.parse::<u16>().is_ok();
    let numbers = Vec::from_iter(word.split(['.', '/', '-']));
    numbers.len() == 3
        && numbers.iter().all(is_number)
        && (numbers.iter().any(|it| it.len() == 4 || it.starts_with('0'))
            || (numbers.iter().all(|it| it.len() == 2) && !word.contains('-')))
}
