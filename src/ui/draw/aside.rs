//! The list of moves beside the board.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    button::Button,
    widgets::{centred, covering, row},
};
use crate::{
    frame::Step,
    ui::{
        Accessible, Build, Canvas, Control, Element, Entrance, Layer, Layout, Theme,
        theme::{Lettering, regular, strong},
        view::{Aside, MoveRow},
    },
};

pub(super) fn plugin(app: &mut App) {
    let draw = |mut canvas: Canvas, aside: Res<Aside>| {
        canvas.draw(Layer::Aside, aside.is_changed(), |theme| elements(&aside, theme));
    };
    app.add_systems(Update, draw.in_set(Step::Draw));
}

const NUMBER_WIDTH: f32 = 30.0;
const PADDING: f32 = 4.0;

fn elements(aside: &Aside, theme: Theme) -> Vec<Element> {
    let (Some(list), Theme { layout, palette, .. }) = (&aside.0, theme) else { return vec![] };
    let width = (layout.aside.width() - NUMBER_WIDTH - PADDING) / 2.0;
    let print = |words: &str, lettering: Lettering, width: f32| {
        let words = theme.fitted(words, lettering, palette.quiet, lettering.one_line(width));
        Node { width: px(width), ..centred() }.child(words)
    };
    let numbered = |number: &str| row(0.0).child(print(number, regular(12.0), NUMBER_WIDTH));
    let entry = |control: &Control, width| Button::fixed(width, 14.0).bare().of(control, theme);
    let line = |moves: &MoveRow| match moves {
        MoveRow::Variation(control) => numbered("").child(entry(control, 2.0 * width)),
        MoveRow::Moves(number, cells) => numbered(number).children(cells.iter().map(|cell| {
            cell.as_ref().map_or_else(|| print("", regular(12.0), width), |it| entry(it, width))
        })),
    };
    let heading = Node {
        height: px(Layout::ASIDE_HEADING),
        padding: UiRect::left(px(NUMBER_WIDTH)),
        ..row(0.0)
    }
    .children(list.names.iter().map(|name| print(name, strong(13.0), width)));
    let panel = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Start,
        border_radius: BorderRadius::all(px(16)),
        ..covering(layout.aside)
    };
    let panel = panel.with(BackgroundColor(palette.panel)).once(Entrance::FADE);
    vec![panel.role(Role::Group, &list.title).child(heading).children(list.rows.iter().map(line))]
}
