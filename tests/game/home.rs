//! The home screen, and two friends at one device.

use bevy::prelude::*;
use mancala_rules::{Match, Ruleset, Side};

use crate::driver::*;

#[test]
fn from_an_empty_folder_a_first_move_takes_two_presses_against_the_first_level() {
    for size in ["1280x720", "320x568", "568x320"] {
        let mut game = Game::start(&format!("--size {size}"));
        let play = game.control("Play").rect.expect("it needs no scrolling");
        game.click_at(play.center());
        game.assert_shows("Your turn");
        game.assert_shows("Rookie");
        game.click_pit('C');
        assert_eq!(game.moves(), "C");
    }
}

#[test]
fn continue_goes_back_to_the_match_under_way() {
    let mut game = Game::start("");
    assert!(!game.has_control("Continue"));
    let mut game = game.reopen("--game oware --moves Ab");
    game.press("Menu > Home > Sungka > Continue");
    assert_eq!((game.game().rules().name.as_str(), game.moves().as_str()), ("Oware", "Ab"));
    assert!(game.has_control("Hint"));
}

#[test]
fn it_greets_a_player_whose_last_match_has_ended() {
    let mut game = Game::start(WIN);
    game.play("F");
    let mut game = game.reopen("");
    assert!(game.has_control("With a friend"));
    game.keys("Esc");
    game.assert_shows("You win");
}

#[test]
fn sungka_is_offered_as_one_round_or_a_full_match() {
    let mut game = Game::start("");
    assert!(!game.has_control("One round"));
    game.press("Sungka");
    assert!(game.control("Full match").on);
    game.press("One round > Play");
    assert_eq!(game.game().rules().rounds, Some(1));
}

#[test]
fn it_starts_no_match_with_an_option_that_it_does_not_show() {
    for (flags, path, name) in [
        ("--seeds 6 --empty-capture --first north --north human", "Menu > Home", "kalah"),
        ("--game oware --play-out --start random", "Menu > Home", "oware"),
        ("--game sungka --rounds 3 --turn-limit 3", "Menu > Home", "sungka"),
        ("", "Options > 6 > Computer > Capture even > Back", "kalah"),
        ("", "Options > Random > Back > Oware", "oware"),
        ("", "Invite > Fair > Back", "kalah"),
        ("", "Options > Random > Oware", "oware"),
        ("", "Sungka > Options > Tough > Play > Menu > Home > With a friend", "sungka"),
        ("", "Sungka > Options > Tough > Play > Menu > New match > Friend", "sungka"),
    ] {
        let mut game = Game::start(flags);
        game.press(path);
        game.press_last("Play");
        let usual = Match::new(Ruleset::built_in(name).unwrap(), Side::South);
        assert_eq!(*game.game(), usual, "{flags} {path}");
    }
}

#[test]
fn todays_puzzle_leads_back_home() {
    let mut game = Game::start("");
    game.press("Today's puzzle > Leave");
    assert!(game.has_control("With a friend"));
}

#[test]
fn names_are_typed_shown_and_remembered() {
    let mut game = Game::start("--speed 50");
    game.press("With a friend > Player 1");
    game.keys("A n n Backspace a Space 2 Tab");
    game.keys_in_one_frame("É u r Enter");
    game.keys("Enter");
    game.assert_shows("Ana 2's turn");
    game.play("A");
    let mut game = game.reopen("");
    game.assert_shows("Éur's turn");
    game.press("Menu > Home > With a friend");
    game.assert_shows("Ana 2");
}

#[test]
fn face_to_face_each_reads_their_own_side_the_right_way_up() {
    let is_upside_down = |game: &mut Game, words: &str| {
        let world = game.app.world_mut();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        texts.iter(world).find(|(text, _)| text.starts_with(words)).unwrap().1.matrix2.x_axis.x
            < 0.0
    };
    let mut game = Game::start("--speed 50");
    game.press("With a friend > Sit face to face");
    game.press_last("Play");
    assert!(!is_upside_down(&mut game, "Player 1's turn"));
    game.play("A");
    assert!(is_upside_down(&mut game, "Player 2's turn"));
    assert!(is_upside_down(&mut game, "Player 2  →") && !is_upside_down(&mut game, "Player 1  →"));
    let underlined = |game: &mut Game| {
        let world = game.app.world_mut();
        world.query::<&Underline>().iter(world).count()
    };
    assert_eq!(underlined(&mut game), 14, "no 6 passes for a 9");
    game.press("Menu > Home > Play > Start");
    assert_eq!(underlined(&mut game), 0);
    assert!(!is_upside_down(&mut game, "Rookie"));
}

#[test]
fn on_a_phone_the_board_fills_the_width() {
    for (flags, width) in
        [("--game kalah --size 390x844", 390.0), ("--game sungka --size 320x568", 320.0)]
    {
        let mut game = Game::start(flags);
        let pits =
            game.controls().into_iter().filter(|it| it.pit.is_some()).filter_map(|it| it.rect);
        let board = pits.reduce(|all, pit| all.union(pit)).unwrap();
        assert!(board.width() > 0.75 * width, "{flags}: {board:?}");
    }
}

#[test]
fn on_a_phone_each_name_stands_at_the_end_of_its_own_row() {
    let mut game = Game::for_two("--game sungka --size 390x844");
    for (name, letter) in [("South", 'A'), ("North", 'a')] {
        let plaque = game.texts().into_iter().find(|(text, _)| text == name).unwrap().1;
        assert_eq!(plaque.center().x < 195.0, game.centre(letter).x < 195.0, "{name}");
    }
}

#[test]
fn the_toolbar_shows_only_what_applies() {
    let mut game = Game::for_two("");
    let shown = |game: &mut Game| ["Undo", "Hint", "Skip", "Redo"].map(|label| game.shows(label));
    assert_eq!(shown(&mut game), [false, true, false, false]);
    game.click_pit('A');
    assert_eq!(shown(&mut game), [true, true, true, false]);
    assert!(!game.control("Hint").enabled, "it stays, so that the row has no hole");
    game.keys("u");
    assert_eq!(shown(&mut game), [false, true, false, true]);
}
