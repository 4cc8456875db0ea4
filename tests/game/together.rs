//! Sungka's start together: two secret choices, then two hands on the board at once.

use bevy::prelude::*;
use mancala_rules::{OtherHand, Record};

use crate::driver::*;

const TOGETHER: &str = "--game sungka --together";

fn two_people(moves: &str) -> Game {
    Game::for_two(&format!("{TOGETHER} --moves {moves}"))
}

/// All that the screen and the trace show or say, and where the focus is.
fn everything_shown(game: &mut Game) -> String {
    let mut seeds: Vec<_> = game.seeds().iter().map(|it| format!("{:?}", it.at)).collect();
    let mut texts: Vec<_> = game.texts().iter().map(|it| format!("{it:?}")).collect();
    let spoken = game.accessibility().into_iter();
    texts.extend(spoken.map(|(_, node)| format!("{:?} {:?}", node.label(), node.value())));
    seeds.sort();
    texts.sort();
    format!("{seeds:?} {texts:?} {:?} {:?} {:?}", game.controls(), game.trace(), game.marks())
}

#[test]
fn options_offer_it_for_sungka_and_taking_turns_stays_the_default() {
    let mut game = Game::start("");
    game.press("Options");
    assert!(!game.has_control("Start together"));
    game.press("Sungka");
    assert!(game.control("Take turns").on);
    game.press("Start together > Play");
    assert_eq!(game.game().position().other_hand(), Some(OtherHand::Choosing));
    game.press("Menu > New match");
    assert!(game.control("Start together").on);
}

#[test]
fn nothing_on_screen_tells_which_hole_the_first_of_two_people_chose() {
    let shown = ["Tab Enter", "Tab Right Right Right Right Enter"].map(|keys| {
        let mut game = two_people("-");
        game.keys(keys);
        game.settle();
        assert_eq!((game.moves().len(), game.turn()), (1, Turn::HandOver));
        let on_the_card = everything_shown(&mut game);
        game.look();
        game.keys("Enter");
        game.settle();
        assert_eq!(game.turn(), Turn::Waiting);
        game.keys("Right");
        game.frames(60);
        let on_the_board = everything_shown(&mut game);
        game.play("c");
        (game.moves(), on_the_card, on_the_board)
    });
    assert_ne!(shown[0].0, shown[1].0);
    assert_eq!((&shown[0].1, &shown[0].2), (&shown[1].1, &shown[1].2));
}

#[test]
fn a_choice_that_waits_is_in_no_review_analysis_or_export() {
    for flags in ["--north human --moves D", "--first north --moves d", "--north human --moves AaD"]
    {
        let mut game = Game::start(&format!("{TOGETHER} {flags}"));
        let played = flags.rsplit(' ').next().unwrap();
        let open = &played[..played.len() - 1];
        assert!(matches!(game.game().position().other_hand(), Some(OtherHand::Chosen(_))));
        assert!(!game.trace().last().unwrap().starts_with(played));

        game.press("Menu > Share > Copy record");
        assert_eq!(Record::parse(&game.output().clipboard).unwrap().game().moves_text(), open);
        game.press("Copy link");
        assert_eq!(Record::from_link(&game.output().clipboard).unwrap().game().moves_text(), open);
        game.press("Back > Analyse");
        assert_eq!(game.moves(), open);
        game.press("Leave > Menu");
        assert_eq!(game.has_control("Review"), !open.is_empty());
        if !open.is_empty() {
            game.press("Review");
            game.keys("Right Right Right Right");
            game.watch_it_out();
            assert_eq!(game.moves(), open);
        }

        let mut game = game.reopen("--speed 100");
        game.keys("3");
        assert!(game.moves().starts_with(played), "the choice still counts");
    }
}

#[test]
fn its_link_opens_for_two_people_at_one_device() {
    let mut game = two_people("-");
    game.press("Menu > Share > Copy link");
    let mut other = Game::start("");
    other.paste(&game.output().clipboard.clone());
    other.play("D");
    assert_eq!(other.turn(), Turn::HandOver);
}

#[test]
fn the_first_is_told_to_choose_in_secret() {
    two_people("-").assert_shows("look away");
}

#[test]
fn the_computer_chooses_the_same_whatever_was_chosen_but_not_in_every_match() {
    let answer = |letter: char, seed: u32| {
        let mut game = Game::start(&format!("{TOGETHER} --random-seed {seed}"));
        game.click_pit(letter);
        game.wait_until("it has chosen", |game| game.moves().len() == 2);
        game.moves().pop().unwrap()
    };
    let first = answer('A', 1);
    assert_eq!(answer('E', 1), first);
    assert!((2..12).any(|seed| answer('A', seed) != first));
}

#[test]
fn both_hands_drop_in_the_same_beats() {
    let mut game = two_people("B");
    game.click_pit('b');
    game.wait_for("Together!");
    assert!(game.has_mark(Sign::Chosen, 'B') && game.has_mark(Sign::Chosen, 'b'));
    game.wait_for("South: 7");
    game.assert_shows("North: 7");
    // These choices mirror each other, so the two rows must too, in every frame.
    let frames = game.wait_until("the move ends", |game| {
        let seeds = game.seeds();
        let count = |letter| seeds.iter().filter(|it| it.bowl == Some(pit(letter).into())).count();
        assert_eq!(
            Vec::from_iter("ABCDEFG".chars().map(count)),
            Vec::from_iter("abcdefg".chars().map(count))
        );
        !game.is_busy()
    });
    assert!(frames > 100);
    game.frames(1);
    game.assert_no_drift();
}

#[test]
fn a_hand_waits_with_its_seeds_through_a_restart_an_undo_and_a_link() {
    let assert_waits = |game: &mut Game| {
        let Some(OtherHand::Holding { seeds, over }) = game.game().position().other_hand() else {
            panic!("no hand waits after {}", game.moves())
        };
        game.frames(1);
        game.assert_no_drift();
        game.assert_shows(&format!("North: {seeds}"));
        let held: Vec<_> = game.seeds().into_iter().filter(|it| it.bowl.is_none()).collect();
        let middle = held.iter().map(|it| it.at).sum::<Vec2>() / f32::from(seeds);
        assert_eq!(held.len(), usize::from(seeds));
        assert!(game.bowl_rect(over).inflate(40.0).contains(middle));
    };
    let mut game = two_people("A");
    game.play("c");
    assert_waits(&mut game);
    let mut game = game.reopen("");
    assert_waits(&mut game);
    game.play("A");
    assert_eq!(game.trace().last().unwrap(), "AcA 1-1-10-10-0-10-10-9-9-2-1-10-2-10-10-3-N-1-S");
    game.press("Undo");
    assert_waits(&mut game);
    game.press("Menu > Share > Copy link");
    let mut other = Game::for_two("");
    other.paste(&game.output().clipboard.clone());
    other.settle();
    assert_waits(&mut other);
}

#[test]
fn two_people_take_both_choices_back_at_once() {
    let mut game = two_people("Bb");
    game.press("Undo");
    assert_eq!(game.moves(), "");
    game.press("Redo");
    assert_eq!(game.moves(), "Bb");
    game.assert_no_drift();
}

#[test]
fn no_seed_drifts_in_any_corner_of_it() {
    for moves in ["AcCG", "AcCAG", "CcBbFf", "AgBbfeF", "AgCcBEFDbadEGEebaCFB"] {
        let mut game = Game::for_two(&format!("{TOGETHER} --speed 30"));
        for letter in moves.chars() {
            game.keys(&pit(letter).number().to_string());
            game.watch_it_out();
            game.assert_no_drift();
        }
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn a_hint_and_a_review_reach_across_it() {
    let mut game =
        Game::start(&format!("{TOGETHER} --first north --seeds 3 --rounds 1 --speed 300"));
    game.settle();
    assert!(game.hint().is_ascii_uppercase());
    while game.turn() != Turn::MatchOver {
        let first = game.game().legal_moves()[0];
        game.play(&first.to_string());
    }
    let played = game.game().clone();
    game.press("Review");
    for moves in 1..=3 {
        game.keys("Right");
        game.watch_it_out();
        assert_eq!(game.game().position(), &played.positions()[moves]);
        game.assert_no_drift();
    }
}
