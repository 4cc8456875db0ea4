//! A finished picture, and the loop that fills one.

use glam::{UVec2, Vec2, Vec4};

use crate::colour::{decode, encode};

/// Pixels ready to become a texture.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// sRGB with straight alpha, top row first. Clear pixels carry their neighbours' colour, so
    /// that linear filtering leaves no fringe.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Asks `paint` for the linear colour at each pixel's centre, given in pixels from the
    /// picture's centre with y up. A picture is never smaller than one pixel.
    pub(crate) fn paint(size: UVec2, mut paint: impl FnMut(Vec2) -> Vec4) -> Self {
        let size = size.max(UVec2::ONE);
        let mut picture = Self::clear(size);
        for y in 0..size.y {
            for x in 0..size.x {
                picture.set(x, y, paint(picture.centre_of(x, y)));
            }
        }
        picture
    }

    pub(crate) fn clear(size: UVec2) -> Self {
        Self { width: size.x, height: size.y, rgba: vec![0; size.x as usize * size.y as usize * 4] }
    }

    pub(crate) fn size(&self) -> Vec2 {
        UVec2::new(self.width, self.height).as_vec2()
    }

    /// Where a pixel lies from the picture's centre, with y up.
    pub(crate) fn centre_of(&self, x: u32, y: u32) -> Vec2 {
        (UVec2::new(x, y).as_vec2() + 0.5 - self.size() / 2.0) * Vec2::new(1.0, -1.0)
    }

    pub(crate) fn get(&self, x: u32, y: u32) -> Vec4 {
        decode(self.rgba.as_chunks().0[self.index(x, y)])
    }

    pub(crate) fn set(&mut self, x: u32, y: u32, colour: Vec4) {
        let index = self.index(x, y);
        self.rgba.as_chunks_mut().0[index] = encode(colour);
    }

    fn index(&self, x: u32, y: u32) -> usize {
        y as usize * self.width as usize + x as usize
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
