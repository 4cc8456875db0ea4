//! The description that is being written, and the one that is on screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use mancala_text::say;

use super::{
    Action, Control, Notices, Page,
    notices::Dismiss,
    view::{Announcement, Aside, BannerButton, BoardView, Dialog, Graph, Header, Strip, Toolbar},
};
use crate::{frame::Describe, language::Language};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .init_resource::<Header>()
        .init_resource::<Announcement>()
        .init_resource::<Strip>()
        .init_resource::<Aside>()
        .init_resource::<Toolbar>()
        .init_resource::<BoardView>()
        .init_resource::<Dialog>()
        .init_resource::<BannerButton>()
        .add_systems(Update, publish.in_set(Describe::Publish));
}

/// This frame's description. It starts empty, and each step of [`Describe`] adds to it.
#[derive(Resource, Default)]
pub struct Draft {
    pub header: Header,
    pub board: BoardView,
    pub strip: Strip,
    pub aside: Aside,
    pub toolbar: Toolbar,
    pub page: Option<Page>,
    pub news: News,
}

/// What screen readers are to be told.
#[derive(Default)]
pub enum News {
    #[default]
    Nothing,
    /// Just this.
    Only(String),
    /// What has happened, then the score. The status and any advice follow.
    Turn { story: Vec<String>, score: String },
}

pub(super) fn publish(
    mut draft: ResMut<Draft>,
    language: Res<Language>,
    notices: Res<Notices>,
    mut header: ResMut<Header>,
    mut announcement: ResMut<Announcement>,
    mut strip: ResMut<Strip>,
    mut aside: ResMut<Aside>,
    mut toolbar: ResMut<Toolbar>,
    mut board: ResMut<BoardView>,
    mut dialog: ResMut<Dialog>,
    mut banner_button: ResMut<BannerButton>,
) {
    let (mut draft, words) = (std::mem::take(&mut *draft), language.words());
    let sentences = match draft.news {
        News::Nothing => Vec::new(),
        News::Only(sentence) => vec![sentence],
        News::Turn { story, score } => {
            let advice =
                if let Strip::Advice(text, _) = &draft.strip { Some(text.clone()) } else { None };
            story.into_iter().chain([score, draft.header.status.clone()]).chain(advice).collect()
        }
    };
    if !sentences.is_empty() {
        announcement.set_if_neq(Announcement(words.sentences(sentences)));
    }
    draft.header.urgent = notices.refusal.clone().or(draft.header.urgent);
    header.set_if_neq(draft.header);
    strip.set_if_neq(draft.strip);
    aside.set_if_neq(draft.aside);
    toolbar.set_if_neq(draft.toolbar);
    board.set_if_neq(draft.board);
    dialog.set_if_neq(Dialog(draft.page));
    let dismiss = || Control::new(say!(words, "dismiss"), Dismiss);
    banner_button.set_if_neq(BannerButton((!notices.banners().is_empty()).then(dismiss)));
}

/// The description that is on screen. Each part is marked as changed only when it has.
#[derive(SystemParam)]
pub struct View<'w> {
    pub header: Res<'w, Header>,
    pub announcement: Res<'w, Announcement>,
    pub strip: Res<'w, Strip>,
    pub aside: Res<'w, Aside>,
    pub toolbar: Res<'w, Toolbar>,
    pub board: Res<'w, BoardView>,
    pub dialog: Res<'w, Dialog>,
    pub notices: Res<'w, Notices>,
    pub banner_button: Res<'w, BannerButton>,
}

impl View<'_> {
    pub fn is_changed(&self) -> bool {
        self.header.is_changed()
            || self.announcement.is_changed()
            || self.strip.is_changed()
            || self.aside.is_changed()
            || self.toolbar.is_changed()
            || self.board.is_changed()
            || self.dialog.is_changed()
            || self.notices.is_changed()
    }

    /// What has come up since the calling system last ran, for screen readers to say.
    pub fn news(&self) -> impl Iterator<Item = &str> {
        let notices = self.notices.banners().iter().chain(&self.notices.refusal);
        let news = self.announcement.is_changed().then_some(&self.announcement.0);
        notices.filter(|_| self.notices.is_changed()).chain(news).map(String::as_str)
    }

    pub fn is_modal(&self) -> bool {
        self.dialog.0.as_ref().is_some_and(Page::is_modal)
    }

    /// Every control that is not behind a menu, in Tab order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        let graph = self.strip.graph().into_iter().flat_map(Graph::controls);
        let board = self.board.pits().chain(self.board.stores());
        let buttons = self.toolbar.main.iter().chain(&self.toolbar.corner);
        let table = board.chain(graph).chain(buttons).chain(self.aside.controls());
        let page = self.dialog.0.iter().flat_map(Page::controls);
        let at_table = !self.is_modal();
        page.chain(table.filter(move |_| at_table)).chain(&self.banner_button.0)
    }

    pub fn control(&self, action: &Action) -> Option<&Control> {
        self.controls().find(|control| control.action == *action)
    }

    pub fn is_enabled(&self, action: &Action) -> bool {
        self.control(action).is_some_and(|control| control.enabled)
    }
}
