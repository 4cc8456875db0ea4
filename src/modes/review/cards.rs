//! What a review's card says: the summary, a moment, any other move, or a line that is explored.

use mancala_art::Glyph;
use mancala_coach::{KeyMoment, MomentKind, Valuer};
use mancala_referee::Who;
use mancala_text::{Words, say};

use super::{
    Reviewing,
    lines::ShowLine,
    retry::Retry,
    story::{Part, Story},
};
use crate::{
    table::Table,
    ui::{
        Control,
        view::{Card, Header},
    },
};

pub(super) fn write(header: &mut Header, table: &Table, reviewing: &Reviewing, story: &Story) {
    let (words, game) = (table.words().of(&reviewing.played), table.active.game());
    let writer = Writer { words, reviewing, story };
    let (title, caption, mut card) = match reviewing.subject(game, story) {
        _ if story.part != Part::Moves => writer.summary(),
        Some(index) => writer.about_a_move(index, table),
        None if reviewing.is_exploring(game) => writer.exploring(table, &header.detail),
        None => writer.start(),
    };
    card.facts.extend(writer.accuracies().map(|both| [say!(words, "accuracy"), both]));
    (header.status, header.card) = (title, Some(card));
    header.caption =
        table.round().filter(|_| story.part == Part::Moves).into_iter().chain(caption).collect();
}

/// A title, the caption over it, and the rest.
type Written = (String, Vec<String>, Card);

#[derive(Clone, Copy)]
struct Writer<'a> {
    words: Words<'a>,
    reviewing: &'a Reviewing,
    story: &'a Story,
}

impl Writer<'_> {
    fn summary(self) -> Written {
        let Self { words, reviewing, story } = self;
        let result = reviewing.played.source().and_then(|record| words.outcome_of(record));
        let caption = Vec::from_iter([say!(words, "review")].into_iter().chain(result));
        if !story.is_ready {
            let text = say!(words, "summary-wait");
            return (say!(words, "summary-at-work"), caption, Card { text, ..Card::default() });
        }
        let title = match reviewing.player {
            Some(player) => reviewing
                .review
                .accuracy(player)
                .map(|accuracy| say!(words, "summary-accuracy", accuracy)),
            None => self.accuracies(),
        };
        let text = Vec::from_iter(self.praise().into_iter().chain([self.lesson()])).join("\n");
        (
            title.unwrap_or_else(|| say!(words, "review-start")),
            caption,
            Card { text, ..Card::default() },
        )
    }

    fn first(self, is_wanted: impl Fn(MomentKind) -> bool) -> Option<KeyMoment> {
        self.story.moments.iter().copied().find(|it| is_wanted(it.kind))
    }

    fn praise(self) -> Option<String> {
        let Self { words, reviewing, .. } = self;
        reviewing.player?;
        match self.first(|kind| matches!(kind, MomentKind::BestMove(_))) {
            Some(it) => Some(say!(
                reviewing.words_at(words, it.index),
                "summary-best-move",
                number = it.number,
                sown = it.played
            )),
            None => reviewing.highlight.map(|it| words.highlight(it, true)),
        }
    }

    fn lesson(self) -> String {
        let turning_point = self.first(|kind| matches!(kind, MomentKind::TurningPoint { .. }));
        match (turning_point, self.first(|kind| matches!(kind, MomentKind::Slip(_)))) {
            (Some(it), _) => say!(self.words, "summary-turning-point", number = it.number),
            (None, Some(it)) => say!(self.words, "summary-slip", number = it.number),
            (None, None) => say!(self.words, "summary-no-slip"),
        }
    }

    fn start(self) -> Written {
        let words = self.words;
        let card = with_choices(say!(words, "review-first-words"), Vec::new());
        (say!(words, "review-start"), vec![say!(words, "review")], card)
    }

    fn exploring(self, table: &Table, last_move: &str) -> Written {
        let (Self { words, reviewing, .. }, game) = (self, table.active.game());
        let number = reviewing.number_after(reviewing.shared_moves(game));
        let outlook =
            reviewing.value(game).filter(|_| !table.is_sowing()).map(|it| words.outlook(it));
        let text = words.sentences([last_move.into()].into_iter().chain(outlook));
        let caption = vec![say!(words, "exploring-from", number)];
        (say!(words, "exploring-title"), caption, with_choices(text, Vec::new()))
    }

    fn about_a_move(self, index: usize, table: &Table) -> Written {
        let Self { words, reviewing, story } = self;
        let words = reviewing.words_at(words, index);
        let (number, who) = (reviewing.number_after(index + 1), reviewing.played.who_played(index));
        let (name, is_ahead) = (words.name(&who), table.active.moves().len() == index);
        let moment = story.moment_at(index).filter(|_| is_ahead || reviewing.showing.is_some());
        let mut caption = vec![match reviewing.showing {
            Some(ShowLine::Punishment(_)) => say!(words, "showing-punishment", number),
            Some(ShowLine::Instead(_, pit)) => {
                say!(words, "showing-instead", number, sown = pit)
            }
            None if is_ahead && moment.is_none() => say!(words, "before-move", number),
            None => say!(words, "which-move", number, last = reviewing.number_after(usize::MAX)),
        }];
        let choices = self.choices(index, moment.is_some());
        if let Some(moment) = moment {
            caption.extend(reviewing.player.is_none().then_some(name));
            let steps = (story.told.len(), story.told.len() + story.untold().count());
            let card = Card { steps, ..with_choices(words.moment_text(moment), choices) };
            return (words.moment_title(moment), caption, card);
        }
        let severity = reviewing.review.severity(index);
        caption.extend(severity.map(|it| words.severity(it)));
        let comment = table.words().record_comment(table.told_moves());
        let text =
            words.sentences([words.remark(&reviewing.review, index)].into_iter().chain(comment));
        let sown = reviewing.played.moves()[index];
        let title = say!(words, "played-pit", yours = who == Who::You, name, sown);
        (title, caption, with_choices(text, choices))
    }

    fn choices(self, index: usize, is_a_moment: bool) -> Vec<Control> {
        let Self { words, reviewing, story } = self;
        let words = reviewing.words_at(words, index);
        let (played, better) =
            (reviewing.played.moves()[index], reviewing.better_move(index, story));
        let is_a_fault = better.is_some_and(|pit| pit != played);
        let show = better.map(|pit| {
            Control::new(say!(words, "show-me", sown = pit), ShowLine::Instead(index, pit))
                .with_icon(Glyph::Hint)
        });
        let why =
            Control::new(say!(words, "why-it-fails", sown = played), ShowLine::Punishment(index));
        let retry = Control::new(say!(words, "try-again"), Retry(index))
            .with_icon(Glyph::Restart)
            .spoken_as(say!(words, "try-again-spoken"))
            .primary_if(is_a_fault);
        let can_retry = reviewing.played.can_retry(index) && (is_a_fault || !is_a_moment);
        [show, is_a_fault.then(|| why.with_icon(Glyph::Help)), can_retry.then_some(retry)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Such as "You 78% · Keen 84%".
    fn accuracies(self) -> Option<String> {
        let (Self { words, reviewing, .. }, near) = (self, self.reviewing.played.near_side());
        let of = |side| {
            let accuracy = reviewing.review.accuracy(side)?;
            Some(say!(words, "name-and-accuracy", name = words.name_of(side), accuracy))
        };
        self.story.is_ready.then_some(words.facts(vec![of(near)?, of(!near)?]))
    }
}

fn with_choices(text: String, choices: Vec<Control>) -> Card {
    Card { text, choices: Some(choices), ..Card::default() }
}
