//! A folder with a record of each game.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use mancala_programs::{Cause, Failure};
use mancala_rules::{Record, Side};

use super::Played;

pub struct Records {
    folder: PathBuf,
    /// The files are numbered on from any that were there, so none is replaced.
    first_number: u64,
}

impl Records {
    pub fn open(folder: &Path) -> Result<Self> {
        let files = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let files = files.with_context(|| format!("cannot use {folder:?}"))?.flatten();
        let numbers =
            files.filter_map(|file| file.path().file_stem()?.to_str()?.parse::<u32>().ok());
        Ok(Self { folder: folder.into(), first_number: numbers.max().map_or(0, u64::from) + 1 })
    }

    /// Saves the game with this index, and returns its file.
    pub fn save(&self, index: usize, played: &Played, names: &[[String; 2]]) -> Result<PathBuf> {
        let mut record = Record::new(played.game.clone());
        record.set_tag("Event", "Round robin");
        record.set_tag("Round", &played.round.to_string());
        for side in Side::BOTH {
            let [name, given] = &names[played.players[side.index()]];
            record.set_name(side, name);
            record.set_tag(&format!("{side}Player"), given);
        }
        if let Some((side, Failure { cause, errors, .. })) = &played.forfeit {
            record.set_tag("Winner", &(!*side).to_string());
            record.set_tag("Termination", termination(cause));
            let heading = if errors.is_empty() { "" } else { " Its standard error ended:\n" };
            let comment = format!("{side} forfeits: it {cause}.{heading}{errors}");
            record.set_comment(played.game.moves().len(), &comment);
        }
        let name = format!("{:05}.{}", self.first_number + index as u64, record.extension());
        let path = self.folder.join(name);
        File::create_new(&path)
            .and_then(|mut file| file.write_all(record.to_string().as_bytes()))
            .with_context(|| format!("cannot write {path:?}"))?;
        Ok(path)
    }
}

fn termination(cause: &Cause) -> &'static str {
    match cause {
        Cause::Late { .. } => "time",
        Cause::Illegal { .. } => "illegal move",
        Cause::Flood { .. } => "flood",
        Cause::NotStarted(_) | Cause::Ended { .. } => "crash",
        Cause::NoOption { .. } | Cause::Complaint(_) | Cause::IgnoresNodes(_) => "forfeit",
    }
}
