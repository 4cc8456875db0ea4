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

use image::buffer::ConvertBuffer;

use crate::driver::Game;

const SIZES: [(u32, u32); 3] = [(360, 640), (390, 844), (1280, 720)];

/// With `MANCALA_PICTURES` set to a folder, the fit tests take pictures in place of their checks.
pub fn folder() -> Option<PathBuf> {
    env::var_os("MANCALA_PICTURES").map(PathBuf::from)
}

/// Saves the screen at each size, side by side, once it has stopped changing.
pub fn take(game: &mut Game, name: &str) {
    let mut sheet = image::RgbImage::new(SIZES.iter().map(|size| size.0 + 16).sum(), 844);
    let mut left = 0;
    for (width, height) in SIZES {
        game.resize(UVec2::new(width, height).as_vec2(), 1.0);
        let started = std::time::Instant::now();
        game.wait_until("it rests", |game| game.is_resting() || started.elapsed().as_secs() > 4);
        image::imageops::replace(&mut sheet, &snap(game), left, 0);
        left += i64::from(width) + 16;
    }
    save(&sheet, name);
}

fn save(sheet: &image::RgbImage, name: &str) {
    let file = std::fs::File::create(folder().unwrap().join(format!("{name}.jpg"))).unwrap();
    sheet.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(file, 92)).unwrap();
}

/// The window as it is just now.
pub fn snap(game: &mut Game) -> image::RgbImage {
    let target = aim_the_camera(game, true);
    let taken = Arc::new(Mutex::new(None));
    let slot = taken.clone();
    // Shaders are compiled in the first frames that need them.
    game.frames(3);
    game.app.world_mut().spawn(Screenshot::image(target)).observe(
        move |it: On<ScreenshotCaptured>| {
            *slot.lock().unwrap() = Some(it.image.clone());
        },
    );
    game.wait_until("it is drawn", |_| taken.lock().unwrap().is_some());
    aim_the_camera(game, false);
    let picture: Image = taken.lock().unwrap().take().unwrap();
    image::RgbaImage::from_raw(picture.width(), picture.height(), picture.data.unwrap())
        .unwrap()
        .convert()
}

pub fn stop_drawing(game: &mut Game) {
    if folder().is_some() {
        aim_the_camera(game, false);
    }
}

/// At an image of the window's size. Drawing in software is slow, so it draws only when it must.
fn aim_the_camera(game: &mut Game, draws: bool) -> Handle<Image> {
    let window = game.window;
    let world = game.app.world_mut();
    let window = world.get::<Window>(window).unwrap();
    let (size, scale_factor) = (window.physical_size(), window.scale_factor());
    let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    let handle = world.resource_mut::<Assets<Image>>().add(image);
    let mut cameras = world.query::<(Entity, &mut Camera, &mut RenderTarget)>();
    let (entity, mut camera, mut target) = cameras.single_mut(world).unwrap();
    camera.is_active = draws;
    *target = match draws {
        true => RenderTarget::Image(ImageRenderTarget { handle: handle.clone(), scale_factor }),
        false => default(),
    };
    world.entity_mut(entity).insert(IsDefaultUiCamera);
    handle
}

/// `MANCALA_SHOTS='name|flags|Menu > Settings;…'`. A step `=AF` plays those pits, `~Tab Left`
/// types those keys, and `?Try pit` waits for those words. `!C` only presses a pit, and `*20` films
/// that many frames. `<PATH` drops that file, and `+Ana` types into a field.
#[test]
#[ignore = "it only takes pictures"]
fn take_the_pictures_that_are_asked_for() {
    for shot in env::var("MANCALA_SHOTS").unwrap().split(';') {
        let [name, flags, path] = Vec::from_iter(shot.trim().split('|'))[..] else {
            panic!("{shot}")
        };
        let (mut game, mut filmed) = (Game::start(flags), 0);
        for step in path.split(" > ").filter(|step| !step.is_empty()) {
            match step.split_at_checked(1) {
                Some(("=", letters)) => game.play(letters),
                Some(("~", keys)) => game.keys(keys),
                Some(("?", words)) => game.wait_for(words),
                Some(("<", path)) => game.drop_file("games.pgn", std::fs::read(path).unwrap()),
                Some(("+", text)) => game.type_text(text),
                Some(("!", letter)) => game.click_pit(letter.parse().unwrap()),
                Some(("*", count)) => (0..count.parse().unwrap()).for_each(|_: usize| {
                    save(&snap(&mut game), &format!("{name}-{filmed:03}"));
                    filmed += 1;
                }),
                _ => game.press(step),
            }
        }
        take(&mut game, name);
    }
}
