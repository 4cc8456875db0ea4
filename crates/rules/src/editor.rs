//! Setting a position up, a seed at a time.

use crate::{Bowl, Event, Fault, MAX_SEEDS, Match, Pit, Position, Ruleset, Side};

/// A position that is being set up, and may be impossible for now.
///
/// ```
/// use mancala_rules::{BoardEditor, Bowl, Match, Ruleset, Side};
///
/// let mut board = BoardEditor::of(&Match::new(Ruleset::default(), Side::South));
/// board.add(Bowl::Store(Side::North));
/// assert_eq!(board.to_match()?.position().score().of(Side::North), 1);
/// # Ok::<(), mancala_rules::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardEditor {
    rules: Ruleset,
    position: Position,
}

impl BoardEditor {
    /// Starts from the match's latest position in which one player is to move.
    pub fn of(game: &Match) -> Self {
        let latest = game.positions().iter().rfind(|it| !it.is_over() && it.other_hand().is_none());
        Self { rules: game.rules().clone(), position: *latest.unwrap_or(game.start()) }
    }

    /// The game that it is for.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// The seeds as they lie.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A match that starts from it, or why there can be none.
    pub fn to_match(&self) -> Result<Match, Fault> {
        Match::from_position(self.rules.clone(), &self.position.as_if_alone().to_string())
    }

    /// Whether [`Self::add`] would do anything.
    pub fn has_room_in(&self, bowl: Bowl) -> bool {
        matches!(bowl, Bowl::Pit(pit) if is_closed(&self.position, pit))
            || u32::from(self.position.total_seeds()) < MAX_SEEDS
    }

    /// Adds a seed, or opens a pit that is burnt or a tuzdik.
    pub fn add(&mut self, bowl: Bowl) {
        let now = self.position;
        match bowl {
            // Burnt pits lie together at the end of a row, so those before it open too.
            Bowl::Pit(pit) if now.is_burnt(pit) => self.rebuild(now.to_move(), |it| {
                now.is_burnt(it) && (it.side() != pit.side() || it.index() > pit.index())
            }),
            Bowl::Pit(pit) if now.is_tuzdik(pit) => {
                self.rebuild(now.to_move(), |it| it != pit && now.is_tuzdik(it))
            }
            _ if self.has_room_in(bowl) => self.set_seeds(bowl, now.seeds(bowl) + 1),
            _ => {}
        }
    }

    /// Removes a seed. An empty pit is burnt or becomes a tuzdik, where the game allows that.
    pub fn remove(&mut self, bowl: Bowl) {
        let now = self.position;
        let can_burn = |pit: Pit| {
            let mut later = now.pits(pit.side()).filter(|other| other.index() > pit.index());
            self.rules.rounds.is_some() && later.all(|other| now.is_burnt(other))
        };
        match (bowl, now.seeds(bowl)) {
            (Bowl::Pit(pit), 0) if can_burn(pit) => {
                self.rebuild(now.to_move(), |it| it == pit || now.is_burnt(it))
            }
            // A row has one tuzdik at most, so any other opens.
            (Bowl::Pit(pit), 0) if self.rules.tuzdik => {
                self.rebuild(now.to_move(), |it| it == pit || now.tuzdik(pit.side()) == Some(it))
            }
            (_, seeds) => self.set_seeds(bowl, seeds.saturating_sub(1)),
        }
    }

    /// Gives this side the move.
    pub fn set_to_move(&mut self, side: Side) {
        let now = self.position;
        self.rebuild(side, |pit| is_closed(&now, pit));
    }

    /// Empties every bowl, and opens every pit.
    pub fn clear(&mut self) {
        self.position = self.rules.opening(self.position.to_move()).with_counts(|_| 0);
    }

    /// Goes to the opening position of this game.
    pub fn set_opening(&mut self, rules: Ruleset) {
        self.position = rules.opening(self.position.to_move());
        self.rules = rules;
    }

    fn set_seeds(&mut self, bowl: Bowl, seeds: u8) {
        let now = self.position;
        self.position = now.with_counts(|it| if it == bowl { seeds } else { now.seeds(it) });
    }

    /// Keeps the seeds, in the first round. A closed pit is a tuzdik, or else is burnt.
    fn rebuild(&mut self, to_move: Side, is_closed: impl Fn(Pit) -> bool) {
        let (now, has_tuzdik) = (self.position, self.rules.tuzdik);
        self.position = self.rules.opening(to_move).with_counts(|bowl| now.seeds(bowl));
        let pits = Side::BOTH.into_iter().flat_map(|side| now.pits(side).rev());
        for pit in pits.filter(|&pit| is_closed(pit)) {
            self.position.apply(if has_tuzdik {
                Event::Tuzdik { pit }
            } else {
                Event::Burn { pit }
            });
        }
    }
}

fn is_closed(position: &Position, pit: Pit) -> bool {
    position.is_burnt(pit) || position.is_tuzdik(pit)
}
