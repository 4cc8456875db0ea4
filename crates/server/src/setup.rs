//! Turns a request for a match or a tournament into one. No file is ever opened for it.

use std::{cell::LazyCell, io};

use clap::Parser;
use mancala_referee::{
    live::{Code, LiveMatch, Name, NewMatch, Refused, WantedSide},
    tournament::{JoinCode, NewTournament, Pace, Plan, Tournament, lesson_options},
};
use mancala_rules::{
    Deal, Fault, Match, Ruleset, SetupFlags, Side, parameters_as_flags, usage_fault,
};
use mancala_text::in_english;

use crate::secrets::{self, TokenHash};

const MAX_SETUP_BYTES: usize = 1024;
const MAX_RULES_BYTES: usize = 8 * 1024;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Parameters {
    #[command(flatten)]
    setup: SetupFlags,
}

/// Returns the match and its maker's side.
pub fn new_match(request: NewMatch) -> Result<(LiveMatch, Side), Refused> {
    let NewMatch { setup, rules, side, clock, name, open } = request;
    let name = Name::new(&name.unwrap_or_default())?;
    let clock = clock.map(|clock| clock.parse()).transpose()?;
    let game = game(read_parameters(&setup.unwrap_or_default())?, rules)?;
    let side = match side.unwrap_or_default() {
        WantedSide::South => Side::South,
        WantedSide::North => Side::North,
        WantedSide::Random => Side::BOTH[usize::from(secrets::random::<1>()[0] % 2)],
    };
    let mut live = LiveMatch::new(game, clock, side, name)?;
    if open {
        live.make_open();
    }
    Ok((live, side))
}

/// What the request leaves out is chosen to fit a lesson.
pub fn new_tournament(
    request: NewTournament,
    code: JoinCode,
    organiser: TokenHash,
) -> Result<Tournament, Refused> {
    let NewTournament { title, setup, rules, clock, rounds } = request;
    let title = Name::new(&title.unwrap_or_default())?;
    let mut flags = read_parameters(&setup.unwrap_or_default())?;
    let is_plain = flags.options.rounds.is_none()
        && (flags.position.as_ref().or(flags.moves.as_ref())).is_none()
        && flags.start.unwrap_or_default() == Deal::Usual;
    if is_plain && let Some(Ok(game)) = flags.game.as_deref().map(Ruleset::built_in) {
        let usual = lesson_options(&game);
        flags.options.rounds = usual.rounds;
        flags.options.together |= usual.together;
    }
    let game = game(flags, rules)?;
    let pace = LazyCell::new(|| Pace::of(game.rules()));
    let clock = match clock.as_deref() {
        None => pace.lesson().clock,
        Some(NewTournament::NO_CLOCK) => None,
        Some(clock) => Some(clock.parse()?),
    };
    let rounds = rounds.unwrap_or_else(|| pace.rounds_in_a_lesson(clock));
    Tournament::new(code, title, game.clone(), Plan { clock, rounds }, organiser)
}

fn game(mut flags: SetupFlags, rules: Option<String>) -> Result<Match, Refused> {
    let refused = |fault: Fault| bad_setup(in_english(&fault));
    match (&flags.game, &rules) {
        (Some(_), Some(_)) => return Err(bad_setup("give `game` or `rules`, not both")),
        (Some(name), None) => _ = Ruleset::built_in(name).map_err(refused)?,
        (None, Some(text)) => {
            if text.len() > MAX_RULES_BYTES {
                let cause = format!("rules: the text is over {MAX_RULES_BYTES} bytes");
                return Err(Code::BadRules.because(cause));
            }
            Ruleset::from_ron(text)
                .map_err(|why| Code::BadRules.because(format!("rules: {}", in_english(&why))))?;
            // The flags take any name that is not a game's for a file's, and ask for its text.
            flags.game = Some("rules".into());
        }
        (None, None) => {}
    }
    flags.to_match(|_| rules.ok_or(io::ErrorKind::NotFound.into())).map_err(refused)
}

fn read_parameters(setup: &str) -> Result<SetupFlags, Refused> {
    if setup.len() > MAX_SETUP_BYTES {
        return Err(bad_setup(format!("the text is over {MAX_SETUP_BYTES} bytes")));
    }
    let parameters = form_urlencoded::parse(setup.trim_start_matches('?').as_bytes()).into_owned();
    let flags = parameters_as_flags::<Parameters>(parameters)
        .map_err(|name| bad_setup(format!("there is no parameter {name:?}")))?;
    Ok(Parameters::try_parse_from(flags).map_err(|usage| bad_setup(usage_fault(&usage)))?.setup)
}

/// A parameter is named as its flag is, less the dashes.
fn bad_setup(cause: impl ToString) -> Refused {
    Code::BadSetup.because(format!("setup: {}", cause.to_string().replace("--", "")))
}
