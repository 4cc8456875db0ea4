//! What storage answers, on either platform. It holds texts under keys, and other windows or tabs
//! may be using it at the same time.

/// Keys, each with its text or why that could not be read.
pub type Entries = Vec<(String, Result<String, String>)>;

/// The outcome of replacing a key's text, on condition that it is still the one expected.
#[derive(Debug, PartialEq)]
pub enum Swap {
    Done,
    /// Nothing was changed, because the key held this instead.
    Found(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
#[expect(dead_code, reason = "each platform has two of these")]
pub enum StorageError {
    Full,
    Blocked,
    NoFolder,
    Disk { folder: String, cause: String },
}
