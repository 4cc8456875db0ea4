//! `--backup` and `--restore`. Each checks its copy before the copy gets its name.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use mancala_referee::{live::LiveMatch, tournament::Tournament};
use rusqlite::Connection;
use tracing::warn;

use super::{
    files::{self, DATABASE, Partial},
    schema, seconds_since_1970, trouble,
};

/// Copies the database in `folder`, whether or not a server is using it.
pub fn back_up(folder: &Path, copy: &Path) -> Result<()> {
    let path = folder.join(DATABASE);
    ensure!(path.is_file(), "--data: there is no {}", path.display());
    ensure!(!copy.exists(), "--backup: {} exists already", copy.display());
    let write = || {
        let (partial, database) = checked_copy(&path, copy)?;
        for (kind, id) in damaged_rows(&database)? {
            warn!("{kind} {id} is damaged, and is copied as it is");
            database.execute("INSERT OR IGNORE INTO copied_damaged VALUES (?1)", [id])?;
        }
        drop(database);
        partial.finish()?;
        anyhow::Ok(())
    };
    write()
        .map_err(|cause| trouble::explain(&cause, "Keep your earlier backups"))
        .with_context(|| format!("--backup: cannot copy {} to {}", path.display(), copy.display()))
}

/// Puts a backup in the place of the database in `folder`, which is kept. Returns what to print.
pub fn restore(folder: &Path, backup: &Path) -> Result<String> {
    ensure!(backup.is_file(), "--restore: there is no file {}", backup.display());
    let _lock = files::lock(folder)?;
    let write = || {
        let (partial, database) = checked_copy(backup, &folder.join(DATABASE))?;
        for (kind, id) in damaged_rows(&database)? {
            if !database.prepare("SELECT 1 FROM copied_damaged WHERE id = ?1")?.exists([&id])? {
                return Err(trouble::damaged(format!("{kind} {id:?} cannot be read")));
            }
        }
        database.execute_batch("DROP TABLE copied_damaged")?;
        let matches = count_and_close(database)?;
        Ok(match files::replace_database(folder, partial)? {
            Some(aside) => {
                format!("restored {matches}; the old database is in {}", aside.display())
            }
            None => format!("restored {matches}"),
        })
    };
    write()
        .map_err(|cause| trouble::explain(&cause, "Nothing was changed: try an earlier backup"))
        .with_context(|| format!("--restore: cannot use {}", backup.display()))
}

fn checked_copy(from: &Path, to: &Path) -> Result<(Partial, Connection)> {
    let original = schema::open_to_read(from)?;
    schema::check(&original)?;
    let partial = Partial::of(to)?;
    let name = partial.path().to_str().context("the folder's name is not Unicode")?;
    original.execute("VACUUM INTO ?1", [name])?;
    let copy = schema::open_checked(partial.path())?;
    // It tells a match that was damaged before the backup from damage to the backup itself.
    copy.execute_batch("CREATE TABLE IF NOT EXISTS copied_damaged (id TEXT PRIMARY KEY)")?;
    Ok((partial, copy))
}

/// Each as its kind and its id.
fn damaged_rows(database: &Connection) -> Result<Vec<(&'static str, String)>> {
    let mut damaged = Vec::new();
    for &table in schema::tables(database)? {
        let mut query = database.prepare(&format!("SELECT id, live FROM {table}"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let json = row.get_ref(1)?.as_bytes()?;
            let (kind, is_whole) = match table {
                "matches" => ("match", serde_json::from_slice::<LiveMatch>(json).is_ok()),
                _ => ("tournament", serde_json::from_slice::<Tournament>(json).is_ok()),
            };
            if !is_whole {
                damaged.push((kind, row.get(0)?));
            }
        }
    }
    Ok(damaged)
}

/// Such as "12 matches", or "12 matches (3 expired)".
fn count_and_close(database: Connection) -> Result<String> {
    const COUNT: &str = "SELECT count(*), count(*) FILTER (WHERE expires_at <= ?1) FROM matches";
    let (all, expired): (u32, u32) =
        database.query_row(COUNT, [seconds_since_1970()], |row| row.try_into())?;
    let matches = if all == 1 { "1 match".into() } else { format!("{all} matches") };
    Ok(if expired == 0 { matches } else { format!("{matches} ({expired} expired)") })
}
