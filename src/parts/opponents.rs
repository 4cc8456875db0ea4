//! The chosen opponent's face and name, over the ladder's emblems to choose from.

use accesskit::Role;
use bevy::prelude::*;
use mancala_art::{Emblem, Glyph};
use mancala_engine::Level;
use mancala_referee::{Referee, Seat};
use mancala_rules::{Ruleset, Side};
use mancala_text::{Words, say};

use crate::{
    saves::History,
    ui::{
        Accessible, Action, Build, Control, Draw, Element, Theme,
        draw::{
            Frame,
            button::pressable,
            emblem, face,
            widgets::{card, centred, column, round, row, sized},
        },
        theme::{TARGET, regular, strong},
        view::Face,
    },
};

const EMBLEM: f32 = 32.0;

#[derive(PartialEq)]
pub struct Opponents {
    /// What a screen reader calls it.
    title: String,
    face: Face,
    name: String,
    /// "Level 3", or the side that it plays.
    rank: Option<String>,
    /// How it plays.
    line: String,
    ladder: Vec<(Control, Emblem)>,
    medals: String,
}

impl Opponents {
    /// The levels of a game, with a few words on the seated one. `choose` is given a rung, or
    /// `None` for a person.
    pub fn levels(
        words: Words,
        rules: &Ruleset,
        history: &History,
        seated: &Seat,
        choose: impl Fn(Option<usize>) -> Action,
    ) -> Self {
        let (chosen, wins) = (seated.rung(rules), history.medals_by_rung(rules));
        let rank = |rung: usize| say!(words, "level-number", number = rung + 1);
        let glyph = |level: &Level| Glyph::of_emblem(level.emblem());
        let ladder = Level::ladder(rules).into_iter().enumerate().map(|(rung, level)| {
            let (title, is_won) = (words.level_title(level.id()), wins[rung] > 0);
            let facts = [title.clone(), rank(rung)].into_iter();
            let spoken = words.sentences(facts.chain(is_won.then(|| say!(words, "level-is-won"))));
            let control = Control::with_action(title, choose(Some(rung)));
            let finish = match chosen == Some(rung) {
                _ if is_won => Emblem::Gold,
                true => Emblem::Wooden,
                false => Emblem::Sunk,
            };
            (control.spoken_as(spoken).chosen_if(chosen == Some(rung)), finish(glyph(&level)))
        });
        let (level, won) = (seated.level(), wins.iter().filter(|&&wins| wins > 0).count());
        Self {
            title: say!(words, "opponent"),
            face: level.map_or(Face::Nameless(Side::North), |it| Face::Level(glyph(it))),
            name: words.level_in(seated).unwrap_or_else(|| say!(words, "friend")),
            rank: chosen.map(rank),
            line: match level.filter(|_| chosen.is_some()) {
                Some(level) => words.level_character(rules, level),
                None => say!(words, "play-here-line"),
            },
            ladder: ladder.collect(),
            medals: say!(words, "medals-spoken", won, levels = wins.len()),
        }
    }

    /// The levels and a friend, with all that there is to say of the seated one.
    pub fn all(
        words: Words,
        rules: &Ruleset,
        history: &History,
        seated: &Seat,
        choose: impl Fn(Option<usize>) -> Action,
    ) -> Self {
        let mut all = Self::levels(words, rules, history, seated, &choose);
        let friend = Control::with_action(say!(words, "friend"), choose(None));
        let finish = if seated.is_person() { Emblem::Wooden } else { Emblem::Sunk };
        all.ladder.push((friend.chosen_if(seated.is_person()), finish(Glyph::Friend)));
        let line = seated.level().map_or(all.line, |level| words.level_description(rules, level));
        Self { line, ..all }
    }

    /// The levels and a person, for one side of a match that is under way.
    pub fn of_side(
        words: Words,
        active: &Referee,
        history: &History,
        side: Side,
        choose: impl Fn(Option<usize>) -> Action,
    ) -> Self {
        let (rules, seat) = (active.rules(), active.seat(side));
        let mut all = Self::levels(words, rules, history, seat, &choose);
        let (label, finish) = match seat.is_person() {
            true => (say!(words, "person"), Emblem::Wooden(Glyph::Person)),
            false => (say!(words, "take-over"), Emblem::Sunk(Glyph::Person)),
        };
        all.ladder
            .push((Control::with_action(label, choose(None)).chosen_if(seat.is_person()), finish));
        match seat.level() {
            None if matches!(seat, Seat::Program(_)) => {
                (all.face, all.line) =
                    (Face::Level(Glyph::Computer), say!(words, "plays-as-program"))
            }
            None => (all.face, all.line) = (Face::Nameless(side), say!(words, "plays-here")),
            Some(level) if let Some(depth) = level.fixed_depth() => {
                all.line = say!(words, "depth-spoken", name = words.side(side), depth)
            }
            Some(_) => {}
        }
        let name = words.level_in(seat).unwrap_or_else(|| words.name_of(side));
        let rank = Some(words.side(side)).filter(|it| *it != name);
        Self { title: words.side(side), name, rank, ..all }
    }

    /// The face, as tall as the room, and the words beside it.
    pub fn portrait(&self, room: Vec2, theme: Theme) -> Element {
        let (palette, is_large, gap) = (theme.palette, room.y >= 72.0, (room.y * 0.2).round());
        let (name, small) = if is_large { (26.0, 15.0) } else { (21.0, 14.0) };
        let width = room.x - room.y - gap;
        // A large portrait has a line for the rank. A small one has it after the name.
        let rank = self.rank.iter().map(|it| theme.line(it, regular(small), palette.quiet, 80.0));
        let name = theme.line(&self.name, strong(name), palette.text, width - 72.0);
        let (names, lines) = match is_large {
            true => (Node { align_items: AlignItems::Start, ..column(0.0) }, 32.0),
            false => {
                (Node { flex_direction: FlexDirection::RowReverse, ..row(8.0) }, room.y - 20.0)
            }
        };
        let line_room = Vec2::new(width, lines);
        let line =
            theme.justified(&self.line, regular(small), palette.quiet, line_room, Justify::Left);
        Node { width: px(room.x), height: px(room.y), flex_shrink: 0.0, ..row(gap) }
            .child(face(&self.face, room.y, false, theme))
            .child(
                Node { align_items: AlignItems::Start, ..column(0.0) }
                    .child(names.children(rank).child(name))
                    .child(line.role(Role::Label, &self.line)),
            )
    }

    /// The emblems, in as few equal rows as fit a card this wide. They keep within its padding
    /// unless that would take another row.
    pub fn ladder(&self, width: f32, padding: f32, theme: Theme) -> Element {
        let rows = self.ladder.len().div_ceil(((width - 8.0) / TARGET) as usize);
        let columns = self.ladder.len().div_ceil(rows) as f32;
        let spare = width - 2.0 * padding + TARGET - EMBLEM - columns * TARGET;
        let gap = (spare / (columns - 1.0)).clamp(0.0, 24.0).floor();
        let lit = theme.palette.button_lit;
        let emblems = self.ladder.iter().map(|(control, finish)| {
            pressable(round(sized(Vec2::splat(TARGET))), control, [lit.with_alpha(0.0), lit])
                .child(emblem(*finish, EMBLEM, control.is_chosen(), theme))
        });
        let node = Node {
            width: px(columns * (TARGET + gap) - gap + 1.0),
            column_gap: px(gap),
            flex_wrap: FlexWrap::Wrap,
            flex_shrink: 0.0,
            ..centred()
        };
        node.role(Role::RadioGroup, &self.medals).children(emblems)
    }
}

impl Draw for Opponents {
    fn draw(&self, Frame { width, theme, .. }: Frame) -> Element {
        let (palette, padding) = (theme.palette, 12.0);
        let node = Node {
            align_items: AlignItems::Center,
            margin: UiRect::vertical(px(4)),
            padding: UiRect::top(px(padding)).with_bottom(px(6)),
            ..column(6.0)
        };
        card(node, 18.0, palette.surface, palette.edge)
            .role(Role::Group, &self.title)
            .child(self.portrait(Vec2::new(width - 2.0 * padding, 64.0), theme))
            .child(self.ladder(width, padding, theme))
    }
}
