//! Records that people keep by hand or in a spreadsheet, and files that were joined.

use std::fs;

use mancala_rules::{Record, Side};

use crate::{
    assert_refused, game, random::for_seeds, records::parse, round_trips::assert_round_trips,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records");
const SHEET: &str = include_str!("../data/records/scoresheet.txt");

/// Each sample's text, and the positions that its games reach.
fn samples() -> Vec<(String, Vec<String>)> {
    let sample = |row: &str| {
        let (name, results) = row.split_once('\t').unwrap();
        let text = String::from_utf8_lossy(&fs::read(format!("{FOLDER}/{name}")).unwrap()).into();
        (text, results.split(' ').map(String::from).collect())
    };
    include_str!("../data/records/expected.tsv").lines().skip(1).map(sample).collect()
}

fn positions(text: &str) -> Vec<String> {
    let games = Record::parse_all(text).into_iter();
    let games = games.map(|game| game.unwrap_or_else(|error| panic!("{error} in {text}")));
    games.inspect(assert_round_trips).map(|it| it.game().position().to_string()).collect()
}

#[test]
fn each_sample_gives_its_positions_however_it_was_saved() {
    for (text, expected) in samples() {
        let text = text.replace('\r', "");
        for saved in [
            text.clone(),
            format!("\u{feff}{}", text.replace('\n', " \r\n")),
            text.replace('\n', "\r"),
            text.trim_end().into(),
            text.replace(' ', "\u{a0}"),
            format!("```\n{text}```\n"),
            format!("Club night, 12 Dec 2019\n\n{text}\n  \n-----\n"),
        ] {
            assert_eq!(positions(&saved), expected, "{saved}");
        }
    }
}

#[test]
fn any_two_samples_may_be_joined() {
    let samples = samples();
    for (first, its_games) in &samples {
        for (second, later_games) in &samples {
            let expected = [&its_games[..], later_games].concat();
            let unended = first.trim_end();
            let mut joins = vec![
                format!("{first}{second}"),
                format!("{first}\n{second}"),
                format!("\u{feff}{first}\u{feff}{second}"),
                format!("\u{feff}{unended}\u{feff}{second}"),
            ];
            if second.starts_with('[') || unended.ends_with('*') {
                joins.push(format!("{unended}{second}"));
            }
            for joined in joins {
                assert_eq!(positions(&joined), expected, "{joined}");
            }
        }
    }
}

#[test]
fn a_scoresheet_keeps_its_date_names_and_result() {
    let record = parse(SHEET);
    assert_eq!(record.tag("Date"), Some("12.05.2019"));
    assert_eq!(Side::BOTH.map(|side| record.name(side)), [Some("Айдос"), Some("Ерлан")]);
    assert_eq!(record.tag("Result"), Some("1/2-1/2"));
    for (written, result) in [
        ("Результат: 1:0", "1-0"),
        ("Нәтиже\t0\t1", "0-1"),
        ("Result;0,5;0,5", "1/2-1/2"),
        ("0.5–0.5", "1/2-1/2"),
        ("Re\u{301}sultat : 1-0", "1-0"),
        ("Score 82 - 80", "82-80"),
        ("\u{fffd}\u{fffd}\u{fffd}\u{fffd} 1 \u{fffd} 0", "1-0"),
    ] {
        let other = parse(&SHEET.replace("Result 0,5 - 0,5", written));
        assert_eq!((other.game(), other.tag("Result")), (record.game(), Some(result)));
    }
    assert_eq!(parse(&SHEET.replace('x', "\u{fffd}")), record);
    assert_eq!(parse(&SHEET.replace("81", "81.")), record);
    let left = parse(&SHEET.replace("Result 0,5 - 0,5", "Ерлан ушёл"));
    assert_eq!((left.game(), left.comment(8)), (record.game(), Some("Ерлан ушёл")));
    let signed = parse(&format!("{SHEET}\nСудья: Иванов\n"));
    assert_eq!((signed.game(), signed.comment(8)), (record.game(), Some("Судья: Иванов")));
}

#[test]
fn a_scoresheet_survives_a_spreadsheet() {
    let clean = parse(SHEET);
    let bare_numbers = SHEET.replace(".\t", "\t");
    for (sheet, separator, quote) in [SHEET, &bare_numbers]
        .into_iter()
        .flat_map(|sheet| ["\t", ";", ",", "; ", " | "].map(|separator| (sheet, separator)))
        .flat_map(|(sheet, separator)| ["", "\""].map(|quote| (sheet, separator, quote)))
    {
        let row = |line: &str| {
            let cells = line.split('\t').chain([""; 3]).take(4);
            Vec::from_iter(cells.map(|cell| format!("{quote}{cell}{quote}"))).join(separator)
        };
        let text = Vec::from_iter(sheet.lines().chain([""; 2]).map(row)).join("\r\n");
        assert_eq!(Record::parse(&text).as_ref(), Ok(&clean), "{text}");
    }
    let with_heads = SHEET.replace("1.\t", "№\tБелые\tЧёрные\n1.\t");
    assert_eq!(parse(&with_heads).game(), clean.game());
}

#[test]
fn row_numbers_that_look_like_moves_are_still_numbers() {
    for_seeds(10, |random| {
        let mut played = mancala_rules::Match::new(game("toguz"), Side::South);
        random.play_on(&mut played, 60);
        let text = Record::new(played.clone()).to_string();
        let words = text.split_once("\n\n").unwrap().1.split_whitespace();
        let cell = |word: &str| match word.strip_suffix('.') {
            Some(number) => format!("\n{number}"),
            None => format!("\t{word}"),
        };
        assert_eq!(parse(&String::from_iter(words.map(cell))).game(), &played);
    });
}

#[test]
fn a_semicolon_starts_a_comment_unless_moves_follow_it() {
    for (text, moves, comment) in [
        ("1. 87 87 ; the usual { start\n2. 22", "HhB", Some("the usual { start")),
        ("1. 87 87 ; 76 is as good\n2. 22", "HhB", Some("76 is as good")),
        ("1. 87 87;usual\n2. 22", "HhB", Some("usual")),
        ("1. 87 87\n; 2. 99 99\n2. 22", "HhB", Some("2. 99 99")),
        ("1. 87 87; 2. 22", "HhB", None),
        ("1. ; 87 ; 87\n2. ; 22", "HhB", None),
        ("1.;A;c\n2.;C;", "AcC", None),
    ] {
        let record = parse(text);
        assert_eq!((&*record.game().moves_text(), record.comment(2)), (moves, comment), "{text}");
    }
}

#[test]
fn games_with_no_numbers_may_stand_between_blank_lines() {
    assert_eq!(
        positions("19 21 33\n66 34\n\n43 43 77 88"),
        positions("1. 19 21 33 66 34 *\n1. 43 43 77 88")
    );
}

#[test]
fn a_slip_on_a_scoresheet_is_named_and_never_skipped() {
    for (sound, slip, cause) in [
        ("19", "1б", "line 4: \"1б\" is not a move"),
        ("19", "n/a", "line 4: \"n/a\" is not a move: this record's moves read like 98"),
        ("45\t", "", "line 6: move 2 is written 13"),
        ("81", "8I", "line 7: \"8I\" is not a move"),
        ("81", "n/a", "line 7"),
    ] {
        let text = SHEET.replace(&format!("\t{sound}"), &format!("\t{slip}"));
        assert_refused(Record::parse(&text), cause);
    }
}
