//! The best move and the reason for it, on request. It lasts until the turn changes.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_coach::Hint;
use mancala_referee::Command;
use mancala_rules::{Match, Pit};
use mancala_text::say;

use super::annotations::Annotations;
use crate::{
    frame::{Describe, Step},
    input::{AddShortcuts, Reach, Shortcut},
    platform::{Thinker, Thought},
    table::{ActiveMatch, InMode, Mark, Submit, Table, Turn},
    ui::{Action, Control, News},
};

pub(super) fn plugin(app: &mut App) {
    let keys = [Shortcut::Letter('h'), Shortcut::Pad(GamepadButton::Select)];
    app.init_resource::<LastAdvice>()
        .add_shortcuts(&keys, Reach::Table, Action::new(AskHint))
        .add_systems(Update, (take_the_answer.in_set(Step::Play), describe.in_set(Describe::Mode)));
}

/// The hint's key works in this mode, and so does [`hint_button`].
pub fn hints(mode: &mut InMode) {
    mode.add_observer(ask);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct AskHint;

/// The move to hint in this turn, where a mode knows it without the engine.
#[derive(Component)]
#[require(DespawnOnExit::<Turn>(Turn::Waiting))]
pub struct KnownMove(pub Pit);

/// The engine's latest hint, and the match that it was about. The moves that it named still stand.
#[derive(Resource, Default)]
struct LastAdvice(Option<(Hint, Match)>);

#[derive(Component)]
enum Hinting {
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
    asked: Query<(), With<Hinting>>,
    known: Option<Single<&KnownMove>>,
    last: Res<LastAdvice>,
    table: Table,
    mut thinker: Thinker,
) {
    if *table.turn == Turn::Waiting && asked.is_empty() {
        let game = table.active.game();
        let promised = last.0.as_ref().and_then(|(hint, then)| hint.followed(then, game));
        let hinting = match (known, promised) {
            (Some(known), _) => Hinting::Found(known.0, None),
            (None, Some(hint)) => Hinting::Found(hint.pit(), Some(hint)),
            (None, None) => Hinting::Looking(thinker.ask(Hint::question(game)).into()),
        };
        commands.spawn((hinting, DespawnOnExit(Turn::Waiting)));
        commands.trigger(Submit(Command::NoteHint));
    }
}

fn take_the_answer(
    mut hinting: Single<&mut Hinting>,
    mut last: ResMut<LastAdvice>,
    active: Res<ActiveMatch>,
) {
    if let Hinting::Looking(thought) = &**hinting
        && let Some(hint) = thought.poll().and_then(|answer| Hint::new(active.game(), &answer))
    {
        last.0 = Some((hint.clone(), active.game().clone()));
        **hinting = Hinting::Found(hint.pit(), Some(hint));
    }
}

fn describe(mut board: Annotations, hinting: Single<&Hinting>, table: Table) {
    let words = table.words();
    let text = match &**hinting {
        Hinting::Looking(_) => say!(words, "hint-looking"),
        Hinting::Found(pit, hint) => {
            board.mark([Mark::Hint(*pit, say!(words, "hint"))]);
            let advice = say!(words, "hint-try", number = pit.number());
            hint.as_ref().map_or(advice.clone(), |hint| words.sentences([advice, words.hint(hint)]))
        }
    };
    board.draft.news = News::Only(text.clone());
    board.draft.header.urgent = Some(text);
}
