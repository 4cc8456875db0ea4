//! Writes every picture as PNG and every sound as WAV into the folder given as argument.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Instant;

use glam::Vec2;
use mancala_art::*;
use mancala_rules::{Bowl, Look, Pit, Side};

type Outcome = Result<(), Box<dyn Error>>;

const SOUNDS: [Sound; 8] = [
    Sound::OnWood,
    Sound::OnSeeds,
    Sound::Scoop,
    Sound::Capture,
    Sound::ExtraMove,
    Sound::Refused,
    Sound::RoundOver,
    Sound::Ending,
];

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    fs::create_dir_all(&folder)?;
    for (look, pits) in [(Look::Carved, 6), (Look::Boat, 7), (Look::Folding, 6), (Look::Winter, 6)]
    {
        let path = |name: &str| folder.join(format!("{look:?}-{name}").to_lowercase());
        let lying = BoardPlan { look, pits, upright: false, snug: false };
        let phone = BoardPlan { upright: true, snug: true, ..lying };
        save(&path("desktop.png"), &on_table(lying, 1280, 720))?;
        save(&path("phone.png"), &on_table(phone, 390, 844))?;
        save(&path("4k.png"), &on_table(lying, 3840, 2160))?;
        save(&path("thumbnail.png"), &paint_scene(lying, 40.0, count))?;
        save(&path("seeds.png"), &paint_seeds(look, 52.0).picture)?;
        for sound in SOUNDS {
            fs::write(path(&format!("{sound:?}.wav")), wav(&synthesize(sound, look, 0, 0)))?;
        }
        report_speed(lying);
    }
    save(&folder.join("icon.png"), &paint_icon(256))?;
    save(&folder.join("icon-small.png"), &paint_icon(32))?;
    save(&folder.join("burnt.png"), &paint_burnt_mark(200))?;
    save(&folder.join("dashes.png"), &paint_dashed_outline(Vec2::new(70.0, 130.0), 4.0))
}

/// A position with piles of many sizes.
fn count(bowl: Bowl) -> u8 {
    match bowl {
        Bowl::Store(side) => [48, 9][side.index()],
        Bowl::Pit(pit) => [[4, 1, 0, 7, 4, 12, 2], [3, 5, 20, 0, 6, 2, 9]][pit.side().index()]
            [pit.index() as usize],
    }
}

/// The board as large as fits a window, on the backdrop.
fn on_table(plan: BoardPlan, width: u32, height: u32) -> Picture {
    let scale = (Vec2::new(width as f32, height as f32) * 0.94 / plan.size()).min_element();
    let (board, backdrop) = (paint_scene(plan, scale, count), paint_backdrop());
    let pixel = |picture: &Picture, x: u32, y: u32| {
        let inside = x < picture.width && y < picture.height;
        if inside { picture.rgba.as_chunks().0[(y * picture.width + x) as usize] } else { [0; 4] }
    };
    let blend = |index: u32| {
        let (x, y) = (index % width, index / width);
        let under = pixel(&backdrop, x * backdrop.width / width, y * backdrop.height / height);
        let left = (x + board.width / 2).wrapping_sub(width / 2);
        let top = pixel(&board, left, (y + board.height / 2).wrapping_sub(height / 2));
        let alpha = f32::from(top[3]) / 255.0;
        let mix =
            |i: usize| (f32::from(top[i]) * alpha + f32::from(under[i]) * (1.0 - alpha)) as u8;
        [mix(0), mix(1), mix(2), 255]
    };
    Picture { width, height, rgba: (0..width * height).flat_map(blend).collect() }
}

/// Prints the best of several runs, which is the least disturbed by other programs.
fn report_speed(plan: BoardPlan) {
    fn best_ms<T>(work: impl Fn() -> T) -> f32 {
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(work());
            start.elapsed().as_secs_f32() * 1e3
        };
        (0..7).map(time).fold(f32::MAX, f32::min)
    }
    let scale = 140.0;
    let pixels = (BoardPainter::new(plan, scale).extent() * scale).element_product();
    let board = best_ms(|| BoardPainter::new(plan, scale).finish()) * 1e6 / pixels;
    let seeds = best_ms(|| paint_seeds(plan.look, plan.seed_radius() * scale));
    let pit = best_ms(|| plan.pile(Pit::new(Side::South, 0).into()));
    let store = best_ms(|| plan.pile(Bowl::Store(Side::South)));
    let piles = 2.0 * (store + pit * f32::from(plan.pits));
    let ending = best_ms(|| synthesize(Sound::Ending, plan.look, 0, 0));
    println!(
        "{:?}: board {board:.0} ns a pixel, seeds {seeds:.1} ms, piles {piles:.1} ms, longest sound {ending:.1} ms",
        plan.look
    );
}

fn save(path: &Path, picture: &Picture) -> Outcome {
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    Ok(encoder.write_header()?.write_image_data(&picture.rgba)?)
}

/// A mono, 16-bit WAV file.
fn wav(samples: &[f32]) -> Vec<u8> {
    let bytes = samples.len() as u32 * 2;
    let mut file = [b"RIFF".as_slice(), &(36 + bytes).to_le_bytes(), b"WAVEfmt "].concat();
    // The chunk's length; PCM in one channel; the rates; two bytes of 16 bits a frame.
    let format = [16, 1 | 1 << 16, SAMPLE_RATE, SAMPLE_RATE * 2, 2 | 16 << 16];
    file.extend(format.into_iter().flat_map(u32::to_le_bytes));
    file.extend([*b"data", bytes.to_le_bytes()].as_flattened());
    file.extend(samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
    file
}
