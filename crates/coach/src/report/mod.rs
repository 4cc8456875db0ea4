//! What a move or a round came to, gathered from the rules' events.

mod rounds;
mod sowing;

use mancala_rules::{
    Bowl, Event, Match, MatchEnd, Pit, Position, Ruleset, Score, Side, Stop, TuzdikBar,
};

pub use rounds::{RoundResult, round_results, rounds_won};
pub use sowing::Sowing;

/// The facts of one move. Hints, previews, stars and spoken text all read these.
///
/// When two hands sow at once, these are the facts of the mover's, and `other` has the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReport {
    /// The move.
    pub pit: Pit,
    /// How much of it is told.
    pub extent: Extent,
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
    /// The pit that it makes the mover's tuzdik. Its seeds are among the captures.
    pub tuzdik: Option<Pit>,
    /// Why it makes no tuzdik of a pit that it brings to three.
    pub tuzdik_bar: Option<TuzdikBar>,
    /// The seeds that reach each side's store through that side's tuzdik.
    pub tributes: [u8; 2],
    /// It earns another move.
    pub extra_move: bool,
    /// It would earn another, but the turn has used up its moves.
    pub turn_limit: bool,
    /// The seeds that the mover still holds, while the other player chooses again.
    pub held: u8,
    /// What the other hand does, if two sow at once.
    pub other: Option<Sowing>,
    /// The side that goes out, and the seeds that it takes from the other row, if there are any.
    pub forfeit: Option<(Side, u8)>,
    /// Why the game or the round stops, if it does.
    pub stop: Option<Stop>,
    /// The stores after the sweep, if the game or the round stops.
    pub result: Option<Score>,
    /// The round that it ends.
    pub round: Option<RoundResult>,
    /// Why the match ends, if it does.
    pub end: Option<MatchEnd>,
}

/// How much of a move a report tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All that it does.
    Whole,
    /// Only where the lifted seeds fall. The rest depends on a choice that is not seen.
    FirstHandful,
    /// It is the first of two choices made at once. Nothing moves, and its pit must not be shown.
    HiddenChoice,
}

impl MoveReport {
    /// Sums up the events of playing `pit`.
    pub fn new(pit: Pit, events: &[Event]) -> Self {
        let [own, other] = Sowing::of_both_hands(pit.side(), events);
        let Sowing { path, relays, captures, extra_move, turn_limit, held, side: _, pit: _ } = own;
        let mut report = Self {
            pit,
            extent: Extent::Whole,
            path,
            relays,
            captures,
            nothing_opposite: false,
            grand_slam: false,
            tuzdik: None,
            tuzdik_bar: None,
            tributes: [0; 2],
            extra_move,
            turn_limit,
            held,
            other: (!other.path.is_empty()).then_some(other),
            forfeit: None,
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
            (Event::Chosen { .. }, _) => self.extent = Extent::HiddenChoice,
            (Event::NothingOpposite, _) => self.nothing_opposite = true,
            (Event::GrandSlam, _) => self.grand_slam = true,
            (Event::Tuzdik { pit }, _) => self.tuzdik = Some(pit),
            (Event::TuzdikBarred(bar), _) => self.tuzdik_bar = Some(bar),
            (Event::Tribute { from }, _) => self.tributes[(!from.side()).index()] += 1,
            (Event::Forfeit { from, seeds }, _) => {
                self.forfeit.get_or_insert((!from.side(), 0)).1 += seeds;
            }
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

    /// What a move would do, if it is legal. It tells nothing of a hidden choice.
    pub fn preview(game: &Match, pit: Pit) -> Option<Self> {
        if game.position().is_chosen_unseen() {
            game.rules().check_move(game.position(), pit).ok()?;
            return Some(Self::foreseen(game.rules(), game.position(), pit));
        }
        game.preview(pit).ok().map(|events| Self::new(pit, &events))
    }

    /// What the player to move can know of a legal move from the position alone.
    fn foreseen(rules: &Ruleset, position: &Position, pit: Pit) -> Self {
        let mut events = Vec::new();
        rules.play_unchecked(&position.as_if_alone(), pit, &mut events);
        if !position.is_chosen_unseen() {
            return Self::new(pit, &events);
        }
        let lift_and_drops = &events[..=usize::from(position.seeds(pit))];
        Self { extent: Extent::FirstHandful, ..Self::new(pit, lift_and_drops) }
    }

    /// What a legal move does with one hand in play, and the position that it leaves.
    pub(crate) fn with_position(rules: &Ruleset, from: &Position, pit: Pit) -> (Self, Position) {
        let mut events = Vec::new();
        let next = rules.play_unchecked(from, pit, &mut events);
        (Self::new(pit, &events), next)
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
        rules.legal_moves(position).into_iter().map(move |pit| Self::foreseen(rules, position, pit))
    }

    /// What the mover's hand does, in the same form as the other hand.
    pub fn sowing(&self) -> Sowing {
        let Self { pit, path, relays, captures, extra_move, turn_limit, held, .. } = self.clone();
        let shown = (self.extent != Extent::HiddenChoice).then_some(pit);
        let side = pit.side();
        Sowing { side, pit: shown, path, relays, captures, extra_move, turn_limit, held }
    }

    /// Where the mover's last seed falls, after all relays.
    /// A hidden choice drops none, and gives the mover's store, which tells nothing of it.
    pub fn landing(&self) -> Bowl {
        self.path.last().copied().unwrap_or(Bowl::Store(self.pit.side()))
    }

    /// Whether the last seed in the mover's hand falls in their store.
    pub fn ends_in_store(&self) -> bool {
        self.held == 0 && matches!(self.path.last(), Some(Bowl::Store(_)))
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

    /// The seeds that reach the mover's store by sowing, capture or tuzdik.
    /// A sweep or a forfeit does not count.
    pub fn banked(&self) -> u32 {
        let sown = self.path.iter().filter(|bowl| matches!(bowl, Bowl::Store(_))).count();
        sown as u32 + u32::from(self.captured() + self.tributes[self.pit.side().index()])
    }
}
