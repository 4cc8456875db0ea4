//! The accessible twin: the view once more, as real HTML. AccessKit has no browser adapter.

use bevy::prelude::*;
use mancala_text::{Words, say};
use serde::Serialize;

use super::{
    Action, Block, Control, Kind, Navigator, Page, View,
    view::{Aside, SideView, Strip},
};
use crate::{
    frame::Step,
    language::Language,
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
struct Element {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Element>,
}

fn leaf(tag: &'static str, text: &str) -> Element {
    Element { tag, text: text.into(), ..default() }
}

fn branch(tag: &'static str, children: impl IntoIterator<Item = Element>) -> Element {
    Element { tag, children: children.into_iter().collect(), ..default() }
}

impl Element {
    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    fn with_if(self, wanted: bool, name: &'static str, value: impl ToString) -> Self {
        if wanted { self.with(name, value) } else { self }
    }

    fn named(self, role: &str, name: &str) -> Self {
        self.with("role", role).with("aria-label", name)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Twin {
    elements: Vec<Element>,
    focus: Option<String>,
    /// How many of the page's edits its fields have taken in.
    edits_heard: usize,
}

fn show(
    navigator: Navigator,
    language: Res<Language>,
    mut inputs: MessageReader<PageInput>,
    mut edits_heard: Local<usize>,
    mut shown: Local<String>,
) {
    *edits_heard += inputs.read().filter(|it| matches!(it, PageInput::Text { .. })).count();
    let (view, words) = (&navigator.view, language.words());
    let (builder, header) = (Builder { navigator: &navigator, words }, &view.header);
    let caption = words.facts(header.caption.clone());
    let detail = header.urgent.as_ref().unwrap_or(&header.detail);
    let lines = [&caption, &header.status, detail].map(|line| leaf("p", line));
    let buttons = builder.buttons(view.toolbar.main.iter().chain(&view.toolbar.corner));
    let table = [leaf("h2", &header.title)]
        .into_iter()
        .chain(lines)
        .chain(view.board.sides.iter().map(|side| builder.side(side)))
        .chain([builder.strip(&view.strip), buttons.named("group", &say!(words, "toolbar-group"))])
        .chain(builder.aside(&view.aside));

    let banners = view.notices.banners();
    let dismiss = view.banner_button.0.as_ref().map(|control| builder.button(control));
    let elements = [
        branch("section", table).with_if(view.is_modal(), "inert", ""),
        branch("div", view.dialog.0.as_ref().map(|page| builder.page(page))),
        branch("div", banners.iter().map(|text| leaf("p", text)).chain(dismiss))
            .with("id", "notices"),
    ];
    let twin = Twin {
        elements: elements.into(),
        focus: navigator.focus.action.as_ref().map(Action::twin_key),
        edits_heard: *edits_heard,
    };
    let json = serde_json::to_string(&twin).expect("these types always serialize");
    if json != *shown {
        host::show_twin(&json);
        *shown = json;
    }
}

fn announce(view: View) {
    view.news().for_each(host::announce);
}

struct Builder<'a, 'w, 's> {
    navigator: &'a Navigator<'w, 's>,
    words: Words<'a>,
}

impl Builder<'_, '_, '_> {
    fn button(&self, control: &Control) -> Element {
        let action = &control.action;
        // `disabled` would throw the focus out of the twin in the middle of every move.
        let skipped = !control.enabled && self.navigator.focused() != Some(control);
        let mut button = leaf("button", control.name())
            .with("data-control", action.twin_key())
            .with_if(!control.enabled, "aria-disabled", true)
            .with_if(skipped, "tabindex", -1);
        if let Some(pit) = control.pit() {
            button = button.with("data-move", pit);
        }
        // Over its picture in the canvas, so that exploring by touch finds it there.
        if let Some(rect) = self.navigator.visible_rect(action) {
            let (Vec2 { x, y }, size) = (rect.min, rect.size());
            let place =
                format!("left:{x:.0}px;top:{y:.0}px;width:{:.0}px;height:{:.0}px", size.x, size.y);
            button = button.with("style", place);
        }
        match control.kind {
            Kind::Option(chosen) => button.with("aria-pressed", chosen),
            Kind::Switch(on) => button.with("role", "switch").with("aria-checked", on),
            Kind::Field => Element { tag: "input", text: String::new(), ..button }
                .with("aria-label", control.name())
                .with("autocomplete", "off")
                .with("value", &control.typed),
            Kind::Button | Kind::Primary | Kind::Pit(_) => button,
        }
    }

    fn buttons<'c>(&self, controls: impl IntoIterator<Item = &'c Control>) -> Element {
        branch("div", controls.into_iter().map(|control| self.button(control)))
    }

    fn side(&self, side: &SideView) -> Element {
        let mut row = self.buttons(side.pits.iter().map(|(_, control, _)| control));
        row.children.push(match &side.store_control {
            Some(control) => self.button(control),
            None => leaf("p", &side.spoken_store),
        });
        row.named("group", &side.plate.name)
    }

    fn strip(&self, strip: &Strip) -> Element {
        match strip {
            Strip::Empty => branch("div", []),
            Strip::Advice(words, _) => branch("div", [leaf("p", words)]),
            Strip::Graph(graph) => self.buttons(graph.controls()),
        }
    }

    fn aside(&self, aside: &Aside) -> Option<Element> {
        Some(self.buttons(aside.controls()).named("group", &aside.0.as_ref()?.title))
    }

    fn page(&self, page: &Page) -> Element {
        let tabs = (!page.tabs.is_empty())
            .then(|| self.buttons(&page.tabs).named("group", &say!(self.words, "tabs-group")));
        let blocks = page.blocks.iter().map(|block| self.block(block));
        let all = [leaf("h2", &page.title)]
            .into_iter()
            .chain(tabs)
            .chain(blocks)
            .chain([self.buttons(&page.footer)]);
        branch("div", all).named("dialog", &page.title)
    }

    fn block(&self, block: &Block) -> Element {
        match block {
            Block::Heading(text) => leaf("h3", text),
            Block::Text(text) | Block::Note(text) => leaf("p", text),
            Block::Choice(label, options) => self.buttons(options).named("group", label),
            Block::Boards(label, boards) => {
                self.buttons(boards.iter().map(|board| &board.0)).named("group", label)
            }
            Block::Row(controls) | Block::Tiles(controls) | Block::List(controls) => {
                self.buttons(controls)
            }
            Block::Pairs(pairs) => self.buttons(pairs.iter().flatten()),
            Block::Score(sides) => {
                let score = |(name, seeds): &(String, u8)| {
                    say!(self.words, "name-and-score", name = name, score = *seeds)
                };
                leaf("p", &self.words.commas(sides.iter().map(score)))
            }
            Block::Table(rows) => branch(
                "table",
                rows.iter().enumerate().map(|(index, cells)| {
                    branch(
                        "tr",
                        cells.iter().map(|cell| leaf(if index == 0 { "th" } else { "td" }, cell)),
                    )
                }),
            ),
            Block::Tree(columns) => branch(
                "div",
                columns.iter().map(|it| self.buttons(&it.branches).named("group", &it.heading)),
            ),
            Block::Diagram(diagram) => leaf("div", "").named("img", &diagram.spoken),
            Block::Medals(_, spoken) | Block::Code(_, spoken) => {
                leaf("div", "").named("img", spoken)
            }
        }
    }
}
