//! `--list` and `--remove`. A server that is running finds a removal in the table `removed`.

use std::{fmt::Write, path::Path};

use anyhow::{Context, Result, ensure};
use mancala_referee::{
    live::LiveMatch,
    tournament::{JoinCode, Tournament},
};
use rusqlite::Connection;

use super::{files::DATABASE, schema, seconds_since_1970};

/// A line for each tournament, and for each match that is not part of one. It shows no names.
pub fn list(folder: &Path) -> Result<String> {
    const ALL: &str = "
        SELECT 'tournament', id, date(expires_at, 'unixepoch'), live FROM tournaments WHERE expires_at > ?1
        UNION ALL
        SELECT 'match', id, date(expires_at, 'unixepoch'), live FROM matches
        WHERE expires_at > ?1 AND tournament IS NULL";
    let database = open(folder)?;
    let mut query = database.prepare(ALL)?;
    let mut lines = String::from("kind\tid\texpires\tstatus\tgame\tprogress\n");
    for row in query.query_map([seconds_since_1970()], |row| row.try_into())? {
        let (kind, id, expires, json): (String, String, String, String) = row?;
        let about = if kind == "match" { about_match(&json) } else { about_tournament(&json) };
        writeln!(lines, "{kind}\t{id}\t{expires}\t{}", about.as_deref().unwrap_or("damaged\t\t"))?;
    }
    Ok(lines)
}

/// Removes a match, or a tournament with its matches. Returns what to print.
pub fn remove(folder: &Path, id: &str) -> Result<String> {
    let (kind, table, id) = match JoinCode::parse(id) {
        Some(code) => ("tournament", "tournaments", code.to_string()),
        None => ("match", "matches", id.to_lowercase()),
    };
    let removed = open(folder)?.execute(&format!("DELETE FROM {table} WHERE id = ?1"), [&id])?;
    ensure!(removed > 0, "--remove: there is no {kind} {id:?}");
    Ok(format!("removed {kind} {id}\n"))
}

fn open(folder: &Path) -> Result<Connection> {
    let path = folder.join(DATABASE);
    ensure!(path.is_file(), "--data: there is no {}", path.display());
    schema::open_beside_a_server(&path)
        .with_context(|| format!("--data: cannot use {}", path.display()))
}

fn about_match(json: &str) -> Option<String> {
    let state = serde_json::from_str::<LiveMatch>(json).ok()?.state("", 0);
    let status = format!("{:?}", state.status).to_lowercase();
    Some(format!("{status}\t{}\t{} moves", state.game.escape_debug(), state.moves.len()))
}

fn about_tournament(json: &str) -> Option<String> {
    let state = serde_json::from_str::<Tournament>(json).ok()?.state();
    let (status, game) = (format!("{:?}", state.status).to_lowercase(), state.game.escape_debug());
    let (round, rounds, players) = (state.round, state.rounds, state.players.len());
    Some(format!("{status}\t{game}\tround {round} of {rounds}, {players} players"))
}
