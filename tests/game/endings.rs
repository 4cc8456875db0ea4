//! How the end of a match is staged.

use crate::driver::*;

/// Where a number is written over the table, once it has run up.
fn place_of(game: &mut Game, number: &str) -> f32 {
    game.wait_until("it rests", |game| game.is_resting());
    let large = game.writings().into_iter().filter(|it| it.text == number);
    large.max_by(|a, b| a.rect.height().total_cmp(&b.rect.height())).unwrap().rect.min.x
}

fn count(game: &mut Game, text: &str) -> usize {
    game.texts().iter().filter(|it| it.0 == text).count()
}

#[test]
fn the_scores_run_up_while_the_buttons_already_work() {
    let mut game = Game::start(&format!("{WIN} --north easy"));
    game.play("F");
    game.assert_shows("You beat Easy");
    let at_first = count(&mut game, "25");
    game.wait_until("it rests", |game| game.is_resting());
    assert_eq!(count(&mut game, "25"), at_first + 1);

    game.press("Undo");
    game.play("F");
    game.press("Play Casual");
    assert_eq!((game.turn(), game.moves().as_str()), (Turn::Waiting, ""));
}

#[test]
fn with_reduced_motion_the_scores_are_there_at_once() {
    let mut game = Game::start(WIN);
    game.press("Menu > Settings > Reduce");
    game.keys("Esc Esc");
    game.play("F");
    let at_first = count(&mut game, "25");
    game.wait_until("it rests", |game| game.is_resting());
    assert_eq!(count(&mut game, "25"), at_first);
}

#[test]
fn the_players_own_score_comes_first() {
    for (flags, letter, [own, other]) in
        [(WIN, "F", ["25", "23"]), (GAME_END, "F", ["21", "27"]), (ROUND_END, "G", ["38", "60"])]
    {
        let mut game = Game::start(flags);
        game.play(letter);
        assert!(place_of(&mut game, own) < place_of(&mut game, other), "{flags}");
    }
}

#[test]
fn a_loss_tells_of_the_players_own_best_moment_and_leads_to_the_review() {
    let mut game = Game::start(BLUNDER);
    game.assert_shows("You made 4 moves in a row");
    game.keys("Tab");
    assert_eq!(game.focused().unwrap().label, "Review");
}
