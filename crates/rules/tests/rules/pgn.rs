//! Toguz kumalak as PlayOK and PlayStrategy write it.

use mancala_rules::{Match, Options, Record, Side};

use crate::{
    assert_refused, game, random::for_seeds, records::parse, round_trips::assert_round_trips,
};

const RESIGNED: &str = include_str!("../samples/record.pgn");
const MOVES: &str = "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25";

fn winner(record: &Record) -> Option<Option<Side>> {
    record.outcome().map(|outcome| outcome.winner())
}

fn game_names(file: &str) -> Vec<String> {
    let name = |record: Record| record.game().rules().short_name();
    let fault = |error: mancala_rules::RecordError| format!("line {}", error.line());
    Record::parse_all(file).into_iter().map(|game| game.map_or_else(fault, name)).collect()
}

#[test]
fn the_sample_opens_and_is_written_back_unchanged() {
    let record = parse(RESIGNED);
    assert_eq!(record.game().rules(), &game("toguz"));
    assert_eq!(record.game().moves_text(), "HhBiBaFb");
    assert_eq!(Side::BOTH.map(|side| record.name(side)), [Some("Ana"), Some("Bo")]);
    assert_eq!((winner(&record), record.extension()), (Some(Some(Side::North)), "pgn"));
    assert_eq!(record.to_string(), RESIGNED);
    assert_round_trips(&record);
}

#[test]
fn untidy_text_gives_the_clean_record() {
    let clean = parse(RESIGNED);
    let (tags, _) = RESIGNED.split_once("\n\n").unwrap();
    let no_result = tags.replace("[Result \"0-1\"]", "");
    for text in [
        format!("{tags}\n{MOVES}"),
        format!("{no_result}\n{MOVES} 0–1"),
        format!("{tags}\n{} 0-1", MOVES.replace(' ', "\r\n")),
        format!("{tags}\n{} 0-1", MOVES.replace(' ', "\n\n")),
        format!("{tags} 1.87(10)! 1...87(10) $2 2.22?! 99(22) 3.23 12(24) 4.68x(13) 25 *"),
        format!("{tags} 87 87 22 99 23 12 68 25"),
        format!("[Variant \"Toguz kumalak\"] {no_result} [Result \"0-1\"] H h B i B a F b")
            .replace("White", "South"),
    ] {
        let text = text.replace("\n\n[", "\n[");
        assert_eq!(parse(&text), clean, "{text}");
        assert_eq!(
            Record::parse_all(&format!("{text}\n\n{text}")),
            [(); 2].map(|()| Ok(clean.clone()))
        );
    }
}

#[test]
fn playstrategy_names_the_game_and_writes_squares_clocks_and_its_own_positions() {
    let tags = "[P1 \"Ana\"] [P2 \"Bo\"] [Variant \"Togyzqumalaq\"]";
    let opening = "9S,9S,9S,9S,9S,9S,9S,9S,9S";
    let record = parse(&format!(
        "{tags} [FEN \"{opening}/{opening} 0 0 S 1\"]
        1. h1c2 {{ [%clk 0:10:00] }} b2g1 {{ [%eval 1] [%clk 0:09:58] }} 2. 22 {{ [%clk 0:09:51] hm }}"
    ));
    let expected = "[White \"Ana\"]\n[Black \"Bo\"]\n[Result \"*\"]\n\n\
        1. 87(10) { [%clk 0:10:00] } 1... 87(10) { [%eval 1] [%clk 0:09:58] } 2. 22\n\
        { [%clk 0:09:51] hm } *\n";
    assert_eq!(record.to_string(), expected);
    assert_round_trips(&record);

    let record = parse(&format!("{tags} [FEN \"1S,6,t,12S/3S,7,2S 70 74 N 40\"] 40... 91"));
    assert_eq!(record.game().start().to_string(), "3-0-0-0-0-0-0-0-2-12-t-0-0-0-0-0-0-1-70-74-N");
    assert_eq!((record.name(Side::North), record.extension()), (Some("Bo"), "ogn"));
    assert_round_trips(&record);
}

#[test]
fn a_move_that_does_not_do_what_is_written_is_named() {
    for (sound, wrong, cause) in [
        ("99(22)", "98(22)", "move 2 is written 98(22), but by the rules it is 99(22)"),
        ("99(22)", "99(20)", "move 2 is written 99(20), but by the rules it is 99(22)"),
        (" 22 ", " 22X ", "move 2 is written 22X, but by the rules it is 22"),
        (" 25", " 89", "move 4 (89) is illegal: that pit is the opponent's tuzdik"),
        (" 23 ", " 2 ", "\"2\" is not a move: this record's moves read like"),
        (" 23 ", " B ", "\"B\" is not a move"),
        (" 25", " 1-0 25", "a move follows the result"),
    ] {
        let text = format!("[White \"Ana\"]\n{}", MOVES.replace(sound, wrong));
        assert_refused(Record::parse(&text), &format!("line 2: {cause}"));
    }
    let squares = Record::parse("[Variant \"Oware\"] 1. e1d2 d2c1");
    assert_refused(squares, "move 1 is written d2c1, but by the rules it is d2b1");
    assert_refused(
        Record::parse("[Variant \"Toguz\"] 1. 19 76 2. 45-88"),
        "\"45-88\" is not a move",
    );
}

#[test]
fn a_recorded_result_holds_until_the_moves_change() {
    for (result, won) in [("1-0", Some(Side::South)), ("1/2-1/2", None), ("½-½", None)] {
        let record = parse(&format!("{MOVES} {result} {{zero}}"));
        assert_eq!((winner(&record), record.comment(8)), (Some(won), Some("zero")));
        assert_round_trips(&record);
        assert_eq!(record.with_game(record.game().clone()), record);

        let mut other = record.game().clone();
        other.play_text("G").unwrap();
        assert_eq!(winner(&record.with_game(other.clone())), None);
        other.truncate(7);
        assert_eq!(winner(&record.with_game(other)), None);
    }
}

#[test]
fn the_rules_name_the_winner_and_a_game_may_play_on_past_them() {
    for_seeds(40, |random| {
        let options = Options { play_out: true, ..Options::default() };
        let mut whole = Match::new(game("toguz").with(options).unwrap(), Side::South);
        random.play_on(&mut whole, 10_000);
        let written = Record::new(whole.clone()).to_string().replace("[PlayOut \"yes\"]\n", "");
        let (_, moves) = written.split_once("\n\n").unwrap();
        let record = parse(&format!("[Result \"1/2-1/2\"]\n{moves}"));
        assert_eq!(record.game().position().score(), whole.position().score());
        assert_eq!(record.game().moves(), whole.moves());
        assert_eq!(winner(&record), Some(whole.position().score().leader()));
        assert_round_trips(&record);
    });
}

#[test]
fn the_moves_or_else_the_file_or_the_names_show_the_game() {
    let (named, bare) = ("[White \"Ana\"]\n[Black \"Bo\"]\n\n", "[Event \"Cup\"]\n\n");
    for (file, games) in [
        (format!("{named}1-0"), &["toguz"][..]),
        (format!("{bare}1-0"), &["oware"]),
        ("19".into(), &["toguz"]),
        ("1. 21(3)".into(), &["oware"]),
        ("1. 43 43".into(), &["toguz"]),
        ("1. 42 13".into(), &["oware"]),
        ("1. 32(6) 32(6)".into(), &["bestemshe"]),
        (format!("{named}1. 32+ 32+ 2. 55 12 3. 12 52"), &["bestemshe"]),
        (format!("{named}1. 3 6"), &["oware"]),
        (format!("{bare}1-0\n\n{bare}{MOVES}\n\n{bare}"), &["toguz"; 3]),
        (format!("{named}1. A c\n\n{named}1-0"), &["oware"; 2]),
        (format!("{named}1. 11 1-0\n\n{named}0-1\n\n{RESIGNED}"), &["line 4", "toguz", "toguz"]),
        ("[Variant \"Kalah\"] [White \"Ana\"] 36".into(), &["kalah"]),
    ] {
        assert_eq!(game_names(&file), games, "{file}");
    }
    assert_eq!(winner(&parse(&format!("{named}1-0"))), Some(Some(Side::South)));
}

#[test]
fn comments_and_variations_are_written_as_pgn_has_them() {
    let record = parse("{ go } 1. 76(10) { [%clk 1] } ( 19 (98) 19 ) 98 { &#91;%x] } 2. 66");
    let expected = "[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n\n{ go } 1. 76(10) \
        { [%clk 1] } ( 1. 19 ( 1. 98(10) ) 1... 19 ) 1... 98 { [%x] }\n2. 66 *\n";
    assert_eq!(record.to_string(), expected);
    assert_round_trips(&record);
}

#[test]
fn only_a_tag_is_disguised_at_the_start_of_a_comments_line() {
    let mut record = parse("1. 76(10) 98");
    record.set_comment(1, "Hasty {\n[%best H]\n [sic]\n[White \"Bo\"]");
    let written = "{ Hasty {\n[%best H]\n [sic]\n&#91;White \"Bo\"] }";
    assert!(record.to_string().contains(written), "{record}");
    assert_round_trips(&record);
}

#[test]
fn a_number_after_a_space_is_the_store_or_else_a_variation() {
    assert_eq!(parse("1. 87 (10) 87 (10) 2. 22 99 (22)"), parse("1. 87 87 2. 22 99"));
    assert_eq!(parse("1. 76 (98)"), parse("1. 76 ( 1. 98 )"));
    assert_eq!(parse("1. 76 (98)").variations().count(), 1);
    assert_refused(Record::parse("1. 87 (20)"), "written 87(20), but by the rules it is 87(10)");
}

#[test]
fn bestemshe_is_written_in_pairs_and_says_its_name() {
    let record = parse("[Variant \"Bestemshe\"] C c");
    let expected = "[Variant \"Bestemshe\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n\n\
        1. 32(6) 32(6) *\n";
    assert_eq!((record.to_string().as_str(), record.extension()), (expected, "pgn"));
    assert_round_trips(&record);
}

#[test]
fn what_pgn_cannot_say_is_written_as_ogn() {
    let north_first = Record::new(Match::new(game("toguz"), Side::North));
    let mut two_names = parse(RESIGNED);
    two_names.set_tag("White", "the light seeds");
    for record in [north_first, two_names, Record::new(Match::new(game("mangala"), Side::South))] {
        assert_eq!(record.extension(), "ogn");
        assert!(record.to_string().starts_with("[Variant "));
        assert_round_trips(&record);
    }
}
