//! Scrolls the open page. Points and lengths are in the window's logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Layout,
    draw::{Scroller, rect_of},
};

/// The strip at a page's edge in which its scrollbar can be grabbed, in UI pixels.
const GUTTER: f32 = 14.0;

#[derive(SystemParam)]
pub struct Scrolling<'w, 's> {
    layout: Res<'w, Layout>,
    scrollers: Query<
        'w,
        's,
        (&'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform),
        With<Scroller>,
    >,
}

/// The part of the open page that scrolls.
#[derive(Clone, Copy, Default)]
pub(super) struct Viewport {
    pub rect: Rect,
    /// How far it is scrolled, and how far it can be.
    pub offset: f32,
    pub range: f32,
}

impl Viewport {
    /// The part of the whole that is in sight.
    fn share(self) -> f32 {
        self.rect.height() / (self.rect.height() + self.range)
    }
}

impl Scrolling<'_, '_> {
    pub(super) fn viewport(&self) -> Option<Viewport> {
        let (position, node, at) = self.scrollers.iter().next()?;
        let range = Scroller::range(node) * self.layout.scale;
        let offset = (position.y * self.layout.scale).min(range);
        Some(Viewport { rect: self.layout.logical(rect_of(node, at)), offset, range })
    }

    pub fn can_scroll_at(&self, point: Vec2) -> bool {
        self.viewport().is_some_and(|it| it.range > 0.0 && it.rect.contains(point))
    }

    /// Tells whether there was anywhere to scroll to.
    pub fn by_pixels(&mut self, pixels: f32) -> bool {
        let Some(Viewport { offset, range, .. }) = self.viewport() else { return false };
        let wanted = (offset + pixels).clamp(0.0, range);
        for (mut position, ..) in &mut self.scrollers {
            position.y = wanted / self.layout.scale;
        }
        (wanted - offset).abs() > 0.5
    }

    pub fn by_screens(&mut self, screens: f32) -> bool {
        self.viewport().is_some_and(|it| self.by_pixels(screens * it.rect.height().max(1.0)))
    }

    /// Whether a press takes hold of the scrollbar's thumb. With `anywhere`, a press elsewhere
    /// on the bar brings the thumb there.
    pub fn grab_thumb(&mut self, point: Vec2, anywhere: bool) -> bool {
        let on_bar = |it: &Viewport| point.x >= it.rect.max.x - GUTTER * self.layout.scale;
        let Some(page) = self.viewport().filter(|it| self.can_scroll_at(point) && on_bar(it))
        else {
            return false;
        };
        let half = page.rect.height() * page.share() / 2.0;
        let off_centre = point.y - (page.rect.min.y + page.offset * page.share() + half);
        if off_centre.abs() > half && anywhere {
            self.move_thumb(off_centre);
        }
        off_centre.abs() <= half || anywhere
    }

    pub fn move_thumb(&mut self, pixels: f32) {
        if let Some(page) = self.viewport().filter(|it| it.range > 0.0) {
            self.by_pixels(pixels / page.share());
        }
    }

    /// Brings a rectangle of the page to where it and some of its neighbours can be seen.
    pub(super) fn show(&mut self, rect: Rect) {
        let Some(Viewport { rect: page, .. }) = self.viewport() else { return };
        let margin = rect.height().min(page.height() - rect.height()) / 2.0;
        let above = (rect.min.y - margin - page.min.y).min(0.0);
        let below = (rect.max.y + margin - page.max.y).max(0.0);
        self.by_pixels(above + below);
    }
}
