//! A match played by sending a link after each turn.

use mancala_rules::Record;

use crate::driver::*;

// One of each kind of link that has been sent. They must always open.
const WITHOUT_ID: &str = include_str!("../data/links/without-id.txt");
const SECRET_CHOICE: &str = include_str!("../data/links/secret-choice.txt");
const WITH_ID: &str = include_str!("../data/links/with-id.txt");

fn link_of(game: &mut Game) -> String {
    game.press("Send");
    game.output().clipboard.clone()
}

fn send(from: &mut Game, to: &mut Game) {
    to.paste(&link_of(from));
    assert!(!to.has_control("Open"), "there is nothing to ask");
}

/// Plays a turn, and has the friend watch it. Returns its link.
fn turn(from: &mut Game, moves: &str, to: &mut Game) -> String {
    from.play(moves);
    send(from, to);
    to.settle();
    from.output().clipboard.clone()
}

fn begin(choices: &str) -> [Game; 2] {
    let mut first = Game::start("--speed 20");
    first.press(&format!("Friends > By link > {choices}"));
    [first, Game::start("--speed 20")]
}

fn has_other_matches(game: &mut Game) -> bool {
    game.press("Menu");
    let has_others = game.has_control("Unfinished");
    game.press("Resume");
    has_others
}

#[test]
fn each_link_replays_the_friends_turn_and_one_button_sends_the_next() {
    let [mut ana, mut bo] = begin("Play");
    ana.play("C");
    assert!(!ana.has_control("Send"), "the turn goes on");
    ana.play("F");
    send(&mut ana, &mut bo);
    assert_eq!((bo.moves().as_str(), bo.turn()), ("C", Turn::Sowing));
    assert!(bo.centre('a').y > bo.centre('A').y);
    bo.settle();
    assert_eq!(bo.trace()[1..], [ana.trace().pop().unwrap()], "a link is traced once");
    assert!(!bo.has_control("Send"));

    bo.play("a");
    send(&mut bo, &mut ana);
    ana.press("Skip");
    ana.settle();
    assert_eq!((ana.moves().as_str(), ana.turn()), ("CFa", Turn::Waiting));
    ana.assert_no_drift();
    ana.press("Menu");
    assert!(!ana.has_control("Unfinished"), "it is still the one match");
}

#[test]
fn closing_the_game_during_the_replay_loses_no_move() {
    let [mut ana, mut bo] = begin("Play");
    ana.play("CF");
    send(&mut ana, &mut bo);
    assert_eq!(bo.reopen("").moves(), "CF");
}

#[test]
fn two_matches_that_began_alike_stay_apart() {
    let [mut ana, mut bo] = begin("Play");
    let mut cy = Game::start("--speed 20");
    turn(&mut ana, "CF", &mut bo);
    ana.press("Menu > Home > Friends > By link > Play > Start");
    turn(&mut ana, "CF", &mut cy);
    turn(&mut bo, "a", &mut ana);
    let mut ana = ana.reopen("--speed 20");
    assert_eq!(ana.moves(), "CFa");
    ana.press("Menu > Unfinished");
    assert_eq!(ana.entries().len(), 1);
    ana.press("Kalah");
    assert_eq!(ana.moves(), "CF");
    turn(&mut cy, "c", &mut ana);
    assert_eq!(ana.moves(), "CFc");
    ana.press("Menu > Unfinished");
    assert_eq!(ana.entries().len(), 1);
    ana.press("Kalah");
    assert_eq!(ana.moves(), "CFa");
}

#[test]
fn both_names_travel() {
    let (mut ana, mut bo) = (Game::start("--speed 20"), Game::start("--speed 20"));
    ana.press("Friends > By link > Your name");
    ana.keys("A n a");
    ana.press("Play");
    turn(&mut ana, "CF", &mut bo);
    ana.assert_shows("Friend's turn");
    bo.assert_shows("Ana");
    bo.press("Your name > Your name");
    bo.keys("B o");
    bo.press("Done");
    assert!(!bo.has_control("Your name"));
    turn(&mut bo, "a", &mut ana);
    bo.assert_shows("Ana's turn");
    ana.play("A");
    ana.assert_shows("Bo's turn");

    bo.paste(WITHOUT_ID);
    bo.press("Open");
    bo.settle();
    bo.assert_shows("Your turn");
    bo.assert_shows("Bo");
}

#[test]
fn the_friends_row_cannot_be_played_and_undo_leaves_their_move_to_them() {
    let [mut ana, mut bo] = begin("Play");
    turn(&mut ana, "CF", &mut bo);
    ana.play("a");
    ana.keys("1");
    let mut ana = ana.reopen("--speed 20");
    ana.play("a");
    assert!(ana.moves() == "CF" && ana.has_control("Send"));
    assert!(ana.controls().iter().all(|it| it.pit.is_none() || !it.enabled));

    turn(&mut bo, "a", &mut ana);
    ana.press("Undo");
    assert_eq!((ana.moves().as_str(), ana.turn()), ("C", Turn::Waiting));
    ana.press("Redo");
    assert_eq!(ana.moves(), "CFa");
}

#[test]
fn an_older_link_leads_to_the_later_position_and_says_so() {
    let [mut ana, mut bo] = begin("Play");
    let first = turn(&mut ana, "CF", &mut bo);
    turn(&mut bo, "a", &mut ana);
    bo.press("Menu > Home > Oware > Play > Start");
    bo.paste(&first);
    bo.assert_shows("out of date");
    assert_eq!(bo.moves(), "CFa");
    bo.press("OK");
    assert!(!has_other_matches(&mut bo));
}

#[test]
fn so_does_one_of_a_match_that_is_in_the_history() {
    let mut players = begin("Options > 3 > Done > Play");
    let mut links = Vec::new();
    while !players[0].game().position().is_over() {
        let [mover, friend] = &mut players;
        while !mover.has_control("Send") {
            mover.play(&mover.game().legal_moves()[0].to_string());
        }
        links.push(turn(mover, "", friend));
        players.reverse();
    }
    for game in players {
        let ended = game.game().clone();
        let mut game = game.reopen("--game oware").reopen("");
        game.paste(&links[0]);
        game.wait_for("out of date");
        assert_eq!(*game.game(), ended);
        let mut game = game.reopen("");
        assert!(!game.has_control("Continue"));
        game.press("History");
        game.wait_until("it is listed once", |game| game.entries().len() == 1);
    }
}

#[test]
fn a_turn_that_was_played_anew_opens_beside_the_first() {
    let [mut ana, mut bo] = begin("Play");
    turn(&mut ana, "CF", &mut bo);
    ana.press("Undo");
    ana.play("A");
    bo.paste(&link_of(&mut ana));
    bo.assert_shows("your copy is kept");
    bo.press("Open");
    bo.settle();
    turn(&mut bo, "a", &mut ana);
    assert_eq!(ana.moves(), "CAa");
    assert!(has_other_matches(&mut bo) && !has_other_matches(&mut ana));
}

#[test]
fn a_restart_is_another_match_for_both() {
    let [mut ana, mut bo] = begin("Play");
    turn(&mut ana, "CF", &mut bo);
    turn(&mut bo, "a", &mut ana);
    ana.press("Menu > Restart");
    ana.assert_shows("will wait");
    ana.press("Restart");
    ana.play("CF");
    bo.paste(&link_of(&mut ana));
    bo.press("Open");
    bo.settle();
    assert_eq!(bo.moves(), "CF");
    turn(&mut bo, "c", &mut ana);
    assert_eq!(ana.moves(), "CFc");
    assert!(has_other_matches(&mut ana) && has_other_matches(&mut bo));
}

#[test]
fn a_link_of_each_kind_opens() {
    let mut game = Game::start("--speed 20");
    game.paste(WITH_ID);
    game.settle();
    assert_eq!(game.moves(), "CFaA");
    game.assert_shows("Your turn");
    game.assert_shows("Bo");
    game.play("c");
    let mut reply = Record::from_link(&link_of(&mut game)).unwrap();
    assert_eq!(reply.take_match_id(), Some(0x1234_abcd_5678_ef90));

    let mut game = Game::start("--speed 20");
    game.paste(WITHOUT_ID);
    game.settle();
    assert_eq!(game.moves(), "CF");
    game.assert_shows("Ana");
}

#[test]
fn a_start_together_gives_way_to_taking_turns() {
    let mut game = Game::start("");
    game.press("Sungka > Options > Start together > Back > Friends > By link");
    game.assert_shows("cannot keep a choice secret");
    game.press("Play");
    assert!(!game.game().rules().together);
}

#[test]
fn one_that_was_begun_by_link_goes_on_with_its_choice_unseen() {
    let mut bo = Game::start("--speed 20");
    bo.paste(SECRET_CHOICE);
    assert!(bo.turn() == Turn::Waiting && !bo.has_any_mark(Sign::LastMove));
    assert!(!bo.trace().last().unwrap().starts_with('D'));
    let mut bo = bo.reopen("--speed 20");
    bo.play("c");
    assert_eq!(bo.moves(), "Dc");
}

#[test]
fn with_no_known_site_a_message_to_paste_is_copied() {
    let mut game = Game::start("--speed 20");
    game.paste(WITHOUT_ID);
    game.settle();
    game.play("a");
    let message = link_of(&mut game);
    assert!(message.starts_with("Paste this message") && !message.contains("http"), "{message}");
    let mut friend = Game::start("--speed 20");
    friend.paste(&message);
    friend.settle();
    assert_eq!(friend.moves(), "CFa");
}
