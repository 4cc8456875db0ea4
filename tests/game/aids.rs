//! Previews, marks and the words that explain a move.

use bevy::input::touch::TouchPhase;

use crate::driver::*;

fn marked(game: &Game, mark: Sign) -> String {
    "ABCDEFGabcdefg".chars().filter(|&letter| game.has_mark(mark, letter)).collect()
}

#[test]
fn hovering_previews_a_move_without_making_it() {
    for (flags, letter, promise) in [
        ("", 'C', "Move again"),
        (CAPTURE, 'B', "Captures 8"),
        (GAME_END, 'F', "Ends the game"),
        (ROUND_END, 'G', "Ends the round"),
        ("--game oware --position 1-1-1-1-1-2-1-2-0-0-0-0-19-19-S", 'F', "Grand slam"),
    ] {
        let mut game = Game::for_two(flags);
        let moves = game.moves();
        assert!(!game.shows(promise));
        game.hover(letter);
        game.assert_shows(promise);
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn a_preview_shows_the_path_and_where_it_ends_after_all_relays() {
    let mut game = Game::for_two("");
    game.hover('A');
    assert_eq!(
        (marked(&game, Sign::Step), marked(&game, Sign::Target)),
        ("ABCDE".into(), "E".into())
    );

    // B ends in a, relays round to the emptied B, and captures f.
    let mut game = Game::for_two("--game sungka");
    game.keys("Tab Tab");
    assert_eq!(
        (marked(&game, Sign::Chosen), marked(&game, Sign::Target)),
        ("B".into(), "Bf".into())
    );
    game.assert_shows("1 relay · Captures 9");
    assert_eq!(marked(&game, Sign::Relay), "a");
}

#[test]
fn touch_previews_on_press_plays_on_release_and_cancels_by_sliding_off() {
    let mut game = Game::for_two("--size 390x844");
    let (on, off) = (game.centre('C'), game.centre('D'));
    game.touch(TouchPhase::Started, on);
    game.assert_shows("Move again");
    game.touch(TouchPhase::Moved, off);
    assert_eq!(marked(&game, Sign::Chosen), "");
    game.touch(TouchPhase::Ended, off);
    game.touch(TouchPhase::Started, on);
    game.touch(TouchPhase::Canceled, on);
    assert_eq!(game.moves(), "");
    game.touch(TouchPhase::Started, on);
    game.touch(TouchPhase::Ended, on);
    assert_eq!(game.moves(), "C");
}

#[test]
fn stars_mark_moves_that_end_in_the_head_relays_included() {
    let mut game =
        Game::for_two("--game sungka --position 0-0-0-1-2-0-1-1-1-1-1-1-x-x-45-44-S-2-S");
    assert_eq!((marked(&game, Sign::Star), marked(&game, Sign::Burnt)), ("DG".into(), "fg".into()));
    game.assert_shows("★");
    game.press("Menu > Settings > Star > Preview > Back > Resume");
    game.hover('D');
    assert!(!game.shows("★") && !game.shows("Move again") && marked(&game, Sign::Step).is_empty());
}

#[test]
fn the_last_move_stays_marked_and_explained() {
    let mut game = Game::for_two(CAPTURE);
    game.assert_shows("0 sows");
    game.click_pit('B');
    game.wait_until("the capture begins", |game| game.shows("South captures"));
    game.assert_shows("Captured 8 seeds.");
    assert_eq!(marked(&game, Sign::Target), "Cd");
    game.settle();
    game.frames(300);
    game.assert_shows("Captured 8 seeds.");
    game.assert_shows("North's turn");
    game.assert_shows("1 sow");
    assert_eq!(marked(&game, Sign::LastMove), "B");
}

#[test]
fn moves_that_gain_nothing_say_why() {
    for (flags, moves, line) in [
        ("--position 1-0-3-3-3-3-3-3-3-3-0-3-10-10-S", "A", "nothing to capture"),
        ("--game oware --position 1-1-1-1-1-2-1-2-0-0-0-0-19-19-S", "F", "grand slam"),
        (
            "--game avalanche --turn-limit 2 --position 1-0-0-0-2-1-1-1-1-1-1-1-0-0-S",
            "FE",
            "turn limit",
        ),
        (
            "--game oware --position 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S --moves FfAaBbCcDdE",
            "e",
            "came up a second time",
        ),
    ] {
        let mut game = Game::for_two(flags);
        game.play(moves);
        game.assert_shows(line);
    }
}

#[test]
fn a_pit_that_cannot_be_played_says_why() {
    let burnt = "--game sungka --position 0-7-7-7-7-x-x-7-7-7-7-7-7-7-10-11-S-2-S";
    let feed = "--game oware --position 1-0-0-0-0-2-0-0-0-0-0-0-22-23-S";
    for (flags, letter, why) in [
        (burnt, 'A', "Hole 1 is empty"),
        (burnt, 'G', "Hole 7 is burnt"),
        (burnt, 'a', "That is Steady's row"),
        (feed, 'A', "must feed"),
    ] {
        let mut game = Game::start(flags);
        game.click_pit(letter);
        game.assert_shows(why);
        assert_eq!(game.moves(), "");
    }
    assert_eq!(marked(&Game::start(feed), Sign::Barred), "A");
}
