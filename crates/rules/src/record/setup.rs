//! The tags that describe a match: its rules, its start and its result.

use super::{
    Fault,
    outcome::{self, UNFINISHED},
    pgn,
    tags::{
        EMPTY_CAPTURE, FEN, PLAY_OUT, RESULT, ROUNDS, RULESET, SEEDS, TOGETHER, TURN_LIMIT, Tags,
        VARIANT,
    },
};
use crate::{Match, Options, Ruleset, Side, quote::excerpt};

const MATCH_TAGS: [&str; 10] =
    [VARIANT, RESULT, FEN, SEEDS, EMPTY_CAPTURE, TURN_LIMIT, ROUNDS, PLAY_OUT, TOGETHER, RULESET];

/// OGN was made for one game. It is meant when none is named, and has a longer name there.
const NATIVE_GAME: &str = "Oware";
const NATIVE_VARIANT: &str = "Oware Abapa";

pub(super) fn describes_match(name: &str) -> bool {
    MATCH_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}

/// Whether the tags say which game is played.
pub(super) fn names_game(tags: &Tags) -> bool {
    [VARIANT, RULESET].iter().any(|name| given(tags, name).is_some())
}

/// Makes the tags agree with `game`. A recorded result stands until the rules give one.
pub(super) fn describe(game: &Match, tags: &mut Tags) {
    let recorded = given(tags, RESULT).map(outcome::respelt);
    for name in MATCH_TAGS {
        tags.remove(name);
    }
    let rules = game.rules();
    let usual_start = match rules.as_built_in() {
        Some((base, options)) => {
            tags.set(VARIANT, if base.name == NATIVE_GAME { NATIVE_VARIANT } else { &base.name });
            describe_options(options, tags);
            base.opening(Side::South)
        }
        None => {
            tags.set(VARIANT, &rules.name);
            tags.set(RULESET, &rules.to_ron());
            rules.opening(Side::South)
        }
    };
    let start = game.start().to_string();
    if start != usual_start.to_string() {
        tags.set(FEN, &start);
    }
    let [south, north] = Side::BOTH.map(|side| game.position().score().of(side));
    let result = match recorded {
        _ if game.position().is_over() => format!("{south}-{north}"),
        Some(result) => result,
        None => UNFINISHED.into(),
    };
    tags.set(RESULT, &result);
}

fn describe_options(options: Options, tags: &mut Tags) {
    let Options { seeds, empty_capture, turn_limit, rounds, play_out, together } = options;
    for (name, number) in [(SEEDS, seeds), (TURN_LIMIT, turn_limit), (ROUNDS, rounds)] {
        if let Some(number) = number {
            tags.set(name, &number.to_string());
        }
    }
    for (name, is_on) in
        [(EMPTY_CAPTURE, empty_capture), (PLAY_OUT, play_out), (TOGETHER, together)]
    {
        if is_on {
            tags.set(name, "yes");
        }
    }
}

/// The rules that the tags describe.
pub(super) fn rules(tags: &Tags) -> Result<Ruleset, Fault> {
    let mut rules = match given(tags, RULESET) {
        Some(text) => Ruleset::from_ron(text).map_err(|cause| bad_tag(RULESET, cause))?,
        None => {
            let variant = given(tags, VARIANT).filter(|name| !is_native_variant(name));
            Ruleset::built_in(variant.unwrap_or(NATIVE_GAME))
                .map_err(|cause| bad_tag(VARIANT, cause))?
        }
    };
    // One at a time, so that a refusal names its tag.
    let none = Options::default();
    for (name, options) in [
        (SEEDS, Options { seeds: number(tags, SEEDS)?, ..none }),
        (EMPTY_CAPTURE, Options { empty_capture: switch(tags, EMPTY_CAPTURE)?, ..none }),
        (TURN_LIMIT, Options { turn_limit: number(tags, TURN_LIMIT)?, ..none }),
        (ROUNDS, Options { rounds: number(tags, ROUNDS)?, ..none }),
        (PLAY_OUT, Options { play_out: switch(tags, PLAY_OUT)?, ..none }),
        (TOGETHER, Options { together: switch(tags, TOGETHER)?, ..none }),
    ] {
        rules = rules.with(options).map_err(|cause| bad_tag(name, cause))?;
    }
    Ok(rules)
}

/// `rules` under Play out, if the game has it and the tags do not say whether it was used.
pub(super) fn played_out(tags: &Tags, rules: &Ruleset) -> Option<Ruleset> {
    let play_out = Options { play_out: true, ..Options::default() };
    rules.with(play_out).ok().filter(|_| given(tags, PLAY_OUT).is_none())
}

/// The match that the tags describe, before its first move.
pub(super) fn start(tags: &Tags, rules: Ruleset, first: Side) -> Result<Match, Fault> {
    match given(tags, FEN) {
        Some(text) => Match::from_position(rules, pgn::position(text).as_deref().unwrap_or(text))
            .map_err(|cause| bad_tag(FEN, cause)),
        None => Ok(Match::new(rules, first)),
    }
}

fn is_native_variant(name: &str) -> bool {
    name.split_whitespace().collect::<Vec<_>>().join(" ").eq_ignore_ascii_case(NATIVE_VARIANT)
}

/// A tag's value, unless it is blank or OGN's `?` for "unknown".
fn given<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    tags.get(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
}

fn number(tags: &Tags, name: &'static str) -> Result<Option<u8>, Fault> {
    let Some(value) = given(tags, name) else { return Ok(None) };
    let refuse = |_| bad_tag(name, Fault::NotANumber(excerpt(value)));
    value.parse().map(Some).map_err(refuse)
}

fn switch(tags: &Tags, name: &'static str) -> Result<bool, Fault> {
    match given(tags, name).map(str::to_ascii_lowercase).as_deref() {
        Some("yes" | "true") => Ok(true),
        Some("no" | "false") | None => Ok(false),
        Some(other) => Err(bad_tag(name, Fault::NotASwitch(excerpt(other)))),
    }
}

fn bad_tag(name: &'static str, cause: Fault) -> Fault {
    Fault::BadTag { name, cause: cause.into() }
}
