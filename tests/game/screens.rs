//! Setup, summaries, settings and help.

use bevy::{input::ButtonState, prelude::*, window::WindowMode};
use mancala_rules::Capture;

use crate::driver::*;

#[test]
fn setup_chooses_the_game_seeds_starter_players_and_house_rules() {
    let mut game = Game::start("");
    game.press("Options > 6");
    game.press_last("Rookie");
    game.press("Capture even > Friend");
    game.press_last("Play");
    assert_eq!(game.trace().last().unwrap(), "- 6-6-6-6-6-6-6-6-6-6-6-6-0-0-N");
    assert_eq!(game.game().rules().capture, Capture::FacingOrAlone);
    game.assert_shows("Player 2's turn");

    game.press("Menu > New match");
    assert!(game.control("6").on && game.control("Capture even").on);
    game.press("Sungka");
    assert!(game.control("None").on && game.control("7").on, "traditional rules are the default");
    game.press("Sharp > 3");
    game.press_last("2");
    game.press("Play");
    assert_eq!((game.game().rules().turn_limit, game.game().rules().rounds), (Some(2), Some(3)));
}

#[test]
fn changing_an_option_asks_before_it_leaves_a_match() {
    let mut game = Game::start("--moves C");
    game.press("Menu > New match > 5 > Play > Cancel");
    assert_eq!(game.moves(), "C");
    game.press("Play > Start");
    assert_eq!((game.moves().as_str(), game.game().rules().seeds), ("", 5));
}

#[test]
fn a_round_is_summed_up_and_goes_on_the_scoreboard() {
    let mut game = Game::start(&format!("{ROUND_END} --speed 20"));
    game.play("G");
    for words in [
        "Steady wins round 1",
        "38",
        "60",
        "fill 5 holes, so 2 are burnt",
        "You open round 2",
        "Round 1 of 7",
    ] {
        game.assert_shows(words);
    }
    game.press("Scoreboard");
    game.assert_shows("38 (2 burnt)");
    game.press("Back > Continue");
    game.assert_shows("Your turn");
    game.assert_shows("Round 2 of 7");
    game.assert_counts_are_shown();
}

#[test]
fn the_end_gives_the_score_the_reason_and_a_rematch() {
    for (flags, letter, score, reason) in [
        (GAME_END, "F", "27", "Your row ran out"),
        (
            "--game sungka --position 0-0-0-0-0-0-1-1-0-0-0-x-x-x-91-5-S-3-N",
            "G",
            "You beat",
            "too few seeds",
        ),
        (
            "--game sungka --position 0-0-0-0-0-0-1-1-0-0-0-0-0-0-48-48-S-7-S",
            "G",
            "A draw",
            "last round",
        ),
    ] {
        let mut game = Game::start(&format!("{flags} --speed 20"));
        game.play(letter);
        game.assert_shows(score);
        game.assert_shows(reason);
        game.press("Rematch");
        assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
    }
}

#[test]
fn the_speed_setting_sets_the_pace() {
    let mut game = Game::for_two("");
    let mut frames_at = |speed| {
        game.press(&format!("Menu > Settings > {speed} > Back > Resume"));
        game.click_pit('A');
        let frames = game.wait_until("the move ends", |game| !game.is_busy());
        game.keys("u");
        frames as f32
    };
    assert!((3.5..4.5).contains(&(frames_at("0.5×") / frames_at("2×"))));
}

#[test]
fn volume_off_plays_nothing() {
    let voices = |path| {
        let mut game = Game::for_two("");
        game.press(path);
        game.play("A");
        let world = game.app.world_mut();
        let mut voices = world.query::<&PlaybackSettings>();
        voices.iter(world).map(|it| it.volume.to_linear()).fold(0.0, f32::max)
    };
    assert_eq!(voices("Menu > Settings > Off > Back > Resume"), 0.0);
    assert_eq!(voices("Menu > Settings > 50 > Back > Resume"), 0.25);
}

#[test]
fn high_contrast_leaves_no_dim_text() {
    let mut game = Game::for_two("");
    let dimmest = |game: &mut Game| {
        let world = game.app.world_mut();
        let mut texts = world.query::<(&Text, &TextColor)>();
        texts.iter(world).find(|(text, _)| text.contains("0 sows")).unwrap().1.luminance()
    };
    assert!(dimmest(&mut game) < 0.6);
    game.press("Menu > Settings > High contrast");
    assert!(dimmest(&mut game) > 0.99);
}

#[test]
fn help_is_about_the_game_on_the_table_or_the_one_being_set_up() {
    let mut game = Game::start("--game sungka");
    game.press("Menu > How to play");
    game.assert_shows("is burnt for that round");
    for (tab, words) in [
        ("Tips", "hole 1 ends in your ulo"),
        ("Levels", "Sharp"),
        ("Controls", "Gamepad"),
        ("Questions", "Can two of us play?"),
        ("Origins", "ohvalhu"),
    ] {
        game.press(tab);
        game.assert_shows(words);
    }
    game.press("Back > New match > Oware > Rules");
    game.assert_shows("The grand slam");
    game.press("Back");
    assert!(game.control("Oware").on);
}

#[test]
fn setup_can_be_left_even_before_the_first_move() {
    let mut game = Game::start(CAPTURE);
    game.press("Menu > New match > Back > Resume");
    assert_eq!(game.trace().len(), 1);
}

#[test]
fn presses_in_one_frame_cannot_pair_a_game_with_anothers_level() {
    let mut game = Game::start("");
    game.resize(Vec2::new(1000.0, 1600.0), 1.0);
    game.press("Options > Sungka");
    for label in ["Kalah", "Master", "Start together"] {
        let at = game.control(label).rect.unwrap().center();
        game.point(at);
        game.mouse(ButtonState::Pressed);
        game.mouse(ButtonState::Released);
    }
    game.frames(1);
    assert!(game.control("Kalah").on && !game.has_control("Master") && game.control("4").on);
}

#[test]
fn a_press_on_a_banner_reaches_nothing_under_it() {
    let mut game = Game::for_two("--size 320x568");
    game.paste(&format!("[Variant \"{}\"]", "long ".repeat(9)));
    let words = game.text_rect("long long");
    let overlap = |rect: Rect| Some(rect.intersect(words)).filter(|it| !it.is_empty());
    let mut pits = game.controls().into_iter().filter(|it| it.enabled && it.pit.is_some());
    game.click_at(pits.find_map(|it| overlap(it.rect?)).expect("it covers a pit").center());
    assert_eq!(game.moves(), "");
    assert!(!game.has_control("OK"));
}

#[test]
fn the_full_screen_setting_sets_the_windows_mode() {
    let mut game = Game::for_two("");
    for windowed in [false, true] {
        game.press("Menu > Settings > Full screen > Back > Resume");
        let window = game.app.world().get::<Window>(game.window).unwrap();
        assert_eq!(window.mode == WindowMode::Windowed, windowed);
    }
}

#[test]
fn oware_can_be_played_out_and_its_help_follows() {
    let mut game = Game::start("");
    game.press("Oware > Options > Keep playing > Rules");
    game.assert_shows("third time");
    assert!(!game.shows("second time"));
    game.press("Back > Play");
    assert!(!game.game().rules().majority_ends);
}
