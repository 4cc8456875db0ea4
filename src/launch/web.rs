//! The game in a page: what the page knew before it started, and what the page needs to hear.

use std::{io, process::ExitCode};

use bevy::prelude::*;
use mancala_referee::{Referee, live::Address};
use mancala_rules::parameters_as_flags;
use mancala_saves::StorageError;
use mancala_text::{Catalogue, Locale, Words, say};
use serde::Deserialize;

use super::{Flags, Launch, add_game, flags::FlagError, lay_the_table};
use crate::{
    frame::Step,
    language::Language,
    modes::{demo::DEMO, live::LIVE},
    parts::shelf::{Shelf, StepOut},
    platform::{
        Site, Storage, bevy_plugins,
        web::{PageInput, host, storage},
    },
    saves,
    screens::MovingIn,
    settings::Settings,
    table::{ActiveMatch, Mode, TraceLine},
    ui::{Action, Back, Home, Menus, Notices, Open},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    /// The names and values of the game's own parameters in the address.
    parameters: Vec<(String, String)>,
    /// `None` if storage could not be read.
    stored: Option<Vec<(String, String)>>,
    site: String,
    /// Of the canvas, in logical pixels.
    size: [u32; 2],
    /// Whether it is an app that cannot see what was saved in Safari.
    is_home_screen_app: bool,
    /// The match that was on the table when the WebGL context was lost.
    recovered: Option<String>,
    reduced_motion: bool,
    system_languages: Vec<String>,
    /// The code and the messages of the language that the page expects to be wanted.
    language: Option<(String, String)>,
}

/// Starts the game in the page's canvas.
pub fn run() -> ExitCode {
    let page: Page = serde_json::from_str(&host::launch()).expect("the page describes its launch");
    let window = Window {
        // Otherwise the first frame is laid out, and its boards painted, for 1280×720.
        resolution: page.size.map(|side| side.max(1)).into(),
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        // Otherwise the canvas traps Tab, F5 and every other key of the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(bevy_plugins(window));
    std::panic::set_hook(Box::new(|info| host::crashed(&info.to_string())));

    let flags = parameters_as_flags::<Flags>(page.parameters).unwrap_or_default();
    // A reload should resume the match. A demo is never saved, so there it shows the same demo.
    if !flags.iter().any(|flag| flag == "--watch") {
        host::forget_setup();
    }
    let no_files = |_: &str| Err(io::ErrorKind::NotFound.into());
    let (mut launch, error) =
        match Launch::from_args([String::new()].into_iter().chain(flags), no_files) {
            Ok(launch) => (launch, None),
            Err(error) => (default(), Some(error)),
        };
    launch.requested =
        page.recovered.and_then(|it| Referee::from_save(&it).ok()).or(launch.requested);
    launch.flags.server = Address::parse(&page.site);
    launch.system_languages = page.system_languages;
    if let Some((code, messages)) = page.language {
        // Bad parameters are ignored together, but the complaint should still be understood.
        launch.flags.lang = launch.flags.lang.or(error.as_ref().map(|_| code.clone()));
        app.insert_resource(Language(Catalogue::parse(Locale::choose([code]), &messages)));
    }
    if page.is_home_screen_app && page.stored.as_ref().is_some_and(Vec::is_empty) {
        let ask = |mut commands: Commands| commands.trigger(Open(MovingIn));
        app.add_systems(PostStartup, ask.after(lay_the_table));
    }
    add_game(app.insert_resource(Site(Some(page.site))), launch);
    app.world_mut().resource_mut::<Settings>().reduced_motion = page.reduced_motion;
    let entries = page.stored.map(storage::entries).ok_or(StorageError::Blocked);
    saves::open(app.world_mut(), Storage, entries);
    if let Some(error) = error {
        let complaint = complain(app.world().resource::<Language>().words(), &error);
        app.world_mut().resource_mut::<Notices>().tell(complaint);
    }
    app.add_systems(Update, go_back.in_set(Step::Input))
        .add_systems(Last, (count_open_levels, trace))
        .add_systems(Last, keep_for_recovery.run_if(resource_changed::<ActiveMatch>))
        .run();
    ExitCode::SUCCESS
}

fn complain(words: Words, error: &FlagError) -> String {
    let cause = match error {
        FlagError::Setup(cause) | FlagError::Level { cause, .. } => words.error(cause),
        FlagError::HumanInDemo(name) => say!(words, "parameter-cannot-be-human", name = *name),
        FlagError::Usage(usage) => {
            use clap::error::ContextKind::{InvalidArg, InvalidValue};
            let [name, value] =
                [InvalidArg, InvalidValue].map(|it| usage.get(it).map(ToString::to_string));
            let name = name.unwrap_or_default().split(' ').next().unwrap_or_default().to_owned();
            match value {
                Some(value) => say!(words, "parameter-has-bad-value", name = name, value = value),
                None => say!(words, "parameter-is-out-of-place", name = name),
            }
        }
    };
    // A parameter is named as its flag is, less the dashes.
    say!(words, "address-ignored", cause = cause.replace("--", ""))
}

/// The browser's Back button closes one of these at a time, before it leaves the page.
fn count_open_levels(menus: Res<Menus>, shelf: Res<Shelf>) {
    // The home screen has nothing behind it.
    let levels = |menus: &Menus| menus.path().len() - usize::from(menus.contains::<Home>());
    let at_table: usize = shelf.iter().map(|shelved| levels(&shelved.menus) + 1).sum();
    host::set_open_levels(levels(&menus) + if menus.contains::<Home>() { 0 } else { at_table });
}

fn go_back(
    mut inputs: MessageReader<PageInput>,
    menus: Res<Menus>,
    mut actions: MessageWriter<Action>,
) {
    let levels =
        inputs.read().map(|it| if let PageInput::Back { levels } = it { *levels } else { 0 });
    let step =
        |level| if level < menus.path().len() { Action::new(Back) } else { Action::new(StepOut) };
    actions.write_batch((0..levels.sum()).map(step));
}

fn trace(mut lines: MessageReader<TraceLine>) {
    lines.read().for_each(|line| host::trace(&line.0));
}

/// A lost WebGL context is recovered by a reload, which must not depend on storage.
fn keep_for_recovery(active: Res<ActiveMatch>, shelf: Res<Shelf>, mode: Res<State<Mode>>) {
    if shelf.is_empty() && !active.is_backdrop() {
        // A live match is resumed from its ticket.
        let save = if *mode == LIVE { String::new() } else { active.to_save() };
        host::keep_for_recovery(&save, *mode != DEMO);
    }
}
