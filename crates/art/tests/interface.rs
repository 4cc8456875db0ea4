//! Glyphs, emblems, graphs and lights can be tinted, told apart and shown at any size.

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
fn curves_are_smoothed_and_level_lines_are_sharp_at_multiples_of_the_grid() {
    for side in 16..=96 {
        assert!(HashSet::<u8>::from_iter(alphas(&paint_glyph(Glyph::Help, side))).len() > 10);
    }
    for side in [24, 48, 72, 96] {
        let alphas = alphas(&paint_glyph(Glyph::Menu, side as u32));
        let column: HashSet<_> = alphas.into_iter().skip(side / 2).step_by(side).collect();
        assert_eq!(column, HashSet::from([0, 255]), "{side}");
    }
}

#[test]
fn every_kind_of_shape_is_drawn_whole() {
    // In Lucide's grid: a point on the line, and one that is clear.
    for (glyph, inked, clear) in [
        (Glyph::Watch, (12, 5), (12, 12)),
        (Glyph::Rabbit, (10, 10), (12, 13)),
        (Glyph::List, (3, 12), (5, 12)),
        (Glyph::Analyse, (3, 11), (11, 11)),
        (Glyph::Lock, (3, 16), (12, 16)),
        (Glyph::Play, (6, 12), (11, 12)),
        (Glyph::Options, (18, 4), (18, 8)),
    ] {
        let alphas = alphas(&paint_glyph(glyph, 24));
        let [inked, clear] = [inked, clear].map(|(x, y): (usize, usize)| alphas[y * 24 + x]);
        assert!(inked > 128 && clear == 0, "{glyph:?}: {inked} {clear}");
    }
}

#[test]
fn emblems_are_round_and_told_apart_by_finish_and_face() {
    for side in [24, 160] {
        let finishes = [Emblem::Gold, Emblem::Wooden, Emblem::Sunk];
        let [gold, wooden, sunk] = finishes.map(|finish| {
            let [cat, bird] = [Glyph::Cat, Glyph::Bird].map(|it| paint_emblem(finish(it), side));
            assert_ne!(cat, bird);
            assert_eq!(alphas(&cat)[0], 0);
            mean_colour(&cat).length()
        });
        assert!(gold > 1.3 * wooden && wooden > 2.0 * sunk, "{gold} {wooden} {sunk}");
        let blue = mean_colour(&paint_emblem(Emblem::Plain(0x3478C8), side));
        assert!(blue.distance(Vec3::new(52.0, 120.0, 200.0)) < 25.0, "{blue}");
    }
}

#[test]
fn a_graph_is_green_above_red_below_and_striped_where_it_is_not_filled_in() {
    let values = [Some(9.0), Some(9.0), Some(-9.0), Some(-9.0), None, None];
    let picture = paint_graph(&values, [500, 100].into(), 2.0);
    let at = |x: usize, y: usize| pixels(&picture)[y * 500 + x];
    let (ahead, behind) = (at(50, 30), at(250, 70));
    assert!(ahead[1] > ahead[0] && behind[0] > behind[1] && ahead[3] == 255 && behind[3] == 255);
    assert_eq!((at(50, 70)[3], at(250, 30)[3]), (0, 0));
    assert!(HashSet::<u8>::from_iter((310..500).map(|x| at(x, 30)[3])).len() == 2);
    let point = graph_point(&values, 1);
    assert!(at((point.x * 500.0) as usize - 2, (point.y * 100.0) as usize)[0] > 230);
    for values in [&[][..], &[None], &[Some(0.0)]] {
        assert_eq!(pixels(&paint_graph(values, [0, 0].into(), 0.0)).len(), 1);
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
        let emblem = paint_emblem(Emblem::Gold(Glyph::Crown), asked);
        let lights = [paint_glow, paint_rays, paint_spark, paint_ghost_seed].map(|it| it(asked));
        let others = [emblem].into_iter().chain(lights);
        for picture in Glyph::ALL.map(|glyph| paint_glyph(glyph, asked)).into_iter().chain(others) {
            assert_eq!((picture.width, picture.height), (side, side));
            assert_eq!(pixels(&picture).len() as u32, side * side);
        }
    }
}
