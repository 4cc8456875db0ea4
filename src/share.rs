//! Links, records, positions and rules files, on their way out and in.

use std::error::Error;

use bevy::prelude::*;
use mancala_rules::{Match, PositionError, Record, Ruleset, Side};

use crate::{
    learn::Reviewing,
    notice::Notices,
    platform::{self, Arrival, Request, Site},
    play::{ActiveMatch, Player, Purpose},
    saves::SavedMatches,
    ui::{Offer, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act).add_observer(open);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    CopyLink,
    CopyPosition,
    CopyRecord,
    SaveRecord,
    Paste,
    OpenFile,
}

fn act(
    action: On<ShareAction>,
    active: Res<ActiveMatch>,
    reviewing: Option<Res<Reviewing>>,
    site: Res<Site>,
    mut requests: MessageWriter<Request>,
) {
    let record = || match reviewing.as_ref().filter(|_| active.purpose == Purpose::Review) {
        Some(it) => it.review.annotate(signed_record(&it.played)).to_string(),
        None => signed_record(&active).to_string(),
    };
    let copy = |what, text| Request::Copy { what, text };
    requests.write(match *action {
        ShareAction::CopyLink => copy("Link", record_of(&active).to_link(&site.0)),
        ShareAction::CopyPosition => copy("Position", active.position().to_string()),
        ShareAction::CopyRecord => copy("Record", record()),
        ShareAction::SaveRecord => {
            // A game's name is the player's own text, and may be no file name at all.
            let name =
                active.rules().name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
            Request::SaveFile { name: name + ".ogn", text: record() }
        }
        ShareAction::Paste => Request::Paste,
        ShareAction::OpenFile => Request::OpenFile,
    });
}

fn record_of(active: &ActiveMatch) -> Record {
    match &active.record {
        Some(record) => record.with_game(active.game.clone()),
        None => Record::new(active.game.clone()),
    }
}

/// A record also says which sides the computer played. A link is for two people to play on.
fn signed_record(active: &ActiveMatch) -> Record {
    let mut record = record_of(active);
    for side in Side::BOTH {
        if let Some(level) = active.player(side).level()
            && record.name(side).is_none()
        {
            record.set_name(side, &format!("Computer ({})", level.title()));
        }
    }
    record
}

fn open(
    arrival: On<Arrival>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    saved: Res<SavedMatches>,
    mut site: ResMut<Site>,
    mut notices: ResMut<Notices>,
) {
    let Arrival::Opened(text) = &*arrival else { return };
    let text = text.trim_start_matches('\u{feff}');
    if text.len() > Record::MAX_BYTES {
        return notices.tell(platform::TOO_LARGE);
    } else if text.trim().is_empty() {
        return notices.tell("There is nothing in that to open.");
    }
    let kind = Kind::of(text);
    match kind.read(text, &active) {
        Ok(mut next) => {
            // The desktop has no address of its own, so it answers a link with one to the same page.
            if let Some(page) =
                page_of(text).filter(|_| kind == Kind::Link && !platform::IN_BROWSER)
            {
                site.0 = page.into();
            }
            // Each link of a match played by message takes the place of the one before.
            if let Some(earlier) = saved.all().find(|earlier| next.goes_on_from(earlier)) {
                next.id = earlier.id;
            }
            let question = if next.id == active.id { Question::CatchUp } else { Question::Open };
            commands.trigger(Offer(next, question));
        }
        Err(cause) => notices.tell(format!("That {} was not opened: {cause}", kind.name())),
    }
}

fn page_of(link: &str) -> Option<&str> {
    let address = link[link.find("http")?..].split_once('#')?.0;
    (!address.contains(char::is_whitespace)).then_some(address)
}

/// What a text is meant to be, so that a faulty one gets the right complaint.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Link,
    Rules,
    Position,
    Record,
}

impl Kind {
    fn of(text: &str) -> Self {
        let text = text.trim();
        if ["(", "/", "#!", "Rules"].iter().any(|start| text.starts_with(start)) {
            Self::Rules
        } else if Record::is_link(text) {
            Self::Link
        } else if text.matches('-').count() > 2 && !text.contains(['[', '{']) {
            Self::Position
        } else {
            Self::Record
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Rules => "rules file",
            Self::Position => "position",
            Self::Record => "record",
        }
    }

    fn read(self, text: &str, active: &ActiveMatch) -> Result<ActiveMatch, Box<dyn Error>> {
        let record = match self {
            Self::Rules => {
                return Ok(active.moved_to(Match::new(Ruleset::from_ron(text)?, Side::South)));
            }
            Self::Position => return Ok(active.moved_to(read_position(text, active.rules())?)),
            Self::Link => Record::from_link(text)?,
            Self::Record => Record::parse(text)?,
        };
        let next = active.followed_by(record.game().clone(), [Player::Human, Player::Human]);
        Ok(ActiveMatch { record: Some(record), ..next })
    }
}

/// A position does not name its game. It is read as the game on the table, or else as the only
/// built-in game of its shape.
fn read_position(text: &str, rules: &Ruleset) -> Result<Match, Box<dyn Error>> {
    let fits = |rules: &Ruleset| {
        !matches!(rules.parse_position(text), Err(PositionError::FieldCount { .. }))
    };
    let others: Vec<_> = Ruleset::all_built_in().filter(fits).collect();
    let rules = match others.as_slice() {
        _ if fits(rules) => rules,
        [] => rules,
        [only] => only,
        several => {
            let names: Vec<_> = several.iter().map(|game| game.name.as_str()).collect();
            return Err(
                format!("it fits {}. Start that game, then paste it.", names.join(" or ")).into()
            );
        }
    };
    Ok(Match::from_position(rules.clone(), text)?)
}
