//! A game's medals by name, and the player's record in it.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};
use mancala_engine::Level;
use mancala_saves::{GameTally, Tally};
use mancala_text::{Words, say};

use crate::ui::{
    Accessible, Build, Draw, Element,
    draw::{
        Frame, emblem,
        widgets::{card, column, row},
    },
    theme::{regular, strong},
};

const PADDING: f32 = 12.0;
/// The least that a medal and its name need.
const COLUMN: f32 = 58.0;

#[derive(PartialEq)]
pub struct MedalCase {
    medals: Vec<Medal>,
    /// The matches won, drawn and lost, each with its word.
    record: [(u32, String); 3],
    spoken_record: String,
}

#[derive(PartialEq)]
struct Medal {
    emblem: Emblem,
    name: String,
    /// "Won 2 of 3", once the level has been met.
    wins: String,
    spoken: String,
}

impl MedalCase {
    /// `medals` counts the wins that earned each rung's.
    pub fn new(words: Words, game: &GameTally, medals: &[u32]) -> Self {
        let spoken =
            |Tally { wins, draws, losses }: Tally| say!(words, "record", wins, draws, losses);
        let medal = |id: &str, emblem: Emblem| {
            let tally = Tally::sum(game.levels.iter().filter(|it| it.0.1 == id).map(|it| it.1));
            let (name, matches) = (words.level_title(id), tally.wins + tally.draws + tally.losses);
            let is_won = matches!(emblem, Emblem::Gold(_));
            let standing = say!(words, "level-and-medal", level = &name, is_won);
            let wins = (matches > 0).then(|| say!(words, "wins-of", wins = tally.wins, matches));
            let spoken = words.sentences([standing, spoken(tally)]);
            Medal { emblem, name, wins: wins.unwrap_or_default(), spoken }
        };
        let ladder = Level::ladder(&game.rules);
        let on_the_ladder = ladder.iter().zip(medals).map(|(level, &wins)| {
            let finish = if wins > 0 { Emblem::Gold } else { Emblem::Sunk };
            medal(level.id(), finish(Glyph::of_emblem(level.emblem())))
        });
        // A fixed depth has a record, and no medal to win.
        let others = game.levels.keys().filter(|(_, id)| ladder.iter().all(|it| it.id() != id));
        let others = others.map(|(_, id)| medal(id, Emblem::Wooden(Glyph::Computer)));
        let total = Tally::sum(game.levels.values());
        Self {
            medals: on_the_ladder.chain(others).collect(),
            record: [
                (total.wins, say!(words, "tally-won")),
                (total.draws, say!(words, "tally-drawn")),
                (total.losses, say!(words, "tally-lost")),
            ],
            spoken_record: spoken(total),
        }
    }
}

impl Draw for MedalCase {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, width) = (theme.palette, width - 2.0 * (PADDING + 1.0));
        let cell = |width: f32| Node {
            width: px(width.floor()),
            align_items: AlignItems::Center,
            ..column(1.0)
        };
        let line = |words: &str, size, ink, width: f32| {
            theme.fitted(words, size, ink, Vec2::new(width - 2.0, 30.0))
        };
        let each = width / if width < 8.0 * COLUMN { 4.0 } else { 8.0 };
        let medals = self.medals.iter().map(|medal| {
            let ink =
                if matches!(medal.emblem, Emblem::Sunk(_)) { palette.quiet } else { palette.text };
            let disc = emblem(medal.emblem, 46.0, false, theme);
            let name = theme.fitted(&medal.name, strong(13.0), ink, strong(13.0).one_line(each));
            let wins = Some(&medal.wins).filter(|it| !it.is_empty());
            cell(each)
                .role(Role::Image, &medal.spoken)
                .child(Node { margin: UiRect::bottom(px(4)), ..default() }.child(disc))
                .child(name)
                .children(wins.map(|it| line(it, regular(11.0), palette.quiet, each)))
        });
        let medals =
            Node { width: px(width), flex_wrap: FlexWrap::Wrap, row_gap: px(10), ..default() }
                .children(medals);
        let inks = [palette.accent, palette.text, palette.text];
        let record = self.record.iter().zip(inks).map(|((count, word), ink)| {
            cell(width / 3.0)
                .child(line(&count.to_string(), strong(24.0), ink, width / 3.0))
                .child(line(word, regular(13.0), palette.quiet, width / 3.0))
        });
        let record = Node { padding: UiRect::top(px(8)), border: UiRect::top(px(1)), ..row(0.0) }
            .with(BorderColor::all(palette.line))
            .role(Role::Image, &self.spoken_record)
            .children(record);
        let has_played = self.record.iter().any(|(count, _)| *count > 0);
        let node = Node { padding: UiRect::all(px(PADDING)), ..column(PADDING) };
        card(node, 18.0, palette.surface, palette.edge)
            .child(medals)
            .children(has_played.then_some(record))
    }
}
