//! The command-line flags that set up a match.

use std::{
    hash::{BuildHasher, RandomState},
    io,
};

use crate::{Deal, Fault, Match, Options, Ruleset, Side, record::play_pairs};

/// The setup flags that the game and the command line share.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct SetupFlags {
    /// kalah (the default), sungka, oware, avalanche, mangala, toguz, bestemshe, or the path of a rules file
    #[arg(long)]
    pub game: Option<String>,
    /// Seeds and house rules
    #[command(flatten)]
    pub options: Options,
    /// Who moves first [default: south]
    #[arg(long, value_name = "SIDE", ignore_case = true, hide_possible_values = true)]
    pub first: Option<Side>,
    /// How the seeds are laid out: usual (the default), random, or fair for a proved draw in Kalah
    #[arg(long, value_name = "KIND", ignore_case = true, hide_possible_values = true)]
    pub start: Option<Deal>,
    /// Start from this position, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, conflicts_with_all = ["seeds", "first", "start", "together"], allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Play these moves first, such as CFb, or "87 87 22" in Toguz kumalak
    #[arg(long)]
    pub moves: Option<String>,
    /// Makes the computer's choices, and a random or fair start, repeatable
    #[arg(long, value_name = "N")]
    pub random_seed: Option<u64>,
}

impl SetupFlags {
    /// The match that the flags describe. `read` fetches a rules file, since this crate opens none.
    pub fn to_match(&self, read: impl FnOnce(&str) -> io::Result<String>) -> Result<Match, Fault> {
        let rules = match &self.game {
            Some(game) => find_game(game, read)?,
            None => Ruleset::default(),
        };
        let deal = self.start.unwrap_or_default();
        check_deal(deal, self.options, &rules).map_err(in_option)?;
        let rules = rules.with(self.options).map_err(in_option)?;
        let mut game = match &self.position {
            Some(_) if rules.together => {
                return Err(in_flag("position")(Fault::TogetherNeedsOpening));
            }
            Some(position) => Match::from_position(rules, position).map_err(in_flag("position"))?,
            None => {
                let seed = self.random_seed.unwrap_or_else(|| RandomState::new().hash_one(()));
                deal.start(rules, self.first.unwrap_or_default(), seed).map_err(in_option)?
            }
        };
        let moves = self.moves.as_deref().unwrap_or_default();
        let played = play_pairs(&mut game, moves).unwrap_or_else(|| game.play_text(moves));
        played.map_err(in_flag("moves"))?;
        Ok(game)
    }
}

fn in_flag(flag: &'static str) -> impl Fn(Fault) -> Fault {
    move |cause| Fault::InFlag { flag, cause: cause.into() }
}

/// An option's fault names the flag itself.
fn in_option(cause: Fault) -> Fault {
    Fault::InOptionFlag(cause.into())
}

/// A deal decides the seeds and the rounds, and is no opening to start together from.
fn check_deal(deal: Deal, options: Options, game: &Ruleset) -> Result<(), Fault> {
    let changes = [
        ("seeds", options.seeds.is_some_and(|seeds| seeds != game.seeds)),
        ("rounds", options.rounds > Some(1)),
        ("together", options.together),
    ];
    match changes.into_iter().find(|&(_, is_changed)| is_changed && deal != Deal::Usual) {
        Some((option, _)) => Err(Fault::OptionClash { option, other: deal.flag() }),
        None => Ok(()),
    }
}

fn find_game(game: &str, read: impl FnOnce(&str) -> io::Result<String>) -> Result<Ruleset, Fault> {
    let unknown = match Ruleset::built_in(game) {
        Ok(rules) => return Ok(rules),
        Err(unknown) => unknown,
    };
    let path = game.to_owned();
    match read(game) {
        Ok(text) => Ruleset::from_ron(&text)
            .map_err(|cause| Fault::InRulesFile { path, cause: cause.into() }),
        // A bare word that names no file was meant as a game's name.
        Err(cause)
            if cause.kind() == io::ErrorKind::NotFound && !game.contains(['.', '/', '\\']) =>
        {
            Err(in_flag("game")(unknown))
        }
        Err(cause) => Err(Fault::UnreadableRulesFile { path, reason: cause.to_string() }),
    }
}
