//! Principal variation search to one depth. Every value in it is as the side to move sees it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use mancala_rules::{Match, Pit, Position, Ruleset, Side};

use super::{
    evaluation::Evaluation,
    key::Key,
    needs::Needs,
    order::{self, History},
    pruning::Outlook,
    score::{INFINITY, SEED, Score},
    table::{Bound, Entry, Table},
};
use crate::{
    alpha_beta::{Interrupted, Window},
    outcome,
};

/// How far a line has come.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    /// The turns left to look at. Where turns are endless, the moves.
    pub depth: u8,
    /// Under a turn limit, the moves made in this turn.
    pub turn: u8,
}

pub(super) struct Tree {
    pub rules: Ruleset,
    pub needs: Needs,
    pub evaluation: Evaluation,
    pub table: Arc<Table>,
    history: History,
    total: i32,
    /// Where a repetition ends the game: the positions of the match, then those of the line.
    past: Vec<Position>,
    /// The best line from the latest position that had a wide window, last move first.
    pub line: Vec<Pit>,
    pub nodes: u64,
    pub pause_at: u64,
}

impl Tree {
    pub fn new(game: &Match, evaluation: Evaluation, nodes: u64) -> Self {
        let (rules, root) = (game.rules(), game.position());
        let needs = Needs::of(rules);
        Self {
            rules: rules.clone(),
            needs,
            evaluation,
            table: Arc::new(Table::for_nodes(nodes)),
            history: History::new(),
            total: root.total_seeds().into(),
            past: if needs.past_positions { game.positions().to_vec() } else { Vec::new() },
            line: Vec::new(),
            nodes: 0,
            pause_at: 0,
        }
    }

    /// Makes a position of the same round the latest of the match.
    pub fn advance(&mut self, position: &Position) {
        self.past.extend(self.needs.past_positions.then_some(position));
    }

    /// The latest position's value and the index of its best pit, at the first depth that takes
    /// `nodes`. It is for searches so short that setting up a whole one would cost more.
    pub fn quick_best(&mut self, position: &Position, nodes: u64) -> (i32, u8) {
        (self.nodes, self.pause_at) = (0, u64::MAX);
        let (window, never) = (Window::full(INFINITY), AtomicBool::new(false));
        let (mut stage, mut hint) = (Stage { depth: 1, turn: position.counted_moves()[0] }, None);
        loop {
            if let Ok((score, Some(best))) = self.search(position, stage, window, hint, &never) {
                if score.sure || self.nodes >= nodes {
                    return (score.value, best);
                }
                (stage.depth, hint) = (stage.depth + 1, Some(best));
            }
        }
    }

    #[inline]
    fn in_play(&self, position: &Position) -> i32 {
        let stores = position.score();
        self.total - i32::from(stores.of(Side::South) + stores.of(Side::North))
    }

    /// Spends one node on a move, and scores it for its player.
    #[inline(always)]
    pub fn score_move(
        &mut self,
        from: &Position,
        pit: Pit,
        stage: Stage,
        window: Window,
        stop: &AtomicBool,
    ) -> Result<Score, Interrupted> {
        if self.nodes >= self.pause_at || stop.load(Ordering::Relaxed) {
            return Err(Interrupted);
        }
        self.nodes += 1;
        self.line.clear();
        let next = outcome::play(&self.rules, &self.past, from, pit);
        if let Some(margin) = outcome::final_margin(from, &next) {
            return Ok(Score::sure(margin));
        }
        if next.to_move() == pit.side() {
            let depth = stage.depth - u8::from(self.needs.endless_turns);
            let turn = stage.turn + u8::from(self.needs.turn_in_key);
            self.score(&next, Stage { depth, turn }, window, stop)
        } else {
            let stage = Stage { depth: stage.depth - 1, turn: 0 };
            Ok(-self.score(&next, stage, window.for_opponent(), stop)?)
        }
    }

    #[inline]
    fn score(
        &mut self,
        position: &Position,
        stage: Stage,
        window: Window,
        stop: &AtomicBool,
    ) -> Result<Score, Interrupted> {
        let stores = position.score();
        let (lead, in_play) = (stores.margin(position.to_move()), self.in_play(position));
        // Whoever gets the seeds that are left, this position may be outside the window.
        if (lead - in_play) * SEED >= window.beta {
            return Ok(Score::sure(lead - in_play));
        }
        if (lead + in_play) * SEED <= window.alpha {
            return Ok(Score::sure(lead + in_play));
        }
        if stage.depth == 0 {
            let value = lead * SEED + self.evaluation.gain(position, in_play);
            return Ok(Score { value, sure: false });
        }
        if !self.needs.past_positions {
            return self.look_up_or_search(position, stage, window, true, stop);
        }
        let is_fresh = self.past.last().is_some_and(|before| before.score() != stores);
        self.past.push(*position);
        let score = self.look_up_or_search(position, stage, window, is_fresh, stop);
        self.past.pop();
        score
    }

    /// A position is fresh if no earlier one can come again. The value of any other depends on
    /// the way there, so the table may guess it but not prove it.
    fn look_up_or_search(
        &mut self,
        position: &Position,
        stage: Stage,
        window: Window,
        is_fresh: bool,
        stop: &AtomicBool,
    ) -> Result<Score, Interrupted> {
        // This near the horizon, searching costs less than waiting for memory.
        if stage.depth == 1 {
            return Ok(self.search(position, stage, window, None, stop)?.0);
        }
        let lead = position.score().margin(position.to_move()) * SEED;
        let key = Key::new(position, stage.turn, self.needs);
        let known = self.table.get(key);
        // A wide window is always searched, so that the line is whole.
        if let Some(Entry { gain, bound, sure, depth, .. }) = known
            && window.is_narrow()
            && if sure { is_fresh } else { depth >= stage.depth }
        {
            let value = lead + gain;
            let side = if value >= window.beta { Bound::AtLeast } else { Bound::AtMost };
            if bound == side || bound == Bound::Exact {
                return Ok(Score { value, sure });
            }
        }

        let hint = known.and_then(|entry| entry.best);
        let (score, best) = self.search(position, stage, window, hint, stop)?;
        let Score { value, sure } = score;
        let bound = match value {
            _ if sure && !is_fresh => Bound::Unknown,
            _ if value >= window.beta => Bound::AtLeast,
            _ if value <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, Entry { gain: value - lead, bound, sure, depth: stage.depth, best });
        Ok(score)
    }

    /// The score of a position, and the index of its best pit if one stood out.
    fn search(
        &mut self,
        position: &Position,
        stage: Stage,
        mut window: Window,
        hint: Option<u8>,
        stop: &AtomicBool,
    ) -> Result<(Score, Option<u8>), Interrupted> {
        let guess = self.evaluation.guess(position, self.in_play(position));
        let lead = position.score().margin(position.to_move()) * SEED;
        let outlook = guess.map(|guess| Outlook::new(&guess, lead, stage.depth));
        if let Some(value) = outlook.and_then(|outlook| outlook.cutoff(window)) {
            return Ok((Score { value, sure: false }, hint));
        }
        let scores = match guess {
            Some(guess) => guess.moves,
            None => self.history.scores(position, self.evaluation.captures(position)),
        };

        // Choices made at once are searched as if one came first, which proves nothing.
        let can_prove = !position.is_chosen_unseen();
        let mut best = Score { value: -INFINITY, sure: can_prove };
        let (mut best_pit, mut line) = (hint, Vec::new());
        for (pit, gap) in order::moves(&self.rules, position, scores, hint) {
            // Later moves are expected to be worse, and a narrow window shows that cheaply.
            let is_first = best.value == -INFINITY;
            let mut tried = if is_first { window } else { window.narrowed() };
            let mut depth = match outlook {
                Some(outlook) if !is_first => outlook.first_depth(gap, window),
                _ => stage.depth,
            };
            if depth == 0 {
                best.sure = false;
                break;
            }
            let score = loop {
                let score =
                    self.score_move(position, pit, Stage { depth, ..stage }, tried, stop)?;
                if score.value < tried.beta {
                    break score;
                } else if depth < stage.depth {
                    depth = stage.depth;
                } else if score.value >= window.beta {
                    break score;
                } else {
                    tried = window;
                }
            };
            self.history.learn(position, pit, score.value >= window.beta);
            if score.value >= window.beta {
                return Ok((Score { sure: score.sure && can_prove, ..score }, Some(pit.index())));
            }
            best = Score { value: best.value.max(score.value), sure: best.sure && score.sure };
            if score.value > window.alpha {
                (window.alpha, best_pit) = (score.value, Some(pit.index()));
                line = std::mem::take(&mut self.line);
                line.push(pit);
            }
        }
        self.line = line;
        Ok((best, best_pit))
    }
}
