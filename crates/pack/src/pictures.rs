//! The game's own art, as image files.

use std::io::Cursor;

use anyhow::{Context, Result};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use mancala_art::{BoardPlan, Picture, paint_icon, paint_scene};
use mancala_rules::{Ruleset, Side};

/// The colour of the loading page, which the board's picture must blend into.
const PAGE: Rgba<u8> = Rgba([0x0d, 0x1a, 0x19, 0xff]);

fn to_image(picture: Picture) -> Result<RgbaImage> {
    RgbaImage::from_raw(picture.width, picture.height, picture.rgba).context("a picture is whole")
}

fn encode(image: DynamicImage, format: ImageFormat) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format)?;
    Ok(file.into_inner())
}

pub fn icon(size: u32) -> Result<Vec<u8>> {
    encode(to_image(paint_icon(size))?.into(), ImageFormat::Png)
}

/// The loading page's picture, with its width and height.
pub fn board() -> Result<(Vec<u8>, u32, u32)> {
    let rules = Ruleset::default();
    let opening = rules.opening(Side::South);
    let plan = BoardPlan { look: rules.look, pits: rules.pits, upright: false, snug: false };
    let board = to_image(paint_scene(plan, 110.0, |bowl| opening.seeds(bowl)))?;
    let mut page = RgbaImage::from_pixel(board.width(), board.height(), PAGE);
    imageops::overlay(&mut page, &board, 0, 0);
    let opaque = DynamicImage::from(page).into_rgb8().into();
    Ok((encode(opaque, ImageFormat::Jpeg)?, board.width(), board.height()))
}
