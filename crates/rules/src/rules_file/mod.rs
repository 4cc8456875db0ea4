//! Reading and writing a rules file, with errors that name the field.

mod tidy;

use std::fmt;

use ron::{Error, error::SpannedError, extensions::Extensions};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, IntoDeserializer, MapAccess, Visitor, value::MapAccessDeserializer},
};

use crate::{Fault, FieldFault, Holds, Rules, Ruleset, quote::excerpt, typography::is_blank};

/// A field's name, and what it holds.
type Field = (&'static str, Holds);

const FIELDS: [Field; 22] = [
    ("name", Holds::Text),
    ("pits", Holds::Pits),
    ("seeds", Holds::Seeds),
    ("seed_choices", Holds::SeedChoices),
    ("sow_own_store", Holds::Switch),
    ("skip_starting_pit", Holds::Switch),
    ("first_seed_stays", Holds::Switch),
    ("relay", Holds::Switch),
    ("capture", Holds::Capture),
    ("tuzdik", Holds::Switch),
    ("must_feed", Holds::Switch),
    ("ending", Holds::Ending),
    ("majority_ends", Holds::Switch),
    ("repetition_ends", Holds::Switch),
    ("repetition_count", Holds::RepetitionCount),
    ("rounds", Holds::Rounds),
    ("turn_limit", Holds::TurnLimit),
    ("together", Holds::Switch),
    ("look", Holds::Style),
    ("style", Holds::Style),
    ("pit_word", Holds::Text),
    ("store_word", Holds::Text),
];

impl Ruleset {
    /// The size of the largest rules file that is read.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// Reads a rules file.
    pub fn from_ron(text: &str) -> Result<Self, Fault> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(Fault::RulesTooLarge);
        }
        let text = tidy::plain_ron(text);
        let mut place = Place::Start;
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str_seed(&text, RulesReader { place: &mut place })
            .map_err(|error| explain(error, place, text.trim_end().lines().count().max(1)))?
            .try_into()
    }

    /// Whether pasted text is meant as a rules file, sound or not.
    pub fn is_rules_file(text: &str) -> bool {
        // A file of games may be large, and is told by its first tag.
        if text.trim_start_matches(is_blank).starts_with('[') {
            return false;
        }
        let text = tidy::plain_ron(&text[..text.floor_char_boundary(Self::MAX_FILE_BYTES)]);
        let text = text.trim_start();
        let fields = text.strip_prefix("Rules").unwrap_or(text).trim_start().strip_prefix('(');
        let first_name_ends = |fields: &str| {
            let is_name = |c: char| c.is_alphanumeric() || c == '_' || c.is_whitespace();
            fields.trim_start_matches(is_name).starts_with([':', '='])
        };
        text.starts_with(tidy::ATTRIBUTE) || fields.is_some_and(first_name_ends)
    }

    /// These rules as a rules file of one line.
    pub fn to_ron(&self) -> String {
        ron::to_string(self).expect("rules are plain data")
    }
}

/// How far reading has got.
#[derive(Clone, Copy)]
enum Place {
    Start,
    In(Field),
    After(Field),
}

fn explain(error: SpannedError, place: Place, last_line: usize) -> Fault {
    use FieldFault::*;
    let line = error.span.end.line.min(last_line);
    let on_line = |cause: Fault| Fault::OnLine { line, cause: cause.into() };
    match (error.code, place) {
        (Error::MissingStructField { field, .. }, _) => Fault::Field(field, Missing),
        (Error::DuplicateStructField { field, .. }, _) => Fault::Field(field, Twice { line }),
        (Error::NoSuchStructField { found, expected, .. }, _) => {
            on_line(Fault::UnknownField { found: excerpt(&found), fields: expected })
        }
        (Error::NoSuchEnumVariant { found, .. }, Place::In((field, holds))) => {
            Fault::Field(field, WrongChoice { holds, found: excerpt(&found), line })
        }
        (Error::ExpectedMapColon, Place::In((field, _))) => on_line(Fault::Field(field, NoColon)),
        (_, Place::In((field, holds))) => Fault::Field(field, WrongValue { holds, line }),
        (Error::TrailingCharacters, _) => on_line(Fault::TextAfterRules),
        (Error::ExpectedIdentifier, Place::After((field, _))) => {
            on_line(Fault::Field(field, NoNextField))
        }
        (_, Place::After((field, holds))) => on_line(Fault::Field(field, NoComma(holds))),
        (_, Place::Start) => on_line(Fault::NotRules),
    }
}

/// Reads [`Rules`] as serde would, but notes whose value it is reading, which RON's errors omit.
struct RulesReader<'a> {
    place: &'a mut Place,
}

impl<'de> DeserializeSeed<'de> for RulesReader<'_> {
    type Value = Rules;

    fn deserialize<D: Deserializer<'de>>(self, file: D) -> Result<Rules, D::Error> {
        file.deserialize_struct("Rules", &[], self)
    }
}

impl<'de> Visitor<'de> for RulesReader<'_> {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Rules, A::Error> {
        Rules::deserialize(MapAccessDeserializer::new(FieldReader { fields, reader: self }))
    }
}

struct FieldReader<'a, A> {
    fields: A,
    reader: RulesReader<'a>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for FieldReader<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let Some(key) = self.fields.next_key::<String>()? else { return Ok(None) };
        if let Some(field) = FIELDS.into_iter().find(|(name, _)| *name == key) {
            *self.reader.place = Place::In(field);
        }
        seed.deserialize(key.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        let value = self.fields.next_value_seed(seed)?;
        if let Place::In(field) = *self.reader.place {
            *self.reader.place = Place::After(field);
        }
        Ok(value)
    }
}
