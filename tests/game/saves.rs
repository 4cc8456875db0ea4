//! Nothing is lost.

use std::fs;

use mancala_rules::{Capture, Match, Pit, Record, Ruleset, Side};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use tempfile::TempDir;

use crate::driver::*;

/// A data folder as format 1 wrote it, with each file's text passed through `edit`.
fn sample(edit: impl Fn(String) -> String) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files("tests/data/saves/1".as_ref()) {
        fs::write(folder.path().join(name), edit(String::from_utf8(bytes).unwrap())).unwrap();
    }
    folder
}

#[test]
fn the_next_start_resumes_at_rest_even_from_mid_move() {
    let mut game = Game::for_two("--game sungka --turn-limit 3 --speed 20");
    game.play("AB");
    game.keys("u");
    game.click_pit('C');
    let (played, before) = (game.game().clone(), game.quit());
    let saved = files(before.path());
    assert!(String::from_utf8_lossy(saved.values().next().unwrap()).contains("undo_used: true"));

    let mut game = Game::start_in(before, "");
    game.frames(30);
    assert_eq!(*game.game(), played);
    game.assert_no_drift();
    game.assert_shows("2 sows");
    assert_eq!((game.trace().len(), game.output().sounds.len()), (1, 0));
    assert_eq!(files(game.quit().path()), saved, "opening changes nothing");
}

#[test]
fn the_redo_tail_and_the_computers_choices_survive() {
    let mut game = Game::start("--random-seed 9 --north easy --speed 30");
    game.play("A");
    let played = game.moves();
    game.keys("u");
    let mut game = game.reopen("--speed 30");
    game.keys("r");
    assert_eq!(game.moves(), played);
    game.keys("u");
    game.play("A");
    assert_eq!(game.moves(), played);
}

#[test]
fn a_finished_match_loads() {
    let mut game = Game::start(&format!("{GAME_END} --moves F")).reopen("");
    game.keys("Esc");
    game.assert_shows("Standard wins");
    game.assert_no_drift();
}

#[test]
fn a_match_of_over_600_moves_saves_loads_and_undoes() {
    const RULES: &str = "(name: \"Marathon\", pits: 9, seeds: 13, sow_own_store: true, \
        capture: Never, ending: NoMove, rounds: 7)";
    // Moves that bank the least make the longest rounds.
    let dawdle = |seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Match::new(Ruleset::from_ron(RULES).unwrap(), Side::South);
        while !game.position().is_over() {
            let banked = |pit: &Pit| {
                let next = game.rules().play_unchecked(game.position(), *pit, &mut ());
                (next.round(), next.score().of(pit.side()), random.random::<u8>())
            };
            game.play(game.legal_moves().into_iter().min_by_key(banked).unwrap()).unwrap();
        }
        game
    };
    let long = (0..1000).map(dawdle).find(|game| game.moves().len() > 600).unwrap();
    let mut game = Game::start("");
    game.paste(&Record::new(long.clone()).to_link(""));
    let mut game = game.reopen("");
    assert_eq!(*game.game(), long);
    game.keys("u");
    game.assert_no_drift();
}

#[test]
fn a_displaced_match_waits_in_the_menu() {
    let game = Game::for_two("--moves CF").reopen("--game oware --north human --moves A");
    let mut game = game.reopen("--game sungka").reopen("");
    assert_eq!(game.game().rules().name, "Sungka");
    game.press("Menu > Unfinished");
    assert!(game.has_control("Oware"));
    game.press("Kalah");
    assert_eq!(game.reopen("").moves(), "CF");
}

#[test]
fn watching_leaves_the_saved_match_alone() {
    let folder = Game::for_two("--moves CF").quit();
    let saved = files(folder.path());
    let mut game = Game::start_in(folder, "--watch --speed 100");
    game.wait_until("it has played", |game| game.moves().len() > 5);
    assert_eq!(files(game.quit().path()), saved);
}

#[test]
fn a_saved_match_that_is_given_to_the_computer_keeps_its_names_and_its_moves() {
    let mut game = Game::start("--speed 100");
    game.paste("[South \"Ana\"] [North \"Bo\"] 1. C F");
    game.press("Menu > Players");
    (0..2).for_each(|side| game.press_nth("Easy", side));
    game.press("Done > Resume");
    game.wait_until("it has played on", |game| game.moves().len() > 5);
    game.press("Pause");
    let watched = game.moves();
    game.keys("u u");
    assert!(game.moves().len() < watched.len(), "stepping back loses nothing either");

    let mut game = game.reopen("--speed 0.1");
    game.press("Pause");
    assert!(game.moves().starts_with(&watched), "{} lacks {watched}", game.moves());
    game.press("Players > Take over > Take over > Done");
    game.settle();
    assert!(game.shows("Ana") && game.shows("Bo"));
}

#[test]
fn every_setting_is_kept() {
    let switches = "Preview > Stars > Clockwise > Reduced > High contrast > Full screen";
    let mut game = Game::start("");
    game.press("Friends > Here > Sit face to face > Player 1");
    game.keys("A");
    game.press("Player 2");
    game.keys("B");
    game.press("Back > Live > Your name");
    game.keys("C");
    game.press("Back > Back > Play > Moves > Menu > Home > Watch > Show thinking");
    game.press(&format!("Menu > Settings > 2× > 25 > {switches} > Server for live play"));
    game.keys("x");
    game.press("Language > Español");
    let settings = |folder: &TempDir| {
        let text = String::from_utf8(files(folder.path()).remove("settings.ron").unwrap()).unwrap();
        Vec::from_iter(text.split_once("chosen_at").unwrap().0.lines().map(String::from))
    };
    let mut usual = Game::for_two("");
    usual.press("Menu > Settings > 75");
    let (usual, changed) = (settings(&usual.quit()), settings(&game.quit()));
    let is_setting = |line: &&String| line.starts_with("        ");
    let same: Vec<_> = changed.iter().filter(is_setting).filter(|it| usual.contains(it)).collect();
    assert_eq!(same, ["        joining: None,"]);
    assert!(changed.iter().any(|line| line.contains(r#"names: ("A", "B")"#)), "{changed:?}");
}

#[test]
fn settings_are_kept_but_the_speed_flag_is_not() {
    let mut game = Game::for_two("--speed 4");
    game.press("Menu > Settings > 25 > High contrast > Full screen > Preview");
    let mut game = game.reopen("");
    game.press("Menu > Settings");
    let on: Vec<_> = game.controls().into_iter().filter(|it| it.on).map(|it| it.label).collect();
    let unchanged = ["Stars in games with relays"];
    let changed = ["High contrast", "Full screen"];
    assert_eq!(on, [&["1×", "25"][..], &unchanged, &changed].concat());
}

#[test]
fn format_1_opens_whole_however_an_editor_saved_it() {
    for edit in [|text| text, |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let mut game = Game::start_in(sample(edit), "");
        assert!(!game.shows("set aside"));
        assert_eq!((game.moves().as_str(), game.game().rules().turn_limit), ("A", Some(2)));
        game.assert_shows("Sharp");
        assert!(game.control("Redo").enabled);
        game.press("Menu > Unfinished > Kalah");
        assert_eq!(
            (game.moves().as_str(), game.game().rules().capture),
            ("CF", Capture::FacingOrAlone)
        );
        game.assert_shows("Zoë's turn");
        game.press("Menu > Settings");
        assert!(game.control("2×").on && game.control("Reduced motion").on);
    }
}

#[test]
fn damaged_and_newer_files_are_set_aside_untouched() {
    let edits: [(fn(String) -> String, &str); 4] = [
        (|text| text[..text.len() / 2].into(), "is damaged"),
        (|_| String::new(), "is damaged"),
        (
            |text| text.replace("moves: \"", "moves: \"ff").replace("speed: 2.0", "speed: NaN"),
            "is damaged",
        ),
        (|text| text.replace("version: 1,", "version: 2, new: Unheard(of: [1]),"), "newer version"),
    ];
    for (edit, message) in edits {
        let folder = sample(edit);
        let before = files(folder.path());
        let mut game = Game::start_in(folder, "");
        let folder = game.folder().to_owned();
        game.wait_for(message);
        game.wait_until("all are set aside", |_| {
            files(&folder).keys().all(|it| it.contains("aside"))
        });
        game.press("OK > Play > Menu > Settings > Off");
        let after = files(game.quit().path());
        for (name, bytes) in before {
            assert_eq!(after[&name.replace(".ron", ".set-aside-1.ron")], bytes);
        }
    }
}

#[test]
fn without_storage_play_goes_on_with_one_notice() {
    // No folder can be made inside a file, whoever runs the test.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::for_two(&format!("--speed 30 --data-dir {}/saves", file.path().display()));
    game.wait_until("it says so", |game| game.shows("nothing is being saved"));
    game.play("CFb");
    game.frames(100);
    assert_eq!(game.moves(), "CFb");
    assert!(!game.shows("nothing is being saved"));
}

#[test]
fn every_unfinished_match_is_kept_until_it_is_deleted() {
    let mut game = Game::for_two("--speed 1000");
    fs::write(game.folder().join("my-rules.ron"), "mine").unwrap();
    for _ in 0..13 {
        game.play("A");
        game.press("Menu > New match > Play > Start");
    }
    let mut game = game.reopen("--seeds 3").reopen("");
    game.press("Menu > Unfinished > Delete > Cancel");
    assert_eq!(game.entries().len(), 13);
    game.press("Delete > Delete");
    assert_eq!(game.entries().len(), 12);
    let kept = files(game.quit().path());
    assert_eq!(kept.len(), 14, "twelve unfinished, the latest, and the stranger");
    assert_eq!(kept["my-rules.ron"], b"mine");
}

#[test]
fn an_unfinished_match_shows_its_age_and_with_rounds_those_won() {
    let mut game =
        Game::start(&format!("{ROUND_END} --moves G")).reopen("--moves C").reopen("--seeds 3");
    game.press("Menu > Unfinished");
    assert_eq!(
        game.entries(),
        [
            "Kalah, 1 sow · just now\nYou 1, Standard 0",
            "Sungka, round 2 of 7 · just now\nRounds won: You 0, Steady 1"
        ]
    );
}

#[test]
fn what_could_not_be_saved_is_saved_once_storage_works_again() {
    for quits_at_once in [false, true] {
        let parent = TempDir::new().unwrap();
        let (obstacle, folder) = (parent.path().join("disk"), parent.path().join("disk/saves"));
        fs::write(&obstacle, "").unwrap();
        let flags = format!("--speed 100 --data-dir {}", folder.display());
        let mut game = Game::start(&format!("{GAME_END} {flags}"));
        game.wait_for("nothing is being saved");
        game.play("F");
        game.press("Menu");
        game.assert_shows("Nothing is being saved");
        game.press("New match > Play");
        game.play("C");
        fs::remove_file(&obstacle).unwrap();
        if !quits_at_once {
            game.wait_for("Saving works again");
        }
        let mut game = game.reopen(&flags);
        assert_eq!(game.moves(), "C");
        game.press("Menu > Home > History");
        game.wait_until("it is listed", |game| game.has_control("Lost 21–27"));
    }
}

#[test]
fn temporary_files_that_a_kill_left_are_removed() {
    let folder = TempDir::new().unwrap();
    for name in [".match-25d28a98f20402b7.ron.Ab3xY9", ".settings.ron.000aaa", ".mine.ron.backup"] {
        fs::write(folder.path().join(name), "(").unwrap();
    }
    let left = files(Game::start_in(folder, "").quit().path());
    assert_eq!(Vec::from_iter(left.keys()), [".mine.ron.backup"]);
}

#[test]
fn a_file_that_cannot_be_set_aside_is_not_said_to_be_and_is_never_written_over() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.ron"), "(").unwrap();
    // Nothing can be written while the lock cannot be made, whoever runs the test.
    fs::create_dir(folder.path().join(".lock")).unwrap();
    let mut game = Game::start_in(folder, "");
    game.wait_for("is left where it is");
    assert!(!game.shows("set aside"));
    fs::remove_dir(game.folder().join(".lock")).unwrap();
    game.press("OK > Play > Menu > Settings > Off");
    assert_eq!(files(game.quit().path())["settings.set-aside-1.ron"], b"(");
}
