//! OGN as people bring it, and as it is written.

use mancala_rules::{Match, Record, RecordFile, Rules, Ruleset, Side};
use mancala_text::in_english;

use crate::{assert_refused, game, round_trips::assert_round_trips};

/// A record as the first release wrote it. It must always open.
pub const SAMPLE: &str = include_str!("../samples/record.ogn");

pub fn parse(text: &str) -> Record {
    Record::parse(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

pub fn warnings(text: &str) -> Vec<String> {
    RecordFile::new(text).unwrap().read(0).unwrap().warnings.iter().map(in_english).collect()
}

#[test]
fn the_sample_opens_and_is_written_back_unchanged() {
    let record = parse(SAMPLE);
    assert_eq!(record.game().moves_text(), "CFbaA");
    assert_eq!(record.name(Side::South), Some("Ana \"Ñ\""));
    assert_eq!(record.comment(0), Some("A short lesson."));
    assert_eq!(record.comment(1), Some("Again {free}!"));
    assert_eq!(record.tag("weather"), Some("雨"));
    assert!(!record.game().rules().offers_empty_capture());
    assert_eq!(record.to_string(), SAMPLE);
}

#[test]
fn untidy_text_gives_the_clean_record() {
    let clean = "[Variant \"Oware Abapa\"]\n[South \"Ана\"]\n\n1. A c 2. C { hm } b+2 ( e ) 3. F\n";
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace("Variant \"Oware Abapa", "VARIANT \"oware ABAPA").replace("South", "sOUTH"),
        clean.replace("Oware Abapa", "oware"),
        format!("{clean} 25-23"),
        format!("{clean} *"),
        clean.replace('\n', "\r"),
        clean.replace(" \"", " “").replace("\"]", "”]"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{200b}\n"),
        clean.replace("{ hm }", "; hm\n"),
        "[South \"Ана\"]AcC{hm}b(e)F".into(),
        "  [ South\t\"Ана\" ] [Result \"?\"] 1.A 1...c 2.C!?{hm}{}b+2(2...e)3.F".into(),
    ] {
        assert_eq!(parse(&text), parse(clean), "{text}");
    }
}

#[test]
fn tags_are_unescaped_and_kept() {
    let mut record =
        parse(r#"[North "\"Q\" \\ C:\games &#x"] [South "?"] [Mood "1"] [MOOD "2"] A"#);
    assert_eq!(record.name(Side::North), Some(r#""Q" \ C:\games &#x"#));
    assert_eq!(record.name(Side::South), None);
    record.set_tag("time control", "none");
    record.set_tag("variant", "Kalah");
    record.set_tag("FEN", "nonsense");
    let record = parse(&record.to_string());
    assert_eq!((record.tag("mood"), record.tag("Time_Control")), (Some("2"), Some("none")));
    assert_eq!((record.tag("Variant"), record.tag("FEN")), (Some("Oware Abapa"), None));
}

#[test]
fn comments_belong_to_the_move_before() {
    let record = parse("{ first } A { one } ( B { aside } ) { two\r\nlines } c");
    let comments = [0, 1, 2, 3].map(|after| record.comment(after));
    assert_eq!(comments, [Some("first"), Some("one two\nlines"), None, None]);
}

#[test]
fn house_rules_and_the_start_get_tags() {
    let options = ron::from_str("(turn_limit: Some(2), rounds: Some(3))").unwrap();
    let record = Record::new(Match::new(game("sungka").with(options).unwrap(), Side::North));
    let expected = "[Variant \"Sungka\"]\n[Result \"*\"]\n\
        [FEN \"7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-N-1-N\"]\n[TurnLimit \"2\"]\n[Rounds \"3\"]\n";
    assert_eq!(record.to_string(), expected);
    let five = parse("[Variant \"Kalah\"] [Seeds \"5\"] [Round \"9\"]");
    assert_eq!(five.game().position().total_seeds(), 60);
}

#[test]
fn the_result_follows_from_the_moves() {
    let text = "[FEN \"1-0-0-0-0-1-1-3-0-0-0-0-23-19-S\"] [Result \"25-19\"] 1. F+2 25-19";
    let record = parse(text);
    assert_eq!(record.tag("Result"), Some("26-22"));
    assert!(record.to_string().ends_with("\n\n1. F+2 26-22\n"));
    let mut game = record.game().clone();
    game.truncate(0);
    assert_eq!(record.with_game(game).tag("Result"), Some("*"));
}

#[test]
fn a_result_that_the_rules_did_not_reach_is_written_back() {
    let (south, north) = (Some(Some(Side::South)), Some(Some(Side::North)));
    for (text, written, winner) in [
        ("[Result \"1-0\"] A c", "1-0", south),
        ("[Result \"*\"] A c 0-1 { time }", "0-1", north),
        ("[Variant \"Kalah\"] [Result \"0,5 - 0,5\"] C", "1/2-1/2", Some(None)),
        ("[Result \"19-25\"] A c", "19-25", north),
        ("[Result \"adjourned\"] A c", "adjourned", None),
        ("[Result \"82-80\"] 1. 19 76", "82-80", south),
    ] {
        let record = parse(text);
        assert!(record.to_string().contains(&format!("[Result \"{written}\"]")), "{record}");
        assert_eq!(record.outcome().map(|outcome| outcome.winner()), winner);
        assert_round_trips(&record);
    }
}

#[test]
fn a_result_that_the_rules_overturn_is_told() {
    let ended =
        |result| format!("[FEN \"1-0-0-0-0-1-1-3-0-0-0-0-23-19-S\"]\n[Result \"{result}\"] F");
    let told = "line 2: the result is written 0-1, but by the rules it is 1-0, and that is kept";
    assert_eq!(warnings(&ended("0-1")), [told]);
    assert!(["1-0", "25-19", "*"].iter().all(|result| warnings(&ended(result)).is_empty()));
}

#[test]
fn playing_on_keeps_what_was_said_of_the_shared_moves() {
    let record = parse("[Event \"Cup\"] {hello} A {good} (B) c {bad} (d)");
    let mut other = record.game().clone();
    other.truncate(1);
    other.play_text("eC").unwrap();
    assert_eq!(record.with_game(other), parse("[Event \"Cup\"] {hello} A {good} (B) e C"));
    assert_eq!(record.with_game(record.game().clone()), record);
    let kalah = Match::new(game("kalah"), Side::South);
    assert_eq!(record.with_game(kalah), parse("[Event \"Cup\"] [Variant \"Kalah\"]"));
}

/// Aualé reads no comment before the first move, and ends a variation at the first `)`.
#[test]
fn what_is_written_avoids_what_auale_misreads() {
    let record = parse(r#"[South "\"]"] {hello} A (B {a) b} c (d) C) c"#);
    let expected = "[Variant \"Oware Abapa\"]\n[South \"\\\"&#93;\"]\n[Result \"*\"]\n\
        [Intro \"hello\"]\n\n1. A ( B { a&#41; b } c ( d ) ;(\nC ) c\n";
    assert_eq!(record.to_string(), expected);
}

#[test]
fn a_refusal_gives_the_line_and_the_cause() {
    for (text, cause) in [
        ("1. A c\n2. c", "line 2: move 3 (c) is illegal: it is South's turn"),
        ("B a\n(b B)\nB", "line 3: move 3 (B) is illegal: that pit is empty"),
        ("A\r\n{ never\r\nclosed", "line 2: a comment is never closed"),
        ("A\n( B\nc", "line 2: a variation is never closed"),
        ("A {\n}\n)", "line 3: `)` closes nothing"),
        ("A }", "line 1: `}` closes nothing"),
        ("( A )", "a variation has no move before it"),
        ("A c\nZ", "line 2: \"Z\" is not a move"),
        ("\n[variant \"Bao\"]", "line 2: tag Variant: unknown game \"Bao\""),
        ("[Site \"\"]\n[FEN \"4-4-S\"]", "line 2: tag FEN: it has 3 fields"),
        ("[Rounds \"2\"]", "tag Rounds: rounds does not apply to Oware"),
        ("[Seeds \"many\"]", "tag Seeds: \"many\" is not a small whole number"),
        ("[EmptyCapture \"perhaps\"]", "tag EmptyCapture: must be yes or no"),
        ("[Ruleset \"(name: \\\"Mine\\\")\"]", "tag Ruleset: `pits` is missing"),
        ("\n[South \"Ana]\n[North \"?\"]", "line 2: a tag is malformed"),
        ("A\n[Event \"Next\"]", "line 2: a second game starts here"),
        ("A [Event \"Next\"]", "line 1: a second game starts here"),
        ("A [Next]", "line 1: a tag is malformed"),
        (" \n", "the record is empty"),
        ("1. 2. 3.", "the record is empty"),
    ] {
        assert_refused(Record::parse(text), cause);
    }
}

#[test]
fn each_limit_is_reached_but_not_passed() {
    let sized = |bytes: usize| format!("A{}", " ".repeat(bytes - 1));
    parse(&sized(Record::MAX_BYTES));
    assert_refused(Record::parse(&sized(Record::MAX_BYTES + 1)), "larger than 1 MiB");

    let long = |moves: usize| format!("A{}", "(B)".repeat(moves - 1));
    parse(&long(10_000));
    assert_refused(Record::parse(&long(10_001)), "more than 10000 moves");
    // The count comes before the moves are tried.
    assert_refused(Record::parse(&"A".repeat(10_001)), "more than 10000 moves");

    let nested = |levels| format!("A{}{}", "(B".repeat(levels), ")".repeat(levels));
    parse(&nested(32));
    assert_refused(Record::parse(&nested(33)), "more than 32 levels");
    assert_refused(Record::parse(&"(".repeat(1_000_000)), "more than 32 levels");
}

#[test]
fn a_save_opens_whatever_its_size() {
    let mut record = parse("A");
    record.set_comment(1, &"long ".repeat(Record::MAX_BYTES / 4));
    assert_eq!(Record::from_save(&record.to_string()), Ok(record));
}

#[test]
fn a_players_own_rules_are_carried_even_under_a_built_in_name() {
    let mut rules = Rules::from(game("kalah"));
    rules.pits = 4;
    let rules = Ruleset::try_from(rules).unwrap();
    let record = Record::new(Match::new(rules.clone(), Side::South));
    assert_eq!(parse(&record.to_string()).game().rules(), &rules);
}

#[test]
fn a_long_name_is_written_whole() {
    let name = "Computer (Standard), playing for the club's second team";
    let mut record = parse("A");
    record.set_name(Side::North, name);
    assert!(record.to_string().contains(&format!("[North \"{name}\"]")));
}

#[test]
fn the_numbers_in_a_record_are_those_of_the_match() {
    let record = parse("[Variant \"Kalah\"] [FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"] cfBAa");
    assert_eq!(Vec::from_iter(record.game().move_numbers()), [1, 1, 1, 1, 2]);
    assert!(record.to_string().ends_with("\n1. c f B A 2. a\n"), "{record}");
}
