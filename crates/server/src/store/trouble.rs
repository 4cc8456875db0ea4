//! Why a database cannot be used, and what its host can do about it.

use std::io::{self, ErrorKind};

use anyhow::{Error, anyhow};
use rusqlite::{ErrorCode, ffi};

const NO_ROOM: &str = "The disk is full or failing: make room on it, and try again";
const NOT_ALLOWED: &str = "Check that this user may read and write the file and its folder";

/// Damage that SQLite does not notice by itself.
pub fn damaged(cause: impl ToString) -> Error {
    let code = ffi::Error::new(ffi::SQLITE_CORRUPT);
    rusqlite::Error::SqliteFailure(code, Some(cause.to_string())).into()
}

/// The cause with its remedy. That for damage depends on which file has it.
pub fn explain(cause: &Error, if_damaged: &str) -> Error {
    let code = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    let kind = cause.downcast_ref().map(io::Error::kind);
    match (code, kind) {
        (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => {
            anyhow!("it is damaged ({cause}). {if_damaged}")
        }
        (Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure), _)
        | (_, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)) => {
            anyhow!("{cause}. {NO_ROOM}")
        }
        (Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen), _)
        | (_, Some(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)) => {
            anyhow!("{cause}. {NOT_ALLOWED}")
        }
        _ => anyhow!("{cause}"),
    }
}
