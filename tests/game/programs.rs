//! Other programs as players.

use std::fs;

use bevy::app::AppExit;
use mancala::harness::Harness;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Match, Record, Ruleset, Side};
use tempfile::TempDir;

use crate::driver::*;

/// The starter under this name, as a flag's value. `choose` is what it does at each move.
pub fn starter(folder: &TempDir, name: &str, choose: &str) -> String {
    let path = folder.path().join(format!("{name}.py"));
    let code = include_str!("../../bots/starter.py").replace("return random.choice(legal)", choose);
    fs::write(&path, code).unwrap();
    format!("uci:python3{SPACE}'{}'", path.display())
}

/// It fails in this way at its first move ever, and after that plays its first legal one.
pub fn failing_once(fault: &str) -> String {
    format!(
        "mark = Path(__file__ + '.failed')\n    if not mark.exists():\n        mark.touch()\n        \
         {fault}\n    return legal[0]"
    )
}

#[test]
fn a_person_plays_a_program_under_its_own_name_and_is_shown_no_evaluation() {
    let bots = TempDir::new().unwrap();
    let ana = starter(&bots, "ana", "return legal[-1]");
    let mut game = Game::start(&format!("--north {ana} --speed 100"));
    game.assert_shows("ana");
    game.play("A");
    assert!(game.moves() == "Af" && !game.shows("evaluation"));
    game.press("Undo");
    game.play("B");
    assert_eq!(game.moves(), "Bf");
    game.press("Menu > Share and open > Copy record");
    assert_eq!(Record::parse(&game.output().clipboard).unwrap().name(Side::North), Some("ana"));
}

#[test]
fn two_programs_are_watched_with_their_evaluations_to_the_end() {
    let bots = TempDir::new().unwrap();
    let ana =
        starter(&bots, "ana", "report(3.5 if 'S' in board.text else -2)\n    return legal[0]");
    let mut game =
        Game::start(&format!("--south {ana} --north {ana} --watch --matches 1 --speed 200"));
    game.wait_for("Its evaluation: +3.5");
    game.wait_for("Its evaluation: −2");
    game.assert_shows("ana 2");
    game.wait_until("it quits", |game| game.app.should_exit() == Some(AppExit::Success));
    let mut expected = Match::new(Ruleset::default(), Side::South);
    while let Some(&first) = expected.legal_moves().first() {
        expected.play(first).unwrap();
    }
    assert_eq!(game.moves(), expected.moves_text());
}

#[test]
fn a_failing_program_gets_a_notice_and_can_be_started_anew() {
    for (fault, notice, north) in [
        ("return 9", "ana played “9”, which is not a legal move.", "human"),
        ("sys.exit()", "ana ended without making its move.", "easy"),
    ] {
        let bots = TempDir::new().unwrap();
        let ana = starter(&bots, "ana", &failing_once(fault));
        let mut game = Game::start(&format!("--south {ana} --north {north}"));
        game.wait_for(notice);
        game.press("OK");
        assert!(game.shows("ana has stopped") && game.moves().is_empty());
        game.press("Try again");
        game.wait_until("it has moved", |game| game.moves() == "A");
    }
}

#[test]
fn a_script_is_not_left_waiting_for_a_program_that_fails() {
    let bots = TempDir::new().unwrap();
    let ana = starter(&bots, "ana", "sys.exit()");
    let mut game = Game::start(&format!("--south {ana} --watch --matches 1"));
    game.wait_until("it quits", |game| game.app.should_exit() == Some(AppExit::error()));
    let refusal = Harness::start(&["--north", "uci:./no-such-bot"], false).err().unwrap();
    assert!(refusal.starts_with("--north: ./no-such-bot cannot start"), "{refusal}");
}

#[cfg(unix)]
#[test]
fn no_save_record_or_link_can_name_a_command() {
    let bots = TempDir::new().unwrap();
    let mark = bots.path().join("has-run");
    let command = format!("uci:touch {}", mark.display());
    let ana = starter(&bots, "ana", "return legal[-1]");
    let mut game = Game::start(&format!("--north {ana} --speed 100"));
    game.play("A");
    let folder = game.quit();
    let (file, save) =
        files(folder.path()).into_iter().find(|it| it.0.starts_with("match-")).unwrap();
    let save = String::from_utf8(save).unwrap();
    assert!(save.contains("\"program:ana\"") && !save.contains("python"), "{save}");

    // A page's parameters are given to this alone.
    assert!(Seat::named(&command, &Ruleset::default()).is_err());
    assert!(Referee::from_save(&save.replace("program:ana", &command)).is_err());
    fs::write(folder.path().join(file), save.replace(":ana", &format!(":{command}"))).unwrap();
    let mut game = Game::start_in(folder, "--speed 100");
    game.click_pit('B');
    game.wait_for("is a program, and is not running now");
    game.press("OK > Menu > Players");
    game.press_last("Take over");
    game.press("Done");
    game.back_to_the_table();
    assert_eq!(game.turn(), Turn::Waiting);

    let mut record = Record::new(Match::new(Ruleset::default(), Side::South));
    Side::BOTH.into_iter().for_each(|side| record.set_name(side, &command));
    let link = record.to_link(&format!("https://example.org/?south={}", command.replace(' ', "+")));
    for text in [record.to_string(), link] {
        let mut game = Game::start("");
        game.paste(&text);
        game.wait_for("uci:touch");
        assert_ne!(game.turn(), Turn::Thinking);
    }
    assert!(!mark.exists());
}
