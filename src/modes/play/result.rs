//! What a match comes to for its players: a medal, a series' score, and what to play next.

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_art::{Glyph, Sound};
use mancala_engine::Level;
use mancala_referee::Seat;
use mancala_text::say;

use super::PLAY;
use crate::{
    parts::ladder::{medals, turn_limit_note},
    saves::History,
    table::{ActiveMatch, AddMode, MatchEnded, PlayMatch, PlaySound, Table, Turn},
    ui::{Block, Control, Draft, Page},
};

pub(super) fn plugin(app: &mut App) {
    app.in_mode(PLAY).add_observer(play_again).add_observer(ring_for_a_medal);
}

#[derive(Event, Clone, Debug, PartialEq)]
enum PlayAgain {
    Rematch,
    /// Against the level at this rung.
    Against(usize),
}

/// The near side's wins, the far side's, and the draws.
#[derive(Clone, Copy, Default)]
pub(super) struct Series([usize; 3]);

impl Series {
    /// A result goes into the history as its move begins, and must not show before that move ends.
    fn of(table: &Table, history: &History) -> Self {
        let is_shown = |id| id != table.active.id() || *table.turn == Turn::MatchOver;
        let mut counts = [0; 3];
        for played in history.series(&table.active).filter(|played| is_shown(played.id)) {
            counts[match played.outcome {
                Ordering::Greater => 0,
                Ordering::Less => 1,
                Ordering::Equal => 2,
            }] += 1;
        }
        Self(counts)
    }
}

fn play_again(again: On<PlayAgain>, mut commands: Commands, active: Res<ActiveMatch>) {
    if active.position().is_over() {
        commands.trigger(PlayMatch(match *again {
            PlayAgain::Rematch => active.return_match(rand::random()),
            PlayAgain::Against(rung) => active.against(rand::random(), rung),
        }));
    }
}

/// The rung of the level that a lone person has met.
fn rung_met(active: &ActiveMatch) -> Option<usize> {
    active.seat(!active.lone_person()?).rung(active.rules())
}

/// Whether this is the one win that has earned its level's medal.
fn has_earned_a_medal(active: &ActiveMatch, history: &History) -> bool {
    let rung = rung_met(active).filter(|_| active.medal().is_some());
    rung.is_some_and(|rung| history.medals_by_rung(active.rules())[rung] == 1)
}

fn ring_for_a_medal(
    _: On<MatchEnded>,
    mut commands: Commands,
    active: Res<ActiveMatch>,
    history: Res<History>,
) {
    if has_earned_a_medal(&active, &history) {
        commands.trigger(PlaySound::plain(Sound::Medal));
    }
}

pub(super) fn describe(
    mut draft: ResMut<Draft>,
    table: Table,
    history: Res<History>,
    mut series: Local<Series>,
) {
    if history.is_changed() || table.active.is_changed() || table.turn.is_changed() {
        *series = Series::of(&table, &history);
    }
    let (words, Series([won, lost, drawn])) = (table.words(), *series);
    let is_over = *table.turn == Turn::MatchOver;
    let is_a_series = won + lost + drawn > usize::from(is_over);
    if is_a_series && table.active.rules().rounds.is_none() {
        draft.header.caption.push(say!(words, "series-short", won, lost));
    }
    let Some(card) = draft.page.as_mut().filter(|_| is_over) else { return };
    if is_a_series {
        card.blocks.push(Block::Note(words.series(series.0)));
    }
    let rematch =
        Control::new(say!(words, "rematch"), PlayAgain::Rematch).with_icon(Glyph::Restart);
    let other_level = rung_met(&table.active).and_then(|rung| ladder(card, &table, &history, rung));
    card.footer.push(rematch.primary_if(other_level.is_none()));
    card.footer.extend(other_level.map(Control::primary));
}

/// Adds what the result means on the ladder, and returns the way to another level if one is due.
fn ladder(card: &mut Page, table: &Table, history: &History, rung: usize) -> Option<Control> {
    let (words, rules) = (table.words(), table.active.rules());
    let title = |rung| words.level_in(&Seat::at_rung(rules, Some(rung)));
    if has_earned_a_medal(&table.active, history) {
        card.blocks.push(medals(words, rules, history, rung));
        card.blocks.push(Block::Heading(say!(words, "medal-earned", level = title(rung)?)));
    }
    let has_won = table.active.result() == Some(Some(table.active.near_side()));
    let next = match has_won {
        true => Some(rung + 1).filter(|&next| next < Level::ladder(rules).len())?,
        false => rung.checked_sub(1).filter(|_| history.keeps_losing_to(rules, rung))?,
    };
    let level = title(next)?;
    let (label, spoken, icon) = match has_won {
        true => (say!(words, "next-level"), say!(words, "next-level-spoken", level), Glyph::Next),
        false => (
            say!(words, "easier-level"),
            say!(words, "easier-level-spoken", level),
            Glyph::Previous,
        ),
    };
    let opponent = Seat::at_rung(rules, Some(next));
    card.blocks.extend(turn_limit_note(words, rules, &opponent));
    Some(Control::new(label, PlayAgain::Against(next)).spoken_as(spoken).with_icon(icon))
}
