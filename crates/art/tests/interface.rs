//! Glyphs, medals and lights can be tinted, told apart and shown at any size.

use std::collections::HashSet;

use glam::Vec3;
use mancala_art::*;

fn pixels(picture: &Picture) -> &[[u8; 4]] {
    picture.rgba.as_chunks().0
}

fn alphas(picture: &Picture) -> Vec<u8> {
    pixels(picture).iter().map(|pixel| pixel[3]).collect()
}

fn is_white(picture: &Picture) -> bool {
    pixels(picture).iter().all(|pixel| pixel[..3] == [255; 3])
}

/// The greatest alpha among the outermost pixels.
fn edge(picture: &Picture) -> u8 {
    let (side, alphas) = (picture.width as usize, alphas(picture));
    let round = |i| [i, i * side, i * side + side - 1, side * (side - 1) + i];
    (0..side).flat_map(round).map(|index| alphas[index]).max().unwrap()
}

fn mean_colour(picture: &Picture) -> Vec3 {
    let solid: Vec<_> = pixels(picture).iter().filter(|pixel| pixel[3] == 255).collect();
    let sum: Vec3 = solid.iter().map(|p| Vec3::new(p[0].into(), p[1].into(), p[2].into())).sum();
    sum / solid.len() as f32
}

#[test]
fn glyphs_are_white_distinct_and_uncropped_at_every_size() {
    for side in 16..=96 {
        let mut seen = HashSet::new();
        for glyph in Glyph::ALL {
            let picture = paint_glyph(glyph, side);
            let alphas = alphas(&picture);
            let ink = alphas.iter().map(|&alpha| u32::from(alpha)).sum::<u32>() / 255;
            assert!(is_white(&picture), "{glyph:?} {side}");
            assert!((3..45).contains(&(100 * ink / (side * side))), "{glyph:?} {side}: {ink}");
            assert!(edge(&picture) < 230, "{glyph:?} {side}");
            assert!(seen.insert(alphas), "{glyph:?} {side}");
        }
    }
}

#[test]
fn level_lines_fall_on_whole_pixels_and_curves_are_smoothed() {
    for side in 16..=96 {
        let curved: HashSet<_> =
            alphas(&paint_glyph(Glyph::Help, side as u32)).into_iter().collect();
        assert!(curved.len() > 10, "{side}");
        let alphas = alphas(&paint_glyph(Glyph::Menu, side as u32));
        let column: HashSet<_> = alphas.into_iter().skip(side / 2).step_by(side).collect();
        assert_eq!(column, HashSet::from([0, 255]), "{side}");
    }
}

#[test]
fn medals_go_from_bronze_through_silver_to_gold_and_sockets_are_dim() {
    for side in [20, 160] {
        let colour = |place, won| mean_colour(&paint_medal(place, won, side));
        let [bronze, silver, gold] = [0.0, 0.5, 1.0].map(|place| colour(place, true));
        assert!(bronze.x > 1.4 * bronze.y && bronze.y > bronze.z, "{bronze}");
        assert!(silver.max_element() < 1.2 * silver.min_element(), "{silver}");
        assert!(gold.y > 1.3 * bronze.y && gold.y > 1.8 * gold.z, "{gold}");
        assert!(colour(1.0, false).length() < 0.5 * bronze.length());
    }
}

#[test]
fn a_place_off_the_ladder_counts_as_its_nearer_end() {
    for (wild, end) in [(-1.0, 0.0), (f32::NAN, 0.0), (7.0, 1.0)] {
        assert_eq!(paint_medal(wild, true, 20), paint_medal(end, true, 20));
    }
}

#[test]
fn lights_are_white_and_fade_from_the_middle_to_nothing() {
    for picture in [paint_glow(65), paint_spark(65)] {
        assert!(is_white(&picture));
        assert_eq!(edge(&picture), 0);
        let inwards = &alphas(&picture)[32 * 65..][..33];
        assert!(inwards.is_sorted() && inwards[32] == 255, "{inwards:?}");
    }
    let spark = alphas(&paint_spark(65));
    assert!(spark[32 * 65 + 16] > 200 && spark[21 * 65 + 21] < 30);
}

#[test]
fn pictures_are_square_and_at_least_a_pixel() {
    for asked in [0, 1, 2, 33] {
        let side = asked.max(1);
        let others = [paint_medal(0.5, true, asked), paint_glow(asked), paint_spark(asked)];
        for picture in Glyph::ALL.map(|glyph| paint_glyph(glyph, asked)).into_iter().chain(others) {
            assert_eq!((picture.width, picture.height), (side, side));
            assert_eq!(pixels(&picture).len() as u32, side * side);
        }
    }
}
