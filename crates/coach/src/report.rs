//! What a move or a round came to, gathered from the rules' events.

use mancala_rules::{Bowl, Event, Match, MatchEnd, Pit, Position, Ruleset, Score, Side, Stop};

/// The facts of one move. Hints, previews, stars and spoken text all read these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReport {
    /// The move.
    pub pit: Pit,
    /// Every bowl that gets a seed, in order, laps and relays included.
    pub path: Vec<Bowl>,
    /// Each pit where the sowing is taken up again, in order.
    pub relays: Vec<Pit>,
    /// The pits that it captures, and the seeds in each. Where the last seed fell comes first.
    pub captures: Vec<(Pit, u8)>,
    /// It would capture, but nothing lies opposite.
    pub nothing_opposite: bool,
    /// It would capture all of the opponent's seeds, and so takes none.
    pub grand_slam: bool,
    /// It earns another move.
    pub extra_move: bool,
    /// It would earn another, but the turn has used up its moves.
    pub turn_limit: bool,
    /// Why the game or the round stops, if it does.
    pub stop: Option<Stop>,
    /// The stores after the sweep, if the game or the round stops.
    pub result: Option<Score>,
    /// The round that it ends.
    pub round: Option<RoundResult>,
    /// Why the match ends, if it does.
    pub end: Option<MatchEnd>,
}

/// How a round ended, and how the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    /// Counted from 1.
    pub number: u8,
    /// The stores after the sweep.
    pub score: Score,
    /// The pits that each side lost for the next round.
    pub burnt: [u8; 2],
    /// `None` if the match ended with it.
    pub next_opener: Option<Side>,
}

impl MoveReport {
    /// Sums up the events of playing `pit`.
    pub fn new(pit: Pit, events: &[Event]) -> Self {
        let mut report = Self {
            pit,
            path: Vec::new(),
            relays: Vec::new(),
            captures: Vec::new(),
            nothing_opposite: false,
            grand_slam: false,
            extra_move: false,
            turn_limit: false,
            stop: None,
            result: None,
            round: None,
            end: None,
        };
        events.iter().for_each(|&event| report.note(event));
        report
    }

    fn note(&mut self, event: Event) {
        match (event, &mut self.round) {
            (Event::Drop { into }, _) => self.path.push(into),
            (Event::Relay { from, .. }, _) => self.relays.push(from),
            (Event::Capture { from, seeds, .. }, _) => self.captures.push((from, seeds)),
            (Event::NothingOpposite, _) => self.nothing_opposite = true,
            (Event::GrandSlam, _) => self.grand_slam = true,
            (Event::ExtraMove, _) => self.extra_move = true,
            (Event::TurnLimit, _) => self.turn_limit = true,
            (Event::Stopped(stop), _) => self.stop = Some(stop),
            (Event::RoundOver { round: number, score }, round) => {
                *round = Some(RoundResult { number, score, burnt: [0; 2], next_opener: None });
                self.result = Some(score);
            }
            (Event::RoundStarted { opener, .. }, Some(round)) => round.next_opener = Some(opener),
            (Event::Burn { pit }, Some(round)) => round.burnt[pit.side().index()] += 1,
            (Event::MatchOver { score, why }, _) => {
                (self.result, self.end) = (Some(score), Some(why))
            }
            _ => {}
        }
    }

    /// What a move would do, if it is legal.
    pub fn preview(game: &Match, pit: Pit) -> Option<Self> {
        game.preview(pit).ok().map(|events| Self::new(pit, &events))
    }

    /// What the last of the first `moves` moves did.
    pub fn after(game: &Match, moves: usize) -> Option<Self> {
        let index = moves.checked_sub(1)?;
        Some(Self::new(*game.moves().get(index)?, &game.events_of(index)))
    }

    /// What the last move did.
    pub fn latest(game: &Match) -> Option<Self> {
        Self::after(game, game.moves().len())
    }

    /// What each legal move would do.
    pub(crate) fn options(rules: &Ruleset, position: &Position) -> impl Iterator<Item = Self> {
        rules.legal_moves(position).into_iter().map(move |pit| {
            let mut events = Vec::new();
            rules.play_unchecked(position, pit, &mut events);
            Self::new(pit, &events)
        })
    }

    /// Where the last seed falls, after all relays.
    pub fn landing(&self) -> Bowl {
        *self.path.last().expect("every move drops a seed")
    }

    /// Whether the last seed falls in the mover's store.
    pub fn ends_in_store(&self) -> bool {
        matches!(self.landing(), Bowl::Store(_))
    }

    /// All the seeds that it captures.
    pub fn captured(&self) -> u8 {
        self.captures.iter().map(|(_, seeds)| seeds).sum()
    }

    pub(crate) fn captured_from(&self, pit: Pit) -> u8 {
        self.captures.iter().find(|(from, _)| *from == pit).map_or(0, |&(_, seeds)| seeds)
    }

    /// The seeds that it captures from the opponent's row.
    pub(crate) fn taken_from_opponent(&self) -> u8 {
        let theirs = self.captures.iter().filter(|(from, _)| from.side() != self.pit.side());
        theirs.map(|(_, seeds)| seeds).sum()
    }

    /// The seeds sown or captured into the mover's store. A sweep does not count.
    pub fn banked(&self) -> u32 {
        let sown = self.path.iter().filter(|bowl| matches!(bowl, Bowl::Store(_))).count();
        sown as u32 + u32::from(self.captured())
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

/// How many of these rounds a side has won.
pub fn rounds_won(rounds: &[RoundResult], side: Side) -> usize {
    rounds.iter().filter(|round| round.score.leader() == Some(side)).count()
}
