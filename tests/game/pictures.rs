//! Pictures of the game, drawn by the real renderer with no window.

use std::{
    env,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::{
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use crate::driver::Game;

const SIZES: [(u32, u32); 3] = [(360, 640), (390, 844), (1280, 720)];

/// With `MANCALA_PICTURES` set to a folder, the fit tests take pictures in place of their checks.
pub fn folder() -> Option<PathBuf> {
    env::var_os("MANCALA_PICTURES").map(PathBuf::from)
}

/// Saves the screen at each size, side by side, once it has stopped changing.
pub fn take(game: &mut Game, name: &str) {
    let mut sheet = image::RgbaImage::new(SIZES.iter().map(|size| size.0 + 16).sum(), 844);
    let mut left = 0;
    for (width, height) in SIZES {
        game.resize(UVec2::new(width, height).as_vec2(), 1.0);
        aim_the_camera(game, false);
        let started = std::time::Instant::now();
        game.wait_until("it rests", |game| game.is_resting() || started.elapsed().as_secs() > 4);
        image::imageops::replace(&mut sheet, &snap(game), left, 0);
        left += i64::from(width) + 16;
    }
    sheet.save(folder().unwrap().join(format!("{name}.png"))).unwrap();
}

/// The window as it is just now.
pub fn snap(game: &mut Game) -> image::RgbaImage {
    let target = aim_the_camera(game, true);
    let (taken, mut has_drawn) = (Arc::new(Mutex::new(None)), false);
    let slot = taken.clone();
    // Shaders are compiled in the first frames that need them.
    game.frames(3);
    game.app.world_mut().spawn(Screenshot::image(target)).observe(move |it: On<ScreenshotCaptured>| {
        *slot.lock().unwrap() = Some(it.image.clone());
    });
    while !std::mem::replace(&mut has_drawn, taken.lock().unwrap().is_some()) {
        game.frames(1);
    }
    aim_the_camera(game, false);
    let picture: Image = taken.lock().unwrap().take().unwrap();
    image::RgbaImage::from_raw(picture.width(), picture.height(), picture.data.unwrap()).unwrap()
}

/// At an image of the window's size. Drawing in software is slow, so it draws only when it must.
fn aim_the_camera(game: &mut Game, draws: bool) -> Handle<Image> {
    let window = game.window;
    let world = game.app.world_mut();
    let window = world.get::<Window>(window).unwrap();
    let (size, scale_factor) = (window.physical_size(), window.scale_factor());
    let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    let handle = world.resource_mut::<Assets<Image>>().add(image);
    let mut cameras = world.query::<(&mut Camera, &mut RenderTarget)>();
    let (mut camera, mut target) = cameras.single_mut(world).unwrap();
    camera.is_active = draws;
    *target = match draws {
        true => RenderTarget::Image(ImageRenderTarget { handle: handle.clone(), scale_factor }),
        false => default(),
    };
    handle
}
