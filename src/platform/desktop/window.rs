//! The desktop window: its size, its icon, its title and full screen.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use winit::window::{Icon, UserAttentionType};

use crate::{
    platform::{EventSender, SMALLEST_WINDOW, window::TITLE},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(retitle)
        .add_systems(Update, set_icon)
        .add_systems(PostUpdate, set_mode.run_if(resource_changed::<Settings>));
}

const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
const ICON_SIZE: u32 = 128;

pub fn describe(size: Option<UVec2>) -> Window {
    let Vec2 { x: min_width, y: min_height } = SMALLEST_WINDOW.as_vec2();
    Window {
        resolution: size.unwrap_or(USUAL_SIZE).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    }
}

/// Bevy has no icon or call for attention of its own. Only the main thread has winit's windows.
fn with_winit(window: Entity, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| act(window)));
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let icon = Icon::from_rgba(mancala_art::paint_icon(ICON_SIZE).rgba, ICON_SIZE, ICON_SIZE);
        with_winit(created.window, |window| window.set_window_icon(icon.ok()));
    }
}

#[derive(Event)]
struct Retitle(Option<String>);

/// Shows this title in place of the usual one, or the usual one again.
pub fn call_for_attention(sender: &EventSender, title: Option<&str>) {
    sender.send(Retitle(title.map(String::from)));
}

/// It also marks the window in the task bar, which does nothing if the window has the focus.
fn retitle(
    retitle: On<Retitle>,
    window: Single<(Entity, &mut Window)>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if retitle.0.is_some() == (window.title == TITLE) {
        let mark = retitle.0.is_some().then_some(UserAttentionType::Informational);
        with_winit(entity, |window| window.request_user_attention(mark));
    }
    window.title = retitle.0.clone().unwrap_or(TITLE.into());
}

fn set_mode(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}
