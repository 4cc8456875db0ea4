//! The order of a frame. Data flows only forwards through it.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, state::state::StateTransition};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

pub(super) fn plugin(app: &mut App) {
    let steps = {
        use Step::*;
        let tweens = AnimationSystem::AnimationUpdate;
        (Input, Act, Hear, Play, tweens, Describe, Arrange, Draw, Polish)
    };
    let descriptions = {
        use Describe::*;
        (Table, Mode, Screens, Menu, Publish)
    };
    app.configure_sets(Update, steps.chain())
        .configure_sets(Update, descriptions.chain().in_set(Step::Describe))
        .add_systems(Update, settle_states.after(Step::Play).before(Step::Describe));
    // The systems are small and many, so handing them to other threads costs more than it saves.
    for app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    app.add_plugins(TweeningPlugin);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pointer, keys, gamepad and assistive tools become actions.
    Input,
    /// Actions are carried out.
    Act,
    /// What threads or the page have sent is taken in.
    Hear,
    /// The computer answers, and the move on the table plays on.
    Play,
    /// What is on screen is described as plain data, one [`Describe`] after another.
    Describe,
    /// The window is divided, and the board and seeds are put where they belong.
    Arrange,
    /// The description becomes widgets.
    Draw,
    /// Widgets show hover, focus and state.
    Polish,
}

/// Each frame the description is written afresh. Each of these amends what the last one wrote.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Describe {
    /// What any match shows.
    Table,
    /// What the current mode adds or replaces.
    Mode,
    /// The buttons that lead to screens.
    Screens,
    /// The open menu.
    Menu,
    /// Whatever differs from the last frame is marked as changed.
    Publish,
}

/// Applies pending state changes now, so that nothing later in the frame acts on a stale state.
pub fn settle_states(world: &mut World) {
    world.flush();
    world.run_schedule(StateTransition);
}
