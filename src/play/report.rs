//! What a move or a round came to, gathered from the rules' events.

use mancala_rules::{Bowl, Event, Match, MatchEnd, Pit, Score, Side, Stop};

/// The facts of one move. Previews, stars, the move line and spoken text all read these.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReport {
    pub pit: Pit,
    /// Every bowl that gets a seed, in order, laps and relays included.
    pub path: Vec<Bowl>,
    /// Each pit where the sowing is taken up again, in order.
    pub relays: Vec<Pit>,
    /// The pit where the last seed fell comes first.
    pub captures: Vec<(Pit, u8)>,
    pub nothing_opposite: bool,
    pub grand_slam: bool,
    pub extra_move: bool,
    pub turn_limit: bool,
    pub stop: Option<Stop>,
    pub round: Option<RoundResult>,
    pub end: Option<MatchEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundResult {
    pub number: u8,
    pub score: Score,
    /// The pits that each side lost for the next round.
    pub burnt: [u8; 2],
    pub next_opener: Option<Side>,
}

impl MoveReport {
    /// What a move would do, if it is legal.
    pub fn preview(game: &Match, pit: Pit) -> Option<Self> {
        game.preview(pit).ok().map(|events| Self::new(pit, &events))
    }

    /// What the last of the first `moves` moves did.
    pub fn after(game: &Match, moves: usize) -> Option<Self> {
        let index = moves.checked_sub(1)?;
        Some(Self::new(*game.moves().get(index)?, &game.events_of(index)))
    }

    pub fn latest(game: &Match) -> Option<Self> {
        Self::after(game, game.moves().len())
    }

    fn new(pit: Pit, events: &[Event]) -> Self {
        let mut report = Self {
            pit,
            path: Vec::new(),
            relays: Vec::new(),
            captures: Vec::new(),
            nothing_opposite: events.contains(&Event::NothingOpposite),
            grand_slam: events.contains(&Event::GrandSlam),
            extra_move: events.contains(&Event::ExtraMove),
            turn_limit: events.contains(&Event::TurnLimit),
            stop: None,
            round: None,
            end: None,
        };
        for &event in events {
            match (event, &mut report.round) {
                (Event::Drop { into }, _) => report.path.push(into),
                (Event::Relay { from, .. }, _) => report.relays.push(from),
                (Event::Capture { from, seeds, .. }, _) => report.captures.push((from, seeds)),
                (Event::Stopped(stop), _) => report.stop = Some(stop),
                (Event::RoundOver { round: number, score }, round) => {
                    *round = Some(RoundResult { number, score, burnt: [0; 2], next_opener: None });
                }
                (Event::RoundStarted { opener, .. }, Some(round)) => {
                    round.next_opener = Some(opener)
                }
                (Event::Burn { pit }, Some(round)) => round.burnt[pit.side().index()] += 1,
                (Event::MatchOver { why, .. }, _) => report.end = Some(why),
                _ => {}
            }
        }
        report
    }

    /// Where the last seed falls, after all relays.
    pub fn landing(&self) -> Bowl {
        *self.path.last().expect("every move drops a seed")
    }

    pub fn ends_in_store(&self) -> bool {
        matches!(self.landing(), Bowl::Store(_))
    }

    pub fn captured(&self) -> u8 {
        self.captures.iter().map(|(_, seeds)| seeds).sum()
    }
}

/// Every round that has been played out.
pub fn round_results(game: &Match) -> Vec<RoundResult> {
    (1..)
        .zip(game.positions().windows(2))
        .filter(|(_, pair)| pair[0].round() != pair[1].round() || pair[1].is_over())
        .filter_map(|(moves, _)| MoveReport::after(game, moves)?.round)
        .collect()
}
