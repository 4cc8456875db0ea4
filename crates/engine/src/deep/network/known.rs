//! The networks that searches can use, and which of them fits a game.

use std::{
    fs, io,
    path::Path,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

use mancala_rules::{Options, Position, Rules, Ruleset};

use super::{Network, NetworkError, UnusableFile, inputs::most_seeds};

/// A file in `assets/networks`.
struct BuiltIn {
    name: &'static str,
    rules: Ruleset,
    /// A browser fetches it instead.
    bytes: Option<&'static [u8]>,
}

macro_rules! built_in {
    ($name:literal, $game:literal $(, $option:ident: $value:expr)?) => {
        BuiltIn {
            name: $name,
            rules: Ruleset::built_in($game)
                .and_then(|game| game.with(Options { $($option: $value,)? ..Options::default() }))
                .expect("the tests load every network"),
            #[cfg(target_arch = "wasm32")]
            bytes: None,
            #[cfg(not(target_arch = "wasm32"))]
            bytes: Some(include_bytes!(concat!("../../../../../assets/networks/", $name, ".bin"))),
        }
    };
}

static BUILT_IN: LazyLock<[BuiltIn; 10]> = LazyLock::new(|| {
    [
        built_in!("kalah", "kalah"),
        built_in!("kalah-empty-capture", "kalah", empty_capture: true),
        built_in!("sungka", "sungka"),
        built_in!("sungka-turn-limit", "sungka", turn_limit: Some(2)),
        built_in!("avalanche", "avalanche"),
        built_in!("avalanche-turn-limit", "avalanche", turn_limit: Some(2)),
        built_in!("oware", "oware"),
        built_in!("mangala", "mangala"),
        built_in!("toguz", "toguz"),
        built_in!("bestemshe", "bestemshe"),
    ]
});

/// Those that were provided or have been needed so far.
fn loaded() -> MutexGuard<'static, Vec<Arc<Network>>> {
    static LOADED: Mutex<Vec<Arc<Network>>> = Mutex::new(Vec::new());
    LOADED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The rules without what a network is told by its inputs, or has no need to know.
fn essence(rules: &Rules) -> Rules {
    Rules {
        seeds: 0,
        rounds: rules.rounds.and(Some(0)),
        turn_limit: rules.turn_limit.and(Some(0)),
        together: false,
        majority_ends: false,
        repetition_count: 0,
        ..rules.mechanics()
    }
}

/// Whether a network that learnt one game can judge another, with so many seeds in play.
fn fits(learnt: &Rules, played: &Rules, in_play: u8) -> bool {
    in_play <= most_seeds(learnt) && essence(learnt) == essence(played)
}

fn built_in(rules: &Rules, in_play: u8) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().find(|network| fits(&network.rules, rules, in_play))
}

impl Network {
    /// Lets every later search use the network in this file.
    pub fn provide(file: &[u8]) -> Result<(), NetworkError> {
        let network = Arc::new(Self::from_bytes(file)?);
        loaded().push(network);
        Ok(())
    }

    /// Provides each `.bin` file of a folder, if there is one. It goes on past those that fail.
    pub fn provide_all(folder: &Path) -> Result<(), UnusableFile> {
        let blame = |path: &Path, cause| UnusableFile { path: path.to_owned(), cause };
        let entries = match fs::read_dir(folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
            entries => entries.map_err(|cause| blame(folder, cause.into()))?,
        };
        let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "bin") && path.is_file());
        paths.sort();
        let provide = |path: &Path| Self::provide(&fs::read(path)?);
        let results = paths.iter().map(|path| provide(path).map_err(|cause| blame(path, cause)));
        results.fold(Ok(()), Result::and)
    }

    /// The name and bytes of each network that is compiled in. A browser has none.
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
        BUILT_IN.iter().filter_map(|network| Some((network.name, network.bytes?)))
    }

    /// Whether a built-in network fits this game, with any of its choices of seeds.
    pub fn is_built_in(rules: &Rules) -> bool {
        built_in(rules, most_seeds(rules)).is_some()
    }

    /// The name of the file in `assets/networks` that fits a position, if any does.
    pub(crate) fn built_in_name(rules: &Rules, position: &Position) -> Option<&'static str> {
        built_in(rules, position.seeds_in_play()).map(|network| network.name)
    }

    /// A name for the file of a game's network, which the same game under another name shares.
    pub fn file_name(rules: &Rules) -> String {
        let rules = Rules { seeds: most_seeds(rules), ..essence(rules) };
        let text = ron::to_string(&rules).expect("rules always serialize");
        format!("{:08x}.bin", crc32fast::hash(text.as_bytes()))
    }

    /// The network for a search from this position.
    pub(crate) fn find(rules: &Rules, position: &Position) -> Option<Arc<Self>> {
        let built_in = built_in(rules, position.seeds_in_play());
        // Which one is found must not depend on whether the built-in one has been needed yet.
        let is_wanted = |network: &&Arc<Self>| match built_in {
            Some(built_in) => network.rules.mechanics() == built_in.rules.mechanics(),
            None => fits(&network.rules, rules, position.seeds_in_play()),
        };
        let mut loaded = loaded();
        if let Some(network) = loaded.iter().rfind(is_wanted) {
            return Some(Arc::clone(network));
        }
        let network = Arc::new(Self::from_bytes(built_in?.bytes?).ok()?);
        loaded.push(Arc::clone(&network));
        Some(network)
    }

    pub(in crate::deep) fn rules(&self) -> &Ruleset {
        &self.rules
    }
}
