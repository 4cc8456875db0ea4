//! Brings the match that a player is shown up to their ticket, a command at a time.

use mancala_rules::Side;

use super::Ticket;
use crate::{Command, Referee};

impl Ticket {
    /// What `shown` must obey next to become this ticket's match, or `None` once it is that.
    ///
    /// Moves are given one by one, so that each can be played out. With `at_once` none is.
    /// A watcher is given every move, however far behind that leaves them.
    pub fn next_command(&self, shown: &Referee, at_once: bool) -> Option<Command> {
        let latest = self.to_referee();
        let shared = latest.game().shared_moves(shown.game());
        let from = shared.max(self.seat().map_or(0, |_| start_of_the_last_turns(&latest)));
        let is_ready = shown.moves() == &latest.moves()[..from] && has_same_players(shown, &latest);
        match latest.moves().get(from).filter(|_| !at_once) {
            Some(&pit) if is_ready => Some(Command::Answer(pit)),
            // Moves were missed, a name has come, or a stand-in gives way to the friend's real choice.
            Some(_) => {
                Some(Command::Adopt(Referee { has_ended: false, ..latest.rewound(from) }.into()))
            }
            // A takeback, a refused move, a friend who has joined, or the end.
            None => (!looks_alike(shown, &latest)).then(|| Command::Adopt(latest.into())),
        }
    }
}

/// After a long absence, a player is shown no more than each side's latest turn.
fn start_of_the_last_turns(latest: &Referee) -> usize {
    let turns = latest.moves().chunk_by(|one, next| one.side() == next.side());
    latest.moves().len() - turns.rev().take(2).map(<[_]>::len).sum::<usize>()
}

fn looks_alike(one: &Referee, other: &Referee) -> bool {
    one.moves() == other.moves()
        && (one.has_ended(), one.result()) == (other.has_ended(), other.result())
        && (one.has_ended() || one.mover() == other.mover())
        && has_same_players(one, other)
}

fn has_same_players(one: &Referee, other: &Referee) -> bool {
    Side::BOTH.into_iter().all(|side| one.who(side) == other.who(side))
}
