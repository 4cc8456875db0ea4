//! A page's address and a request to the server give flags as parameters: `game=oware&play-out`.

use clap::CommandFactory;

/// The values of a switch.
const ON: [&str; 5] = ["", "1", "true", "yes", "on"];
const OFF: [&str; 4] = ["0", "false", "no", "off"];

/// Writes each name and value as a flag for `P` to parse. Fails with a name that `P` lacks.
pub fn parameters_as_flags<P: CommandFactory>(
    parameters: impl IntoIterator<Item = (String, String)>,
) -> Result<Vec<String>, String> {
    let (known, mut flags) = (P::command(), Vec::new());
    for (name, value) in parameters {
        let Some(flag) = known.get_arguments().find(|flag| flag.get_long() == Some(&name)) else {
            return Err(name);
        };
        let is_switched = |values: &[&str]| {
            !flag.get_action().takes_values()
                && values.iter().any(|it| it.eq_ignore_ascii_case(&value))
        };
        if is_switched(&ON) {
            flags.push(format!("--{name}"));
        } else if !is_switched(&OFF) {
            // The parser refuses any other value of a switch.
            flags.push(format!("--{name}={value}"));
        }
    }
    Ok(flags)
}

/// The parser's complaint on one line, without the advice that follows it.
pub fn usage_fault(usage: &clap::Error) -> String {
    let text = usage.to_string();
    let lines = text.lines().map(str::trim).take_while(|line| !line.is_empty());
    Vec::from_iter(lines).join(" ").trim_start_matches("error: ").to_owned()
}
