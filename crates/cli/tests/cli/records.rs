//! Records and rules files as people bring them.

use std::{fs, process::Output};

use crate::{bad_input::assert_refused, cli, commands::printed};

const KEPT_BY_PLAYERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/data/records");

/// Games that go on after a majority and after a repeated position, and where they end up.
const PLAYED_ON: [(&str, &str); 2] = [
    (
        "FfCbEdAaDbAaBfBeFeAbEbBaDeFbCdBeAaCcFdAeAbBeCdDcEdFeAaBbCcDdEeFfFeEdDe",
        "0-1-1-0-1-1-0-1-1-0-0-2-13-27-S",
    ),
    (
        "EdFcDfBeAaCfEdAeBbFfEaCcDdEeAcEdDeFfEbFcBeFdEaAfDeFfEaFbCcDdEaFfAaBbCcDdEeAfFaAbBcCdDeEfF",
        "1-0-0-0-0-0-1-0-0-0-0-0-23-23-N",
    ),
];

fn replay(flag: &str, contents: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.txt");
    fs::write(&path, contents).unwrap();
    cli("replay").arg(flag).arg(path).output().unwrap()
}

#[track_caller]
fn result(flag: &str, contents: impl AsRef<[u8]>) -> String {
    let output = replay(flag, contents);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn files_that_players_keep_give_their_results_alone_and_joined() {
    let table = fs::read_to_string(format!("{KEPT_BY_PLAYERS}/expected.tsv")).unwrap();
    let (mut joined, mut all) = (Vec::new(), String::new());
    for (name, results) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let bytes = fs::read(format!("{KEPT_BY_PLAYERS}/{name}")).unwrap();
        let (output, expected) = (replay("--record", &bytes), results.replace(' ', "\n") + "\n");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected, "{name}");
        let log = String::from_utf8(output.stderr).unwrap();
        let warning = "warning: --record: line 1: some letters could not be read";
        assert_eq!(log.contains(warning), name == "windows-1251.pgn", "{name}: {log}");
        joined.extend(bytes);
        all += &expected;
    }
    assert_eq!(all.lines().count(), 8);
    assert_eq!(result("--record", joined), all);
}

#[test]
fn what_was_not_read_as_written_is_told_and_fails_nothing() {
    let rules = include_str!("../data/small.ron").replace("Small", "Peque?o");
    let rules = Vec::from_iter(rules.bytes().map(|byte| if byte == b'?' { 0xf1 } else { byte }));
    for (output, warning) in [
        (replay("--record", "B a\n(b B c) C"), "line 2: move 3 (B) is illegal"),
        (replay("--game", rules), "some letters could not be read"),
    ] {
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && log.starts_with("warning: "), "{log}");
        assert!(log.contains(warning), "{log}");
    }
}

#[test]
fn the_moves_flag_takes_pairs_of_digits_in_the_games_that_have_them() {
    for (game, pairs, letters) in [
        ("toguz", "87 87 22 99", "HhBi"),
        ("toguz", "87872299", "HhBi"),
        ("toguz", "1. 87(10) 87 (10) 2. 22,99(22) 3. 23 12 4. 68X", "HhBiBaF"),
        ("bestemshe", "32+ 32+ 55", "CcE"),
    ] {
        let replay = || cli(&format!("replay --game {game} --moves"));
        let [found, expected] = [pairs, letters].map(|it| replay().arg(it).output().unwrap());
        assert!(found.status.success() && found == expected, "{pairs}: {found:?}");
    }
    let wrong = ["--moves: move 1 is written 88, but by the rules it is 87(10)"];
    assert_refused(&mut cli("replay --game toguz --moves 88"), &wrong);
    assert_refused(&mut cli("replay --moves 36"), &["--moves", "not a move"]);
}

#[test]
fn a_game_that_plays_on_is_read_whole() {
    for (moves, position) in PLAYED_ON {
        let expected = format!("{position}\n");
        assert_eq!(printed(&format!("replay --game oware --play-out --moves {moves}")), expected);
        assert_eq!(result("--record", moves), expected);
        let usual = cli(&format!("replay --game oware --moves {moves}")).output().unwrap();
        assert_eq!(usual.status.code(), Some(2));
    }
}

#[test]
fn each_game_of_a_file_gets_a_line() {
    let game = |(moves, _)| format!("Club night\n\n[South \"Ana\"]\n\n{moves}\n\n");
    let expected = PLAYED_ON.map(|(_, position)| format!("{position}\n")).concat();
    assert_eq!(result("--record", PLAYED_ON.map(game).concat()), expected);
}

#[test]
fn a_faulty_game_keeps_its_place_and_fails_the_command() {
    let file = ["C", "C C", "C F"].map(|moves| format!("[Variant \"Kalah\"]\n{moves}\n"));
    let output = replay("--record", file.concat());
    let fault = "line 4: move 2 (C) is illegal: that pit is empty\n";
    let (before, after) = (printed("replay --moves C"), printed("replay --moves CF"));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{before}error: {fault}{after}"));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.ends_with(&format!("game 2 of 3: {fault}")), "{message}");
    assert_eq!((message.lines().count(), output.status.code()), (1, Some(2)));
}

#[test]
fn a_pgn_file_of_over_a_mebibyte_gets_a_line_for_each_game() {
    let resigned = include_str!("../../../rules/tests/samples/record.pgn");
    let long = format!("{resigned} {{{}}}\n\n", "x".repeat(600_000));
    let faulty = resigned.replace("99(22)", "99(20)");
    let output = replay("--record", format!("{long}{faulty}\n[White \"Cy\"]\n\n1-0\n\n{long}"));
    let position = printed("replay --game toguz --moves HhBiBaFb");
    let fault = "error: line 16: move 2 is written 99(20), but by the rules it is 99(22)\n";
    let expected = [&position, fault, &printed("replay --game toguz"), &position].concat();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    assert!(String::from_utf8(output.stderr).unwrap().contains("game 2 of 4"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn moves_may_be_pit_numbers_or_all_in_one_case() {
    for moves in ["1. 3 6 2. 2", "cfb", "1. C F B"] {
        let record = format!("[Variant \"Kalah\"]\n{moves}");
        assert_eq!(result("--record", record), printed("replay --moves CFb"), "{moves}");
    }
}

#[test]
fn a_rules_file_may_come_from_a_word_processor() {
    let clean = include_str!("../data/small.ron");
    let typed = clean.replace("//", "#").replace("\"Small\"", "“Small”").replace(' ', "\u{a0}");
    let utf16: Vec<_> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(result("--game", &typed), result("--game", clean));
    assert_eq!(result("--game", utf16), result("--game", clean));
}
