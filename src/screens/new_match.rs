//! Every choice for a new match.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_referee::{Choice, Who};
use mancala_rules::Side;
use mancala_text::say;

use super::{
    boards::Boards,
    help::Help,
    here::names_and_seating,
    options::{forms, house_rules, option, starts},
    setup::{Setup, Start, choose_opponent, friends_name},
};
use crate::{
    input::{AddShortcuts, Reach, Shortcut},
    language::Language,
    parts::{ladder::turn_limit_note, opponents::Opponents},
    saves::History,
    settings::Settings,
    table::ActiveMatch,
    ui::{Action, AddScreen, Block, Control, Figure, Home, Menus, Open, Page, PageSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(describe)
        .add_shortcuts(&[Shortcut::Letter('n')], Reach::OpensMenu, Action::new(Open(NewMatch)))
        .add_observer(start_from_the_table);
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewMatch;

/// Unless it is opened from the home screen, where a game has been chosen already.
fn start_from_the_table(
    _: On<Open<NewMatch>>,
    mut setup: ResMut<Setup>,
    active: Res<ActiveMatch>,
    menus: Res<Menus>,
) {
    if !menus.contains::<Home>() {
        *setup = Setup::like(&active);
    }
}

fn describe(
    _: In<NewMatch>,
    setup: Res<Setup>,
    language: Res<Language>,
    history: Res<History>,
    settings: Res<Settings>,
) -> Page {
    let opponent = setup.seat(setup.opponent, &history);
    let rules = setup.rules_against(&opponent);
    let words = language.about(&rules);
    let game = words.facts([words.game_name(&rules), words.game_origin(setup.base())]);
    let mut blocks = vec![Block::Figure(Figure::new(Boards::of(words, &setup))), Block::Note(game)];
    blocks.extend(forms(words, &setup, &rules));
    blocks.push(Block::Figure(Figure::new(Opponents::all(
        words,
        &rules,
        &history,
        &opponent,
        choose_opponent,
    ))));
    if rules != setup.rules() {
        blocks.extend(turn_limit_note(words, &setup.rules(), &opponent));
    }
    let names = match words.level_in(&opponent) {
        Some(level) => [words.name(&Who::You), level],
        None => {
            blocks.extend(names_and_seating(words, &settings));
            Side::BOTH.map(|side| friends_name(words, &settings, side))
        }
    };
    let first = Side::BOTH
        .map(|side| option(&names[side.index()], Choice::First(side), setup.first == side));
    blocks.push(Block::Choice(say!(words, "who-starts"), first.into()));
    blocks.extend(starts(words, &setup));
    blocks.extend(house_rules(words, &setup, &rules));

    let mut page = Page::new(words, say!(words, "new-match"), PageSize::Form, blocks);
    page.footer.extend([
        Control::opens(say!(words, "read-the-rules"), Help::default()),
        Control::new(say!(words, "watch"), Start::Watching),
        Control::new(say!(words, "play"), Start::Against(setup.opponent))
            .with_icon(Glyph::Play)
            .primary(),
    ]);
    page
}
