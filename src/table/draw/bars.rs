//! What stands round the board: each player's plate and clock, the buttons, and a mode's card.

use accesskit::Role;
use bevy::prelude::*;

use super::show;
use crate::{
    frame::Step,
    table::{BoardLayout, layout::VALUE_ROW},
    ui::{
        Accessible, Build, Canvas, Element, Entrance, Layer, Shape, Theme,
        draw::{
            CardDrawing, face,
            toolbar::{button_row, corner_button, icon_row, title_bar},
            widgets::{card, column, covering, row, sized},
        },
        theme::{TARGET, regular, strong},
        view::{BoardView, Header, NamePlate, Toolbar},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_bars.in_set(Step::Draw));
}

/// From a wide window's board to a plate. The pits' numbers lie between.
const NUMBER_ROW: f32 = 30.0;
/// Smaller text than this takes the place of the name too.
const SMALL_PRINT: f32 = 11.0;

fn draw_bars(
    mut canvas: Canvas,
    layout: Res<BoardLayout>,
    header: Res<Header>,
    toolbar: Res<Toolbar>,
    view: Res<BoardView>,
    mut plates: Local<Vec<NamePlate>>,
) {
    let latest = Vec::from_iter(view.sides.iter().map(|side| side.plate.clone()));
    let has_changed = std::mem::replace(&mut *plates, latest) != *plates
        || [layout.is_changed(), header.is_changed(), toolbar.is_changed()].contains(&true);
    canvas.draw(Layer::Bars, has_changed, |theme| {
        if header.is_hidden {
            return Vec::new();
        }
        let (header, toolbar, near) = (&*header, &*toolbar, layout.near);
        let bars = Bars { header, toolbar, plates: &plates, layout: &layout, theme };
        let mut all = Vec::new();
        if layout.plate > 0.0 {
            all.extend([near, !near].map(|side| bars.bar(&plates[side.index()])));
        }
        if let Some(it) = header.show.as_ref().filter(|_| !layout.show.is_empty()) {
            all.push(show::band(it, &plates, bars.rect(true), &layout, theme));
        }
        match &header.card {
            Some(card) => all.extend(CardDrawing { header, card, toolbar, theme }.elements()),
            None if layout.buttons.is_empty() => {}
            None => {
                let Rect { min, max } = layout.buttons;
                all.push(button_row(
                    &toolbar.main,
                    Rect::new(8.0, min.y, max.x - 8.0, max.y),
                    theme,
                ));
            }
        }
        let has_title = layout.shape == Shape::Wide && layout.plate > 0.0;
        all.extend(bars.has_buttons_on_top().then(|| show::buttons(&toolbar.main, theme)));
        all.extend(has_title.then(|| title_bar(header, toolbar, theme)));
        all
    });
}

#[derive(Clone, Copy)]
struct Bars<'a> {
    header: &'a Header,
    toolbar: &'a Toolbar,
    plates: &'a [NamePlate],
    layout: &'a BoardLayout,
    theme: Theme<'a>,
}

impl Bars<'_> {
    /// A show in a wide window keeps its buttons out of the picture, in the title's row.
    fn has_buttons_on_top(&self) -> bool {
        let layout = self.layout;
        !layout.show.is_empty() && layout.shape == Shape::Wide && layout.canvas.x >= 1100.0
    }

    /// Against the board in a wide window, and otherwise against the window's edge.
    fn rect(&self, is_near: bool) -> Rect {
        let (layout, middle) = (self.layout, self.layout.middle);
        let room = match layout.shape {
            Shape::Wide => {
                let rows = if layout.has_value_row { VALUE_ROW } else { NUMBER_ROW };
                let board = layout.board_rect().size() + Vec2::new(-layout.unit * 0.6, 2.0 * rows);
                let width = board.x.max(760.0).min(middle.width() - 48.0);
                Rect::from_center_size(layout.centre, board.with_x(width)).intersect(middle)
            }
            Shape::Low | Shape::Tall => {
                Rect::new(12.0, middle.min.y, middle.max.x - 8.0, middle.max.y)
            }
        };
        let top = if is_near { room.max.y } else { room.min.y - layout.plate };
        Rect::new(room.min.x, top, room.max.x, top + layout.plate)
    }

    fn bar(&self, plate: &NamePlate) -> Element {
        let (Self { layout, toolbar, theme, .. }, is_near) =
            (*self, plate.side == self.layout.near);
        let (rect, is_wide) = (self.rect(is_near), layout.shape == Shape::Wide);
        let (mut ends, mut width) = (Vec::new(), rect.width());
        if is_near && layout.buttons.is_empty() && !layout.has_column && !self.has_buttons_on_top()
        {
            let (buttons, taken) = icon_row(&toolbar.main, theme);
            ends.push(buttons);
            width -= taken;
        }
        if let Some(time) = &plate.clock {
            let size = if is_wide { Vec2::new(116.0, 50.0) } else { Vec2::new(80.0, 40.0) };
            ends.push(self.clock(time, plate, size));
            width -= size.x + 8.0;
        }
        if let Some(wins) = plate.wins {
            let size = if is_wide && layout.plate > 60.0 {
                Vec2::new(104.0, 58.0)
            } else {
                Vec2::new(64.0, 42.0)
            };
            ends.push(show::wins(wins, plate, size, theme));
            width -= size.x + 8.0;
        }
        for control in toolbar.corner.iter().filter(|_| !is_near && !is_wide) {
            ends.push(corner_button(control, theme));
            width -= TARGET + 8.0;
        }
        Node { column_gap: px(8), ..covering(rect) }
            .child(self.plate(plate, width - 4.0).with(layout.facing(plate.side)))
            .child(Node { flex_grow: 1.0, margin: UiRect::left(px(-8)), ..default() })
            .children(ends)
    }

    /// The running one is light.
    fn clock(&self, time: &str, plate: &NamePlate, size: Vec2) -> Element {
        let palette = self.theme.palette;
        let (fill, ink) = if plate.to_move {
            (palette.text, palette.on_accent)
        } else {
            (palette.surface, palette.text)
        };
        let digits = strong(size.y * 0.6);
        card(sized(size), 12.0, fill, palette.edge).child(self.theme.fitted(
            time,
            digits,
            ink,
            digits.one_line(size.x - 10.0),
        ))
    }

    /// The plate that says what is happening: that of whoever is to move.
    fn has_status(&self, plate: &NamePlate) -> bool {
        let mut movers = self.plates.iter().filter(|it| it.to_move).map(|it| it.side);
        let side = movers.next().filter(|_| movers.next().is_none()).unwrap_or(self.layout.near);
        plate.side == side && self.header.card.is_none() && self.header.show.is_none()
    }

    /// A plate's two lines, and whether the second is urgent.
    fn lines(&self, plate: &NamePlate) -> (String, String, bool) {
        let (header, is_near) = (self.header, plate.side == self.layout.near);
        let (name, note) = (plate.name.clone(), plate.note.clone().unwrap_or_default());
        let has_news = header.last_move.as_ref().is_some_and(|(side, _)| *side == plate.side);
        if let Some(it) = plate.evaluation.clone().filter(|_| !has_news || header.card.is_some()) {
            return (name, it, false);
        }
        if header.card.is_some() {
            return (name, note, false);
        }
        let first = match self.has_status(plate) {
            true if is_near || header.status.contains(&name) => header.status.clone(),
            true if header.urgent.is_none() => return (name, header.status.clone(), false),
            _ => name,
        };
        if let Some(urgent) = header.urgent.clone().filter(|_| self.has_status(plate)) {
            return (first, urgent, true);
        }
        // On a phone the near plate shares its bar with the buttons, so the far one has more room.
        let has_detail = match self.layout.shape {
            _ if header.urgent.is_some() => true,
            Shape::Tall if self.layout.buttons.is_empty() => !is_near,
            _ => self.has_status(plate),
        };
        let second = match &header.last_move {
            Some((side, line)) if *side == plate.side => line.clone(),
            None if has_detail && !header.detail.is_empty() => header.detail.clone(),
            _ if self.layout.shape == Shape::Wide => note,
            // With no title bar, the caption takes whichever plate is free.
            _ if !is_near && !note.is_empty() && self.layout.shape == Shape::Tall => note,
            _ => self.theme.words.facts(header.caption.clone()),
        };
        (first, second, false)
    }

    fn plate(&self, plate: &NamePlate, width: f32) -> Element {
        let (theme, palette, height) = (self.theme, self.theme.palette, self.layout.plate);
        let (disc, gap, large, small) = match height {
            _ if self.layout.shape == Shape::Wide && height > 60.0 => (54.0, 16.0, 21.0, 15.0),
            60.0.. => (46.0, 12.0, 19.0, 14.0),
            _ if self.layout.has_column => (38.0, 14.0, 17.0, 13.0),
            _ => (36.0, 11.0, 16.0, 12.0),
        };
        let (first, second, is_urgent) = self.lines(plate);
        let (large, mut room) = (strong(large), Vec2::new(width - disc - gap, height - 2.0));
        let is_calling = self.has_status(plate) && plate.is_here && plate.to_move;
        let first = theme.line(
            &first,
            large,
            if is_calling { palette.accent } else { palette.text },
            room.x,
        );
        let needed = theme.ruler.size(&second, regular(SMALL_PRINT), Some(room.x - 1.0)).y;
        let has_first = needed <= room.y - large.one_line(0.0).y;
        let has_face = needed <= room.y;
        room.y -= if has_first { large.one_line(0.0).y } else { 0.0 };
        room.x += if has_face { 0.0 } else { disc + gap };
        let ink = match is_urgent {
            true => palette.accent,
            false if plate.evaluation.as_ref() == Some(&second) => palette.of_side(plate.side),
            false => palette.quiet,
        };
        let second = (!second.is_empty()).then(|| {
            let text = theme.justified(&second, regular(small), ink, room, Justify::Left);
            text.role(Role::Label, &second).keyed(&second).once(Entrance::FADE)
        });
        let lines = Node { align_items: AlignItems::Start, ..column(0.0) };
        Node { flex_shrink: 0.0, ..row(gap) }
            .children(has_face.then(|| face(&plate.face, disc, plate.to_move, theme)))
            .child(lines.children(has_first.then_some(first)).children(second))
    }
}
