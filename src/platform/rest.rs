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
    time::{TimeReceiver, TimeSystems},
    winit::{UpdateMode, WinitSettings},
};

use super::Cover;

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
        .insert_resource(Awake { frames_left: FIRST_FRAMES })
        .add_systems(First, forget_the_time_of_the_last_frame.before(TimeSystems))
        .add_systems(Last, (wait_for_shaders, rest_when_still).chain());
}

/// A change takes a few frames to pass through layout and the renderer.
const FRAMES_TO_SHOW: u32 = 3;
const FIRST_FRAMES: u32 = 10;
/// The event loop needs a finite wait.
const SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// The longest step that the clock takes: while frames run, and on the first after a rest.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
const WAKING_FRAME: Duration = Duration::from_millis(1);

/// Whoever needs another frame says so here, each frame.
#[derive(Resource)]
pub struct Awake {
    frames_left: u32,
}

impl Awake {
    pub fn stay(&mut self) {
        self.frames_left = self.frames_left.max(FRAMES_TO_SHOW);
    }

    pub fn is_resting(&self) -> bool {
        self.frames_left == 0
    }
}

/// Bevy dates a frame by the end of the one before, which after a rest is long ago. With that time
/// taken away, it reads the clock.
fn forget_the_time_of_the_last_frame(awake: Res<Awake>, sent: Option<Res<TimeReceiver>>) {
    if let Some(sent) = sent.filter(|_| awake.is_resting()) {
        _ = sent.0.try_recv();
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

fn wait_for_shaders(compiling: Res<Compiling>, mut awake: ResMut<Awake>, mut cover: ResMut<Cover>) {
    if compiling.0.load(Ordering::Relaxed) {
        awake.stay();
        cover.keep();
    }
}

pub(super) fn rest_when_still(
    mut awake: ResMut<Awake>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
) {
    awake.frames_left = awake.frames_left.saturating_sub(1);
    let (mode, longest_step) = match awake.is_resting() {
        false => (UpdateMode::Continuous, LONGEST_FRAME),
        true => (UpdateMode::reactive_low_power(SLEEP), WAKING_FRAME),
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    time.set_max_delta(longest_step);
}
