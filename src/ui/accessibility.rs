//! What each node is to a screen reader. AccessKit and the page's twin both read that.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest},
    prelude::*,
    ui::UiSystems,
    ui_widgets::Activate,
};

use super::{Build, Control, Element, Kind, Navigator, Spoken, controls::InReach};
use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    // Bevy hangs a node whose parent has none straight on the window, in no order. With one on
    // every UI node, reading order is layout order. Screen readers skip generic containers.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        accesskit::Node::new(Role::GenericContainer).into()
    });
    app.add_systems(Startup, spawn_announcer)
        .add_systems(Update, carry_out_requests.in_set(Step::Input))
        .add_systems(Update, (describe_controls, announce).in_set(Step::Polish))
        .add_systems(
            PostUpdate,
            pass_over_pictures.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
        );
}

pub trait Accessible: Build {
    /// What it is, and what it is called. What has no role is passed over, and so is an empty label.
    fn role(self, role: Role, name: &str) -> Element {
        let name = name.to_owned();
        self.keyed(role).described_by(move |node| {
            let is_empty = role == Role::Label && name.is_empty();
            node.set_role(if is_empty { Role::GenericContainer } else { role });
            if role == Role::Label { node.set_value(name) } else { node.set_label(name) }
        })
    }

    fn heading(self, level: usize, name: &str) -> Element {
        self.role(Role::Heading, name).described_by(move |node| node.set_level(level))
    }

    fn described_by(self, f: impl FnOnce(&mut accesskit::Node) + Send + 'static) -> Element {
        self.updated_by(|entity, _| f(&mut entity.get_mut::<AccessibilityNode>().expect("a node")))
    }
}

impl<T: Build> Accessible for T {}

/// Bevy makes every picture an image with no name. One that says something is named by its parent.
fn pass_over_pictures(pictures: Query<&mut AccessibilityNode, Changed<ImageNode>>) {
    for mut node in pictures {
        node.set_role(Role::GenericContainer);
    }
}

#[derive(Component)]
struct Announcer;

fn spawn_announcer(mut commands: Commands) {
    let mut live = accesskit::Node::new(Role::Label);
    live.set_live(Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(live)));
}

fn announce(
    mut spoken: MessageReader<Spoken>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    if !spoken.is_empty() {
        announcer.set_value(Vec::from_iter(spoken.read().map(|it| it.0.as_str())).join(" "));
    }
}

fn describe_controls(
    in_reach: Res<InReach>,
    controls: Query<(Entity, Ref<Control>, &mut AccessibilityNode)>,
) {
    for (entity, control, mut node) in controls {
        if !control.is_changed() && !in_reach.is_changed() {
            continue;
        }
        node.set_role(match control.kind {
            Kind::Button | Kind::Primary | Kind::Pit(_) => Role::Button,
            Kind::Option(_) => Role::RadioButton,
            Kind::Switch(_) => Role::Switch,
            Kind::Field { .. } => Role::TextInput,
        });
        match control.kind {
            Kind::Option(on) | Kind::Switch(on) => node.set_toggled(on.into()),
            Kind::Field { .. } => node.set_value(control.typed.as_str()),
            _ => node.clear_toggled(),
        }
        if control.enabled {
            node.clear_disabled()
        } else {
            node.set_disabled()
        }
        if in_reach.0.contains(&entity) {
            node.clear_hidden()
        } else {
            node.set_hidden()
        }
        node.set_label(control.name());
        node.add_action(accesskit::Action::Click);
        node.add_action(accesskit::Action::Focus);
    }
}

/// Carries out what a screen reader asks for, which Bevy itself only passes on.
fn carry_out_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        match (request.action, entity.filter(|&it| navigator.controls.get(it).is_some())) {
            (accesskit::Action::Focus, Some(entity)) => navigator.go_to(Some(entity)),
            (accesskit::Action::Click, Some(entity)) => commands.trigger(Activate { entity }),
            _ => {}
        }
    }
}
