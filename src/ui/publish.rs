//! The description that is being written, and how it becomes the one that is on screen.

use bevy::prelude::*;

use super::{
    Notices, Page,
    view::{Aside, BoardView, Dialog, Header, SideSheet, Toolbar},
};
use crate::{frame::Describe, language::Language};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .init_resource::<Header>()
        .init_resource::<Aside>()
        .init_resource::<SideSheet>()
        .init_resource::<Toolbar>()
        .init_resource::<BoardView>()
        .init_resource::<Dialog>()
        .add_message::<Spoken>()
        .add_systems(Update, (speak, publish).chain().in_set(Describe::Publish));
}

/// This frame's description. It starts empty, and each step of [`Describe`] adds to it.
#[derive(Resource, Default)]
pub struct Draft {
    pub header: Header,
    pub board: BoardView,
    pub aside: Aside,
    pub sheet: SideSheet,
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

/// What screen readers say unasked.
#[derive(Message)]
pub(super) struct Spoken(pub String);

fn speak(
    draft: Res<Draft>,
    language: Res<Language>,
    notices: Res<Notices>,
    mut spoken: MessageWriter<Spoken>,
    mut last_news: Local<Vec<String>>,
) {
    if notices.is_changed() {
        spoken.write_batch(notices.banners().iter().chain(&notices.refusal).cloned().map(Spoken));
    }
    let news = match &draft.news {
        News::Nothing => return,
        News::Only(sentence) => vec![sentence.clone()],
        News::Turn { story, score } => {
            let advice = draft.header.card.iter().map(|it| &it.text).filter(|it| !it.is_empty());
            story.iter().chain([score, &draft.header.status]).chain(advice).cloned().collect()
        }
    };
    if news != *last_news {
        spoken.write(Spoken(language.words().sentences(news.clone())));
        *last_news = news;
    }
}

/// Each part becomes a resource that is marked as changed only when it has.
fn publish(world: &mut World) {
    let mut draft = std::mem::take(&mut *world.resource_mut::<Draft>());
    draft.header.urgent = world.resource::<Notices>().refusal.clone().or(draft.header.urgent);
    world.resource_mut::<Header>().set_if_neq(draft.header);
    world.resource_mut::<Aside>().set_if_neq(draft.aside);
    world.resource_mut::<SideSheet>().set_if_neq(draft.sheet);
    world.resource_mut::<Toolbar>().set_if_neq(draft.toolbar);
    world.resource_mut::<BoardView>().set_if_neq(draft.board);
    world.resource_mut::<Dialog>().set_if_neq(Dialog(draft.page));
}
