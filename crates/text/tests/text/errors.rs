//! Every kind of error, worded by the catalogue exactly as it prints.

use std::{collections::BTreeSet, fmt::Display, io};

use mancala_engine::Level;
use mancala_rules::{
    Cause, Deal, Detail, LinkError, Match, PositionError, Record, RecordFile, Ruleset, SetupError,
    SetupFlags, Stop,
};
use mancala_text::Explain;

use crate::support::{ENGLISH, built_in};

/// Lines of a kind of input, the input, and what its error prints, with tabs between.
const REFUSALS: &str = include_str!("../data/refusals.tsv");

struct Refusal {
    printed: String,
    cause: Cause,
}

fn refusal(error: impl Explain + Display) -> Refusal {
    Refusal { printed: error.to_string(), cause: error.explain() }
}

fn refuse(kind: &str, input: &str) -> Refusal {
    let input = input.replace("\\n", "\n");
    match kind {
        "rules" => refusal(Ruleset::from_ron(&input).unwrap_err()),
        "record" => refusal(Record::parse(&input).unwrap_err()),
        "link" => refusal(Record::from_link(&input).unwrap_err()),
        "level" => refusal(Level::find(&Ruleset::default(), &input).unwrap_err()),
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
            refusal(flags.to_match(read).unwrap_err())
        }
        game => refusal(Match::from_position(built_in(game), &input).unwrap_err()),
    }
}

fn rows() -> impl Iterator<Item = [&'static str; 3]> {
    REFUSALS.lines().map(|line| Vec::from_iter(line.split('\t')).try_into().unwrap())
}

/// Those whose input is too long for the file, or that no input causes.
fn other_refusals() -> Vec<Refusal> {
    let huge = " ".repeat(Record::MAX_BYTES + 1);
    vec![
        refuse("rules", &huge),
        refuse("record", &huge),
        refuse("link", &huge),
        refuse("record", &"A".repeat(10_001)),
        refuse("record", &"[South \"a\"]\nA\n".repeat(200_001)),
        refuse("record", &" ".repeat(RecordFile::MAX_BYTES + 1)),
        refusal(SetupError::PositionTogether),
        refusal(PositionError::AlreadyOver { what: "game", why: Stop::Repetition }),
        refusal(LinkError::Damaged),
        refusal(LinkError::Unplayable("tag FEN: it holds more than 250 seeds".into())),
        refusal(LinkError::Unplayable("words of another program".into())),
    ]
}

/// The ids of a cause and of its parts.
fn ids(cause: &Cause) -> BTreeSet<&'static str> {
    let parts = cause.arguments.iter().flat_map(|(_, detail)| match detail {
        Detail::Cause(part) => ids(part),
        Detail::Value(_) => BTreeSet::new(),
    });
    parts.chain([cause.id]).collect()
}

#[test]
fn errors_print_as_they_always_have() {
    for [kind, input, expected] in rows() {
        assert_eq!(refuse(kind, input).printed, expected);
    }
}

#[test]
fn the_catalogue_words_every_kind_of_error_as_it_prints() {
    let mut seen = BTreeSet::new();
    for refusal in rows().map(|[kind, input, _]| refuse(kind, input)).chain(other_refusals()) {
        assert_eq!(ENGLISH.words().error(&refusal.cause), refusal.printed);
        seen.extend(ids(&refusal.cause));
    }
    let messages = include_str!("../../../../assets/locales/en/errors.ftl").lines();
    let written = messages.filter_map(|line| Some(line.split_once(" = ")?.0));
    let untested: Vec<_> = written.filter(|id| !seen.contains(id)).collect();
    assert!(untested.is_empty(), "{untested:#?}");
}

#[test]
fn a_cause_that_is_kept_as_english_is_found_again() {
    for [kind, input, _] in rows().filter(|[kind, ..]| !matches!(*kind, "flag" | "level")) {
        let Refusal { printed, cause } = refuse(kind, input);
        let mut expected = ids(&cause);
        assert!(!expected.contains("cause-other"), "{printed}");
        expected.insert("cause-link-unplayable");
        assert_eq!(ids(&LinkError::Unplayable(printed).explain()), expected);
    }
}
