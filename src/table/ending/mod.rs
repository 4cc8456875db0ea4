//! The end of a match, as data that the table begins and the mode and the screens fill in.

mod stage;

use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};
use mancala_rules::Side;
use stage::Stage;

use super::{Table, TableAction};
use crate::{
    frame::{Describe, Step},
    ui::{Control, Draft, Kind, Page},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextEnding>()
        .add_systems(Update, show.after(Describe::Screens).before(Describe::Menu))
        .add_systems(Update, stage::run_up_the_scores.in_set(Step::Polish));
}

/// This frame's ending, if the match is over. Like the [`Draft`], it is written afresh each frame.
#[derive(Resource, Default)]
pub struct NextEnding(pub Option<Ending>);

#[derive(Default, PartialEq)]
pub struct Ending {
    pub title: String,
    /// Whose faces stand over the title: the winner's, or both after a draw.
    pub faces: Vec<Side>,
    /// A gold medal that takes their place.
    pub medal: Option<Glyph>,
    /// Whether the one player at this device has won.
    pub is_a_triumph: bool,
    /// Each side's name and seeds, the near side's first, if the match was played out.
    pub score: Option<[(String, u8); 2]>,
    /// The best moment, or else why the match ended.
    pub text: String,
    /// A line that stands out, such as an offer of a rematch.
    pub news: Option<String>,
    /// Small print, such as the score of a series.
    pub notes: Vec<String>,
    pub ladder: Option<Ladder>,
    /// The first stands alone, over the rest. There is room for four.
    pub buttons: Vec<Control>,
}

#[derive(PartialEq)]
pub struct Ladder {
    pub rungs: Vec<Emblem>,
    /// The rung of the next opponent.
    pub ringed: usize,
    pub spoken: String,
}

impl Ending {
    /// With no winner it is a draw.
    pub fn new(table: &Table, winner: Option<Side>, text: String) -> Self {
        let (words, active) = (table.words(), &table.active);
        let (near, score) = (active.near_side(), active.position().score());
        let is_a_triumph = winner.is_some() && winner == active.sole_player();
        Self {
            title: words.verdict_for(winner),
            faces: winner.map_or(vec![near, !near], |side| vec![side]),
            medal: is_a_triumph.then_some(Glyph::Trophy),
            is_a_triumph,
            score: (active.position().is_over())
                .then(|| [near, !near].map(|side| (words.name_of(side), score.of(side)))),
            text,
            ..default()
        }
    }

    /// Makes this the one main button.
    pub fn lead_with(&mut self, button: Control) {
        self.buttons.iter_mut().for_each(|it| it.kind = Kind::Button);
        self.buttons.insert(0, button.primary());
    }
}

/// It covers the table, so it takes over the way out, Undo and the menu.
fn show(mut next: ResMut<NextEnding>, mut draft: ResMut<Draft>) {
    let Some(mut ending) = next.0.take() else { return };
    let toolbar = &draft.toolbar;
    let is_spare = |it: &Control| ending.buttons.iter().all(|button| button.action != it.action);
    let undo = toolbar.main.iter().filter(|it| it.action.get() == Some(&TableAction::Undo));
    let corner = undo.filter(|it| it.enabled).chain(toolbar.corner.last());
    let corner = corner.filter(|it| is_spare(it)).cloned().collect();
    let mut back = toolbar.back.clone().filter(is_spare);
    if let Some(way_out) = back.take_if(|_| ending.buttons.is_empty()) {
        ending.lead_with(way_out);
    }
    ending.news = draft.header.urgent.clone().or(ending.news);
    let face = |side: &Side| draft.board.sides[side.index()].plate.face.clone();
    let faces = ending.faces.iter().map(face).collect();
    draft.header.is_hidden = true;
    draft.page = Some(Page::whole(ending.title.clone(), Stage { ending, faces, back, corner }));
}
