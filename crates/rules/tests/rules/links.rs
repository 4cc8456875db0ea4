//! Links as messages deliver them.

use mancala_rules::{Fault, Match, Record, Side};

use crate::{assert_refused, game, random::for_seeds, records};

const PAGE: &str = "https://example.org/mancala/";
/// The sample record as the first release linked to it. It must always open.
const SAMPLE: &str = include_str!("../samples/link.txt").trim_ascii();

fn sample_record() -> Record {
    Record::parse(records::SAMPLE).unwrap()
}

#[test]
fn the_sample_opens_and_is_written_back_unchanged() {
    assert_eq!(sample_record().to_link(PAGE), SAMPLE);
    assert_eq!(sample_record().to_link(&format!("{PAGE}#match=older")), SAMPLE);
    assert_eq!(Record::from_link(SAMPLE), Ok(sample_record()));
}

#[test]
fn a_link_opens_however_a_message_wraps_it() {
    let lines = |width| SAMPLE.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    for text in [
        SAMPLE.replace(PAGE, ""),
        SAMPLE.replace(PAGE, "file:///home/index.html?speed=2"),
        format!("  <{SAMPLE}>\r\n"),
        format!("(“{SAMPLE}”)."),
        format!("_{SAMPLE}_"),
        format!("[our game]({SAMPLE})"),
        format!("Your move! {SAMPLE} - see you on Sunday"),
        Vec::from_iter(lines(31)).join("\r\n"),
        Vec::from_iter(lines(7)).join("\n> "),
    ] {
        assert!(Record::is_link(&text), "{text}");
        assert_eq!(Record::from_link(&text), Ok(sample_record()), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    for_seeds(40, |random| {
        let mut game = random.start();
        random.play_on(&mut game, 60);
        let record = Record::new(game);
        let link = record.to_link("");
        for length in "#match=".len()..link.len() {
            let cut = &link[..length];
            assert!(Record::is_link(cut));
            assert_eq!(Record::from_link(cut), Err(Fault::LinkCutShort));
            // Words can stand in for lost padding, but never for a part of the match.
            let amid_words = Record::from_link(&format!("{cut}… and then some more words"));
            assert!(amid_words.ok().is_none_or(|read| read == record));
        }
    });
}

#[test]
fn a_changed_character_never_gives_another_match() {
    for place in PAGE.len()..SAMPLE.len() {
        for typo in ["A", "k", "7", "-", ""] {
            let mut link = SAMPLE.to_owned();
            link.replace_range(place..=place, typo);
            assert!(Record::from_link(&link).ok().is_none_or(|record| record == sample_record()));
        }
    }
}

#[test]
fn a_refusal_gives_the_cause() {
    assert_refused(Record::from_link(PAGE), "no `#match=` part");
    assert_refused(Record::from_link("#match=AgAA"), "newer version of the game (format 2)");
    assert_refused(Record::from_link("#match=AQEAAAAAAAAA"), "damaged");
    assert_refused(Record::from_link(&SAMPLE.repeat(20_000)), "larger than 1 MiB");
}

#[test]
fn a_record_that_quotes_a_link_is_no_link() {
    for text in [format!("[Site \"{SAMPLE}\"] A"), format!("A {{ see {SAMPLE} }}"), PAGE.into()] {
        assert!(!Record::is_link(&text), "{text}");
    }
}

#[test]
fn a_usual_match_makes_a_short_link() {
    for_seeds(20, |random| {
        let mut game = Match::new(game("kalah"), random.pick(&Side::BOTH));
        random.play_on(&mut game, 40);
        let mut record = Record::new(game);
        record.set_name(Side::South, "Ana");
        record.set_name(Side::North, "Computer");
        assert!(record.to_link("").len() <= 75, "{}", record.to_link(""));
    });
}
