//! What is said after a secret choice, a round and a match, and the scoreboard.

use bevy::prelude::*;
use mancala_coach::{Highlight, MoveReport, RoundResult, round_results};
use mancala_rules::Side;
use mancala_text::say;

use super::{ActiveMatch, Ending, InMode, NextEnding, Table, TableAction, Turn, turn::NextTurn};
use crate::{
    frame::Describe,
    ui::{AddScreen, Back, Block, Control, Draft, Page, PageSize, ResetFocus},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(scoreboard)
        .add_systems(Update, hand_over.run_if(in_state(Turn::HandOver)).in_set(Describe::Table))
        // Left to itself, the focus would come back level with the pit that was chosen.
        .add_systems(OnExit(Turn::HandOver), |mut commands: Commands| commands.trigger(ResetFocus));
}

/// The screen that lists the rounds so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard;

/// The end of a round gets a card over the board, and the end of the match an [`Ending`].
pub fn summaries(mode: &mut InMode) {
    mode.add_observer(stop_after_a_round).add_systems(
        Update,
        (sum_up_the_round.run_if(in_state(Turn::RoundOver)), sum_up_the_match)
            .in_set(Describe::Table),
    );
}

fn stop_after_a_round(mut next: On<NextTurn>, active: Res<ActiveMatch>) {
    let is_new =
        matches!(active.game().positions(), [.., then, now] if then.round() != now.round());
    if next.after_move && is_new {
        next.turn = Turn::RoundOver;
    }
}

/// The player's own first, wherever scores are shown.
fn sides(table: &Table) -> [Side; 2] {
    let near = table.active.near_side();
    [near, !near]
}

fn sum_up_the_round(mut draft: ResMut<Draft>, table: Table) {
    let Some(round) = MoveReport::latest(table.active.game()).and_then(|it| it.round) else {
        return;
    };
    let words = table.words();
    let score = Block::Score(sides(&table).map(|side| (words.name_of(side), round.score.of(side))));
    let blocks = [score].into_iter().chain(words.round_summary(&round).map(Block::Text)).collect();
    let title = words.round_verdict(round.number, round.score);
    draft.page = Some(Page::new(words, title, PageSize::Card, blocks).with_footer([
        Control::opens(say!(words, "scoreboard"), Scoreboard),
        Control::new(say!(words, "continue"), TableAction::Continue).primary(),
    ]));
}

/// Pressing its button also takes the pointer away from the pit that was chosen.
fn hand_over(mut draft: ResMut<Draft>, table: Table) {
    let (words, next) = (table.words(), table.active.position().to_move());
    let [chooser, name] = [!next, next].map(|side| words.name_of(side));
    let (title, text) =
        (say!(words, "hand-over", name = chooser), say!(words, "hand-over-note", name));
    let card = Page::new(words, title, PageSize::Card, vec![Block::Text(text)]);
    let go_on = Control::new(say!(words, "continue"), TableAction::Continue);
    draft.page = Some(card.with_footer([go_on.primary()]));
}

/// A player hears of their own best moment, won or lost. The buttons are for the mode to add.
fn sum_up_the_match(
    mut next: ResMut<NextEnding>,
    table: Table,
    mut best: Local<Option<Highlight>>,
) {
    if *table.turn != Turn::MatchOver {
        return;
    }
    let (words, game, player) = (table.words(), table.active.game(), table.active.sole_player());
    let Some(end) = MoveReport::latest(game).and_then(|it| it.end) else { return };
    let winner = game.position().score().leader();
    if table.active.is_changed() || table.turn.is_changed() {
        *best = player.or(winner).and_then(|side| Highlight::of(game, side));
    }
    let text =
        best.map_or_else(|| words.end_reason(end), |it| words.highlight(it, player.is_some()));
    let ending = next.0.insert(Ending::new(&table, winner, text));
    // A triumph needs no excuse, unless it has cut the rounds short.
    let is_explained = !ending.is_a_triumph || game.rules().rounds.is_some();
    ending.notes.extend((best.is_some() && is_explained).then(|| words.end_reason(end)));
}

fn scoreboard(_: In<Scoreboard>, table: Table) -> Page {
    let words = table.words();
    let row = |round: &RoundResult| {
        let seeds = sides(&table).map(|side| {
            let (won, burnt) = (round.score.leader() == Some(side), round.burnt[side.index()]);
            say!(words, "scoreboard-cell", seeds = round.score.of(side), won, burnt)
        });
        [round.number.to_string()].into_iter().chain(seeds).collect()
    };
    let names = sides(&table).map(|side| words.name_of(side));
    let headings = [say!(words, "scoreboard-round")].into_iter().chain(names).collect();
    let rounds = round_results(table.active.game());
    let blocks = vec![
        Block::Table([headings].into_iter().chain(rounds.iter().map(row)).collect()),
        Block::Note(say!(words, "scoreboard-note")),
    ];
    Page::new(words, say!(words, "scoreboard"), PageSize::Narrow, blocks)
        .with_footer([Control::new(say!(words, "back"), Back).primary()])
}
