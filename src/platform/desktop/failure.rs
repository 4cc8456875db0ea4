//! Bevy panics when it finds no display or no graphics, and quits when drawing fails. This says
//! why in plain words.

use std::{
    panic::{self, PanicHookInfo},
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

static STARTED: AtomicBool = AtomicBool::new(false);

const NO_DISPLAY: &str = "no window could be opened. The game needs a desktop display \
    (on Linux, DISPLAY or WAYLAND_DISPLAY, and the X11 or Wayland libraries)";
const NO_GRAPHICS: &str = "no usable graphics were found. The game needs a Vulkan, Metal or \
    DirectX 12 driver (on Debian or Ubuntu, mesa-vulkan-drivers)";

pub fn plugin(app: &mut App) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match explain(info) {
        Some(words) if !STARTED.load(Ordering::Relaxed) => {
            report(words);
            std::process::exit(1);
        }
        _ => usual(info),
    }));
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        let cause = error.description.split_whitespace().collect::<Vec<_>>().join(" ");
        report(&format!("the graphics stopped working, so the game has closed ({cause})"));
        // An orderly exit lets the last save finish.
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    // The second frame begins only once the first has been drawn.
    app.add_systems(First, |frames: Res<FrameCount>| {
        STARTED.store(frames.0 > 0, Ordering::Relaxed)
    });
}

fn report(words: &str) {
    eprintln!("mancala: {words}.");
    // There the game is rarely started from a terminal, and a dialog needs no other program.
    if cfg!(any(windows, target_os = "macos")) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Mancala").set_description(format!("Mancala: {words}.")).show();
    }
}

fn explain(info: &PanicHookInfo) -> Option<&'static str> {
    let file = info.location()?.file();
    let raised_in = |crates: [&str; 2]| crates.iter().any(|name| file.contains(name));
    let display = raised_in(["winit", "xkbcommon"]).then_some(NO_DISPLAY);
    display.or(raised_in(["bevy_render", "wgpu"]).then_some(NO_GRAPHICS))
}
