//! The list of moves that stands beside the board, where there is room.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_art::Glyph;
use mancala_coach::MoveReport;
use mancala_rules::{Match, OtherHand};
use mancala_text::{Words, say};

use super::line::ShowMove;
use crate::{
    settings::{SettingChange, Settings},
    ui::{
        Control, Draft, Layout,
        view::{Aside, MoveList, MoveRow},
    },
};

/// A line of play, and what its list should say of it.
pub struct Listing<'a> {
    pub words: Words<'a>,
    pub game: &'a Match,
    /// How many of its moves are listed, and how many are on the board.
    pub listed: usize,
    pub shown: usize,
    /// What to say of the move at this index, in place of what it did.
    pub note: &'a dyn Fn(usize) -> Option<String>,
    /// Each after this many moves. One that is chosen is on the board in place of any move.
    pub variations: Vec<(usize, Control)>,
}

#[derive(SystemParam)]
pub struct MoveLister<'w> {
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
}

/// A row, before it is put into words.
enum Row<'a> {
    /// A move's number, and the index of the move in each column.
    Moves(usize, [Option<usize>; 2]),
    Variation(&'a Control),
}

impl MoveLister<'_> {
    /// The button that opens the list, and as many rows as fit round the one that is on the board.
    pub fn list(&self, draft: &mut Draft, listing: Listing) {
        let Some(room) = self.layout.aside_rows() else { return };
        let toggle = Control::new(say!(listing.words, "moves"), SettingChange::MoveList);
        draft.toolbar.corner.push(toggle.with_icon(Glyph::List).chosen_if(self.settings.move_list));
        draft.aside = Aside(self.settings.move_list.then(|| listing.within(room)));
    }
}

impl<'a> Listing<'a> {
    /// All of the line, with no notes or variations.
    pub fn of(words: Words<'a>, game: &'a Match, shown: usize) -> Self {
        let listed = game.moves().len();
        Self { words, game, listed, shown, note: &|_| None, variations: Vec::new() }
    }

    fn within(&self, room: usize) -> MoveList {
        let (words, opener, rows) = (self.words, self.game.start().to_move(), self.rows());
        let current = rows.iter().position(|row| match row {
            Row::Moves(_, indices) => indices.iter().flatten().any(|&it| self.is_on_board(it)),
            Row::Variation(control) => control.is_chosen(),
        });
        let first =
            current.unwrap_or(0).saturating_sub(room / 2).min(rows.len().saturating_sub(room));
        let mut last_number = None;
        let rows = rows[first..].iter().take(room).map(|row| match *row {
            Row::Moves(number, indices) => {
                let cells = indices.map(|index| Some(self.entry(number, index?)));
                let is_new = last_number.replace(number) != Some(number);
                MoveRow::Moves(if is_new { number.to_string() } else { default() }, cells.into())
            }
            Row::Variation(control) => MoveRow::Variation(control.clone()),
        });
        MoveList {
            title: say!(words, "moves"),
            names: [opener, !opener].map(|side| words.name_of(side)),
            rows: rows.collect(),
        }
    }

    fn is_on_board(&self, index: usize) -> bool {
        index + 1 == self.shown && !self.variations.iter().any(|(_, it)| it.is_chosen())
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let (opener, mut rows) = (self.game.start().to_move(), Vec::new());
        let branching_after = |moves| {
            let here = self.variations.iter().filter(move |(after, _)| *after == moves);
            here.map(|(_, control)| Row::Variation(control))
        };
        let moves = self.game.moves().iter().zip(self.game.move_numbers()).take(self.listed);
        for (index, (pit, number)) in moves.enumerate() {
            match (rows.last_mut(), pit.side() == opener) {
                (Some(Row::Moves(_, [_, answer @ None])), false) => *answer = Some(index),
                (_, false) => rows.push(Row::Moves(number, [None, Some(index)])),
                (_, true) => rows.push(Row::Moves(number, [Some(index), None])),
            }
            // As in a record, a variation follows the move that it replaces.
            rows.extend(branching_after(index));
        }
        rows.extend(branching_after(self.listed));
        rows
    }

    fn entry(&self, number: usize, index: usize) -> Control {
        let (position, sown) = (&self.game.positions()[index], self.game.moves()[index]);
        let words = self.words.at_move(index).in_position(position);
        let name = words.name_of(sown.side());
        let entry =
            |label| Control::new(label, ShowMove(index + 1)).chosen_if(self.is_on_board(index));
        if index + 1 == self.game.moves().len()
            && matches!(self.game.position().other_hand(), Some(OtherHand::Chosen(_)))
        {
            let spoken = say!(words, "listed-secret-spoken", number, name);
            return entry(say!(words, "listed-secret")).spoken_as(spoken);
        }
        let note = (self.note)(index).or_else(|| match MoveReport::after(self.game, index + 1)? {
            // A pair tells of its capture itself.
            _ if self.game.rules().has_pairs() => None,
            it if it.captured() > 0 => Some(say!(words, "listed-capture", seeds = it.captured())),
            it => it.extra_move.then(|| say!(words, "listed-extra-move")),
        });
        let spoken = say!(words, "listed-move-spoken", number, name, sown);
        let label = [say!(words, "listed-move", sown)].into_iter().chain(note.clone());
        entry(Vec::from_iter(label).join("\n"))
            .spoken_as(words.commas([spoken].into_iter().chain(note)))
    }
}
