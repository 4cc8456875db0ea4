//! Turns a request for a match into the match. No file is ever opened for it.

use std::io;

use clap::{CommandFactory, Parser};
use mancala_referee::live::{Code, LiveMatch, Name, NewMatch, Refused, WantedSide};
use mancala_rules::{Fault, Match, Ruleset, SetupFlags, Side};
use mancala_text::in_english;

use crate::{flags, secrets};

const MAX_SETUP_BYTES: usize = 1024;
const MAX_RULES_BYTES: usize = 8 * 1024;
/// The values of a switch, as the page reads them.
const ON: [&str; 5] = ["", "1", "true", "yes", "on"];
const OFF: [&str; 4] = ["0", "false", "no", "off"];

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Parameters {
    #[command(flatten)]
    setup: SetupFlags,
}

/// Returns the match and its maker's side.
pub fn new_match(request: NewMatch) -> Result<(LiveMatch, Side), Refused> {
    let NewMatch { setup, rules, side, clock, name } = request;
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
    let (known, mut words) = (Parameters::command(), Vec::new());
    for (name, value) in form_urlencoded::parse(setup.trim_start_matches('?').as_bytes()) {
        let flag = known.get_arguments().find(|flag| flag.get_long() == Some(&name));
        let flag = flag.ok_or_else(|| bad_setup(format!("there is no parameter {name:?}")))?;
        let is_switched = |values: &[&str]| {
            !flag.get_action().takes_values() && values.contains(&&*value.to_lowercase())
        };
        if is_switched(&ON) {
            words.push(format!("--{name}"));
        } else if !is_switched(&OFF) {
            words.push(format!("--{name}={value}"));
        }
    }
    match Parameters::try_parse_from(words) {
        Ok(parameters) => Ok(parameters.setup),
        Err(usage) => Err(bad_setup(flags::one_line(&usage).trim_start_matches("error: "))),
    }
}

/// A parameter is named as its flag is, less the dashes.
fn bad_setup(cause: impl ToString) -> Refused {
    Code::BadSetup.because(format!("setup: {}", cause.to_string().replace("--", "")))
}
