//! Every kind of error, in English and in every other language.

use std::io;

use mancala_engine::Level;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Deal, Fault, Match, Record, RecordFile, Ruleset, SetupFlags, Side, Stop};
use mancala_text::{Catalogue, Locale, in_english};

use crate::support::{ENGLISH, built_in};

/// Lines of a kind of input, the input, and its error in English, with tabs between.
const REFUSALS: &str = include_str!("../data/refusals.tsv");

fn refuse(kind: &str, input: &str) -> Fault {
    let input = input.replace("\\n", "\n");
    match kind {
        "rules" => Ruleset::from_ron(&input).unwrap_err(),
        "record" => Record::parse(&input).unwrap_err().into(),
        "link" => Record::from_link(&input).unwrap_err(),
        "level" => Level::find(&Ruleset::default(), &input).unwrap_err(),
        "flag" => {
            let mut flags = SetupFlags::default();
            match input.split_once(' ').unwrap() {
                ("game", game) => flags.game = Some(game.into()),
                ("position", position) => flags.position = Some(position.into()),
                ("moves", moves) => flags.moves = Some(moves.into()),
                ("fair", seeds) => {
                    (flags.start, flags.options.seeds) = (Some(Deal::Fair), seeds.parse().ok())
                }
                (_, seeds) => flags.options.seeds = seeds.parse().ok(),
            }
            let read = |path: &str| match path {
                "bad.ron" => Ok("pits".into()),
                _ => Err(io::ErrorKind::NotFound.into()),
            };
            flags.to_match(read).unwrap_err()
        }
        game => Match::from_position(built_in(game), &input).unwrap_err(),
    }
}

/// The file's, then those whose input is too long for it or that no short input causes.
fn refusals() -> Vec<(Fault, &'static str)> {
    let rows = REFUSALS.lines().map(|line| {
        let [kind, input, english] = Vec::from_iter(line.split('\t')).try_into().unwrap();
        (refuse(kind, input), english)
    });
    let huge = " ".repeat(Record::MAX_BYTES + 1);
    let games = "[South \"a\"]\nA\n".repeat(200_001);
    let in_tag = Fault::BadTag { name: "FEN", cause: Fault::TooManySeeds.into() };
    let others = [
        (refuse("rules", &huge), "the rules file is larger than 1 MiB"),
        (refuse("record", &huge), "line 1: the record is larger than 1 MiB"),
        (refuse("link", &huge), "the link is larger than 1 MiB"),
        (refuse("record", &"A".repeat(10_001)), "line 1: the record has more than 10000 moves"),
        (refuse("record", &games), "line 400001: the file has more than 200000 games"),
        (
            refuse("record", &" ".repeat(RecordFile::MAX_BYTES + 1)),
            "line 1: the file is larger than 64 MiB",
        ),
        (Fault::TogetherNeedsOpening, "starting together needs the opening position"),
        (
            Fault::GameAlreadyOver(Stop::Repetition),
            "the game is already over: the position has come up before",
        ),
        (Fault::LostLetters, "some letters could not be read, since the file is not UTF-8 text"),
        (
            Fault::VariationCut(Fault::MoveAfterResult.into()),
            "a move follows the result that closes the game, so the rest of that variation is \
            kept as a comment",
        ),
        (
            Fault::OtherResult { found: "1-0".into(), expected: "0-1".into() },
            "the result is written 1-0, but by the rules it is 0-1, and that is kept",
        ),
        (Fault::LinkDamaged, "the link is damaged or cut short: copy the whole address"),
        (
            Fault::InLink(in_tag.into()),
            "the match in the link cannot be played: tag FEN: it holds more than 250 seeds",
        ),
    ];
    rows.chain(others).collect()
}

#[test]
fn each_refusal_has_its_english_and_a_line_in_every_other_language() {
    let others = Locale::ALL.iter().filter(|locale| *locale != Locale::english());
    let catalogues: Vec<_> = others.map(Catalogue::built_in).collect();
    for (fault, english) in refusals() {
        assert_eq!(in_english(&fault), english);
        for catalogue in &catalogues {
            let line = catalogue.words().error(&fault);
            assert!(line != english && !line.contains("cause-") && !line.contains('\n'), "{line}");
        }
    }
}

#[test]
fn a_save_that_the_rules_refuse_is_explained() {
    let record = Record::parse("[Variant \"Kalah\"] C { again } F").unwrap();
    let game = Match::new(built_in("kalah"), Side::South);
    let referee = Referee::new(1, game, [Seat::Person, Seat::Person], 0);
    let save = referee.followed_by_record(2, record).to_save();
    for (sound, broken, cause) in [
        ("moves: \"CF", "moves: \"CC", "move 2 (C) is illegal: that pit is empty"),
        ("redo: \"", "redo: \"A", "move 1 (A) is illegal: it is North's turn"),
        ("pits: 6", "pits: 60", "`pits` must be from 3 to 9, not 60"),
        ("again }", "again", "a comment is never closed with `}`"),
        ("\"human", "\"nobody", "unknown level \"nobody\": the levels of Kalah are rookie,"),
    ] {
        let why = Referee::from_save(&save.replace(sound, broken)).unwrap_err();
        let sentence = ENGLISH.words().unusable(&why);
        assert!(sentence.starts_with("It is damaged: ") && sentence.contains(cause), "{sentence}");
    }
}
