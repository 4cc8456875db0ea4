//! The lines above the board, and what screen readers are told of each turn.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_coach::{Exercise, Review};
use mancala_rules::Side;

use super::learn::place_of;
use crate::{
    board::{Playback, Shown},
    learn::{Hinting, Reviewing, Valuing},
    notice::Notices,
    play::{ActiveMatch, Demo, MoveReport, Purpose, Turn},
    players::{Choosing, Opinions},
    ui::view::{Announcement, Aside, Header},
    words::{Words, count, shorten},
};

/// A record's comment takes the place of the line that tells of its move, or follows a review's.
const COMMENT_CHARS: usize = 84;
const SLOW_PROOF: &str = "This proof is slow. Move now plays the best guess so far.";

#[derive(SystemParam)]
pub struct Situation<'w> {
    active: Res<'w, ActiveMatch>,
    turn: Res<'w, State<Turn>>,
    demo: Res<'w, Demo>,
    choosing: Option<Res<'w, Choosing>>,
    opinions: Res<'w, Opinions>,
    hinting: Res<'w, Hinting>,
    reviewing: Option<Res<'w, Reviewing>>,
    valuing: Res<'w, Valuing>,
}

pub fn header(
    mut header: ResMut<Header>,
    now: Situation,
    shown: Shown,
    playback: Option<Res<Playback>>,
    notices: Res<Notices>,
) {
    let (words, moves) = (Words::new(&now.active), now.active.game.moves());
    let status = match (&playback, moves.last(), now.proof_progress()) {
        (Some(playback), Some(&pit), _) => words.sowing(pit, playback.doing),
        _ if now.demo.paused && *now.turn == Turn::Thinking => words.turn(),
        (.., Some(progress)) => words.proving(progress),
        _ => now.status(),
    };
    // The line before stays up until this move's outcome is on the table.
    let told = moves.len() - usize::from(playback.is_some_and(|playback| !playback.sown));
    let urgent = notices.refusal.clone().or_else(|| now.hint());
    header.set_if_neq(Header {
        title: now.active.rules().name.clone(),
        caption: now.caption(shown.position().round()).join(" · "),
        status: if now.demo.paused { format!("Paused · {status}") } else { status },
        detail_stands_out: urgent.is_some(),
        detail: urgent.unwrap_or_else(|| now.detail(told)),
    });
}

pub fn announcement(mut announcement: ResMut<Announcement>, now: Situation, aside: Res<Aside>) {
    // A review's values keep changing, so only a step to another move is news there.
    let only_values = now.review().is_some() && !now.turn.is_changed() && !now.active.is_changed();
    if matches!(now.turn.get(), Turn::Sowing | Turn::Judging) || only_values {
        return;
    }
    let (words, game) = (Words::new(&now.active), &now.active.game);
    let score = |side| format!("{} {}", words.name(side), game.position().score().of(side));
    let parts = match now.hint() {
        Some(hint) => vec![Some(hint)],
        None if now.proof_progress().is_some() => vec![Some(SLOW_PROOF.into())],
        None => vec![
            now.move_line(game.moves().len()),
            now.remark(game.moves().len()),
            now.comment(game.moves().len()),
            Some(Side::BOTH.map(score).join(", ")),
            Some(now.status()),
            if let Aside::Coach(words, _) = &*aside { Some(words.clone()) } else { None },
        ],
    };
    let sentence = |part: String| {
        if part.ends_with(['.', '!', '?', '…', '”']) { part } else { part + "." }
    };
    let sentences: Vec<_> = parts.into_iter().flatten().map(sentence).collect();
    announcement.set_if_neq(Announcement(sentences.join(" ")));
}

impl Situation<'_> {
    fn review(&self) -> Option<&Reviewing> {
        self.reviewing.as_deref().filter(|_| self.active.purpose == Purpose::Review)
    }

    fn proof_progress(&self) -> Option<f32> {
        self.choosing.as_ref()?.proof_progress()
    }

    /// What the last of the first `moves` moves did.
    fn move_line(&self, moves: usize) -> Option<String> {
        let unproven = if self.opinions.unproven_move == Some(moves) { "Unproven: " } else { "" };
        let report = MoveReport::after(&self.active.game, moves)?;
        Some(format!("{unproven}{}", Words::new(&self.active).move_line(&report)))
    }

    fn caption(&self, round: Option<u8>) -> Vec<String> {
        let (rules, game) = (self.active.rules(), &self.active.game);
        let (moves, demo) = (game.moves().len(), &self.demo);
        if let Some(exercise) = self.active.exercise() {
            return vec![place_of(exercise)];
        }
        let round = round.zip(rules.rounds).map(|(round, last)| format!("Round {round} of {last}"));
        let mut parts = match (self.review(), &self.active.purpose) {
            (Some(reviewing), _) if reviewing.is_exploring(game) => {
                vec![format!("Exploring from move {}", reviewing.shared_moves(game))]
            }
            (Some(reviewing), _) => {
                let place = format!("Move {moves} of {}", reviewing.played.game.moves().len());
                vec![round.unwrap_or("Review".into()), place]
            }
            (_, Purpose::Retry { from }) => vec![format!("Trying move {} again", from + 1)],
            _ => vec![round.unwrap_or(count(rules.seeds, "seed")), format!("Sows {moves}")],
        };
        if self.active.is_demo() {
            parts.push(format!("South {}–{} North", demo.wins[0], demo.wins[1]));
            parts.extend((demo.draws > 0).then(|| format!("{} drawn", demo.draws)));
        }
        parts
    }

    /// With the table at rest.
    fn status(&self) -> String {
        let (words, game) = (Words::new(&self.active), &self.active.game);
        let round = || MoveReport::latest(game)?.round;
        let value = || self.valuing.value(self.review()?, &self.active);
        match (self.turn.get(), self.active.exercise()) {
            (Turn::Wrong, _) => "Not quite".into(),
            (Turn::Solved, Some(Exercise::Lesson(_))) => "Lesson done".into(),
            (Turn::Solved, _) => "Solved".into(),
            (_, Some(Exercise::Lesson(lesson))) => lesson.title().into(),
            (Turn::Judging, _) if !game.moves().is_empty() => "Checking your move".into(),
            (Turn::MatchOver, _) => words.result(game.position().score()),
            (Turn::RoundOver, _) if let Some(round) = round() => {
                words.round_verdict(round.number, round.score)
            }
            (Turn::Thinking, _) => format!("{} is thinking", words.name(game.position().to_move())),
            _ if let Some(value) = value() => words.outlook(value),
            _ => words.turn(),
        }
    }

    fn hint(&self) -> Option<String> {
        let pit_word = &self.active.rules().pit_word;
        match &*self.hinting {
            Hinting::Unasked => None,
            Hinting::Looking(_) => Some("Looking for the best move…".into()),
            Hinting::Found(pit, None) => Some(format!("Try {pit_word} {}", pit.number())),
            Hinting::Found(pit, Some(why)) => {
                Some(format!("Try {pit_word} {}. {why}", pit.number()))
            }
        }
    }

    /// What the review makes of the last of the first `moves` moves.
    fn remark(&self, moves: usize) -> Option<String> {
        let reviewing = self.review().filter(|it| it.shared_moves(&self.active.game) >= moves)?;
        let index = moves.checked_sub(1)?;
        let mover = Words::new(&self.active).name(self.active.game.moves()[index].side());
        Some(format!("{mover}: {}", reviewing.review.remark(index)))
    }

    /// What an opened record says after this many moves, unless play has left its line.
    fn comment(&self, moves: usize) -> Option<String> {
        let record = self.active.record.as_ref()?;
        let on_its_line = record.game().shared_moves(&self.active.game) >= moves;
        let comment = Review::without_marks(record.comment(moves).filter(|_| on_its_line)?);
        let comment = comment.trim().replace(char::is_control, " ");
        (!comment.is_empty()).then(|| format!("“{}”", shorten(&comment, COMMENT_CHARS)))
    }

    /// The line under the status, after this many moves.
    fn detail(&self, moves: usize) -> String {
        let Words { pit, store, .. } = Words::new(&self.active);
        let first_words = match self.active.purpose {
            Purpose::Review => format!("Step through the moves, or pick a {pit} to explore"),
            Purpose::Play if *self.turn == Turn::Waiting => {
                format!("Pick a {pit} to sow. Gather seeds in your {store}")
            }
            _ => String::new(),
        };
        let notes = [self.remark(moves), self.comment(moves)].into_iter().flatten();
        let notes = notes.reduce(|remark, comment| format!("{remark} {comment}"));
        notes.or(self.move_line(moves)).unwrap_or(first_words)
    }
}
