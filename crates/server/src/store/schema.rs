//! Opening and checking the database, and bringing an older one up to date.

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use anyhow::{Result, ensure};
use rusqlite::{Connection, OpenFlags};
use tracing::debug;

use super::trouble;

/// The database's `user_version` is how many of these it has had. Add to the end, change none, and
/// put a sample of each version in tests/data. A change to the fields of `LiveMatch` or
/// `Tournament` needs one too.
const MIGRATIONS: [&str; 3] = [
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
    "
    -- Matches gain limits on first turns and the keys of offers, which are empty where left out.
    -- A result is kept for 365 days in place of 30.
    UPDATE matches SET expires_at = expires_at + 335 * 86400
    WHERE CASE WHEN json_valid(live) THEN live ->> '$.ending.reason' != 'cancelled' END;
",
    "
    CREATE TABLE tournaments (
        id TEXT NOT NULL UNIQUE,
        expires_at INTEGER NOT NULL,
        live TEXT NOT NULL -- a Tournament, as JSON
    ) STRICT;
    -- A tournament's match has no expiry of its own, and goes when the tournament does.
    ALTER TABLE matches ADD COLUMN tournament TEXT;
    CREATE INDEX matches_by_tournament ON matches (tournament) WHERE tournament IS NOT NULL;
    -- What has been deleted, by anyone, and may still be in the server's memory.
    CREATE TABLE removed (id TEXT PRIMARY KEY) STRICT;
    CREATE TRIGGER match_removed AFTER DELETE ON matches BEGIN
        INSERT OR IGNORE INTO removed VALUES (old.id);
    END;
    CREATE TRIGGER tournament_removed AFTER DELETE ON tournaments BEGIN
        INSERT OR IGNORE INTO removed VALUES (old.id);
        DELETE FROM matches WHERE tournament = old.id;
    END;
",
];
const TABLES: [&str; 2] = ["matches", "tournaments"];
pub const WAIT_FOR_LOCK: Duration = Duration::from_secs(2);

/// Makes an empty file a database with no matches.
pub fn create(path: &Path) -> Result<()> {
    migrate(&mut Connection::open(path)?)
}

pub fn open_to_write(path: &Path) -> Result<Connection> {
    let mut database = open_checked(path)?;
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16000000")?;
    migrate(&mut database)?;
    let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, u8>(0));
    let (synchronous, fullfsync) = (setting("synchronous")?, setting("fullfsync")?);
    debug!(synchronous, fullfsync, "opened the database");
    Ok(database)
}

/// It is not upgraded, since an older server may be running on it.
pub fn open_beside_a_server(path: &Path) -> Result<Connection> {
    let database = open_checked(path)?;
    let is_current = version_of(&database)? as usize == MIGRATIONS.len();
    ensure!(is_current, "it comes from an older server: start this one on it once");
    Ok(database)
}

/// Opens it for writing, and leaves its version and its kind of log as they are.
pub fn open_checked(path: &Path) -> Result<Connection> {
    let database = Connection::open(path)?;
    database.busy_timeout(WAIT_FOR_LOCK)?;
    // FULL flushes the log at each commit, so that a move outlives a power cut too.
    // On macOS only `fullfsync` gets past the drive's own cache.
    database.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    // Names that are deleted are overwritten, not left in free pages.
    database.pragma_update(None, "secure_delete", true)?;
    check(&database)?;
    Ok(database)
}

/// Reads every page, and fails unless it is a whole database that this server understands.
pub fn check(database: &Connection) -> Result<()> {
    let version = version_of(database)?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it comes from a newer server (version {version})"
    );
    if version == 0 || !database.table_exists(None, "play_time")? {
        return Err(trouble::damaged("it has no table of matches"));
    }
    let report: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if report != "ok" {
        return Err(trouble::damaged(report.lines().last().unwrap_or_default()));
    }
    Ok(())
}

/// Clients ignore a state whose version is lower than one they have heard, and after a backup
/// play went on. No match changes a thousand times a second, so the time is above all they heard.
pub fn raise_versions(path: &Path) -> Result<()> {
    const RAISE: &str = "SET live = json_set(live, '$.version', max(?1, (live ->> 'version') + 1)) WHERE json_valid(live)";
    let (database, now) =
        (open_checked(path)?, SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as i64);
    for table in tables(&database)? {
        database.execute(&format!("UPDATE {table} {RAISE}"), [now])?;
    }
    Ok(())
}

/// Those with the columns `id`, `expires_at` and `live`. An older database has only the first.
pub fn tables(database: &Connection) -> rusqlite::Result<&'static [&'static str]> {
    Ok(if database.table_exists(None, "tournaments")? { &TABLES } else { &TABLES[..1] })
}

fn version_of(database: &Connection) -> rusqlite::Result<u32> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn migrate(database: &mut Connection) -> Result<()> {
    for (reached, migration) in (1u32..).zip(MIGRATIONS).skip(version_of(database)? as usize) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", reached)?;
        transaction.commit()?;
    }
    Ok(())
}

pub fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    database.busy_timeout(WAIT_FOR_LOCK)?;
    Ok(database)
}
