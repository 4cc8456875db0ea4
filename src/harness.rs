//! Drives the real game without a window, as a user would: by position, key and label.
//! It serves this package's tests and benchmarks, and is no part of its interface.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityNode,
    audio::AudioPlugin,
    ecs::query::QueryItem,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    text::{EditableText, TextLayoutInfo},
    time::TimeUpdateStrategy,
    ui_widgets::ScrollArea,
    window::{PrimaryWindow, WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use mancala_rules::{Bowl, Match};
use mancala_text::Catalogue;

pub use crate::table::{Mark, MatchEnded, Route};
use crate::{
    input::Aim,
    language::Language,
    launch::{Launch, desktop},
    parts::exercise::{Exercising, Outcome},
    parts::values::OpenQuestion,
    platform::{self, Awake, EventSender, Opened, Request},
    settings::Settings,
    table::{self, ActiveMatch, BoardLayout, Flight, Marks, Place, PlaySound, TraceLine},
    ui::{self, Controls, Focus, Kind, Panel},
};

pub const FRAME: Duration = Duration::from_micros(16_667);

pub struct Harness {
    pub app: App,
    pub window: Entity,
    /// Time stands still while the computer searches, so no test can tell how fast its thread is.
    pub waits_for_the_computer: bool,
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

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Waiting,
    Thinking,
    Remote,
    Sowing,
    RoundOver,
    HandOver,
    MatchOver,
    Judging,
    Wrong,
    Solved,
    /// A position is only being looked at, or set up.
    Still,
}

/// A text that is drawn.
#[derive(Clone, Debug)]
pub struct Writing {
    pub text: String,
    /// The room that it takes up in the window.
    pub rect: Rect,
    /// The room of the node that holds it, unless that is only a point to centre it on.
    pub holder: Option<Rect>,
    pub scrolls: bool,
    /// Whether it lies on a menu, a card or the banner.
    pub on_panel: bool,
}

/// A control that is within reach.
#[derive(Clone, Debug)]
pub struct Control {
    pub entity: Entity,
    pub label: String,
    /// What a screen reader calls it.
    pub name: String,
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

fn read_flags(args: &[&str]) -> Result<Launch, String> {
    desktop::read_flags(["mancala"].iter().chain(args)).map_err(|error| error.to_string())
}

/// The game in a real window, for a benchmark to add its probes to.
pub fn windowed(args: &[&str]) -> Result<App, String> {
    read_flags(args).map(desktop::windowed_app)
}

impl Harness {
    /// With `renders` it needs a graphics driver, and can take pictures.
    pub fn start(args: &[&str], renders: bool) -> Result<Self, String> {
        let launch = read_flags(args)?;
        let resolution = launch.flags.size.unwrap_or(UVec2::new(1280, 720)).into();
        let usual = WgpuSettings::default();
        let gpu = WgpuSettings { backends: usual.backends.filter(|_| renders), ..usual };
        let plugins = platform::bevy_plugins(Window { resolution, ..default() })
            .set(RenderPlugin {
                render_creation: gpu.into(),
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins).add_message::<bevy::a11y::ActionRequest>();
        desktop::add_game(&mut app, launch);
        app.init_resource::<Output>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_systems(Last, collect_output)
            .add_observer(|sound: On<PlaySound>, mut out: ResMut<Output>| out.sounds.push(sound.0));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).map_err(|error| error.to_string())?;
        let mut harness = Self { app, window, waits_for_the_computer: false };
        harness.frames(2);
        Ok(harness)
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            if self.waits_for_the_computer {
                self.wait_for_the_computer();
            }
        }
    }

    fn wait_for_the_computer(&mut self) {
        let mut choosing = self.app.world_mut().query::<&table::Choosing>();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        while choosing.iter(self.app.world()).any(|it| it.chosen().is_none()) {
            self.app.update();
        }
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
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

    /// The next press is aimed at the screen as it is now, however lately that has changed.
    pub fn take_aim(&mut self) {
        self.app.world_mut().resource_mut::<Aim>().renew();
    }

    pub fn output(&mut self) -> Mut<'_, Output> {
        self.app.world_mut().resource_mut()
    }

    pub fn game(&self) -> &Match {
        self.app.world().resource::<ActiveMatch>().game()
    }

    pub fn turn(&self) -> Turn {
        let world = self.app.world();
        match world.resource::<State<table::Turn>>().get() {
            table::Turn::Waiting => Turn::Waiting,
            table::Turn::Thinking => Turn::Thinking,
            table::Turn::Remote => Turn::Remote,
            table::Turn::Sowing => Turn::Sowing,
            table::Turn::RoundOver => Turn::RoundOver,
            table::Turn::HandOver => Turn::HandOver,
            table::Turn::MatchOver => Turn::MatchOver,
            table::Turn::Judging => Turn::Judging,
            table::Turn::Still => Turn::Still,
            table::Turn::Held => match world
                .try_query::<&Exercising>()
                .and_then(|mut it| it.single(world).ok()?.outcome)
            {
                Some(Outcome::Wrong { .. }) => Turn::Wrong,
                Some(Outcome::Solved { .. }) => Turn::Solved,
                None => Turn::Still,
            },
        }
    }

    pub fn set_language(&mut self, catalogue: Catalogue) {
        let code = catalogue.locale().code;
        self.app.world_mut().resource_mut::<Settings>().for_now.language = Some(code.into());
        self.app.insert_resource(Language(catalogue));
        self.frames(2);
    }

    pub fn language_code(&self) -> &str {
        self.app.world().resource::<Language>().locale().code
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).expect("it stays open").title
    }

    /// Whether a real window would have stopped drawing.
    pub fn is_resting(&self) -> bool {
        self.app.world().resource::<Awake>().is_resting()
    }

    /// Whether the engine is at work on the values of moves.
    pub fn is_thinking(&self) -> bool {
        self.app.world().resource::<OpenQuestion>().0.is_some()
    }

    /// Whether a real window would have been woken, with no input, since the last frame.
    pub fn is_woken(&self) -> bool {
        self.app.world().resource::<EventSender>().is_waiting()
    }

    /// Whether a card stands over or beside the board.
    pub fn has_card(&self) -> bool {
        self.app.world().resource::<ui::view::Header>().card.is_some()
    }

    pub fn marks(&self) -> &[Mark] {
        self.app.world().resource::<Marks>()
    }

    pub fn bowl_rect(&self, bowl: impl Into<Bowl>) -> Rect {
        let layout = self.app.world().resource::<BoardLayout>();
        let rect = layout.bowl_rect(bowl);
        Rect { min: rect.min * layout.scale, max: rect.max * layout.scale }
    }

    fn ask<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M> + 'static) -> T {
        self.app.world_mut().run_system_cached(system).expect("the game is running")
    }

    pub fn controls(&mut self) -> Vec<Control> {
        self.ask(|controls: Controls, focus: Focus| {
            let describe = |(entity, control): (Entity, &ui::Control)| {
                assert_eq!(
                    controls.find(&control.action),
                    Some(entity),
                    "{control:?} is there twice"
                );
                Control {
                    entity,
                    label: control.label.clone(),
                    name: control.name().into(),
                    pit: control.pit().map(|pit| pit.letter()),
                    enabled: control.enabled,
                    on: matches!(control.kind, Kind::Option(true) | Kind::Switch(true)),
                    focused: focus.shown_on() == Some(entity),
                    rect: controls.visible_rect(entity),
                }
            };
            controls.all().map(describe).collect::<Vec<_>>()
        })
    }

    pub fn writings(&mut self) -> Vec<Writing> {
        type Drawn<'a> = (
            Entity,
            AnyOf<(&'a Text, &'a EditableText)>,
            &'a TextLayoutInfo,
            &'a InheritedVisibility,
        );
        type Nodes<'w, 's, 'a> =
            Query<'w, 's, (&'a ComputedNode, &'a UiGlobalTransform, Has<ScrollArea>, Has<Panel>)>;
        self.ask(
            |texts: Query<Drawn>,
             nodes: Nodes,
             parents: Query<&ChildOf>,
             leaving: Query<(), With<ui::Leaving>>,
             layout: Res<ui::Layout>| {
                let describe = |(entity, (text, field), laid_out, _): QueryItem<Drawn>| {
                    let line = || {
                        nodes.iter_many([entity].into_iter().chain(parents.iter_ancestors(entity)))
                    };
                    let mut rects = line().map(|(node, at, ..)| layout.rect_of(node, at));
                    let node = rects.next().expect("text has a node");
                    // Bevy gives a field's size in physical pixels.
                    let height = laid_out.size.y / field.map_or(1.0, |_| laid_out.scale_factor);
                    Writing {
                        text: field
                            .map(|it| it.value().to_string())
                            .or(text.map(|it| it.0.clone()))
                            .unwrap_or_default(),
                        rect: node.union_point(node.min + Vec2::Y * height * layout.scale),
                        holder: rects.next().filter(|holder| !holder.is_empty()),
                        scrolls: line().any(|(.., scrolls, _)| scrolls),
                        on_panel: line().any(|(.., is_panel)| is_panel),
                    }
                };
                let is_leaving =
                    |entity| parents.iter_ancestors(entity).any(|it| leaving.contains(it));
                let is_laid_out =
                    |entity| nodes.get(entity).is_ok_and(|(node, ..)| !node.is_empty());
                texts
                    .iter()
                    .filter(|it| it.3.get() && is_laid_out(it.0) && !is_leaving(it.0))
                    .map(describe)
                    .collect::<Vec<_>>()
            },
        )
    }

    /// Every text that is drawn, and the room that it takes up in the window.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        self.writings().into_iter().map(|it| (it.text, it.rect)).collect()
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
    sender: Res<EventSender>,
) {
    output.trace.extend(lines.read().map(|line| line.0.clone()));
    for request in requests.read().cloned() {
        match request {
            Request::Copy { text, .. } | Request::Share { link: text, .. } => {
                output.clipboard = text
            }
            Request::Paste => {
                sender.send(Opened { text: output.clipboard.clone(), file_name: None })
            }
            Request::SaveFile { name, text } => output.saved_files.push((name, text)),
            Request::OpenFile => {}
        }
    }
}
