//! Drives the real game without a window, as a user would: by position, key and label.
//! It serves this package's tests and benchmarks, and is no part of its interface.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityNode,
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use mancala_rules::{Bowl, Match};

use crate::{
    board::{Flight, Layout, Marks, Place},
    flags::Flags,
    platform::{self, Arrival, Awake, Post, Request, desktop},
    play::{ActiveMatch, TraceLine, Turn},
    sound::PlaySound,
    start::Requested,
    ui::{
        Navigator,
        view::{Kind, View},
    },
};

pub const FRAME: Duration = Duration::from_micros(16_667);

pub struct Harness {
    pub app: App,
    pub window: Entity,
}

/// What the game has put out, besides its picture.
#[derive(Resource, Default)]
pub struct Output {
    pub trace: Vec<String>,
    pub sounds: Vec<mancala_art::Sound>,
    pub clipboard: String,
    /// Each file's suggested name, and its text.
    pub saved_files: Vec<(String, String)>,
}

/// A control that is within reach.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub pit: Option<char>,
    pub enabled: bool,
    pub on: bool,
    pub focused: bool,
    /// Where it can be pressed, unless it is scrolled out of sight.
    pub rect: Option<Rect>,
}

/// A seed entity. `bowl` is where it is counted, and `at` is where it is drawn in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed {
    pub entity: Entity,
    pub bowl: Option<Bowl>,
    pub at: Vec2,
    pub height: f32,
}

fn read_flags(args: &[&str]) -> Result<(Flags, Requested), String> {
    desktop::read_flags(["mancala"].iter().chain(args)).map_err(|error| error.to_string())
}

/// The game in a real window, for a benchmark to add its probes to.
pub fn windowed(args: &[&str]) -> Result<App, String> {
    read_flags(args).map(|(flags, requested)| desktop::windowed_app(flags, requested))
}

impl Harness {
    pub fn start(args: &[&str]) -> Result<Self, String> {
        let (flags, requested) = read_flags(args)?;
        let resolution = flags.size.unwrap_or(UVec2::new(1280, 720)).into();
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = platform::default_plugins(Window { resolution, ..default() })
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins).add_message::<bevy::a11y::ActionRequest>();
        desktop::add_game(&mut app, flags, requested);
        app.init_resource::<Output>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_systems(Last, collect_output)
            .add_observer(|sound: On<PlaySound>, mut out: ResMut<Output>| out.sounds.push(sound.0));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).map_err(|error| error.to_string())?;
        let mut harness = Self { app, window };
        harness.frames(2);
        Ok(harness)
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Passes on an event as the window system would.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn resize(&mut self, size: Vec2, scale_factor: f32) {
        let mut window =
            self.app.world_mut().get_mut::<Window>(self.window).expect("it stays open");
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set(size.x, size.y);
        self.send(WindowResized { window: self.window, width: size.x, height: size.y });
        self.frames(2);
    }

    pub fn output(&mut self) -> Mut<'_, Output> {
        self.app.world_mut().resource_mut()
    }

    pub fn game(&self) -> &Match {
        &self.app.world().resource::<ActiveMatch>().game
    }

    /// The name of the turn's state, such as "Waiting".
    pub fn turn(&self) -> String {
        format!("{:?}", self.app.world().resource::<State<Turn>>().get())
    }

    /// Whether a real window would have stopped drawing.
    pub fn is_resting(&self) -> bool {
        self.app.world().resource::<Awake>().is_resting()
    }

    pub fn marks(&self) -> Vec<String> {
        self.app.world().resource::<Marks>().iter().map(|mark| format!("{mark:?}")).collect()
    }

    pub fn bowl_rect(&self, bowl: impl Into<Bowl>) -> Rect {
        let layout = self.app.world().resource::<Layout>();
        let rect = layout.bowl_rect(bowl);
        Rect { min: rect.min * layout.scale, max: rect.max * layout.scale }
    }

    fn ask<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M> + 'static) -> T {
        self.app.world_mut().run_system_cached(system).expect("the game is running")
    }

    pub fn controls(&mut self) -> Vec<Control> {
        self.ask(|view: View, navigator: Navigator| {
            let describe = |control: &crate::ui::view::Control| Control {
                label: control.label.clone(),
                pit: control.action.pit().map(|pit| pit.letter()),
                enabled: control.enabled,
                on: matches!(control.kind, Kind::Option(true) | Kind::Switch(true)),
                focused: navigator.focus.visible && navigator.focus.action == Some(control.action),
                rect: navigator.visible_rect(control.action),
            };
            // Focus names a control by its action, so twins would trap Tab.
            let actions: Vec<_> = navigator.actions().collect();
            assert!(
                (1..actions.len()).all(|at| !actions[..at].contains(&actions[at])),
                "{actions:?}"
            );
            view.controls().map(describe).collect::<Vec<_>>()
        })
    }

    /// Every text that is drawn, and the room that it takes up in the window.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        type Drawn<'a> =
            (&'a Text, &'a InheritedVisibility, &'a ComputedNode, &'a UiGlobalTransform);
        self.ask(|texts: Query<Drawn>, window: Single<&Window>| {
            let place = |(text, _, node, at): Drawn| {
                let scale = window.scale_factor();
                (text.0.clone(), Rect::from_center_size(at.translation / scale, node.size / scale))
            };
            texts.iter().filter(|(_, visible, ..)| visible.get()).map(place).collect::<Vec<_>>()
        })
    }

    pub fn seeds(&mut self) -> Vec<Seed> {
        type Drawn<'a> = (Entity, &'a Place, &'a Flight, &'a GlobalTransform);
        self.ask(|seeds: Query<Drawn>, window: Single<&Window>| {
            let describe = |(entity, place, flight, transform): Drawn| Seed {
                entity,
                bowl: if let Place::In { bowl, .. } = *place { Some(bowl) } else { None },
                at: window.size() / 2.0 + transform.translation().truncate() * Vec2::new(1.0, -1.0),
                height: flight.at.z,
            };
            seeds.iter().map(describe).collect::<Vec<_>>()
        })
    }

    /// What AccessKit is given.
    pub fn accessibility(&mut self) -> Vec<(Entity, accesskit::Node)> {
        self.ask(|nodes: Query<(Entity, &AccessibilityNode)>| {
            nodes.iter().map(|(entity, node)| (entity, node.0.clone())).collect::<Vec<_>>()
        })
    }
}

/// Stands in for standard output, the clipboard and the save dialog.
fn collect_output(
    mut lines: MessageReader<TraceLine>,
    mut requests: MessageReader<Request>,
    mut output: ResMut<Output>,
    post: Res<Post>,
) {
    output.trace.extend(lines.read().map(|line| line.0.clone()));
    for request in requests.read().cloned() {
        match request {
            Request::Copy { text, .. } => output.clipboard = text,
            Request::Paste => post.send(Arrival::Opened(output.clipboard.clone())),
            Request::SaveFile { name, text } => output.saved_files.push((name, text)),
            Request::OpenFile | Request::Storage(_) => {}
        }
    }
}
