//! The computer playing itself.

use bevy::app::AppExit;

use crate::driver::*;

/// With a random seed among the flags, the match is the same, and so is its pace.
fn start(flags: &str) -> Game {
    let mut game = Game::start(&format!("--watch {flags}"));
    game.waits_for_the_computer = true;
    game
}

fn watch(flags: &str) -> Game {
    let mut game = start(&format!("--speed 1000 {flags}"));
    game.wait_until("it quits", |game| game.app.should_exit() == Some(AppExit::Success));
    game
}

fn results(game: &mut Game) -> Vec<String> {
    game.trace().into_iter().filter(|line| line.contains(':')).collect()
}

/// The matches that South and North have won, as their plates have them.
fn tally(game: &mut Game) -> [usize; 2] {
    let mut nodes = game.accessibility();
    nodes.retain(|(_, node)| !node.is_hidden());
    let mut labels: Vec<_> =
        nodes.iter().filter_map(|(_, node)| node.label().or(node.value())).collect();
    labels.retain(|it| it.starts_with("Matches won by"));
    // North has the usual level in these tests.
    labels.sort_by_key(|it| it.contains("Standard"));
    [0, 1].map(|side| labels[side].rsplit(' ').next().unwrap().parse().unwrap())
}

#[test]
fn two_neighbouring_levels_meet_unless_a_seat_is_given() {
    for (flags, names) in [
        ("", ["Keen", "Standard"]),
        ("--game sungka", ["Keen", "Steady"]),
        ("--south hard", ["Hard", "Standard"]),
        ("--north easy", ["Standard", "Easy"]),
    ] {
        let mut game = start(flags);
        let [south, north] = names.map(|name| game.text_rect(name));
        assert!(north.max.y < south.min.y, "{flags}");
    }
}

#[test]
fn a_big_moment_is_told_for_as_long_at_any_speed() {
    for speed in [1, 8] {
        let mut game = start(&format!("{CAPTURE} --south easy --random-seed 1 --speed {speed}"));
        game.assert_shows("Easy leads by 4.");
        game.wait_for("Easy captures 8 seeds!");
        let frames = game.wait_until("it goes", |game| !game.shows("Easy captures 8 seeds!"));
        assert!(frames >= 120, "{frames} frames at {speed}×");
    }
}

#[test]
fn it_plays_match_after_match_with_a_tally_and_repeats_from_a_seed() {
    let mut game = watch("--matches 3 --random-seed 4 --south easy");
    let played = results(&mut game);
    assert_eq!(played.len(), 3);
    assert!(played[0] != played[1] || played[1] != played[2], "matches vary");
    let wins = |side: usize| {
        let won = |line: &&String| {
            let score: Vec<u8> =
                line.split([' ', ':']).skip(1).map(|n| n.parse().unwrap()).collect();
            score[side] > score[1 - side]
        };
        played.iter().filter(won).count()
    };
    game.assert_shows(&format!("Matches so far: Easy {}–{} Standard", wins(0), wins(1)));
    assert_eq!(results(&mut watch("--matches 3 --random-seed 4 --south easy")), played);
}

#[test]
fn it_goes_on_by_itself_between_rounds() {
    assert!(
        watch("--game sungka --matches 1 --random-seed 1 --rounds 2").game().position().is_over()
    );
}

#[test]
fn it_pauses_in_mid_flight_and_steps_one_move_at_a_time() {
    let mut game = start("--random-seed 1");
    game.wait_until("seeds are in hand", |game| game.shows("3 in hand"));
    game.press("Pause");
    game.frames(2);
    let frozen = game.seeds();
    game.frames(100);
    assert_eq!(game.seeds(), frozen);
    for moves in 1..=3 {
        game.keys("s");
        game.wait_until("the move is played", |game| game.trace().len() > moves);
        game.wait_until("it rests", |game| game.is_resting());
        assert_eq!((game.moves().len(), game.trace().len()), (moves, moves + 1));
        game.assert_no_drift();
    }
    game.press("Play");
    game.wait_until("it plays on", |game| game.moves().len() > 4);
}

#[test]
fn its_speed_and_levels_can_be_changed_and_a_side_taken_over() {
    let mut game = start("--random-seed 1");
    game.press("1× > 2× > 4×");
    assert!(game.has_control("8×"));
    game.press("Players > Easy > Done");
    game.assert_shows("Grabs the most seeds");
    game.wait_until("it has begun", |game| game.moves().len() > 3);
    game.press("Players");
    let moves = game.moves();
    game.press_nth("Take over", 1);
    game.press("Done");
    game.settle();
    game.frames(20);
    game.assert_shows("Your turn");
    assert!(game.moves().starts_with(&moves));
    game.assert_no_drift();
}

#[test]
fn setup_can_start_one() {
    let mut game = Game::start("");
    game.press("Watch");
    game.wait_until("both sides have moved", |game| game.moves().contains(char::is_lowercase));
    assert!(game.has_control("Pause"));
}

#[test]
fn one_that_is_started_from_another_has_a_tally_of_its_own() {
    let mut game = start("--speed 100 --random-seed 4");
    game.wait_for("Matches so far");
    game.wait_until("the next has begun", |game| game.moves().len() == 2);
    assert_ne!(tally(&mut game), [0, 0]);
    game.keys("p");
    game.press("Menu > New match");
    game.press("Watch");
    assert_eq!(tally(&mut game), [0, 0]);
    assert!(game.has_control("Pause"));
}

#[test]
fn a_click_on_a_paused_demo_does_not_skip_the_next_step() {
    let mut game = start("--random-seed 1");
    game.keys("s");
    game.wait_until("the move is played", |game| game.trace().len() > 1);
    game.wait_until("it rests", |game| game.is_resting());
    game.click_pit('A');
    game.keys("s");
    game.wait_until("the next move is animated", |game| game.shows("in hand"));
    assert_eq!(game.moves().len(), 2);
}

#[test]
fn it_waits_for_an_analysis_or_a_review_as_it_was() {
    let mut game = start("--speed 100 --random-seed 4");
    game.wait_until("a match has ended", |game| game.turn() == Turn::MatchOver);
    game.wait_until("the next has begun", |game| game.moves().len() == 2);
    game.keys("p");
    game.press("100×");
    game.frames(2);
    let (moves, wins) = (game.moves(), tally(&mut game));
    assert_ne!(wins, [0, 0]);
    for visit in ["Analyse", "Review"] {
        game.press(&format!("Menu > {visit} > Leave"));
        game.frames(50);
        game.assert_shows("Paused");
        assert_eq!((game.moves(), tally(&mut game)), (moves.clone(), wins));
        assert!(game.has_control("0.5×"));
    }
}
