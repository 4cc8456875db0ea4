//! The computer's turn: a search in an async task, which lives exactly as long as the state does.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use mancala_rules::Pit;

use crate::{
    Step,
    notice::Notices,
    platform::{self, Awake},
    play::{ActiveMatch, MakeMove, Turn, clock_runs},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Turn::Thinking), start_thinking).add_systems(
        Update,
        take_the_answer.run_if(in_state(Turn::Thinking)).run_if(clock_runs).in_set(Step::Play),
    );
    app.add_systems(OnExit(Turn::Thinking), |mut commands: Commands| {
        commands.remove_resource::<Thought>();
    });
}

#[derive(Resource)]
struct Thought {
    task: Task<Result<Pit, String>>,
    stop: Arc<AtomicBool>,
}

/// Dropping a task does not interrupt a search that is already running, so tell it to stop.
impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        platform::stop_thinking();
    }
}

fn start_thinking(mut commands: Commands, active: Res<ActiveMatch>) -> Result {
    let level = active.player(active.position().to_move()).level().ok_or("a person is to move")?;
    let stop = Arc::<AtomicBool>::default();
    let search = platform::think(active.game.clone(), level.clone(), active.random_seed, &stop);
    commands.insert_resource(Thought { task: AsyncComputeTaskPool::get().spawn(search), stop });
    Ok(())
}

fn take_the_answer(
    mut commands: Commands,
    thought: If<ResMut<Thought>>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    awake.stay();
    let Some(answer) = check_ready(&mut thought.0.into_inner().task) else { return };
    commands.remove_resource::<Thought>();
    match answer {
        Ok(pit) => commands.trigger(MakeMove(pit)),
        Err(cause) => notices.tell(format!("The computer could not choose a move: {cause}")),
    }
}
