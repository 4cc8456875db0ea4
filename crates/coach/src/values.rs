//! What each move of a position is worth, found out a question at a time.

use mancala_engine::{Answer, Effort, Level, Moves, Question, Value, Verdict};
use mancala_rules::{Match, Side};

/// Something that values the position on show, which is the end of `game`.
pub trait Valuer {
    /// What to ask the engine next, if anything is left.
    fn next_question(&self, game: &Match) -> Option<Question>;

    /// Takes in the last answer, or for an analysis each as it comes.
    fn learn(&mut self, question: Question, answer: Answer);

    /// What each move is worth to its player, the best first.
    fn verdicts(&self, game: &Match) -> &[Verdict];

    /// The margin that South can expect.
    fn value(&self, game: &Match) -> Option<Value> {
        let best = self.verdicts(game).first()?;
        Some(if best.pit.side() == Side::South { best.value } else { -best.value })
    }
}

/// Knows only the latest position that it asked about.
#[derive(Clone, Debug, Default)]
pub struct PositionValues(Option<(Match, Effort, Vec<Verdict>)>);

impl PositionValues {
    fn of(&self, game: &Match) -> Option<(Effort, &[Verdict])> {
        let (_, effort, verdicts) = self.0.as_ref().filter(|(known, ..)| known == game)?;
        Some((*effort, verdicts))
    }

    /// A glance, then a longer thought, and then a proof if one is within reach.
    pub(crate) fn deeper_question(&self, game: &Match, is_provable: bool) -> Option<Question> {
        let effort = match self.of(game) {
            _ if game.position().is_over() => return None,
            None => Effort::Glance,
            Some((Effort::Glance, _)) => Effort::Think,
            Some((Effort::Think, _)) if is_provable => Effort::Prove,
            Some(_) => return None,
        };
        Some(Question::Appraise { game: game.clone(), moves: Moves::All, effort })
    }
}

impl Valuer for PositionValues {
    fn next_question(&self, game: &Match) -> Option<Question> {
        // Where there is a perfect level, the solver can prove any position as small as the opening.
        let opening = game.rules().opening(game.position().to_move());
        let is_provable = Level::ladder(game.rules()).iter().any(Level::is_perfect)
            && game.position().seeds_in_play() <= opening.seeds_in_play();
        self.deeper_question(game, is_provable)
    }

    fn learn(&mut self, question: Question, answer: Answer) {
        if let Question::Appraise { game, effort, .. } = question {
            self.0 = Some((game, effort, answer.verdicts));
        }
    }

    fn verdicts(&self, game: &Match) -> &[Verdict] {
        self.of(game).map_or(&[], |(_, verdicts)| verdicts)
    }
}
