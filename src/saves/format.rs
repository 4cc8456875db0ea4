//! The saved files: versioned RON. tests/data/saves has a sample of each version, and a change
//! here must keep opening all of them.

use mancala_rules::{Match, Record};
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

use crate::{
    flags::SPEEDS,
    play::{ActiveMatch, Aids, Player, Purpose},
    settings::Settings,
};

const VERSION: u32 = 1;

/// Why a file was not loaded, worded to follow "It".
#[derive(Debug, Error)]
pub enum Unusable {
    #[error("comes from a newer version of the game (format {0}).")]
    Newer(u32),
    #[error("is damaged: {0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> Unusable {
    Unusable::Damaged(cause.to_string())
}

#[derive(Serialize, Deserialize)]
struct MatchFile {
    version: u32,
    id: u64,
    /// Milliseconds since 1970. The latest match is the one that resumes.
    saved_at: u64,
    game: Match,
    south: String,
    north: String,
    random_seed: u64,
    redo: String,
    undo_used: bool,
    #[serde(default)]
    aids: Aids,
    #[serde(default)]
    has_ended: bool,
    record: Option<Record>,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    version: u32,
    settings: Settings,
}

#[derive(Serialize, Deserialize)]
struct SolvedFile {
    version: u32,
    solved_at: u64,
}

fn write(file: &impl Serialize) -> String {
    let layout = PrettyConfig::new().compact_arrays(true).new_line("\n");
    ron::ser::to_string_pretty(file, layout).expect("these types always serialize") + "\n"
}

/// Reads the version alone first, since a newer file's other fields may mean anything.
fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    match ron::from_str::<Versioned>(text).map_err(damaged)?.version {
        VERSION => ron::from_str(text).map_err(damaged),
        0 => Err(damaged("there is no format 0")),
        newer => Err(Unusable::Newer(newer)),
    }
}

pub fn write_match(active: &ActiveMatch, saved_at: u64) -> String {
    let [south, north] = active.players.each_ref().map(|player| player.id().into());
    write(&MatchFile {
        version: VERSION,
        id: active.id,
        saved_at,
        game: active.game.clone(),
        south,
        north,
        random_seed: active.random_seed,
        redo: active.redo.iter().map(|pit| pit.letter()).collect(),
        undo_used: active.aids.undo,
        aids: active.aids,
        has_ended: active.has_ended,
        record: active.record.clone(),
    })
}

/// The match, and when it was saved.
pub fn read_match(text: &str) -> Result<(ActiveMatch, u64), Unusable> {
    let MatchFile {
        id,
        saved_at,
        mut game,
        south,
        north,
        random_seed,
        redo,
        undo_used,
        aids,
        has_ended,
        record,
        ..
    } = read(text)?;
    let player = |name| Player::named(name, game.rules()).map_err(damaged);
    let players = [player(&south)?, player(&north)?];
    // Playing the redo tail and taking it back again proves it legal.
    let played = game.moves().len();
    game.play_text(&redo).map_err(|cause| damaged(format!("redo: {cause}")))?;
    let redo = game.moves()[played..].to_vec();
    game.truncate(played);
    let (aids, purpose) = (Aids { undo: undo_used, ..aids }, Purpose::Play);
    let active =
        ActiveMatch { id, game, players, random_seed, redo, aids, has_ended, record, purpose };
    Ok((active, saved_at))
}

/// Its key says which lesson or puzzle.
pub fn write_solved(solved_at: u64) -> String {
    write(&SolvedFile { version: VERSION, solved_at })
}

pub fn read_solved(text: &str) -> Result<(), Unusable> {
    read::<SolvedFile>(text).map(drop)
}

pub fn write_settings(settings: &Settings) -> String {
    write(&SettingsFile { version: VERSION, settings: settings.clone() })
}

pub fn read_settings(text: &str) -> Result<Settings, Unusable> {
    let SettingsFile { settings, .. } = read(text)?;
    if !SPEEDS.contains(&settings.speed) {
        Err(damaged(format!("a speed of {} is out of range", settings.speed)))
    } else if settings.volume > 100 {
        Err(damaged(format!("a volume of {} is over 100", settings.volume)))
    } else {
        Ok(settings)
    }
}
