//! Sides as the API writes them: in lower case.

use std::ops::{Index, IndexMut};

use mancala_rules::Side;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One value for each side. Index it with a [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Sides<T> {
    pub south: T,
    pub north: T,
}

impl<T> Sides<T> {
    /// Asks for South's value, then North's.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { south: value(Side::South), north: value(Side::North) }
    }

    /// The same values, each on the other side.
    pub fn swapped(self) -> Self {
        Self { south: self.north, north: self.south }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}

/// For `#[serde(with)]` on a `Side`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
pub(super) enum Lower {
    South,
    North,
}

/// For `#[serde(with)]` on an `Option<Side>`.
pub(crate) mod optional {
    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(transparent)]
    struct Written(#[serde(with = "Lower")] Side);

    pub fn serialize<S: Serializer>(side: &Option<Side>, into: S) -> Result<S::Ok, S::Error> {
        side.map(Written).serialize(into)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Side>, D::Error> {
        Ok(Option::<Written>::deserialize(from)?.map(|written| written.0))
    }
}
