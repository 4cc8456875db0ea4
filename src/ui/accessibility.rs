//! Screen readers, through AccessKit. The widgets carry the nodes; this keeps them true.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    Action, Control, Focus, Kind, Navigator, View,
    draw::{OnTable, Widget},
};
use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    // Bevy hangs a node whose parent has none straight on the window, in no order. With one on
    // every UI node, reading order is layout order. Screen readers skip generic containers.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        node(Role::GenericContainer)
    });
    app.add_systems(Startup, spawn_announcer)
        .add_systems(Update, carry_out_requests.in_set(Step::Input))
        .add_systems(Update, (read_out_text, describe_widgets, announce).in_set(Step::Polish));
}

pub fn node(role: Role) -> AccessibilityNode {
    accesskit::Node::new(role).into()
}

pub fn labelled(role: Role, label: &str) -> AccessibilityNode {
    let mut node = node(role);
    node.set_label(label);
    node
}

/// Text that a screen reader can read. A widget's own text is its label instead.
#[derive(Component)]
pub struct Spoken;

#[derive(Component)]
struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    let mut live = node(Role::Label);
    live.set_live(Live::Polite);
    commands.spawn((Announcer, live));
}

fn announce(view: View, mut announcer: Single<&mut AccessibilityNode, With<Announcer>>) {
    let news: Vec<_> = view.news().collect();
    if !news.is_empty() {
        announcer.set_value(news.join(" "));
    }
}

fn read_out_text(mut texts: Query<(&Text, &mut AccessibilityNode), (With<Spoken>, Changed<Text>)>) {
    for (text, mut node) in &mut texts {
        node.set_role(Role::Label);
        node.set_value(text.as_str());
    }
}

fn describe(control: &Control, node: &mut accesskit::Node) {
    node.set_role(match control.kind {
        Kind::Button | Kind::Primary | Kind::Pit(_) => Role::Button,
        Kind::Option(_) => Role::RadioButton,
        Kind::Switch(_) => Role::Switch,
        Kind::Field => Role::TextInput,
    });
    if control.kind == Kind::Field {
        node.set_value(control.typed.as_str());
    }
    if let Kind::Option(on) | Kind::Switch(on) = control.kind {
        node.set_toggled(on.into());
    }
    if control.enabled {
        node.clear_disabled()
    } else {
        node.set_disabled()
    }
    node.set_label(control.name());
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
}

fn describe_widgets(
    view: View,
    focus: Res<Focus>,
    mut input_focus: ResMut<InputFocus>,
    mut widgets: Query<(Entity, &Widget, &mut AccessibilityNode, Has<OnTable>)>,
) {
    let mut focused = None;
    for (entity, Widget(action), mut node, on_table) in &mut widgets {
        match view.control(action).filter(|_| !(on_table && view.is_modal())) {
            Some(control) => {
                node.clear_hidden();
                describe(control, &mut node);
                focused = focused.or((focus.action.as_ref() == Some(action)).then_some(entity));
            }
            None => node.set_hidden(),
        }
    }
    match focused {
        Some(entity) if input_focus.get() != focused => {
            input_focus.set(entity, FocusCause::Navigated)
        }
        None if input_focus.get().is_some() => input_focus.clear(),
        _ => {}
    }
}

/// Carries out what a screen reader asks for, which Bevy itself only passes on.
fn carry_out_requests(
    mut requests: MessageReader<ActionRequest>,
    widgets: Query<&Widget>,
    mut navigator: Navigator,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let Some(Widget(action)) = entity.and_then(|entity| widgets.get(entity).ok()) else {
            continue;
        };
        match request.action {
            accesskit::Action::Focus => navigator.go_to(Some(action.clone())),
            accesskit::Action::Click => {
                actions.write_batch(navigator.press_from_outside(action));
            }
            _ => {}
        }
    }
}
