//! What every saved file has in common: it is RON, and it says which version of the format it is.

use mancala_rules::Fault;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

/// The version that is written. tests/data/saves at the project's root has a sample of each.
pub const VERSION: u32 = 1;

/// Why a saved file was not read.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{self:?}")]
pub enum Unusable {
    /// It has this version, which is later than [`VERSION`].
    Newer(u32),
    /// The technical cause, in English.
    Damaged(String),
    /// It reads, but the rules refuse what it holds.
    Unplayable(#[from] Fault),
}

impl Unusable {
    /// A file that is damaged for this reason.
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// The text of a file, which must have a `version` field.
pub fn write(file: &impl Serialize) -> String {
    let layout = PrettyConfig::new().compact_arrays(true).new_line("\n");
    ron::ser::to_string_pretty(file, layout).expect("saved types always serialize") + "\n"
}

/// Reads a file of any version up to [`VERSION`], which `T` must understand.
/// The version is read alone first, since a newer file's other fields may mean anything.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    match ron::from_str::<Versioned>(text).map_err(Unusable::damaged)?.version {
        0 => Err(Unusable::damaged("there is no format 0")),
        version if version > VERSION => Err(Unusable::Newer(version)),
        _ => ron::from_str(text).map_err(Unusable::damaged),
    }
}
