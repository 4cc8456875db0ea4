//! The match on the table as a link, a position or a record.

use bevy::prelude::*;
use mancala_referee::{
    Referee, Seat,
    live::{Address, Reach},
};
use mancala_rules::{Record, Side};
use mancala_text::{Catalogue, say};

use super::ActiveMatch;
use crate::{
    language::Language,
    platform::{self, Request, Site},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|export: On<Export>, mut commands: Commands| {
        commands.run_system_cached_with(export_match, *export);
    });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Export {
    CopyLink,
    /// Through the device's share sheet, if it has one.
    SendLink,
    CopyPosition,
    CopyRecord,
    SaveRecord,
}

/// A record on its way out. An observer may put a fuller one in its place.
#[derive(Event)]
pub struct RecordToExport(pub Record);

fn export_match(In(export): In<Export>, world: &mut World) {
    let active = world.resource::<ActiveMatch>();
    let link_id = active.link_id().filter(|_| !active.is_backdrop()).unwrap_or_else(rand::random);
    let active = Referee::clone(active);
    let mut record = RecordToExport(active.to_record());
    world.trigger_ref(&mut record);
    let words = world.resource::<Language>().words();
    let record = signed(record.0, &active);
    let site = world.resource::<Site>().0.as_deref();
    // A match's link is for playing on, and an analysis's holds all of it.
    let link = || match record.is_analysis() {
        true => record.to_link(site.unwrap_or_default()),
        false => active.to_link(site.unwrap_or_default(), link_id),
    };
    let (extension, record) = (record.extension(), record.to_string());
    let copy = |text, confirmation| Request::Copy { text, confirmation };
    let is_local = site.and_then(Address::parse).is_some_and(|it| it.reach() == Reach::ThisMachine);
    let warned = |confirmation| {
        words.sentences(
            [confirmation]
                .into_iter()
                .chain(is_local.then(|| say!(words, "link-leads-to-this-machine"))),
        )
    };
    let request = match export {
        Export::CopyLink | Export::SendLink if site.is_none() => copy(
            format!("{}\n{}", say!(words, "paste-this"), link()),
            say!(words, "copied-to-paste"),
        ),
        Export::CopyLink => copy(link(), warned(say!(words, "link-copied"))),
        Export::SendLink => Request::Share {
            link: link(),
            confirmation: warned(say!(words, "link-copied-to-send")),
        },
        Export::CopyPosition => {
            copy(active.open_game().position().to_string(), say!(words, "position-copied"))
        }
        Export::CopyRecord => copy(record, say!(words, "record-copied")),
        Export::SaveRecord => {
            // A game's name is the player's own text, and may be no file name at all.
            let game =
                active.rules().name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
            Request::SaveFile {
                name: format!("{game}-{}.{extension}", platform::local_time()),
                text: record,
            }
        }
    };
    world.write_message(request);
}

/// A record says which sides the computer played. Like all of a record, that is in English.
fn signed(mut record: Record, active: &Referee) -> Record {
    for side in Side::BOTH {
        match active.seat(side) {
            _ if record.name(side).is_some() => {}
            Seat::Computer(level) => {
                let title = Catalogue::english().words().level_title(level.id());
                record.set_name(side, &format!("Computer ({title})"));
            }
            Seat::Program(name) => record.set_name(side, name),
            _ => {}
        }
    }
    record
}
