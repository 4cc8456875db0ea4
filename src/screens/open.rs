//! Opens what was pasted, dropped or chosen: a link, an invitation, a record, a position, a rules
//! file or a backup.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{
    Import,
    live::{Address, Invitation, Reach},
    tournament::TournamentLink,
};
use mancala_rules::{Fault, Record, RecordFile};
use mancala_saves::is_backup;
use mancala_text::{Words, say};

use super::{
    arrival::Arrived, invitation::OpenInvitation, library::review_record,
    tournament::OpenTournament,
};
use crate::{
    language::Language,
    platform::{self, FileFault, Opened, Report, Request, Site},
    saves::{Librarian, Restore, ShowGames},
    table::ActiveMatch,
    ui::{Block, Control, Focus, Notices, PasteIntoField},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch).add_observer(open);
}

/// Asks for something to open.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Fetch {
    Clipboard,
    File,
}

pub fn ways_to_open(words: Words) -> [Block; 3] {
    let paste = Control::new(say!(words, "paste"), Fetch::Clipboard).with_icon(Glyph::Paste);
    let file = Control::new(say!(words, "open-a-file"), Fetch::File).with_icon(Glyph::Folder);
    [
        Block::Heading(say!(words, "open")),
        Block::Row(vec![paste, file]),
        Block::Note(say!(words, "open-note")),
    ]
}

fn fetch(fetch: On<Fetch>, mut requests: MessageWriter<Request>) {
    requests.write(match *fetch {
        Fetch::Clipboard => Request::Paste,
        Fetch::File => Request::OpenFile,
    });
}

fn open(
    opened: On<Opened>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    language: Res<Language>,
    mut site: ResMut<Site>,
    mut notices: ResMut<Notices>,
    mut librarian: ResMut<Librarian>,
    focus: Focus,
) {
    let (words, text) = (language.words(), opened.text.trim_start_matches('\u{feff}'));
    let lost_letters = opened.file_name.as_ref().and_then(|_| Fault::lost_letters(text));
    warn(&mut notices, words, lost_letters.as_slice());
    if is_backup(text) {
        return commands.trigger(Restore(text.into()));
    } else if text.len() > RecordFile::MAX_BYTES {
        let most_mib = RecordFile::MAX_BYTES >> 20;
        let Some(name) = opened.file_name.clone() else {
            return notices.tell(say!(words, "text-is-too-large", most_mib));
        };
        return commands
            .trigger(Report::NotOpened { name, fault: FileFault::TooLarge { most_mib } });
    } else if Invitation::is_in(text) {
        return commands.trigger(OpenInvitation(text.into()));
    } else if TournamentLink::is_in(text) {
        return commands.trigger(OpenTournament(text.into()));
    } else if focus.is_on_a_field() && opened.file_name.is_none() && !Record::is_link(text) {
        return commands.trigger(PasteIntoField(text.into()));
    }
    match active.import(rand::random(), text) {
        Ok(Import::Match(next, warnings)) => {
            let is_link = Record::is_link(text);
            if is_link {
                answer_at_the_same_site(text, &mut site);
            }
            warn(&mut notices, words, &warnings);
            let is_a_record = !is_link && next.source().is_some();
            let is_reviewed = is_a_record && review_record(&mut commands, &next);
            if is_reviewed || is_a_record && opened.file_name.is_some() {
                librarian.import(opened.file_name.clone(), text.into());
            }
            if !is_reviewed {
                commands.trigger(Arrived(*next));
            }
        }
        Ok(Import::Several) => {
            // What is there already is read first, so that the games that it has can be told.
            librarian.load();
            librarian.import(opened.file_name.clone(), text.into());
            commands.trigger(ShowGames::All);
        }
        Err(why) => notices.tell(words.not_imported(&why)),
    }
}

/// Tells of faults that kept nothing from opening.
pub fn warn(notices: &mut Notices, words: Words, warnings: &[Fault]) {
    for warning in warnings {
        notices.tell(say!(words, "opened-with-warning", cause = words.error(warning)));
    }
}

/// The desktop has no address of its own, so its links lead where the last one came from.
fn answer_at_the_same_site(link: &str, site: &mut Site) {
    let address = link.find("http").and_then(|start| Some(link[start..].split_once('#')?.0));
    let is_shared =
        |it: &&str| Address::parse(it).is_some_and(|it| it.reach() != Reach::ThisMachine);
    if let Some(address) = address.filter(is_shared).filter(|_| !platform::IN_BROWSER) {
        site.0 = Some(address.into());
    }
}
