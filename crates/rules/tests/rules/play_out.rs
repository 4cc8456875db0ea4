//! The Play out house rule, and records of players who went on.

use mancala_rules::{Event, Fault, Match, Options, Record, Ruleset, Stop};

use crate::{assert_refused, game, records::parse};

/// Two lone seeds chase each other round the board, and are back after these twelve moves.
const CHASE: &str = "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S";
const LAP: &str = "AaBbCcDdEeFf";

fn played_out(name: &str) -> Result<Ruleset, Fault> {
    let options = Options { play_out: true, ..Options::default() };
    game(name).with(options)
}

#[test]
fn a_position_must_come_up_a_third_time() {
    let mut game = Match::from_position(played_out("oware").unwrap(), CHASE).unwrap();
    game.play_text(LAP).unwrap();
    assert_eq!(game.position().to_string(), CHASE);
    game.play_text(LAP).unwrap();
    assert_eq!(game.position().to_string(), "24:24");
    assert!(game.events_of(23).contains(&Event::Stopped(Stop::Repetition)));
}

#[test]
fn it_applies_only_where_it_changes_something() {
    for name in ["kalah", "sungka", "avalanche"] {
        assert_refused(played_out(name), "play-out does not apply");
    }
    assert!(!played_out("oware").unwrap().offers_play_out());
}

#[test]
fn a_record_that_plays_on_is_read_under_it_and_says_so() {
    for text in [
        format!("[FEN \"{CHASE}\"] {LAP} A"),
        "[FEN \"1-0-0-0-0-1-1-3-0-0-0-0-23-19-S\"] F b".into(),
        "[FEN \"1-0-0-0-0-0-0-3-0-0-0-0-25-19-N\"] b".into(),
    ] {
        let record = parse(&text);
        assert_eq!(record.game().rules(), &played_out("oware").unwrap());
        assert!(record.to_string().contains("[PlayOut \"yes\"]"));
        assert_eq!(Record::from_link(&record.to_link("")), Ok(record));
        assert_refused(Record::parse(&format!("[PlayOut \"no\"] {text}")), "over");
    }
}

#[test]
fn a_record_that_stops_at_the_usual_end_keeps_the_usual_rules() {
    assert_eq!(parse(&format!("[FEN \"{CHASE}\"] {LAP}")).game().rules(), &game("oware"));
    let too_long = format!("[FEN \"{CHASE}\"] {LAP} {LAP} A");
    assert_refused(Record::parse(&too_long), "move 25 (A) is illegal: the match is over");
}

#[test]
fn rules_without_it_are_written_as_the_first_release_reads_them() {
    assert!(!game("oware").to_ron().contains("repetition_count"));
}
