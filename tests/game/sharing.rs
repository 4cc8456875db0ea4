//! Links, records, positions and rules files.

use mancala_rules::{Match, Record, Ruleset, Side};

use crate::driver::*;

const RECORD: &str = "[Variant \"Oware Abapa\"]\n[South \"Ana\"]\n[North \"李 <b>\\\"雷\\\"</b>\"]\n\
    [Event \"Kitchen\"]\n\n1. A c 2. C { a comment } ( B ) b";
pub const NINE_PITS: &str = "// Ours\n(name: \"Long Row\", pits: 9, seeds: 13, sow_own_store: true, \
    capture: Facing, ending: EitherRowEmpty, look: Boat, pit_word: \"cup\")";

fn copy(game: &mut Game, what: &str) -> String {
    game.press(&format!("Menu > Share > Copy {what} > Back > Resume"));
    game.output().clipboard.clone()
}

#[test]
fn a_link_opens_the_match_at_its_move_after_asking() {
    let mut sender = Game::for_two("--game sungka --rounds 3 --moves AB");
    let link = copy(&mut sender, "link");
    let mut game = Game::start("--moves C");
    game.paste(&format!("Your move: <{link}>"));
    game.press("Cancel");
    assert_eq!(game.moves(), "C");
    game.paste(&link.replace('#', "https://example.org/mancala/#"));
    game.press("Open");
    game.settle();
    assert_eq!(game.game(), sender.game());
    game.assert_no_drift();
    assert!(copy(&mut game, "link").starts_with("https://example.org/mancala/#match="));
}

#[test]
fn an_unfinished_record_is_played_on_and_keeps_its_names_tags_and_comments() {
    let mut game = Game::start("--speed 30");
    game.paste(&format!("\u{feff}{}", RECORD.replace('\n', "\r\n")));
    game.assert_shows("Ana's turn");
    game.keys("u");
    game.assert_shows("a comment");
    game.keys("r");
    game.play("B");
    let mut game = game.reopen("");
    game.press("Menu > Share > Save record");
    let (name, text) = game.output().saved_files[0].clone();
    let record = Record::parse(&text).unwrap();
    assert_eq!(name.replace(char::is_numeric, "0"), "oware-0000-00-00-000000.ogn");
    assert_eq!(record.game().moves_text(), "AcCbB");
    assert_eq!(record.name(Side::North), Some("李 <b>\"雷\"</b>"));
    assert_eq!((record.tag("Event"), record.comment(3)), (Some("Kitchen"), Some("a comment")));
}

#[test]
fn the_computer_can_be_given_a_side_of_an_opened_record() {
    let mut game = Game::start("--speed 30");
    game.paste(RECORD);
    game.press("Menu > Players > Easy > Done > Resume");
    game.settle();
    assert_eq!(game.moves().len(), 5);
}

#[test]
fn a_position_is_copied_and_pasted_into_the_game_that_it_fits() {
    let position = copy(&mut Game::for_two("--game sungka --moves A"), "position");
    let mut game = Game::start("--north easy");
    game.paste(&format!(" {position}\n"));
    assert_eq!(game.game().position().to_string(), position);
    game.assert_shows("Gentle");
    game.paste("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    game.assert_shows("it fits Kalah or Oware or Avalanche or Mangala");
}

#[test]
fn a_dropped_rules_file_lays_out_its_board_and_travels_whole() {
    let mut game = Game::for_two("--speed 50");
    game.drop_file("mine.ron", NINE_PITS);
    game.wait_until("it opens", |game| game.shows("Long Row"));
    game.play("I");
    game.assert_no_drift();
    game.assert_shows("up 9");
    for what in ["link", "record"] {
        let mut other = Game::start("");
        other.paste(&copy(&mut game, what));
        other.settle();
        assert_eq!(other.game(), game.game());
    }
    let played = game.game().clone();
    let mut game = game.reopen("");
    assert_eq!(*game.game(), played);
    game.press("Menu > New match");
    assert!(game.control("Long Row").on);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_the_match_is_untouched() {
    let mut game = Game::for_two("--moves CF");
    let link = copy(&mut game, "link");
    for (text, cause) in [
        ("[Variant \"Kalah\"]\n\n1. A B c", "line 3"),
        ("1. A { never closed", "comment"),
        ("[Variant \"Chess\"]", "Chess"),
        ("4-4-4-4-4-4-4-4-4-4-4-300-0-0-S", "more than 250"),
        (&NINE_PITS.replace("13", "14"), "`seeds`"),
        (&link[..link.len() - 5], "link was not opened"),
        (&"A ".repeat(600_000), "larger than 1 MiB"),
        ("  ", "nothing in that"),
    ] {
        game.paste(text);
        game.assert_shows(cause);
        assert_eq!(game.moves(), "CF");
    }
    game.drop_file("photo.ogn", [0xff, 0xd8]);
    game.wait_until("it is refused", |game| game.shows("That record was not opened"));
    game.assert_no_drift();
}

#[test]
fn the_links_of_one_match_do_not_crowd_out_other_matches() {
    let mut game = Game::start("--game oware --moves Aa --speed 100");
    let mut letters = Match::new(Ruleset::default(), Side::South);
    for _ in 0..14 {
        letters.play(*letters.legal_moves().last().unwrap()).unwrap();
        let mut record = Record::new(letters.clone());
        record.set_match_id(1);
        game.paste(&record.to_link(""));
        if game.has_control("Open") {
            game.press("Open");
        }
        game.settle();
    }
    assert_eq!(*game.game(), letters);
    game.press("Menu > Unfinished");
    assert!(game.has_control("Oware") && !game.has_control("Kalah"));
}

#[test]
fn whoever_opens_a_link_sits_at_the_side_to_move_and_is_told_so() {
    let link = copy(&mut Game::for_two("--moves A"), "link");
    let mut game = Game::start("--speed 30");
    game.paste(&link);
    game.settle();
    game.play("a");
    let mut game = game.reopen("");
    game.assert_shows("You");
    game.assert_shows("Friend's turn");
    assert!(!game.shows("North"));
    assert!(game.centre('a').y > game.centre('A').y);
}

#[test]
fn two_people_carry_their_match_to_another_device() {
    let link = copy(&mut Game::for_two("--moves A"), "link");
    let mut game = Game::start("--speed 30");
    game.paste(&link);
    game.settle();
    game.play("a");
    game.press("Menu > Players > Both play here > Done > Resume");
    game.play("D");
    let mut game = game.reopen("--speed 30");
    game.play("bE");
    assert_eq!(game.moves(), "AaDbE");
    assert!(!game.has_control("Send"));
}

#[test]
fn a_file_of_several_games_offers_a_list_and_names_a_faulty_one() {
    let file =
        "Club night\n\n[South \"Ana\"]\n1. A c\n\n[South \"Bo\"]\n1. A Z\n\n[South \"Cy\"]\n1. B d";
    let mut game = Game::start("--seeds 4");
    game.paste(file);
    game.wait_for("2 games");
    assert_eq!(game.entries().len(), 2);
    game.assert_shows("Game 2 cannot be opened: line 7");
    game.press("3. Cy");
    assert_eq!(game.moves(), "Bd");
}

#[test]
fn records_and_rules_open_as_people_type_them() {
    let played_out = "FfCbEdAaDbAaBfBeFeAbEbBaDeFbCdBeAaCcFdAeAbBeCdDcEdFeAaBbCcDdEeFfFeEdDe";
    let commented = format!("# Ours\n{}", NINE_PITS.replace(", ", ",\u{a0}"));
    for (text, position) in [
        (played_out, "0-1-1-0-1-1-0-1-1-0-0-2-13-27-S"),
        ("[Variant \"Kalah\"]\n1. 3 6 2. 2", "4-4-0-5-5-0-5-0-6-6-5-5-2-1-N"),
        (&commented, &format!("{}0-0-S", "13-".repeat(18))),
    ] {
        let mut game = Game::start("");
        game.paste(text);
        assert_eq!(game.reopen("").game().position().to_string(), position);
    }
}

#[test]
fn players_can_be_changed_after_a_takeover_and_in_ones_own_game() {
    let mut game = Game::start("--watch");
    game.press("Players > Take over > Done > Menu");
    assert!(game.has_control("Players"));
    let mut game = Game::start("");
    game.paste(NINE_PITS);
    game.press("Menu");
    assert!(game.has_control("Players"));
}

#[test]
fn a_saved_record_names_the_computers_level_whole() {
    let record = Record::parse(&copy(&mut Game::start("--moves C"), "record")).unwrap();
    assert_eq!(record.name(Side::North), Some("Computer (Standard)"));
    let mut game = Game::start("");
    game.paste(&record.to_string());
    game.assert_shows("Computer (Standard)");
}

#[test]
fn a_file_that_windows_saved_as_utf_16_opens() {
    let mut game = Game::for_two("");
    let text = "\u{feff}[South \"Zoë\"]\r\n1. A c".encode_utf16();
    game.drop_file("notes.txt", Vec::from_iter(text.flat_map(u16::to_le_bytes)));
    game.wait_until("it opens", |game| game.moves() == "Ac");
    game.assert_shows("Zoë");
}
