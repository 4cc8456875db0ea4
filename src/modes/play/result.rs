//! What a match comes to for its players: a medal, a series' score, and what to play next.

use std::cmp::Ordering;

use bevy::prelude::*;
use mancala_art::{Emblem, Glyph, Sound};
use mancala_engine::Level;
use mancala_referee::Seat;
use mancala_text::say;

use super::PLAY;
use crate::{
    parts::ladder::turn_limit_note,
    saves::History,
    table::{
        ActiveMatch, AddMode, Ending, Ladder, MatchEnded, NextEnding, PlayMatch, PlaySound, Table,
        Turn,
    },
    ui::{Block, Control, Draft},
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
    mut next: ResMut<NextEnding>,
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
    let Some(ending) = next.0.as_mut() else { return };
    ending.notes.extend(is_a_series.then(|| words.series(series.0)));
    ending.lead_with(
        Control::new(say!(words, "rematch"), PlayAgain::Rematch).with_icon(Glyph::Restart),
    );
    match rung_met(&table.active) {
        Some(rung) if ending.is_a_triumph => climb(ending, &table, &history, rung),
        Some(rung @ 1..) if history.keeps_losing_to(table.active.rules(), rung) => {
            let easier = challenge(ending, &table, rung - 1);
            ending.buttons.push(easier);
        }
        _ => {}
    }
}

/// The level at this rung is beaten, and the one above it is next.
fn climb(ending: &mut Ending, table: &Table, history: &History, rung: usize) {
    let (words, rules) = (table.words(), table.active.rules());
    let (levels, medals) = (Level::ladder(rules), history.medals_by_rung(rules));
    let glyph = |rung: usize| Glyph::of_emblem(levels[rung].emblem());
    ending.title = say!(words, "ending-you-beat", level = words.level_title(levels[rung].id()));
    ending.medal = table.active.medal().map(|_| glyph(rung)).or(ending.medal);
    ending.news =
        has_earned_a_medal(&table.active, history).then(|| say!(words, "ending-new-medal"));
    let next = (rung + 1).min(levels.len() - 1);
    let finish = |rung| match medals[rung] {
        1.. => Emblem::Gold(glyph(rung)),
        0 if rung == next => Emblem::Wooden(glyph(rung)),
        0 => Emblem::Sunk(glyph(rung)),
    };
    let won = medals.iter().filter(|&&wins| wins > 0).count();
    let spoken = say!(words, "medals-spoken", won, levels = levels.len());
    ending.ladder =
        Some(Ladder { rungs: (0..levels.len()).map(finish).collect(), ringed: next, spoken });
    if next > rung {
        let harder = challenge(ending, table, next);
        ending.lead_with(harder);
    }
}

/// The button to play the level at this rung. A turn limit that comes with it is noted.
fn challenge(ending: &mut Ending, table: &Table, rung: usize) -> Control {
    let (words, rules) = (table.words(), table.active.rules());
    if let Some(Block::Note(note)) =
        turn_limit_note(words, rules, &Seat::at_rung(rules, Some(rung)))
    {
        ending.notes.push(note);
    }
    let level = words.level_title(Level::ladder(rules)[rung].id());
    Control::new(say!(words, "ending-play-level", level), PlayAgain::Against(rung))
        .with_icon(Glyph::Play)
}
