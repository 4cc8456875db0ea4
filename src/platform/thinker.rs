//! Questions for the engine. It works on each away from the frame, until the question is dropped.

use async_channel::Receiver;
use bevy::{ecs::system::SystemParam, prelude::*, window::WindowOccluded};
use mancala_engine::{Answer, Question};

use super::{Engine, EventSender, Report, Search};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Engine>()
        .insert_resource(WindowIsSeen(true))
        .add_systems(PreUpdate, watch_the_window);
}

/// False while the window is minimised or covered, on systems that tell of that.
#[derive(Resource, PartialEq)]
pub struct WindowIsSeen(pub bool);

fn watch_the_window(
    mut changes: MessageReader<WindowOccluded>,
    window: Single<&Window>,
    mut is_covered: Local<bool>,
    mut seen: ResMut<WindowIsSeen>,
) {
    *is_covered = changes.read().last().map_or(*is_covered, |change| change.occluded);
    // Windows tells only that a minimised window has no size.
    seen.set_if_neq(WindowIsSeen(!*is_covered && window.physical_width() > 0));
}

#[derive(SystemParam)]
pub struct Thinker<'w> {
    engine: ResMut<'w, Engine>,
    sender: Res<'w, EventSender>,
}

/// A question that the engine is working on.
pub struct Thought {
    pub question: Question,
    answers: Receiver<Answer>,
    _search: Search,
}

impl Thinker<'_> {
    /// The engine works on one question at a time, so any earlier one goes unanswered.
    pub fn ask(&mut self, question: Question) -> Thought {
        // Each answer wakes the window, so only those pass that change what it shows: the last,
        // the progress of a proof of the computer's move, and an analysis's new lines.
        let (shows_lines, mut lines) = (matches!(question, Question::Analyse { .. }), Vec::new());
        let shows_progress = matches!(
            &question,
            Question::Play { level, .. } | Question::Explain { level, .. } if level.is_perfect()
        );
        let ((found, answers), sender) = (async_channel::unbounded(), self.sender.clone());
        let search = self.engine.ask(&question, move |answer| match answer {
            Some(answer)
                if answer.done || shows_progress || shows_lines && answer.verdicts != lines =>
            {
                lines.clone_from(&answer.verdicts);
                _ = found.try_send(answer);
                sender.wake();
            }
            Some(_) => {}
            None => sender.send(Report::EngineFailed),
        });
        Thought { question, answers, _search: search }
    }
}

impl Thought {
    /// The newest answer that has come since the last call.
    pub fn poll(&self) -> Option<Answer> {
        std::iter::from_fn(|| self.answers.try_recv().ok()).last()
    }
}
