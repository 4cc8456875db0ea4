//! The engine's networks, which a page fetches only when a search needs one.

use std::collections::BTreeMap;

use anyhow::Result;
use mancala_engine::{Network, solver};

use crate::{Files, site::fingerprint};

/// Each file is named after its own contents, so that it outlasts an update of the game.
pub const FOLDER: &str = "networks/";

/// The files, and a module that gives the search worker each one's path by its name.
pub fn files_and_script() -> Result<(Files, String)> {
    let (mut files, mut paths) = (Files::new(), BTreeMap::new());
    let guide = solver::mangala_guide().map(|bytes| (solver::MANGALA_GUIDE, bytes));
    for (name, bytes) in Network::built_in_files().chain(guide) {
        let path = format!("{FOLDER}{name}-{}.bin", fingerprint(bytes));
        files.insert(path.clone(), bytes.into());
        paths.insert(name, path);
    }
    Ok((files, format!("export default {};\n", serde_json::to_string_pretty(&paths)?)))
}
