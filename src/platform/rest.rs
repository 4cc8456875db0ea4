//! Draws frames only while something moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    app::MainScheduleOrder,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::ScheduleLabel,
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    Step,
    board::{Layout, Marks},
    ui::{Focus, view::View},
};

pub(super) fn plugin(app: &mut App) {
    // Nothing here runs on a fixed step. Bevy waits for one before it drops old messages, so
    // they would pile up for as long as a menu has the clock paused.
    let world = app.world_mut();
    world
        .resource_mut::<MainScheduleOrder>()
        .labels
        .retain(|label| *label != RunFixedMainLoop.intern());
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;

    let compiling = Compiling::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling.clone())
            .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(compiling)
        .init_resource::<WinitSettings>()
        .insert_resource(Awake { frames_left: FIRST_FRAMES, polls: false })
        .add_systems(Update, wake_for_changes.after(Step::Polish))
        .add_systems(Last, rest_when_still);
}

/// A change takes a few frames to pass through layout and the renderer.
const AFTERGLOW: u32 = 3;
const FIRST_FRAMES: u32 = 10;
const POLL: Duration = Duration::from_millis(150);
/// The event loop needs a finite wait.
const SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// The longest step that the clock takes: while frames run, and on the first after a rest.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const WAKING_FRAME: Duration = Duration::from_millis(1);

/// Whoever needs another frame says so here, each frame.
#[derive(Resource)]
pub struct Awake {
    frames_left: u32,
    /// Something may need an answer without waking the window.
    pub polls: bool,
}

impl Awake {
    pub fn stay(&mut self) {
        self.frames_left = self.frames_left.max(AFTERGLOW);
    }

    pub fn is_resting(&self) -> bool {
        self.frames_left == 0
    }
}

/// Things are left out of a frame until their shaders are ready. Both worlds share this.
#[derive(Resource, Clone, Default)]
struct Compiling(Arc<AtomicBool>);

fn watch_pipelines(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    // Compute pipelines do not count: under WebGL2 Bevy queues one that waits for ever.
    let pending = pipelines.pipelines().any(|pipeline| {
        matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            && !matches!(pipeline.state, CachedPipelineState::Ok(_))
    });
    compiling.0.store(pending, Ordering::Relaxed);
}

fn wake_for_changes(
    view: View,
    layout: Res<Layout>,
    marks: Res<Marks>,
    focus: Res<Focus>,
    restyled: Query<(), Or<(Changed<ScrollPosition>, Changed<BackgroundColor>)>>,
    compiling: Res<Compiling>,
    mut awake: ResMut<Awake>,
) {
    let changed =
        view.is_changed() || layout.is_changed() || marks.is_changed() || focus.is_changed();
    if changed || !restyled.is_empty() || compiling.0.load(Ordering::Relaxed) {
        awake.stay();
    }
}

fn rest_when_still(
    mut awake: ResMut<Awake>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    awake.frames_left = awake.frames_left.saturating_sub(1);
    let (mode, longest_step) = match (awake.is_resting(), awake.polls) {
        (false, _) => (UpdateMode::Continuous, LONGEST_FRAME),
        (true, polls) => {
            (UpdateMode::reactive_low_power(if polls { POLL } else { SLEEP }), WAKING_FRAME)
        }
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    time.set_max_delta(longest_step);
}
