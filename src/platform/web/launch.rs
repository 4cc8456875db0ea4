//! What the page knew before the game started: its address, and what storage held.

use std::io;

use bevy::prelude::*;
use clap::Parser;
use serde::Deserialize;

use super::host;
use crate::{
    flags::{FlagError, Flags},
    platform::{Arrival, Post, Site},
    saves::format,
    settings::Settings,
    start::Requested,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Launch {
    /// The query parameters, already written as flags.
    flags: Vec<String>,
    stored: Vec<(String, String)>,
    site: String,
    /// The match that was on the table when the WebGL context was lost.
    recovered: Option<String>,
    reduced_motion: bool,
}

pub(super) fn plugin(app: &mut App) {
    let launch: Launch =
        serde_json::from_str(&host::launch()).expect("the page describes its launch");
    let (flags, requested) = read_flags(&launch.flags).unwrap_or_else(|error| {
        let cause = error.to_string().replace("--", "");
        let notice = format!("The address's settings were ignored: {cause}");
        app.world().resource::<Post>().send(Arrival::Notice(notice));
        default()
    });
    let recovered = launch.recovered.and_then(|save| format::read_match(&save).ok());
    // Another tab may have played on in that match since.
    let stored = launch.stored.iter().filter_map(|(_, save)| format::read_match(save).ok());
    let recovered = recovered.and_then(|mine| {
        let id = mine.0.id;
        stored
            .filter(|(other, _)| other.id == id)
            .chain([mine])
            .max_by_key(|&(_, saved_at)| saved_at)
    });
    app.insert_resource(flags)
        .insert_resource(Requested(recovered.map(|(active, _)| active).or(requested.0)))
        .insert_resource(super::stored(launch.stored))
        .insert_resource(Site(launch.site))
        .insert_resource(Settings { reduced_motion: launch.reduced_motion, ..default() })
        // A page always opens in its tab, whatever the saved settings say.
        .add_systems(PostStartup, |mut settings: ResMut<Settings>| settings.full_screen = false);
}

fn read_flags(args: &[String]) -> Result<(Flags, Requested), FlagError> {
    let flags =
        Flags::try_parse_from(["mancala"].into_iter().chain(args.iter().map(String::as_str)))?;
    let no_files =
        |_: &str| Err(io::Error::new(io::ErrorKind::NotFound, "drop the file on the page instead"));
    let requested = flags.requested_match(no_files)?;
    Ok((flags, Requested(requested)))
}
