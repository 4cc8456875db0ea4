//! Writes every picture as PNG and every sound as WAV into the folder given as argument.
//! A second argument, such as `Tulip,Steppe`, keeps to those styles, and leaves out what is slow.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Instant;

use glam::Vec2;
use mancala_art::*;
use mancala_rules::{Bowl, Event, Pit, Position, Ruleset, Side, Style};

type Outcome = Result<(), Box<dyn Error>>;

/// The colour of the game's panels.
const PANEL: [u8; 4] = [20, 36, 35, 255];

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    fs::create_dir_all(&folder)?;
    let only = std::env::args().nth(2);
    for &style in Style::ALL {
        if only.as_ref().is_some_and(|only| !only.contains(&format!("{style:?}"))) {
            continue;
        }
        let path = |name: &str| folder.join(format!("{style:?}-{name}").to_lowercase());
        let game = Ruleset::all_built_in().find(|game| game.style() == style);
        let game = game.ok_or("no game has this style")?;
        let (lying, position) = (BoardPlan::new(style, game.pits), sample(&game));
        let snug = BoardPlan { snug: true, ..lying };
        let phone = BoardPlan { upright: true, stretch: 6, ..snug };
        save(&path("desktop.png"), &on_table(lying, &position, 1280, 720))?;
        save(&path("phone.png"), &on_table(phone, &position, 390, 844))?;
        save(
            &path("small-phone.png"),
            &on_table(BoardPlan { clockwise: true, ..phone }, &position, 372, 500),
        )?;
        save(&path("low.png"), &on_table(snug, &position, 500, 266))?;
        let squat = snug.fitted(Vec2::new(552.0, 172.0)).0;
        for (name, plan) in [("lying", lying), ("upright", phone), ("low", squat)] {
            save(&path(&format!("arrows-{name}.png")), &arrows(plan, &position))?;
        }
        save(&path("thumbnail.png"), &BoardJob::new(lying, 40.0).showing(&position).paint())?;
        save(&path("seeds.png"), &paint_seeds(style, 52.0).picture)?;
        if only.is_some() {
            continue;
        }
        save(&path("4k.png"), &on_table(lying, &position, 3840, 2160))?;
        for sound in Sound::ALL {
            for step in (0..=u8::MAX).filter(|&step| sound.steps(step) == step) {
                let samples = synthesize(sound, style, 0, step);
                fs::write(path(&format!("{sound:?}-{step}.wav")), wav(&samples))?;
            }
        }
        report_speed(lying);
    }
    for pixels in [16, 20, 24, 40, 96] {
        let glyphs = Glyph::ALL.map(|glyph| paint_glyph(glyph, pixels));
        save(&folder.join(format!("glyphs-{pixels}.png")), &contact_sheet(&glyphs, 8))?;
    }
    for pixels in [32, 60, 160] {
        let faces = &Glyph::ALL[Glyph::ALL.len() - 12..];
        let finishes: [fn(Glyph) -> Emblem; 3] = [Emblem::Wooden, Emblem::Gold, Emblem::Sunk];
        let emblems = finishes.into_iter().flat_map(|finish| faces.iter().copied().map(finish));
        let emblems = emblems.chain([Emblem::Plain(0x3478C8)]).map(|it| paint_emblem(it, pixels));
        let sheet = contact_sheet(&Vec::from_iter(emblems.chain([paint_rays(pixels)])), 12);
        save(&folder.join(format!("emblems-{pixels}.png")), &sheet)?;
    }
    let leads = [0, 0, 1, 8, 8, 8, -2, -2, -3, -3, -1, -6, -12, -12, -9].map(|it| Some(it as f32));
    let leads = [&leads[..], &[None, None, Some(-4.0), None, None, None]].concat();
    let mut graph = paint_graph(&leads, [860, 116].into(), 2.0);
    graph.rgba.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = over(*pixel, PANEL));
    save(&folder.join("graph.png"), &graph)?;
    let arrow = Arrow {
        from: Pit::new(Side::South, 3),
        to: Pit::new(Side::South, 2).into(),
        is_bold: true,
    };
    let lap = best_ms(|| arrow.paint(BoardPlan::new(Style::Boat, 7), 150.0, count));
    let graph = best_ms(|| paint_graph(&leads, [1720, 232].into(), 4.0));
    let emblem = best_ms(|| paint_emblem(Emblem::Wooden(Glyph::Rabbit), 160));
    println!("longest arrow {lap:.1} ms, graph {graph:.1} ms, emblem at 160 px {emblem:.1} ms");
    let glyphs = best_ms(|| Glyph::ALL.map(|glyph| paint_glyph(glyph, 40)));
    println!("glyph at 40 px {:.3} ms", glyphs / Glyph::ALL.len() as f32);
    for pixels in [20, 40, 160] {
        let marks = Side::BOTH.map(|owner| paint_tuzdik_mark(owner, [pixels; 2].into()));
        save(&folder.join(format!("tuzdiks-{pixels}.png")), &contact_sheet(&marks, 2))?;
    }
    save(&folder.join("icon.png"), &paint_icon(256))?;
    save(&folder.join("icon-small.png"), &paint_icon(32))?;
    save(&folder.join("burnt.png"), &paint_burnt_mark([200; 2].into()))?;
    save(&folder.join("dashes.png"), &paint_dashed_outline(Vec2::new(70.0, 130.0), 4.0))
}

/// A position with piles of many sizes, and both tuzdiks if the game has them.
fn sample(game: &Ruleset) -> Position {
    let mut position = game.opening(Side::South).with_counts(count);
    if game.tuzdik {
        position.apply(Event::Tuzdik { pit: Pit::new(Side::South, 2) });
        position.apply(Event::Tuzdik { pit: Pit::new(Side::North, 3) });
    }
    position
}

fn count(bowl: Bowl) -> u8 {
    match bowl {
        Bowl::Store(side) => [48, 9][side.index()],
        Bowl::Pit(pit) => [[4, 1, 0, 7, 4, 12, 2, 31, 15], [3, 5, 20, 0, 6, 2, 9, 30, 13]]
            [pit.side().index()][pit.index() as usize],
    }
}

/// The board as large as fits a window, on the backdrop.
fn on_table(plan: BoardPlan, position: &Position, width: u32, height: u32) -> Picture {
    let scale = (Vec2::new(width as f32, height as f32) * 0.94 / plan.size()).min_element();
    let (board, backdrop) =
        (BoardJob::new(plan, scale).showing(position).paint(), paint_backdrop());
    let pixel = |picture: &Picture, x: u32, y: u32| {
        let inside = x < picture.width && y < picture.height;
        if inside { picture.rgba.as_chunks().0[(y * picture.width + x) as usize] } else { [0; 4] }
    };
    let blend = |index: u32| {
        let (x, y) = (index % width, index / width);
        let under = pixel(&backdrop, x * backdrop.width / width, y * backdrop.height / height);
        let left = (x + board.width / 2).wrapping_sub(width / 2);
        let top = pixel(&board, left, (y + board.height / 2).wrapping_sub(height / 2));
        over(top, under)
    };
    Picture { width, height, rgba: (0..width * height).flat_map(blend).collect() }
}

/// A hop, a way into the store, and a way round the end.
fn arrows(plan: BoardPlan, position: &Position) -> Picture {
    const SCALE: f32 = 90.0;
    let mut board = BoardJob::new(plan, SCALE).showing(position).paint();
    let (south, north) = (|it| Pit::new(Side::South, it), |it| Pit::new(Side::North, it));
    for (from, to, is_bold) in [
        (south(0), south(1).into(), true),
        (south(2), Bowl::Store(Side::South), true),
        (south(3), north(0).into(), false),
        (north(1), north(3).into(), true),
        (north(plan.pits - 1), south(0).into(), true),
    ] {
        let (arrow, centre) = Arrow { from, to, is_bold }.paint(plan, SCALE, count);
        let left = (board.width as f32 - arrow.width as f32) / 2.0 + centre.x * SCALE;
        let top = (board.height as f32 - arrow.height as f32) / 2.0 - centre.y * SCALE;
        for (index, &pixel) in (0..).zip(arrow.rgba.as_chunks().0) {
            let (x, y) = (left as u32 + index % arrow.width, top as u32 + index / arrow.width);
            let under = &mut board.rgba.as_chunks_mut().0[(y * board.width + x) as usize];
            *under = if pixel[3] > 0 { over(pixel, *under) } else { *under };
        }
    }
    board
}

/// Squares of one size in rows, on a panel.
fn contact_sheet(pictures: &[Picture], columns: u32) -> Picture {
    let side = pictures[0].width;
    let (margin, cell) = (side / 6, side + side / 6 * 2);
    let (width, height) = (columns * cell, (pictures.len() as u32).div_ceil(columns) * cell);
    let mut pixels = vec![PANEL; (width * height) as usize];
    for (place, picture) in (0..).zip(pictures) {
        let (left, top) = (place % columns * cell + margin, place / columns * cell + margin);
        for (index, &pixel) in (0..).zip(picture.rgba.as_chunks().0) {
            pixels[((top + index / side) * width + left + index % side) as usize] =
                over(pixel, PANEL);
        }
    }
    Picture { width, height, rgba: pixels.into_flattened() }
}

/// Blends in roughly linear light, as the game's renderer does.
fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let alpha = f32::from(top[3]) / 255.0;
    let light = |level: u8| f32::from(level).powi(2);
    let mix =
        |i: usize| (light(top[i]) * alpha + light(under[i]) * (1.0 - alpha)).sqrt().round() as u8;
    [mix(0), mix(1), mix(2), 255]
}

/// The best of several runs, which is the least disturbed by other programs.
fn best_ms<T>(work: impl Fn() -> T) -> f32 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f32() * 1e3
    };
    (0..7).map(time).fold(f32::MAX, f32::min)
}

fn report_speed(plan: BoardPlan) {
    let scale = 140.0;
    let pixels = (BoardPainter::new(plan, scale).extent() * scale).element_product();
    let board = best_ms(|| BoardPainter::new(plan, scale).finish()) * 1e6 / pixels;
    let seeds = best_ms(|| paint_seeds(plan.style, plan.seed_radius() * scale));
    let pit = best_ms(|| plan.pile(Pit::new(Side::South, 0).into()));
    let store = best_ms(|| plan.pile(Bowl::Store(Side::South)));
    let piles = 2.0 * (store + pit * f32::from(plan.pits));
    let fanfare = best_ms(|| synthesize(Sound::Win, plan.style, 0, 0));
    println!(
        "{:?}: board {board:.0} ns a pixel, seeds {seeds:.1} ms, piles {piles:.1} ms, longest sound {fanfare:.1} ms",
        plan.style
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
