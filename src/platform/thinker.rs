//! Questions for the engine. Each is awaited in an async task, and stops when it is dropped.

use async_channel::Receiver;
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
use mancala_engine::{Answer, Question};

use super::{Engine, EventSender, Report, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Engine>();
}

/// The browser's worker keeps dying, or answers nonsense.
pub struct EngineFailed;

#[derive(SystemParam)]
pub struct Thinker<'w> {
    engine: ResMut<'w, Engine>,
    sender: Res<'w, EventSender>,
}

/// A question that the engine is working on.
pub struct Thought {
    pub question: Question,
    answers: Receiver<Answer>,
    // Dropping a task does not interrupt a search that is already running. Dropping this does.
    _stop: Stop,
    _task: Task<()>,
}

impl Thinker<'_> {
    /// The engine works on one question at a time, so any earlier one goes unanswered.
    pub fn ask(&mut self, question: Question) -> Thought {
        // Each answer wakes the window, and only a proof of the computer's move shows progress.
        let shows_progress = matches!(
            &question,
            Question::Play { level, .. } | Question::Explain { level, .. } if level.is_perfect()
        );
        let (mut search, stop) = self.engine.ask(&question);
        let (found, answers) = async_channel::unbounded();
        let sender = self.sender.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move {
            while let Some(answer) = search.next().await {
                match answer {
                    Ok(answer) if answer.done || shows_progress => {
                        _ = found.try_send(answer);
                        sender.wake();
                    }
                    Ok(_) => {}
                    Err(EngineFailed) => sender.send(Report::EngineFailed),
                }
            }
        });
        Thought { question, answers, _stop: stop, _task: task }
    }
}

impl Thought {
    /// The newest answer that has come since the last call.
    pub fn poll(&self) -> Option<Answer> {
        std::iter::from_fn(|| self.answers.try_recv().ok()).last()
    }
}
