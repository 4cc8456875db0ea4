//! The rows of buttons round the board, and the title in a wide window's corner.

use accesskit::Role;
use bevy::prelude::*;
use mancala_text::{say, shorten};

use super::{
    button::{Button, Spare, roomy_width, share_row},
    label::IconPlace,
    widgets::{covering, row},
};
use crate::ui::{
    Accessible, Build, Control, Element, Kind, Layout, Shape, Theme,
    theme::{TARGET, regular, strong},
    view::{Header, Toolbar},
};

const GAP: f32 = 6.0;
/// A game's name is the player's own text, and can be long.
const TITLE_CHARS: usize = 24;

pub fn corner_button(control: &Control, theme: Theme) -> Element {
    Button::icon(TARGET).bare().of(control, theme)
}

/// The way back and the title on the left, and the corner's buttons on the right.
pub fn title_bar(header: &Header, toolbar: &Toolbar, theme: Theme) -> Element {
    let (palette, width) = (theme.palette, theme.layout.canvas.x);
    let title = shorten(&header.title, TITLE_CHARS);
    let caption = header.card.is_none().then(|| theme.words.facts(header.caption.clone()));
    let caption = caption.map(|it| theme.line(&it, regular(15.0), palette.quiet, width - 420.0));
    let names = Node { flex_grow: 1.0, ..row(14.0) }
        .child(theme.line(&title, strong(17.0), palette.text, 230.0).heading(2, &title))
        .children(caption);
    Node { column_gap: px(4), ..covering(Rect::new(18.0, 4.0, width - 20.0, Layout::TITLE_BAR)) }
        .children(toolbar.back.iter().map(|it| corner_button(it, theme)))
        .child(names)
        .children(toolbar.corner.iter().map(|it| corner_button(it, theme)))
}

/// Buttons as small as they can be, and the width that they take with a gap before them.
pub fn icon_row(controls: &[Control], theme: Theme) -> (Element, f32) {
    let is_wide = theme.layout.shape == Shape::Wide && theme.layout.canvas.x >= 900.0;
    let (size, gap) =
        if theme.layout.canvas.y < 700.0 && !is_wide { (TARGET, 4.0) } else { (50.0, 8.0) };
    let mut taken = 0.0;
    // Those that do not apply are left out from the start of the row, so the others stay put.
    let spares = controls.iter().take_while(|it| !it.enabled).count();
    let buttons = controls.iter().enumerate().map(|(index, control)| {
        let text = if is_wide { 16.0 } else { 13.0 };
        let has_label = is_wide || control.kind == Kind::Primary || control.icon.is_none();
        let has_label = has_label && !control.is_icon_only;
        let width =
            if has_label { roomy_width(control, text, theme).min(text * 9.0) } else { size };
        let button =
            if has_label { Button::fixed(width, text).at_least(size) } else { Button::icon(size) };
        taken += if index < spares { 0.0 } else { width + gap };
        button.of(control, theme).with(Spare(index < spares))
    });
    (group(Node { flex_shrink: 0.0, ..row(gap) }, theme).children(buttons), taken)
}

/// Buttons that share a rectangle's width.
pub fn button_row(controls: &[Control], rect: Rect, theme: Theme) -> Element {
    let height = if rect.height() < 50.0 { TARGET } else { (rect.height() - 10.0).max(TARGET) };
    let height = if theme.layout.has_column { rect.height() } else { height };
    let labelled = Vec::from_iter(controls.iter().filter(|it| !it.is_icon_only).cloned());
    let icons = (controls.len() - labelled.len()) as f32 * (height + GAP);
    let widest = if rect.width() < 450.0 { rect.width() } else { 220.0 };
    let each = ((rect.width() + GAP - icons) / labelled.len() as f32 - GAP).min(widest);
    let (text, icon) = match each {
        ..96.0 => (11.0, IconPlace::Above(20.0)),
        ..150.0 => (14.0, IconPlace::Beside),
        _ => (16.0, IconPlace::Beside),
    };
    let mut widths = share_row(vec![each; labelled.len()], &labelled, text, theme).into_iter();
    let buttons = controls.iter().map(|control| {
        let width = if control.is_icon_only { None } else { widths.next() };
        let labelled = |width| Button::fixed(width, text).at_least(height).with_icon(icon);
        width.map_or(Button::icon(height), labelled).of(control, theme)
    });
    group(Node { column_gap: px(GAP), ..covering(rect) }, theme).children(buttons)
}

fn group(node: Node, theme: Theme) -> Element {
    node.role(Role::Group, &say!(theme.words, "toolbar-group"))
}
