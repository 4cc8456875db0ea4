//! Painted pictures: icons, medals, lights and small boards. Each is painted for the pixels that it covers.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::{
        RenderApp,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
    },
    tasks::{Task, futures::check_ready},
};
use mancala_art::{
    BoardJob, BoardPlan, Emblem, Glyph, Picture, paint_backdrop, paint_emblem, paint_glow,
    paint_glyph, paint_rays, paint_spark,
};
use mancala_rules::Position;
use qrcodegen::{QrCode, QrCodeEcc};

use super::widgets::sized;
use crate::{
    frame::Step,
    platform::{self, Awake, Cover},
    ui::{Build, Element, Home, Layout, Menus},
};

pub(super) fn plugin(app: &mut App) {
    if app.get_sub_app(RenderApp).is_some() {
        app.add_systems(Update, paint.in_set(Step::Polish));
    }
}

const MOST_KEPT: usize = 256;
/// A light is a blur, so one size serves for all.
const LIGHT_PIXELS: u32 = 96;
/// A board at home is first shown this many times coarser, until the sharp one is painted.
const DRAFT_COARSENESS: u32 = 3;
/// The standard asks for this many light squares round a QR code.
const CODE_MARGIN: i32 = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Art {
    Icon(Glyph),
    Emblem(Emblem),
    Rays,
    Glow,
    Spark,
    Backdrop,
    Board(BoardPlan, Position),
    /// A link, as a QR code.
    Code(Arc<str>),
}

/// What a node shows, and how many UI pixels wide.
#[derive(Component, PartialEq)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
struct Shows(Art, f32);

pub fn icon(glyph: Glyph, size: f32, tint: Color) -> Element {
    picture(sized(Vec2::splat(size)), Art::Icon(glyph), tint)
}

/// A picture that fills a node whose width is in pixels.
pub fn picture(node: Node, art: Art, tint: Color) -> Element {
    let width = if let Val::Px(width) = node.width { width } else { 0.0 };
    node.with(Shows(art, width)).updated_by(move |entity, _| {
        entity.get_mut::<ImageNode>().expect("it is required").color = tint;
    })
}

/// A link as a QR code of about this size, unless the link is too long for one.
pub fn qr_code(link: &str, room: f32, layout: &Layout) -> Option<Element> {
    let squares = (QrCode::encode_text(link, QrCodeEcc::Low).ok()?.size() + 2 * CODE_MARGIN) as f32;
    // Each square gets a whole number of pixels, so that all are alike.
    let size = (room * layout.density / squares).round().max(1.0) * squares / layout.density;
    let node = Node { border_radius: BorderRadius::all(px(8)), ..sized(Vec2::splat(size)) };
    Some(picture(node, Art::Code(link.into()), Color::WHITE))
}

pub fn to_image(picture: Picture) -> Image {
    Image::new(
        Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

impl Art {
    /// What it is painted at, to cover this many pixels from side to side.
    fn resolution(&self, pixels: f32) -> u32 {
        match self {
            Self::Icon(_) | Self::Emblem(_) | Self::Code(_) => pixels.round() as u32,
            Self::Glow | Self::Spark | Self::Backdrop => LIGHT_PIXELS,
            Self::Rays => 4 * LIGHT_PIXELS,
            Self::Board(plan, _) => ((1.3 * pixels / plan.size().x) as u32).next_multiple_of(8),
        }
    }

    fn paint(&self, resolution: u32) -> Picture {
        match *self {
            Self::Icon(glyph) => paint_glyph(glyph, resolution),
            Self::Emblem(emblem) => paint_emblem(emblem, resolution),
            Self::Rays => paint_rays(resolution),
            Self::Glow => paint_glow(resolution),
            Self::Spark => paint_spark(resolution),
            Self::Backdrop => paint_backdrop(),
            Self::Code(ref link) => paint_code(link, resolution),
            Self::Board(plan, ref position) => {
                BoardJob::new(plan, resolution as f32).showing(position).paint()
            }
        }
    }

    /// How far its picture reaches past its node: a board has a shadow.
    fn reach(&self, picture: &Picture, resolution: u32) -> Vec2 {
        let Self::Board(plan, _) = self else { return Vec2::ONE };
        UVec2::new(picture.width, picture.height).as_vec2() / resolution as f32 / plan.size()
    }
}

fn paint_code(link: &str, pixels: u32) -> Picture {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).expect("its squares have been counted");
    let square =
        |at: u32| at as i32 * (code.size() + 2 * CODE_MARGIN) / pixels as i32 - CODE_MARGIN;
    let rgba = (0..pixels * pixels).flat_map(|at| {
        let is_dark = code.get_module(square(at % pixels), square(at / pixels));
        if is_dark { [32, 22, 14, 255] } else { [250, 244, 232, 255] }
    });
    Picture { width: pixels, height: pixels, rgba: rgba.collect() }
}

fn paint(
    nodes: Query<(&Shows, &mut ImageNode, &mut UiTransform)>,
    layout: Res<Layout>,
    menus: Res<Menus>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(Art, u32), (Handle<Image>, Vec2)>>,
    mut boards: Local<HashMap<(Art, u32), Task<Picture>>>,
    mut awake: ResMut<Awake>,
    mut cover: ResMut<Cover>,
) {
    if painted.len() > MOST_KEPT {
        // What is on show stays, or its boards would blur for a moment.
        painted.retain(|_, (image, _)| nodes.iter().any(|(_, node, _)| node.image == *image));
    }
    let mut add = |art: &Art, picture: Picture, resolution: u32| {
        let reach = art.reach(&picture, resolution);
        (images.add(to_image(picture)), reach)
    };
    boards.retain(|key, task| {
        let Some(picture) = check_ready(task) else { return true };
        painted.insert(key.clone(), add(&key.0, picture, key.1));
        false
    });
    for (Shows(art, width), mut node, mut transform) in nodes {
        let mut resolution = art.resolution(width * layout.density);
        let key = (art.clone(), resolution);
        if let Art::Board(plan, position) = art
            && !painted.contains_key(&key)
        {
            let job = BoardJob::new(*plan, resolution as f32).showing(position);
            boards.entry(key.clone()).or_insert_with(|| platform::paint_board(job));
            // Home must be complete at once. On other pages drafts would only delay the opening.
            if cover.is_up() || menus.top::<Home>().is_none() {
                continue;
            }
            resolution = resolution.div_ceil(DRAFT_COARSENESS);
        }
        let (image, reach) =
            painted.entry(key).or_insert_with(|| add(art, art.paint(resolution), resolution));
        if node.image != *image {
            node.image = image.clone();
            if *reach != Vec2::ONE {
                transform.scale = *reach;
            }
        }
    }
    if !boards.is_empty() {
        awake.stay();
        cover.keep();
    }
}
