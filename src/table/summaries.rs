//! The cards after a secret choice, a round and a match, and the scoreboard.

use bevy::prelude::*;
use mancala_coach::{MoveReport, RoundResult, round_results};
use mancala_rules::{Score, Side};
use mancala_text::say;

use super::{ActiveMatch, InMode, Table, TableAction, Turn, turn::NextTurn};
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

/// The end of a round or of the match gets a card over the board.
pub fn summaries(mode: &mut InMode) {
    mode.add_observer(stop_after_a_round).add_systems(Update, sum_up.in_set(Describe::Table));
}

fn stop_after_a_round(mut next: On<NextTurn>, active: Res<ActiveMatch>) {
    let is_new =
        matches!(active.game().positions(), [.., then, now] if then.round() != now.round());
    if next.after_move && is_new {
        next.turn = Turn::RoundOver;
    }
}

fn sum_up(mut draft: ResMut<Draft>, table: Table) {
    match table.turn.get() {
        Turn::RoundOver => draft.page = round(&table),
        Turn::MatchOver => draft.page = ending(&table),
        _ => {}
    }
}

/// Left, then right, as their stores lie.
fn sides(table: &Table) -> [Side; 2] {
    let near = table.active.near_side();
    if table.settings.clockwise { [near, !near] } else { [!near, near] }
}

/// A title over two scores and a few words.
pub fn score_card(table: &Table, title: String, score: Score, text: String) -> Page {
    let words = table.words();
    let score = Block::Score(sides(table).map(|side| (words.name_of(side), score.of(side))));
    Page::new(words, title, PageSize::Card, vec![score, Block::Text(text)])
}

fn round(table: &Table) -> Option<Page> {
    let (words, round) = (table.words(), MoveReport::latest(table.active.game())?.round?);
    let title = words.round_verdict(round.number, round.score);
    Some(score_card(table, title, round.score, words.round_summary(&round)?).with_footer([
        Control::opens(say!(words, "scoreboard"), Scoreboard),
        Control::new(say!(words, "continue"), TableAction::Continue).primary(),
    ]))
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

/// Its buttons are for the mode and the screens to add.
fn ending(table: &Table) -> Option<Page> {
    let (words, end) = (table.words(), MoveReport::latest(table.active.game())?.end?);
    let score = table.active.position().score();
    Some(score_card(table, words.verdict(score), score, words.end_reason(end)).with_footer([]))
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
    let blocks = match round_results(table.active.game()).as_slice() {
        [] => vec![Block::Text(say!(words, "scoreboard-empty"))],
        rounds => vec![
            Block::Table([headings].into_iter().chain(rounds.iter().map(row)).collect()),
            Block::Note(say!(words, "scoreboard-note")),
        ],
    };
    Page::new(words, say!(words, "scoreboard"), PageSize::Narrow, blocks)
        .with_footer([Control::new(say!(words, "back"), Back).primary()])
}
