//! A field's `EditableText`, which brings the cursor, selection, the clipboard and IME.

use std::time::Duration;

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, FontCx, LayoutCx, TextCursorStyle, TextEdit, TextEditChange},
};

use super::{
    Action, Build, Control, Element, PasteIntoField, Theme, Typed,
    draw::widgets::{covering, text},
    signs::signs,
    theme::Lettering,
};
use crate::{frame::Step, platform::Awake};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_on)
        .add_observer(paste)
        .add_systems(Update, amend_edits.in_set(Step::Input))
        .add_systems(Update, follow_the_owner.in_set(Step::Polish));
}

/// Shows a field's label while the field is empty.
#[derive(Component)]
struct Placeholder;

/// Makes a field's node editable. Its text starts at `inset` and has this much `room`.
pub fn editable(
    node: Element,
    control: &Control,
    room: Rect,
    lettering: Lettering,
    theme: Theme,
) -> Element {
    let palette = theme.palette;
    // A cursor that blinked would draw frames at rest.
    let editor =
        EditableText { cursor_blink_period: Duration::MAX, cursor_width: 0.12, ..default() };
    let cursor = TextCursorStyle {
        color: palette.accent,
        selection_color: palette.accent,
        unfocused_selection_color: Color::NONE,
        selected_text_color: Some(palette.on_accent),
    };
    let (label, fitted) = theme.ruler.fit(&control.label, lettering, room.size());
    let placeholder = Node { justify_content: JustifyContent::Start, ..covering(room) }
        .child(text(label, fitted, palette.quiet).once(Placeholder));
    node.once((editor, TextLayout::no_wrap(), Pickable::default()))
        .with(TextFont::from(lettering))
        .with(TextColor(palette.text))
        .with(cursor)
        .child(placeholder)
}

fn set_text(editor: &mut EditableText, text: &str) {
    editor.editor.set_text(text);
    editor.queue_edit(TextEdit::TextEnd(false));
}

fn amend_edits(
    editors: Query<&mut EditableText>,
    mut fonts: ResMut<FontCx>,
    mut layouts: ResMut<LayoutCx>,
) {
    for mut field in editors {
        // The game reads the clipboard, since a pasted link opens wherever the focus is.
        field.pending_edits.retain(|edit| *edit != TextEdit::Paste);
        // Bevy's Backspace would leave half of a flag, so the whole sign is selected for it.
        let (text, selection) = (field.editor.raw_text(), field.editor.raw_selection());
        if field.pending_edits.first() == Some(&TextEdit::Backspace)
            && selection.is_collapsed()
            && let Some(sign) = signs(&text[..selection.focus().index()]).pop()
        {
            field.editor.driver(&mut fonts, &mut layouts).select_byte_range(sign.start, sign.end);
        }
    }
}

fn paste(paste: On<PasteIntoField>, focus: Res<InputFocus>, mut fields: Query<&mut EditableText>) {
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        field.queue_edit(TextEdit::Insert(paste.0.trim().into()));
    }
}

fn pass_on(
    change: On<TextEditChange>,
    mut fields: Query<(&Control, &mut EditableText)>,
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    let Ok((control, mut editor)) = fields.get_mut(change.event_target()) else { return };
    awake.stay();
    let text = editor.value().to_string();
    let typed = Typed::into_field(control, &text).filter(|_| !editor.is_composing());
    let Some(typed) = typed else { return };
    if typed.text != text {
        set_text(&mut editor, &typed.text);
    }
    if typed.text != control.typed {
        actions.write(Action::new(typed));
    }
}

/// While a field has the focus, what is typed leads and its owner follows.
fn follow_the_owner(
    mut fields: Query<(Entity, Ref<Control>, &mut EditableText)>,
    placeholders: Query<(Entity, &mut Visibility), With<Placeholder>>,
    parents: Query<&ChildOf>,
    focus: Res<InputFocus>,
) {
    for (entity, control, mut editor) in &mut fields {
        if control.is_added() || control.is_changed() && focus.get() != Some(entity) {
            set_text(&mut editor, &control.typed);
        }
    }
    for (entity, mut visibility) in placeholders {
        let field = fields.iter_many(parents.iter_ancestors(entity)).next();
        let is_empty = field.is_some_and(|(.., editor)| editor.editor.raw_text().is_empty());
        visibility.set_if_neq(if is_empty { Visibility::Inherited } else { Visibility::Hidden });
    }
}
