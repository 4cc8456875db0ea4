//! The accessible twin: AccessKit's tree once more, as real HTML. AccessKit has no browser adapter.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, ecs::system::SystemParam, input_focus::InputFocus, prelude::*,
};
use serde::Serialize;

use super::{Action, Control, Controls, Kind, Layer, Page, Spoken, canvas::Roots, view::Dialog};
use crate::{
    frame::Step,
    platform::web::{PageInput, host},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show, announce).chain().after(Step::Polish));
}

impl Action {
    /// How the page names a control when it is pressed or focused.
    pub fn twin_key(&self) -> String {
        format!("{self:?}")
    }
}

/// Text goes only ever into `textContent` or an attribute, so it is never read as markup.
#[derive(Serialize, Default)]
struct Html {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Html>,
}

fn leaf(tag: &'static str, text: &str) -> Html {
    Html { tag, text: text.into(), ..default() }
}

fn branch(tag: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    Html { tag, children: children.into_iter().collect(), ..default() }
}

impl Html {
    fn with(self, name: &'static str, value: impl ToString) -> Self {
        self.with_some(name, Some(value))
    }

    fn with_some(mut self, name: &'static str, value: Option<impl ToString>) -> Self {
        self.attributes.extend(value.map(|value| (name, value.to_string())));
        self
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Twin {
    elements: [Html; 3],
    focus: Option<String>,
    /// How many of the page's edits its fields have taken in.
    edits_heard: usize,
}

fn show(
    tree: Tree,
    roots: Res<Roots>,
    dialog: Res<Dialog>,
    mut inputs: MessageReader<PageInput>,
    mut edits_heard: Local<usize>,
    mut shown: Local<String>,
) {
    *edits_heard += inputs.read().filter(|it| matches!(it, PageInput::Text { .. })).count();
    let layer = |layer: Layer| branch("div", tree.contents(roots.0[layer as usize]));
    let table = Layer::ALL.into_iter().take_while(|&it| it != Layer::Page).map(layer);
    let focused = tree.focus.get().and_then(|entity| tree.controls.get(entity));
    let twin = Twin {
        elements: [
            branch("section", table)
                .with_some("inert", dialog.0.as_ref().is_some_and(Page::is_modal).then_some("")),
            layer(Layer::Page),
            layer(Layer::Banner).with("id", "notices"),
        ],
        focus: focused.map(|control| control.action.twin_key()),
        edits_heard: *edits_heard,
    };
    let json = serde_json::to_string(&twin).expect("these types always serialize");
    if json != *shown {
        host::show_twin(&json);
        *shown = json;
    }
}

fn announce(mut spoken: MessageReader<Spoken>) {
    spoken.read().for_each(|it| host::announce(&it.0));
}

#[derive(SystemParam)]
struct Tree<'w, 's> {
    nodes: Query<'w, 's, (Entity, &'static AccessibilityNode, Option<&'static Control>)>,
    children: Query<'w, 's, &'static Children>,
    controls: Controls<'w, 's>,
    focus: Res<'w, InputFocus>,
}

impl Tree<'_, '_> {
    fn contents(&self, parent: Entity) -> Vec<Html> {
        let mut all = Vec::new();
        let children = self.children.get(parent).into_iter().flatten();
        for (entity, node, control) in self.nodes.iter_many(children) {
            let name = node.label().or(node.value()).unwrap_or_default();
            let named = |html: Html, role| html.with("role", role).with("aria-label", name);
            all.push(match node.role() {
                _ if let Some(control) = control => self.control(entity, control),
                Role::Label => leaf("p", name),
                Role::Heading => leaf(if node.level() > Some(2) { "h3" } else { "h2" }, name),
                Role::Image | Role::Figure => named(leaf("div", ""), "img"),
                Role::Dialog => named(branch("div", self.contents(entity)), "dialog"),
                Role::Group | Role::RadioGroup => {
                    named(branch("div", self.contents(entity)), "group")
                }
                Role::Table => branch("table", self.contents(entity)),
                Role::Row => branch("tr", self.contents(entity)),
                Role::ColumnHeader => leaf("th", name),
                Role::Cell => leaf("td", name),
                _ => {
                    all.extend(self.contents(entity));
                    continue;
                }
            });
        }
        all
    }

    fn control(&self, entity: Entity, control: &Control) -> Html {
        // `disabled` would throw the focus out of the twin in the middle of every move.
        let is_skipped = !control.enabled && self.focus.get() != Some(entity);
        // Over its picture in the canvas, so that exploring by touch finds it there.
        let place = self.controls.visible_rect(entity).map(|rect| {
            let (Vec2 { x, y }, size) = (rect.min, rect.size());
            format!("left:{x:.0}px;top:{y:.0}px;width:{:.0}px;height:{:.0}px", size.x, size.y)
        });
        let button = leaf("button", control.name())
            .with("data-control", control.action.twin_key())
            .with_some("aria-disabled", (!control.enabled).then_some(true))
            .with_some("tabindex", is_skipped.then_some(-1))
            .with_some("data-move", control.pit())
            .with_some("style", place);
        match control.kind {
            Kind::Option(chosen) => button.with("aria-pressed", chosen),
            Kind::Switch(on) => button.with("role", "switch").with("aria-checked", on),
            Kind::Field { .. } => Html { tag: "input", text: String::new(), ..button }
                .with("aria-label", control.name())
                .with("placeholder", &control.label)
                .with("autocomplete", "off")
                .with("value", &control.typed),
            Kind::Button | Kind::Primary | Kind::Pit(_) => button,
        }
    }
}
