//! The desktop: a window of its own, threads, and files.

mod engine;
mod failure;
mod files;
mod gamepad;
mod storage;
mod window;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::SystemTime,
};

use bevy::{prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin};
use clap::Parser;
pub use engine::{Engine, Stop};

use super::{Site, default_plugins};
use crate::{
    flags::{FlagError, Flags},
    play::TraceLine,
    start::Requested,
};

/// Where links lead. A build for players sets this to its own site.
const SITE: &str = match option_env!("MANCALA_SITE") {
    Some(site) => site,
    None => "http://localhost:8080/",
};
const BAD_INPUT: u8 = 2;

/// Runs the game, with the flags of this process, until its window closes.
pub fn run() -> ExitCode {
    let (flags, requested) = match read_flags(std::env::args_os()) {
        Ok(read) => read,
        Err(FlagError::Usage(help)) if !help.use_stderr() => help.exit(),
        Err(error) => {
            eprintln!("mancala: {error}");
            return ExitCode::from(BAD_INPUT);
        }
    };
    match windowed_app(flags, requested).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

pub fn windowed_app(flags: Flags, requested: Requested) -> App {
    let mut app = App::new();
    // Drawing a frame behind gains nothing on so small a scene, and delays every answer to input.
    app.add_plugins(failure::plugin).add_plugins(
        default_plugins(window::describe(&flags)).disable::<PipelinedRenderingPlugin>(),
    );
    add_game(&mut app, flags, requested);
    app.add_plugins((files::plugin, gamepad::plugin));
    app.add_systems(Last, print_trace.run_if(|flags: Res<Flags>| flags.trace));
    app
}

pub fn read_flags(
    args: impl IntoIterator<Item: Into<std::ffi::OsString> + Clone>,
) -> Result<(Flags, Requested), FlagError> {
    let flags = Flags::try_parse_from(args)?;
    let requested = flags.requested_match(|path| files::read_text(path.as_ref()))?;
    Ok((flags, Requested(requested)))
}

/// All that can also run with no display.
pub fn add_game(app: &mut App, flags: Flags, requested: Requested) {
    app.insert_resource(flags)
        .insert_resource(requested)
        .insert_resource(Site(SITE.into()))
        .add_plugins((crate::plugin, storage::plugin, window::plugin, files::drops));
}

fn print_trace(mut lines: MessageReader<TraceLine>) {
    for TraceLine(line) in lines.read() {
        // A reader that has gone away is no reason to end the match.
        _ = writeln!(io::stdout(), "{line}");
    }
}

/// Lets other tasks run, and lets this one be cancelled.
pub async fn breathe() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
