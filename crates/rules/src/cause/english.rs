//! From a cause to the English that `Display` prints, and back.

use super::{Cause, Detail, templates::TEMPLATES};

/// Marks a blank that holds another message.
const PART: char = '@';
/// The id for text that no other template fits.
const OTHER: &str = "cause-other";

impl Cause {
    pub(crate) fn english(&self) -> String {
        let template = TEMPLATES.iter().find(|(id, _)| *id == self.id);
        let (start, blanks) = split(template.expect("the tests word every cause").1);
        let mut text = start.to_owned();
        for (blank, after) in blanks {
            let name = blank.trim_start_matches(PART);
            let argument = self.arguments.iter().find(|(given, _)| *given == name);
            match &argument.expect("the tests word every cause").1 {
                Detail::Value(value) => text += value,
                Detail::Cause(part) => text += &part.english(),
            }
            text += after;
        }
        text
    }

    /// The cause that prints as `text`. `RulesError` and `LinkError::Unplayable` need this, because
    /// their public fields hold only English and the stable API lets them gain no others.
    pub(crate) fn from_english(text: &str) -> Self {
        recognise(text).unwrap_or_else(|| Self::new(OTHER).with("text", text))
    }
}

fn recognise(text: &str) -> Option<Cause> {
    TEMPLATES.iter().filter(|(id, _)| *id != OTHER).find_map(|&(id, template)| {
        let (start, blanks) = split(template);
        let (mut cause, mut rest) = (Cause::new(id), text.strip_prefix(start)?);
        let mut blanks = blanks.peekable();
        while let Some((blank, after)) = blanks.next() {
            let value;
            (value, rest) = match blanks.peek() {
                Some(_) => rest.split_once(after)?,
                None => (rest.strip_suffix(after)?, ""),
            };
            cause = match blank.strip_prefix(PART) {
                Some(name) => cause.with_part(name, recognise(value)?),
                None => cause.with(blank, value),
            };
        }
        rest.is_empty().then_some(cause)
    })
}

/// The text before the first blank, then each blank with the text after it.
fn split(template: &str) -> (&str, impl Iterator<Item = (&str, &str)>) {
    let mut pieces = template.split('{');
    let start = pieces.next().unwrap_or_default();
    (start, pieces.map(|piece| piece.split_once('}').expect("every blank is closed")))
}
