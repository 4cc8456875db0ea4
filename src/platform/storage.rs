//! What storage answers, on either platform. It holds texts under keys, and other windows or tabs
//! may be using it at the same time.

/// Keys, each with its text or why that could not be read.
pub type Entries = Vec<(String, Result<String, Unread>)>;

/// Why a key that is there gave no text. Only the desktop has such keys.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub enum Unread {
    NotText,
    /// In the system's words. The file itself may be sound.
    Failed(String),
}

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
