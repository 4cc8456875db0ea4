//! Opens what was pasted, dropped or chosen: a link, an invitation, a record, a position, a rules
//! file or a backup.

use bevy::prelude::*;
use mancala_referee::live::{Address, Invitation, Reach};
use mancala_rules::{Fault, Match, Record, RecordFile, Ruleset, Side};
use mancala_saves::is_backup;
use mancala_text::{Words, say};

use super::{arrival::Arrived, games::SeveralGames, invitation::OpenInvitation};
use crate::{
    language::Language,
    platform::{self, FileFault, Opened, Report, Request, Site},
    saves::Restore,
    table::ActiveMatch,
    ui::{Focus, Notices, PasteIntoField},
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
    focus: Focus,
) {
    let (words, text, id) =
        (language.words(), opened.text.trim_start_matches('\u{feff}'), rand::random());
    let lost_letters = opened.file_name.as_ref().and_then(|_| Fault::lost_letters(text));
    warn(&mut notices, words, lost_letters.as_slice());
    let next = if is_backup(text) {
        return commands.trigger(Restore(text.into()));
    } else if text.len() > RecordFile::MAX_BYTES {
        let most_mib = RecordFile::MAX_BYTES >> 20;
        let Some(name) = opened.file_name.clone() else {
            return notices.tell(say!(words, "text-is-too-large", most_mib = most_mib));
        };
        return commands
            .trigger(Report::NotOpened { name, fault: FileFault::TooLarge { most_mib } });
    } else if Invitation::is_in(text) {
        return commands.trigger(OpenInvitation(text.into()));
    } else if focus.is_on_a_field() && opened.file_name.is_none() && !Record::is_link(text) {
        return commands.trigger(PasteIntoField(text.into()));
    } else if text.trim().is_empty() {
        Err(say!(words, "nothing-to-open"))
    } else if Ruleset::is_rules_file(text) {
        Ruleset::from_ron(text)
            .map(|rules| active.moved_to(id, Match::new(rules, Side::South)))
            .map_err(|cause| say!(words, "rules-not-opened", cause = words.error(&cause)))
    } else if Record::is_link(text) {
        Record::from_link(text)
            .inspect(|_| answer_at_the_same_site(text, &mut site))
            .map(|record| active.followed_by_link(id, record))
            .map_err(|cause| say!(words, "link-not-opened", cause = words.error(&cause)))
    } else if is_position(text) {
        read_position(words, text, active.rules()).map(|game| active.moved_to(id, game))
    } else {
        match RecordFile::new(text) {
            Ok(file) if file.count() > 1 => return commands.trigger(SeveralGames(file.into())),
            file => file
                .and_then(|file| file.read(0))
                .inspect(|reading| warn(&mut notices, words, &reading.warnings))
                .map(|reading| active.followed_by_record(id, reading.record))
                .map_err(|cause| {
                    say!(words, "record-not-opened", cause = words.error(&cause.into()))
                }),
        }
    };
    match next {
        Ok(next) => commands.trigger(Arrived(next)),
        Err(complaint) => notices.tell(complaint),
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

/// Whether it is meant as one, so that a faulty one gets the right complaint.
fn is_position(text: &str) -> bool {
    let is_one_word = |field: &str| !field.trim().contains(char::is_whitespace);
    let has_fields = text.matches('-').count() > 2 && text.split('-').all(is_one_word);
    has_fields && !text.contains(['[', '{', '.'])
}

/// A position does not name its game. It is read as the game on the table, or else as the only
/// built-in game of its shape.
fn read_position(words: Words, text: &str, on_table: &Ruleset) -> Result<Match, String> {
    let fits =
        |rules: &Ruleset| !matches!(rules.parse_position(text), Err(Fault::FieldCount { .. }));
    let others: Vec<_> = Ruleset::all_built_in().filter(fits).collect();
    let rules = match others.as_slice() {
        _ if fits(on_table) => on_table,
        [] => on_table,
        [only] => only,
        several => {
            let games = words.or_list(several.iter().map(|game| words.game_name(game)));
            return Err(say!(words, "position-is-ambiguous", games = games));
        }
    };
    Match::from_position(rules.clone(), text)
        .map_err(|cause| say!(words, "position-not-opened", cause = words.error(&cause)))
}
