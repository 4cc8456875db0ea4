//! Turns a request for a match into the match. No file is ever opened for it.

use std::io;

use clap::Parser;
use mancala_referee::live::{Code, LiveMatch, Name, NewMatch, Refused, WantedSide};
use mancala_rules::{Fault, Match, Ruleset, SetupFlags, Side, parameters_as_flags, usage_fault};
use mancala_text::in_english;

use crate::secrets;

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
    let NewMatch { setup, rules, side, clock, name, .. } = request;
    let name = Name::new(&name.unwrap_or_default())?;
    let clock = clock.map(|clock| clock.parse()).transpose()?;
    let game = game(&setup.unwrap_or_default(), rules)?;
    let side = match side.unwrap_or_default() {
        WantedSide::South => Side::South,
        WantedSide::North => Side::North,
        WantedSide::Random => Side::BOTH[usize::from(secrets::random::<1>()[0] % 2)],
    };
    Ok((LiveMatch::new(game, clock, side, name)?, side))
}

fn game(setup: &str, rules: Option<String>) -> Result<Match, Refused> {
    let mut flags = read_parameters(setup)?;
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
