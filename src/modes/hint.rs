//! The best move and the reason for it, on request. It lasts until the turn changes.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::Hint;
use mancala_referee::Command;
use mancala_rules::{Match, Pit};
use mancala_text::say;

use crate::{
    frame::{Describe, Step},
    input::{AddShortcuts, Reach, Shortcut},
    platform::{Thinker, Thought},
    table::{ActiveMatch, Mark, NextMarks, Submit, Table, Turn},
    ui::{Action, Control, Draft, Menus, News},
};

pub(super) fn plugin(app: &mut App) {
    let keys = [Shortcut::Letter('h'), Shortcut::Pad(GamepadButton::Select)];
    app.init_resource::<Hinting>()
        .init_resource::<KnownMove>()
        .init_resource::<LastAdvice>()
        .add_shortcuts(&keys, Reach::Table, Action::new(AskHint))
        .add_observer(ask)
        .add_systems(Update, (take_the_answer.in_set(Step::Play), describe.in_set(Describe::Mode)))
        .add_systems(OnExit(Turn::Waiting), forget);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct AskHint;

/// The move to hint in this turn, where a mode knows it without the engine.
#[derive(Resource, Default)]
pub struct KnownMove(pub Option<Pit>);

/// The engine's latest hint, and the match that it was about. The moves that it named still stand.
#[derive(Resource, Default)]
struct LastAdvice(Option<(Hint, Match)>);

#[derive(Resource, Default)]
enum Hinting {
    #[default]
    Unasked,
    Looking(Box<Thought>),
    /// A known move comes with no reason.
    Found(Pit, Option<Hint>),
}

pub fn hint_button(table: &Table) -> Control {
    Control::new(say!(table.words(), "hint"), AskHint)
        .with_icon(Glyph::Hint)
        .enabled_if(*table.turn == Turn::Waiting)
}

fn ask(
    _: On<AskHint>,
    mut commands: Commands,
    mut hinting: ResMut<Hinting>,
    known: Res<KnownMove>,
    last: Res<LastAdvice>,
    table: Table,
    mut thinker: Thinker,
) {
    if *table.turn == Turn::Waiting
        && table.mode.gives_hints
        && matches!(*hinting, Hinting::Unasked)
    {
        let game = table.active.game();
        let promised = last.0.as_ref().and_then(|(hint, then)| hint.followed(then, game));
        *hinting = match (known.0, promised) {
            (Some(pit), _) => Hinting::Found(pit, None),
            (None, Some(hint)) => Hinting::Found(hint.pit(), Some(hint)),
            (None, None) => Hinting::Looking(thinker.ask(Hint::question(game)).into()),
        };
        commands.trigger(Submit(Command::NoteHint));
    }
}

fn take_the_answer(
    mut hinting: ResMut<Hinting>,
    mut last: ResMut<LastAdvice>,
    active: Res<ActiveMatch>,
) {
    if let Hinting::Looking(thought) = &*hinting
        && let Some(hint) = thought.poll().and_then(|answer| Hint::new(active.game(), &answer))
    {
        last.0 = Some((hint.clone(), active.game().clone()));
        *hinting = Hinting::Found(hint.pit(), Some(hint));
    }
}

fn forget(mut hinting: ResMut<Hinting>, mut known: ResMut<KnownMove>) {
    (*hinting, *known) = default();
}

fn describe(
    mut draft: ResMut<Draft>,
    mut marks: ResMut<NextMarks>,
    hinting: Res<Hinting>,
    menus: Res<Menus>,
    table: Table,
) {
    let words = table.words();
    let text = match &*hinting {
        Hinting::Unasked => return,
        Hinting::Looking(_) => say!(words, "hint-looking"),
        Hinting::Found(pit, hint) => {
            marks.extend((!menus.is_open()).then(|| Mark::Hint(*pit, say!(words, "hint"))));
            let advice = say!(words, "hint-try", number = pit.number());
            hint.as_ref().map_or(advice.clone(), |hint| words.sentences([advice, words.hint(hint)]))
        }
    };
    draft.news = News::Only(text.clone());
    draft.header.urgent = Some(text);
}
