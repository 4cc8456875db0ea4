//! A network as a file: a line that names the format, the rules in RON on one line, the inputs'
//! weights as bytes, the phases' as little-endian pairs of bytes, and the CRC-32 of all that.

use std::{array, io, path::PathBuf};

use mancala_rules::Ruleset;
use thiserror::Error;

use super::{
    Line, Network, PHASE_LINES, UNITS,
    inputs::{self, PHASES},
};

const FORMAT: &[u8] = b"mancala network 1\n";

/// Why a file gave no network.
#[derive(Debug, Error)]
pub enum NetworkError {
    /// It could not be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// It is some other kind of file, or from a later release.
    #[error("it is not a network that this release can read")]
    OtherFormat,
    /// It was cut short or changed.
    #[error("it is damaged")]
    Damaged,
}

/// A file that should have held a network.
#[derive(Debug, Error)]
#[error("cannot use the network {path:?}: {cause}")]
pub struct UnusableFile {
    pub(super) path: PathBuf,
    pub(super) cause: NetworkError,
}

impl Network {
    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rules = ron::to_string(&self.rules).expect("rules always serialize");
        let mut bytes = [FORMAT, rules.as_bytes(), b"\n"].concat();
        // A threatened pit is stored as its difference from the safe one, which is often nothing.
        for [safe, threatened] in self.inputs.as_chunks().0 {
            let [safe, threatened] = [safe, threatened].map(|[a, b]| a.0.into_iter().chain(b.0));
            bytes.extend(safe.clone().map(i8::cast_unsigned));
            let pairs = threatened.zip(safe);
            bytes.extend(pairs.map(|(weight, safe)| weight.wrapping_sub(safe).cast_unsigned()));
        }
        bytes.extend(self.phases.iter().flat_map(|line| line.0).flat_map(i16::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if !bytes.starts_with(FORMAT) {
            return Err(NetworkError::OtherFormat);
        }
        let (body, sum) = bytes.split_last_chunk().ok_or(NetworkError::Damaged)?;
        if crc32fast::hash(body) != u32::from_le_bytes(*sum) {
            return Err(NetworkError::Damaged);
        }
        Self::from_body(body).ok_or(NetworkError::OtherFormat)
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let mut parts = body.splitn(3, |&byte| byte == b'\n').skip(1);
        let rules: Ruleset = ron::de::from_bytes(parts.next()?).ok()?;
        let (inputs, phases) = parts.next()?.split_at_checked(inputs::count(&rules) * 2 * UNITS)?;
        let pit = |lines: &[[u8; UNITS]; 4]| {
            let line = |at: usize| Line(lines[at].map(u8::cast_signed));
            let sum = |a: usize, b: usize| {
                Line(array::from_fn(|unit| lines[a][unit].wrapping_add(lines[b][unit]) as i8))
            };
            [[line(0), line(1)], [sum(0, 2), sum(1, 3)]]
        };
        let inputs = inputs.as_chunks().0.as_chunks().0.iter().flat_map(pit).collect();
        let line = |pairs: &[[u8; 2]; UNITS]| Line(pairs.map(i16::from_le_bytes));
        let lines = phases.as_chunks().0.as_chunks().0.iter().map(line).collect();
        (phases.len() == 2 * UNITS * PHASES * PHASE_LINES).then(|| Self::new(rules, inputs, lines))
    }
}
