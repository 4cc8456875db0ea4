//! Opening the database, and bringing an older one up to date.

use std::{path::Path, time::Duration};

use anyhow::{Result, ensure};
use rusqlite::{Connection, OpenFlags};

/// The database's `user_version` is how many of these it has had. Add to the end, change none, and
/// put a sample of each version in tests/data. A change to `LiveMatch`'s fields needs one too.
const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE matches (
        id TEXT NOT NULL UNIQUE,
        expires_at INTEGER NOT NULL, -- seconds since 1970
        clock_runs INTEGER NOT NULL,
        south_token_hash BLOB,
        north_token_hash BLOB,
        live TEXT NOT NULL -- a LiveMatch, as JSON
    ) STRICT;
    CREATE TABLE play_time (ms INTEGER NOT NULL, commits INTEGER NOT NULL) STRICT;
    INSERT INTO play_time VALUES (0, 0);
",
    "-- Matches gain limits on first turns and the keys of offers, which are empty where left out.",
];
const WAIT_FOR_LOCK: Duration = Duration::from_secs(2);

pub fn open_to_write(path: &Path) -> Result<Connection> {
    let mut database = Connection::open(path)?;
    database.busy_timeout(WAIT_FOR_LOCK)?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it comes from a newer server (version {version})"
    );
    // FULL flushes the log at each commit, so that a move outlives a power cut too.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16000000",
    )?;
    for (reached, migration) in (1u32..).zip(MIGRATIONS).skip(version as usize) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", reached)?;
        transaction.commit()?;
    }
    Ok(database)
}

pub fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    database.busy_timeout(WAIT_FOR_LOCK)?;
    Ok(database)
}
