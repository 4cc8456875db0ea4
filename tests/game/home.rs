//! The home screen, and two friends at one device.

use bevy::prelude::*;
use mancala_rules::{Capture, Match, Ruleset, Side};

use crate::driver::*;

#[test]
fn from_an_empty_folder_a_first_move_takes_two_presses_against_the_first_level() {
    for size in ["1280x720", "320x568", "568x320"] {
        let mut game = Game::start(&format!("--size {size}"));
        let play = game.control("Play").rect.expect("it needs no scrolling");
        game.click_at(play.center());
        game.assert_shows("Pick a pit");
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
    assert!(game.has_control("Friends"));
    game.keys("Esc");
    game.assert_shows("You beat Standard");
}

#[test]
fn sungka_can_be_cut_to_one_round() {
    let mut game = Game::start("");
    game.press("Sungka > Options > 1 > Back");
    game.assert_shows("1 round");
    game.press("Play");
    assert_eq!(game.game().rules().rounds, Some(1));
}

#[test]
fn options_stay_in_force_and_are_named() {
    let mut game = Game::start("--speed 100");
    game.press("Options > 6 > Capture even > Back");
    for _match in 0..2 {
        game.assert_shows("6 seeds a pit · Empty captures");
        game.press("Play");
        let rules = game.game().rules();
        assert_eq!((rules.seeds, rules.capture), (6, Capture::FacingOrAlone));
        game.press("Menu > Home");
    }
    game.press("Options");
    game.press_last("Rookie");
    game.press("Back");
    game.assert_shows("Opponent starts");
    game.press("Play");
    assert_eq!(game.game().start().to_move(), Side::North);
}

#[test]
fn another_game_or_a_friend_gets_no_option_that_was_not_chosen_for_it() {
    for (path, name) in [
        ("Options > Random > Back > Oware", "oware"),
        ("Options > Random > Oware", "oware"),
        ("Sungka > Tough > Play > Menu > Home > Friends > Here", "sungka"),
        ("Sungka > Tough > Play > Menu > New match > Friend", "sungka"),
    ] {
        let mut game = Game::start("");
        game.press(path);
        game.press_last("Play");
        let usual = Match::new(Ruleset::built_in(name).unwrap(), Side::South);
        assert_eq!(*game.game(), usual, "{path}");
    }
}

#[test]
fn any_level_can_be_picked_from_the_ladder_and_its_turn_limit_is_named() {
    let mut game = Game::start("--size 320x568");
    game.press("Sungka > Master");
    for words in ["Level 12", "At most 2 moves a turn"] {
        game.assert_shows(words);
    }
    game.press("Play");
    game.assert_shows("Master");
    assert_eq!(game.game().rules().turn_limit, Some(2));
}

#[test]
fn a_players_own_game_stands_among_the_boards() {
    let mut game = Game::start("");
    let kalah = include_str!("../../assets/games/kalah.ron");
    game.drop_file("mine.ron", kalah.replace("Kalah", "Mine").replace("pits: 6", "pits: 5"));
    game.wait_until("it is open", |game| game.game().rules().name == "Mine");
    game.press("Menu > Home");
    assert!(game.control("Mine").on);
    game.press("Oware > Mine > Play");
    assert_eq!(game.game().rules().pits, 5);
}

#[test]
fn other_unfinished_matches_are_one_press_away() {
    let mut game = Game::for_two("--moves A").reopen("--game oware --north human --moves A");
    game.press("Menu > Home > Unfinished > Kalah");
    assert_eq!((game.game().rules().name.as_str(), game.moves().as_str()), ("Kalah", "A"));
}

#[test]
fn todays_puzzle_leads_back_home() {
    let mut game = Game::start("");
    game.press("Learn > Today's puzzle > Leave");
    assert!(game.has_control("Friends"));
}

#[test]
fn names_are_typed_shown_and_remembered() {
    let mut game = Game::start("--speed 50");
    game.press("Friends > Here > Player 1");
    game.keys("A n n Backspace a Space 2 Tab");
    game.keys_in_one_frame("É u r Enter");
    game.keys("Enter");
    game.assert_shows("Ana 2's turn");
    game.play("A");
    let mut game = game.reopen("");
    game.assert_shows("Éur's turn");
    game.press("Menu > Home > Friends > Here");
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
    game.press("Friends > Here > Sit face to face");
    game.press_last("Play");
    assert!(!is_upside_down(&mut game, "Player 1's turn"));
    game.play("A");
    assert!(is_upside_down(&mut game, "Player 2's turn"));
    assert!(!is_upside_down(&mut game, "Player 1"));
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
fn the_toolbar_shows_only_what_applies() {
    let mut game = Game::for_two("");
    let shown = |game: &mut Game| ["Undo", "Hint", "Skip", "Redo"].map(|label| game.shows(label));
    assert_eq!(shown(&mut game), [false, true, false, false]);
    game.click_pit('A');
    assert_eq!(shown(&mut game), [true, false, true, false]);
    game.keys("u");
    assert_eq!(shown(&mut game), [true, true, false, true]);
    assert!(!game.control("Undo").enabled, "it stays, so that Redo does not take its place");
}
