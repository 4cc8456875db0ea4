//! The pseudo-language: English that is longer, and has no plain letter.

use std::borrow::Cow;

const GROWTH_PERCENT: usize = 40;

/// From a to z. The game's font has them all.
const SMALL: &str = "áḃçďéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
const CAPITALS: &str = "ÁḂÇĎÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ";

/// Letters are repeated at even steps, so that every word grows and lines wrap as real ones would.
pub(crate) fn disguise(text: &str) -> Cow<'_, str> {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * GROWTH_PERCENT + 50) / 100;
    let (mut disguised, mut seen, mut added) = (String::new(), 0, 0);
    for character in text.chars() {
        let Some(letter) = accented(character) else {
            disguised.push(character);
            continue;
        };
        seen += 1;
        let due = extra * seen / letters;
        disguised.extend(std::iter::repeat_n(letter, 1 + due - added));
        added = due;
    }
    disguised.into()
}

fn accented(character: char) -> Option<char> {
    match character {
        'a'..='z' => SMALL.chars().nth(character as usize - 'a' as usize),
        'A'..='Z' => CAPITALS.chars().nth(character as usize - 'A' as usize),
        _ => None,
    }
}
