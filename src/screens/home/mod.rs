//! The first screen: the chosen game, the next opponent, and the doors to all else.

mod look;

use bevy::prelude::*;
use look::HomeLook;
use mancala_art::Glyph;
use mancala_referee::Opponent;
use mancala_rules::Side;
use mancala_text::{Words, say};

use super::{
    boards::Boards,
    friends::Friends,
    history::HistoryPage,
    learn::Learn,
    new_match::NewMatch,
    settings::SettingsPage,
    setup::{Setup, Start, choose_opponent},
    tournament::tournament_entry,
    unfinished::{Resume, unfinished_button},
};
use crate::{
    language::Language,
    modes::{
        live::{RefreshTickets, ticket_entry},
        puzzle::is_todays_solved,
    },
    parts::opponents::Opponents,
    platform,
    saves::{History, SavedMatches, Solved, Tickets, Tournaments},
    table::ActiveMatch,
    ui::{AddScreen, Control, Home, Kind, Open, Page},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe).add_observer(start_from_the_table);
}

pub fn home_button(words: Words) -> Control {
    Control::opens(say!(words, "home"), Home).with_icon(Glyph::Home)
}

/// The table's game and options stay in force. Its opener does not, since each rematch changes it.
fn start_from_the_table(
    _: On<Open<Home>>,
    mut commands: Commands,
    mut setup: ResMut<Setup>,
    active: Res<ActiveMatch>,
) {
    let first = setup.first;
    *setup = Setup::like(&active);
    (setup.first, setup.opponent) = (first, Opponent::Suitable);
    commands.trigger(RefreshTickets);
}

fn describe(
    _: In<Home>,
    language: Res<Language>,
    setup: Res<Setup>,
    history: Res<History>,
    saved: Res<SavedMatches>,
    (tickets, tournaments): (Res<Tickets>, Res<Tournaments>),
    solved: Res<Solved>,
    active: Res<ActiveMatch>,
) -> Page {
    let opponent =
        if setup.opponent == Opponent::Friend { Opponent::Suitable } else { setup.opponent };
    let seat = setup.seat(opponent, &history);
    let rules = setup.rules_against(&seat);
    let words = language.about(&rules);

    let waiting = waiting(language.words(), &tickets, &tournaments, &saved);
    let play = Control::new(say!(words, "play"), Start::Against(opponent));
    let starter = (setup.first == Side::North).then(|| say!(words, "option-opponent-starts"));
    let learn = match is_todays_solved(&rules, &solved) {
        true => say!(words, "learn-line-solved"),
        false => say!(words, "learn-line"),
    };
    let look = HomeLook {
        corner: [
            Control::opens(say!(words, "history"), HistoryPage::default())
                .icon_only(Glyph::History),
            Control::opens(say!(words, "settings"), SettingsPage).icon_only(Glyph::Settings),
        ],
        all_unfinished: unfinished_button(words, &saved, &tickets, &active),
        game: words.game_name(&rules),
        line: words.game_line(),
        board: (rules.style(), rules.opening(Side::South)),
        boards: Boards::of(words, &setup),
        opponents: Opponents::levels(words, &rules, &history, &seat, choose_opponent),
        in_force: words.facts(setup.in_force(words, &rules).into_iter().chain(starter)),
        play: play
            .with_icon(Glyph::Play)
            .primary_if(waiting.iter().all(|it| it.kind != Kind::Primary)),
        options: Control::opens(say!(words, "options"), NewMatch).icon_only(Glyph::Options),
        doors: [
            Control::opens(say!(words, "friends"), Friends)
                .with_second_line(words, say!(words, "friends-line"))
                .with_icon(Glyph::Friend),
            Control::opens(say!(words, "learn"), Learn::of(&setup.rules()))
                .with_second_line(words, learn)
                .with_icon(Glyph::Learn),
            Control::new(say!(words, "watch"), Start::Watching)
                .with_second_line(words, say!(words, "watch-line"))
                .with_icon(Glyph::Watch),
        ],
        waiting,
    };
    Page::whole(say!(words, "title"), look)
}

/// Live matches in which it is the player's turn, tournaments, the other live matches, and the
/// latest match here. The first that can be played now is the main action.
fn waiting(
    words: Words,
    tickets: &Tickets,
    tournaments: &Tournaments,
    saved: &SavedMatches,
) -> Vec<Control> {
    let mut live = Vec::from_iter(tickets.waiting());
    live.sort_by_cached_key(|ticket| !ticket.may_move());
    let has_turn = live.first().is_some_and(|ticket| ticket.may_move());
    let resume = saved.all().find(|other| other.is_under_way()).map(|latest| {
        let level = words.level_in(latest.seat(!latest.near_side()));
        let facts = [words.short_name(latest.rules())].into_iter().chain(level);
        Control::new(say!(words, "continue"), Resume(latest.id()))
            .with_second_line(words, words.facts(facts))
            .with_icon(Glyph::Continue)
            .primary_if(!has_turn)
    });
    let entries = live.iter().map(|ticket| ticket_entry(words, ticket)).enumerate();
    let mut all = Vec::from_iter(entries.map(|(at, entry)| entry.primary_if(has_turn && at == 0)));
    let turns = live.iter().filter(|ticket| ticket.may_move()).count();
    let tournaments = tournaments.waiting(platform::unix_millis());
    all.splice(turns..turns, tournaments.map(|it| tournament_entry(words, it)));
    all.extend(resume);
    all
}
