//! The game as a program with flags.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use bevy::{prelude::*, tasks::block_on};
use mancala_engine::Network;
use mancala_rules::{Fault, Ruleset};
use mancala_saves::{Key, Storage as _};
use mancala_text::{Catalogue, Locale, in_english};

use super::{Launch, flags::FlagError};
use crate::{
    language::Language,
    platform::{
        Site, Storage, bevy_plugins,
        desktop::{failure, files, gamepad, window},
    },
    saves,
    table::TraceLine,
};

/// Where links lead. A build for players sets this to its own site.
const SITE: Option<&str> = option_env!("MANCALA_SITE");
const BAD_INPUT: u8 = 2;

/// Runs the game, with the flags of this process, until its window closes.
pub fn run() -> ExitCode {
    let launch = match read_flags(std::env::args_os()) {
        Ok(launch) => Launch { system_languages: sys_locale::get_locales().collect(), ..launch },
        Err(FlagError::Usage(help)) if !help.use_stderr() => help.exit(),
        Err(error) => {
            eprintln!("mancala: {error}");
            return ExitCode::from(BAD_INPUT);
        }
    };
    match windowed_app(launch).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

pub fn read_flags(
    args: impl IntoIterator<Item: Into<OsString> + Clone>,
) -> Result<Launch, FlagError> {
    let mut warning = None;
    let launch = Launch::from_args(args, |path| {
        let too_large =
            || io::Error::other(format!("it is over {} MiB", Ruleset::MAX_FILE_BYTES >> 20));
        let text =
            files::read_text(path.as_ref(), Ruleset::MAX_FILE_BYTES)?.ok_or_else(too_large)?;
        warning = Fault::lost_letters(&text);
        Ok(text)
    })?;
    if let Some(warning) = warning {
        eprintln!("mancala: warning: --game: {}", in_english(&warning));
    }
    Ok(launch)
}

pub fn windowed_app(launch: Launch) -> App {
    let (mut app, prints_trace) = (App::new(), launch.flags.trace);
    let bevy = bevy_plugins(window::describe(launch.flags.size));
    // The settings have not been read yet.
    let locale = Locale::choose(launch.flags.lang.iter().chain(&launch.system_languages));
    let catalogue = Catalogue::built_in(locale);
    failure::explain_in(&mut app, catalogue.clone());
    app.insert_resource(Language(catalogue)).add_plugins(bevy);
    add_game(&mut app, launch);
    app.add_plugins((files::plugin, gamepad::plugin));
    app.add_systems(Last, print_trace.run_if(move || prints_trace));
    app
}

/// The game and its storage, which need no display.
pub fn add_game(app: &mut App, mut launch: Launch) {
    app.insert_resource(std::mem::take(&mut launch.programs));
    let storage = Storage::new(launch.flags.data_dir.clone());
    // The game is whole without them, so it starts all the same.
    if let Some(Err(error)) = storage.networks().as_deref().map(Network::provide_all) {
        eprintln!("mancala: warning: {error}");
    }
    let entries = block_on(storage.read(&Key::AT_START));
    super::add_game(app.insert_resource(Site(SITE.map(String::from))), launch);
    saves::open(app.world_mut(), storage, entries);
}

fn print_trace(mut lines: MessageReader<TraceLine>) {
    for TraceLine(line) in lines.read() {
        // A reader that has gone away is no reason to end the match.
        _ = writeln!(io::stdout(), "{line}");
    }
}
