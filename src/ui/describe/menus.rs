//! The main menu, and the small pages that it leads to.

use mancala_engine::Level;
use mancala_rules::Side;

use super::{back, learn::game_of, opens, setup::seat_choice, toolbar::review};
use crate::{
    action::Action,
    flags::Flags,
    learn::ReviewAction,
    platform,
    play::{ActiveMatch, DemoAction},
    saves::SavedMatches,
    settings::{SettingChange, Settings},
    share::ShareAction,
    ui::{
        Menu, MenuAction, Offer, Question, Topic,
        view::{Block, Control, Kind, Page, PageSize},
    },
    words::{Words, count},
};

const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
const VOLUMES: [u8; 5] = [0, 25, 50, 75, 100];

fn page(title: &str, size: PageSize, blocks: Vec<Block>) -> Page {
    Page::new(title, size, blocks, vec![back("Back")])
}

pub fn main(active: &ActiveMatch, saved: &SavedMatches) -> Page {
    let game = game_of(active.rules());
    let this_match = [
        Some(opens("New match", Menu::Setup)),
        saved.unfinished(active).next().map(|_| opens("Unfinished matches", Menu::Unfinished)),
        active.can_be_reviewed().then(|| review("Review this match", ReviewAction::Open)),
        (active.is_kept() && active.record.is_some()).then(|| opens("Players", Menu::Players)),
        active.rules().rounds.map(|_| opens("Scoreboard", Menu::Scoreboard)),
    ];
    let blocks = vec![
        Block::List(this_match.into_iter().flatten().collect()),
        Block::Row(vec![
            opens("Lessons", Menu::Lessons(game)),
            opens("Puzzles", Menu::Puzzles(game)),
            opens("History", Menu::History(0)),
        ]),
        Block::List(vec![
            opens("How to play", Menu::Help(Topic::Rules)),
            opens("Share and open", Menu::Share),
            opens("Settings", Menu::Settings),
        ]),
    ];
    let quit =
        (!platform::IN_BROWSER).then(|| Control::new("Quit", Action::Menu(MenuAction::Quit)));
    Page {
        footer: quit.into_iter().chain([back("Resume").primary()]).collect(),
        ..page("Menu", PageSize::Narrow, blocks)
    }
}

pub fn players(active: &ActiveMatch) -> Page {
    let ladder = Level::ladder(active.rules());
    let mut blocks = Vec::new();
    for side in Side::BOTH {
        let seat = |rung| Action::Demo(DemoAction::Seat(side, rung));
        let rung = active.player(side).rung(active.rules());
        blocks.extend(seat_choice(side.to_string(), &ladder, rung, seat).map(|mut block| {
            if let Block::Choice(_, options) = &mut block
                && rung.is_some()
            {
                options[0].label = "Take over".into();
            }
            block
        }));
    }
    blocks.push(Block::Text("The match goes on from where it is.".into()));
    Page { footer: vec![back("Done").primary()], ..page("Players", PageSize::Broad, blocks) }
}

pub fn unfinished(active: &ActiveMatch, saved: &SavedMatches) -> Page {
    let entry = |other: &ActiveMatch| {
        let [south, north] = Side::BOTH.map(|side| match other.player(side).level() {
            Some(level) => level.title().to_owned(),
            None => Words::new(other).name(side),
        });
        let sows = count(other.game.moves().len(), "sow");
        let [a, b] = Side::BOTH.map(|side| other.position().score().of(side));
        let label = format!("{}, {sows}: {south} {a}, {north} {b}", other.rules().name);
        Control::new(label, Action::Menu(MenuAction::Resume(other.id)))
    };
    let note = format!("The latest {} are kept.", SavedMatches::MOST_UNFINISHED);
    let blocks =
        vec![Block::List(saved.unfinished(active).map(entry).collect()), Block::Note(note)];
    page("Unfinished matches", PageSize::Narrow, blocks)
}

pub fn share(active: &ActiveMatch) -> Page {
    let button = |label, action| Control::new(label, Action::Share(action));
    let position = button("Copy position", ShareAction::CopyPosition);
    let blocks = vec![
        Block::Row(vec![
            button("Copy link", ShareAction::CopyLink),
            position.enabled_if(!active.position().is_over()),
        ]),
        Block::Row(vec![
            button("Copy record", ShareAction::CopyRecord),
            button("Save record…", ShareAction::SaveRecord),
        ]),
        Block::Note(
            "A link opens this match at this move. Send one after each turn to play by message."
                .into(),
        ),
        Block::Heading("Open".into()),
        Block::Row(vec![
            button("Paste", ShareAction::Paste),
            button("Open a file…", ShareAction::OpenFile),
        ]),
        Block::Note(
            "A link, a record, a position or a rules file. You can also drop a file on the game."
                .into(),
        ),
    ];
    page("Share", PageSize::Narrow, blocks)
}

pub fn settings(settings: &Settings, flags: &Flags) -> Page {
    let option =
        |label, change, chosen| Control::new(label, Action::Setting(change)).chosen_if(chosen);
    let speeds = SPEEDS.map(|speed| {
        option(
            format!("{speed}×"),
            SettingChange::Speed(speed),
            speed == settings.speed_with(flags),
        )
    });
    let volumes = VOLUMES.map(|volume| {
        let label = if volume == 0 { "Off".into() } else { volume.to_string() };
        option(label, SettingChange::Volume(volume), volume == settings.volume)
    });
    let switches = [
        ("Preview moves", SettingChange::Previews, settings.previews),
        ("Stars in games with relays", SettingChange::Stars, settings.stars),
        ("Reduced motion", SettingChange::ReducedMotion, settings.reduced_motion),
        ("High contrast", SettingChange::HighContrast, settings.high_contrast),
        ("Full screen", SettingChange::FullScreen, settings.full_screen),
    ]
    .map(|(label, change, on)| {
        Control::new(label, Action::Setting(change)).of_kind(Kind::Switch(on))
    });
    let blocks = vec![
        Block::Choice("Speed".into(), speeds.into()),
        Block::Choice("Volume".into(), volumes.into()),
        Block::List(switches.into()),
    ];
    page("Settings", PageSize::Broad, blocks)
}

pub fn confirm(Offer(next, question): &Offer) -> Page {
    const KEPT: &str = "The match under way will wait in the menu, under Unfinished matches.";
    let (title, text, yes) = match question {
        Question::Restart => {
            ("Restart this match?", "Its moves so far will be lost.".into(), "Restart")
        }
        Question::NewMatch => ("Start a new match?", KEPT.into(), "Start"),
        Question::CatchUp => {
            let sows = count(next.game.moves().len(), "sow");
            ("Open this match?", format!("It is the match under way, after {sows}."), "Open")
        }
        Question::Open => {
            let sows = count(next.game.moves().len(), "sow");
            (
                "Open this match?",
                format!("It is {}, after {sows}. {KEPT}", next.rules().name),
                "Open",
            )
        }
    };
    let yes = Control::new(yes, Action::Menu(MenuAction::Confirm)).primary();
    Page {
        footer: vec![back("Cancel"), yes],
        ..page(title, PageSize::Narrow, vec![Block::Text(text)])
    }
}
