//! Colours and sizes.

use bevy::{prelude::*, text::FontWeight};
use mancala_rules::Side;

use crate::{frame::Step, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(NORMAL)
        .insert_resource(ClearColor(Color::srgb_u8(13, 26, 25)))
        .add_systems(Update, choose_palette.in_set(Step::Arrange));
}

/// Nothing that can be pressed is smaller than this, in UI pixels.
pub const TARGET: f32 = 44.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    pub text: Color,
    pub quiet: Color,
    pub disabled: Color,
    pub accent: Color,
    pub accent_lit: Color,
    pub on_accent: Color,
    /// North's, where the sides must be told apart. South's is the accent.
    pub north: Color,
    /// These never carry a meaning alone: words or a sign go with them.
    pub good: Color,
    pub bad: Color,
    pub button: Color,
    pub button_lit: Color,
    pub button_off: Color,
    pub selected: Color,
    pub panel: Color,
    /// Of a card that lies on the cloth.
    pub surface: Color,
    pub badge: Color,
    /// Round panels and buttons, which need it only in high contrast.
    pub edge: Color,
    /// Between the rows of a table.
    pub line: Color,
    /// Round every bowl.
    pub rim: Color,
    /// Over the table, behind a menu.
    pub veil: Color,
    /// Tints the table's cloth.
    pub cloth: Color,
}

impl Palette {
    /// The colour of a side's hand and tuzdik.
    pub fn of_side(&self, side: Side) -> Color {
        [self.accent, self.north][side.index()]
    }
}

const NORMAL: Palette = Palette {
    text: Color::srgb_u8(246, 239, 225),
    quiet: Color::srgb_u8(176, 190, 184),
    disabled: Color::srgb_u8(98, 114, 111),
    accent: Color::srgb_u8(246, 196, 92),
    accent_lit: Color::srgb_u8(255, 217, 133),
    on_accent: Color::srgb_u8(36, 26, 8),
    north: Color::srgb_u8(96, 216, 222),
    good: Color::srgb_u8(126, 214, 160),
    bad: Color::srgb_u8(255, 138, 112),
    button: Color::srgb_u8(46, 64, 62),
    button_lit: Color::srgb_u8(62, 84, 81),
    button_off: Color::srgb_u8(24, 39, 38),
    selected: Color::srgb_u8(58, 66, 52),
    panel: Color::srgb_u8(27, 44, 43),
    surface: Color::srgb_u8(35, 53, 51),
    badge: Color::srgba(0.09, 0.075, 0.06, 0.95),
    edge: Color::NONE,
    line: Color::srgb_u8(52, 72, 69),
    rim: Color::NONE,
    veil: Color::srgba(0.015, 0.04, 0.04, 0.93),
    cloth: Color::WHITE,
};

const HIGH_CONTRAST: Palette = Palette {
    text: Color::WHITE,
    quiet: Color::WHITE,
    disabled: Color::srgb_u8(150, 150, 150),
    accent: Color::srgb_u8(255, 230, 0),
    accent_lit: Color::srgb_u8(255, 245, 150),
    on_accent: Color::BLACK,
    north: Color::srgb_u8(0, 255, 255),
    good: Color::srgb_u8(90, 255, 150),
    bad: Color::srgb_u8(255, 130, 110),
    button: Color::BLACK,
    button_lit: Color::srgb_u8(70, 70, 70),
    button_off: Color::BLACK,
    selected: Color::srgb_u8(50, 45, 0),
    panel: Color::BLACK,
    surface: Color::BLACK,
    badge: Color::BLACK,
    edge: Color::WHITE,
    line: Color::WHITE,
    rim: Color::srgb_u8(190, 190, 190),
    veil: Color::srgba(0.0, 0.0, 0.0, 0.97),
    cloth: Color::BLACK,
};

fn choose_palette(settings: Res<Settings>, mut palette: ResMut<Palette>) {
    palette.set_if_neq(if settings.high_contrast { HIGH_CONTRAST } else { NORMAL });
}

/// The size and weight of text.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub weight: u16,
    /// The height of a line, in ems.
    pub leading: f32,
}

impl Lettering {
    /// With the space between lines that a paragraph needs.
    pub fn airy(self) -> Self {
        Self { leading: 1.4, ..self }
    }

    /// Room for one line of this text.
    pub fn one_line(self, width: f32) -> Vec2 {
        Vec2::new(width, (self.size * self.leading).ceil())
    }
}

impl From<Lettering> for TextFont {
    fn from(Lettering { size, weight, .. }: Lettering) -> Self {
        Self { weight: FontWeight(weight), ..Self::from_font_size(size) }
    }
}

pub fn regular(size: f32) -> Lettering {
    // Whole sizes only, because each size gets a glyph atlas of its own.
    Lettering { size: size.round(), weight: 440, leading: 1.2 }
}

pub fn strong(size: f32) -> Lettering {
    Lettering { weight: 640, ..regular(size) }
}

/// Strong, and heavier still in dark ink, which linear blending makes look thin.
pub fn legible(size: f32, ink: Color) -> Lettering {
    if ink.luminance() < 0.1 { Lettering { weight: 780, ..regular(size) } } else { strong(size) }
}
