//! Mangala and Toguz kumalak on the table.

use bevy::{input::touch::TouchPhase, prelude::*};
use mancala_rules::{Bowl, Side};

use crate::driver::*;

#[test]
fn a_tuzdik_is_made_marked_with_its_owner_and_refused() {
    let mut game = Game::for_two(TUZDIK);
    game.click_pit('I');
    game.wait_for("Tuzdik!");
    game.watch_it_out();
    game.assert_no_drift();
    game.assert_counts_are_shown();
    assert!(game.marks().contains(&Mark::Tuzdik(pit('b'), "South".into())));
    let (tuzdik, texts) = (game.bowl_rect(pit('b')).inflate(30.0), game.texts());
    assert!(texts.iter().any(|(text, at)| text == "South" && tuzdik.contains(at.center())));
    game.play("b");
    assert_eq!(game.moves(), "I");
    game.assert_shows("tuzdik");
    game.press("Undo");
    assert!(!game.has_any_mark(Sign::Tuzdik));
}

#[test]
fn a_seed_lands_in_a_tuzdik_and_goes_on_to_its_owner() {
    let mut game = Game::for_two(TRIBUTES);
    game.click_pit('G');
    let paid = [('H', Side::North), ('c', Side::South)].map(|(letter, owner)| {
        let lying = |game: &mut Game| {
            game.seeds().into_iter().find(|it| it.bowl == Some(pit(letter).into()))
        };
        game.wait_until("a seed is in the tuzdik", |game| lying(game).is_some());
        (lying(&mut game).unwrap().entity, Some(Bowl::Store(owner)))
    });
    game.watch_it_out();
    game.assert_no_drift();
    let seeds: Vec<_> = game.seeds().iter().map(|it| (it.entity, it.bowl)).collect();
    assert!(paid.iter().all(|seed| seeds.contains(seed)));
}

#[test]
fn whoever_goes_out_in_mangala_is_brought_the_rest() {
    let mut game = Game::for_two("--game mangala --position 0-0-0-0-0-1-2-2-2-2-2-2-15-20-S");
    game.play("F");
    game.watch_it_out();
    game.assert_no_drift();
    assert_eq!(game.trace().last().unwrap(), "F 28:20");
}

#[test]
fn every_pit_of_toguz_kumalak_takes_a_finger_on_a_phone() {
    let mut game = Game::for_two("--game toguz --speed 100");
    game.resize(Vec2::new(360.0, 640.0), 3.0);
    let pits: Vec<_> = game.controls().into_iter().filter(|it| it.pit.is_some()).collect();
    assert_eq!(pits.len(), 18);
    assert!(pits.iter().all(|it| it.rect.unwrap().size().min_element() >= 44.0), "{pits:?}");
    for letter in "Ia".chars() {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            game.touch(phase, game.centre(letter));
        }
        game.watch_it_out();
        game.look();
    }
    assert_eq!(game.moves(), "Ia");
}

#[test]
fn a_tuzdik_can_be_set_up_for_analysis() {
    let mut game =
        Game::for_two("--game toguz --position 9-9-9-9-9-9-9-9-9-9-0-9-9-9-9-9-9-9-9-0-S");
    game.press("Menu > Analyse > Set up > Remove");
    game.click_pit('b');
    assert_eq!(game.game().position().tuzdik(Side::South), Some(pit('b')));
    game.press("Add");
    game.click_pit('b');
    assert_eq!(game.game().position().tuzdik(Side::South), None);
}

#[test]
fn a_players_file_opens_as_a_list_with_results_and_is_saved_as_pgn() {
    let game = |moves| format!("[White \"Ana\"]\n[Black \"Bo\"]\n\n{moves}\n\n");
    let resigned = game("1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25 0-1");
    let rounds = String::from_iter((0..15_000).map(|it| format!("[Round \"{it}\"]\n{resigned}")));
    let file = [game("1. 77 1-0"), game("1-0"), rounds].concat();
    assert!(file.len() > 1 << 20);
    let mut game = Game::for_two("");
    game.drop_file("games.pgn", file);
    game.wait_for("Page 1 of 751");
    game.assert_shows("Game 1");
    assert_eq!(game.entries().len(), 20);
    assert!(game.entries()[0].contains("Ana won") && game.entries()[1].contains("Bo won"));
    game.press("Next > 22.");
    game.assert_shows("Bo won");
    game.press("Menu > Share > Save");
    game.frames(1);
    let (name, text) = game.output().saved_files.pop().unwrap();
    assert!(
        name.ends_with(".pgn") && text.contains("4. 68X") && text.ends_with("0-1\n"),
        "{name} {text}"
    );
}
