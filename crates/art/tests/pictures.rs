//! Pictures have the sizes, edges and contrast that a renderer relies on.

use glam::{Vec2, Vec3};
use mancala_art::*;
use mancala_rules::{Bowl, Event, Pit, Ruleset, Side, Style};

fn styles() -> impl Iterator<Item = Style> {
    Style::ALL.iter().copied()
}

fn plan(style: Style) -> BoardPlan {
    BoardPlan::new(style, 4)
}

fn pixel(picture: &Picture, x: u32, y: u32) -> [u8; 4] {
    picture.rgba.as_chunks().0[(y * picture.width + x) as usize]
}

fn colour([red, green, blue, _]: [u8; 4]) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}

/// The mean colour of the few pixels around a point of a board.
fn colour_near(picture: &Picture, at: Vec2, scale: f32) -> Vec3 {
    let middle = Vec2::new(picture.width as f32, picture.height as f32) / 2.0;
    let corner = (middle + at * Vec2::new(scale, -scale) - 2.0).as_uvec2();
    (0..25).map(|i| colour(pixel(picture, corner.x + i % 5, corner.y + i / 5))).sum::<Vec3>() / 25.0
}

/// Whether the outermost pixels of a square or picture are all but clear.
fn fades_out(picture: &Picture, (left, top): (u32, u32), (width, height): (u32, u32)) -> bool {
    let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let columns = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
    rows.chain(columns).all(|(x, y)| pixel(picture, left + x, top + y)[3] <= 1)
}

#[test]
fn a_job_knows_its_size_and_with_no_position_paints_bare_wood() {
    for style in styles() {
        let job = BoardJob::new(plan(style), 30.3);
        let picture = job.paint();
        assert_eq!(job.size().to_array(), [picture.width, picture.height]);
        assert_eq!(picture, BoardPainter::new(plan(style), 30.3).finish());
    }
}

#[test]
fn a_boards_extent_holds_its_whole_shadow() {
    for style in styles() {
        let painter = BoardPainter::new(BoardPlan { upright: true, ..plan(style) }, 41.3);
        let (extent, picture) = (painter.extent(), painter.finish());
        let size = Vec2::new(picture.width as f32, picture.height as f32);
        assert!(size.abs_diff_eq(extent * 41.3, 0.01));
        assert!(fades_out(&picture, (0, 0), (picture.width, picture.height)));
    }
}

#[test]
fn light_comes_from_the_top_left_however_the_board_is_turned() {
    let turns = [(false, false), (false, true), (true, false), (true, true)];
    for (style, (upright, clockwise)) in styles().flat_map(|style| turns.map(|it| (style, it))) {
        let plan = BoardPlan { upright, clockwise, ..plan(style) };
        let picture = BoardPainter::new(plan, 40.0).finish();
        let pit = plan.bowl(Pit::new(Side::South, 1).into()).centre;
        let wall = |towards: Vec2| colour_near(&picture, pit + towards * 0.2, 40.0).element_sum();
        assert!(wall(Vec2::new(1.0, -1.0)) > 1.5 * wall(Vec2::new(-1.0, 1.0)), "{plan:?}");
    }
}

#[test]
fn every_style_has_a_board_of_its_own() {
    let boards: Vec<_> = styles().map(|it| BoardPainter::new(plan(it), 8.0).finish()).collect();
    for (index, style) in styles().enumerate() {
        assert!(!boards[..index].contains(&boards[index]), "{style:?}");
    }
}

#[test]
fn tuzdik_marks_differ_in_colour_and_in_shape() {
    let [sun, moon] = Side::BOTH.map(|owner| paint_tuzdik_mark(owner, [40; 2].into()));
    let [gold, turquoise] = [&sun, &moon].map(|mark| colour(pixel(mark, 13, 20)));
    assert!(gold.x > gold.z + 80.0 && turquoise.z > turquoise.x + 80.0, "{gold} {turquoise}");
    let is_bright = |mark, index: u32| pixel(mark, index % 40, index / 40)[1] > 120;
    let unlike = (0..1600).filter(|&index| is_bright(&sun, index) != is_bright(&moon, index));
    assert!(unlike.count() > 200);
}

#[test]
fn a_position_shows_each_tuzdik_with_its_owners_mark() {
    let game = Ruleset::all_built_in().find(|game| game.tuzdik).unwrap();
    let plan = BoardPlan::new(game.style(), game.pits);
    let mut position = game.opening(Side::South).with_counts(|_| 0);
    let pits = [Pit::new(Side::North, 2), Pit::new(Side::South, 4)];
    pits.into_iter().for_each(|pit| position.apply(Event::Tuzdik { pit }));
    let picture = BoardJob::new(plan, 40.0).showing(&position).paint();
    let [souths, norths] =
        pits.map(|pit| colour_near(&picture, plan.bowl(pit.into()).centre, 40.0));
    assert!(souths.x > 200.0 && souths.x > souths.z + 80.0, "{souths}");
    assert!(norths.z > norths.x + 40.0, "{norths}");
}

#[test]
fn a_scene_shows_seeds_only_where_they_are_and_they_stand_out() {
    let [full, empty] = [0, 2].map(|index| Bowl::from(Pit::new(Side::North, index)));
    for plan in styles().map(plan) {
        let bare = BoardPainter::new(plan, 40.0).finish();
        let scene = paint_scene(plan, 40.0, |bowl| if bowl == full { 6 } else { 0 });
        let change = |at| colour_near(&scene, at, 40.0).distance(colour_near(&bare, at, 40.0));
        assert!(plan.pile(full)[..6].iter().all(|rest| change(rest.at) > 60.0), "{plan:?}");
        assert_eq!(change(plan.bowl(empty).centre), 0.0);
    }
}

#[test]
fn seeds_and_shadows_fill_the_middles_of_their_cells() {
    for (style, radius) in styles().zip([5.0, 16.3, 33.0].into_iter().cycle()) {
        let SeedSheet { picture, cell, columns, rows, variants, cell_size } =
            paint_seeds(style, radius);
        assert_eq!((picture.width, picture.height), (columns * cell, rows * cell));
        assert!((cell_size * radius - cell as f32).abs() < 0.01);
        for index in 0..2 * variants {
            let (left, top) = (index % columns * cell, index / columns * cell);
            assert!(pixel(&picture, left + cell / 2, top + cell / 2)[3] > 200);
            assert!(fades_out(&picture, (left, top), (cell, cell)), "{style:?} {index}");
        }
    }
}

#[test]
fn clear_pixels_beside_a_seed_carry_its_colour() {
    let SeedSheet { picture, cell, .. } = paint_seeds(Style::Boat, 12.0);
    let row: Vec<_> = (0..picture.width).map(|x| pixel(&picture, x, cell / 2)).collect();
    let edges: Vec<_> = row.windows(2).filter(|pair| pair[0][3] == 0 && pair[1][3] > 0).collect();
    assert!(!edges.is_empty());
    assert!(edges.iter().all(|pair| colour(pair[0]).distance(colour(pair[1])) < 60.0));
}

#[test]
fn a_dashed_outline_is_white_dashes_on_the_capsule() {
    let capsule = Hollow { centre: Vec2::new(33.0, 63.0), half_size: Vec2::new(30.0, 60.0) };
    let picture = paint_dashed_outline(capsule.half_size, 3.0);
    assert_eq!((picture.width, picture.height), (66, 126));
    for (x, y) in (0..66).flat_map(|x| (0..126).map(move |y| (x, y))) {
        let [red, green, blue, alpha] = pixel(&picture, x, y);
        assert_eq!([red, green, blue], [255; 3]);
        assert!(alpha == 0 || capsule.distance(Vec2::new(x as f32, y as f32) + 0.5).abs() <= 2.0);
    }
    let side: Vec<_> = (33..93).map(|y| pixel(&picture, 3, y)[3] > 127).collect();
    assert!(side.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 6);
}

#[test]
fn the_icon_and_burnt_mark_are_solid_with_clear_corners() {
    for picture in [paint_icon(32), paint_burnt_mark([32; 2].into())] {
        assert_eq!(pixel(&picture, 0, 0)[3], 0);
        assert!((3..29).all(|x| pixel(&picture, x, 16)[3] > 230));
    }
}

#[test]
fn the_backdrop_is_opaque_and_darkest_in_the_corners() {
    let picture = paint_backdrop();
    assert!(picture.rgba.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == 255));
    assert!(pixel(&picture, 256, 256)[1] > 2 * pixel(&picture, 511, 511)[1]);
}

#[test]
fn a_window_with_no_size_still_gets_pictures() {
    for size in [0.0, -3.0, f32::NAN] {
        let pictures = [
            paint_scene(plan(Style::Boat), size, |_| 255),
            paint_seeds(Style::Carved, size).picture,
            paint_dashed_outline(Vec2::splat(size), size),
            paint_burnt_mark([size as u32; 2].into()),
            paint_tuzdik_mark(Side::North, [size as u32; 2].into()),
            paint_icon(size as u32),
        ];
        for picture in pictures {
            assert!(picture.width > 0 && picture.height > 0);
            assert_eq!(picture.rgba.len() as u32, picture.width * picture.height * 4);
        }
    }
}
