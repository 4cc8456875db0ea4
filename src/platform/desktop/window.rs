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
        .add_systems(Update, (set_icon, flash))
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

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let icon = Icon::from_rgba(mancala_art::paint_icon(ICON_SIZE).rgba, ICON_SIZE, ICON_SIZE);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}

#[derive(Event)]
struct Retitle(Option<String>);

/// Shows this title in place of the usual one, or the usual one again.
pub fn call_for_attention(sender: &EventSender, title: Option<&str>) {
    sender.send(Retitle(title.map(String::from)));
}

fn retitle(retitle: On<Retitle>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.title = retitle.0.clone().unwrap_or(TITLE.into());
}

/// Marks the window in the task bar as it gets another title. That does nothing if it has the focus.
fn flash(window: Single<(Entity, &Window)>, mut was_calling: Local<bool>, _: NonSendMarker) {
    let is_calling = window.1.title != TITLE;
    if std::mem::replace(&mut *was_calling, is_calling) != is_calling {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(window.0) {
                window
                    .request_user_attention(is_calling.then_some(UserAttentionType::Informational));
            }
        });
    }
}

fn set_mode(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}
