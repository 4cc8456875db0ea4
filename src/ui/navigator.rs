//! Moves the focus between controls, by Tab or by direction.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::{Action, Control, Controls, scrolling::Scrolling};

/// An arrow key scrolls this much of a screen when there is no control to go to.
const ARROW_SCROLL: f32 = 0.3;

#[derive(SystemParam)]
pub struct Navigator<'w, 's> {
    commands: Commands<'w, 's>,
    pub focus: ResMut<'w, InputFocus>,
    pub visible: ResMut<'w, InputFocusVisible>,
    pub controls: Controls<'w, 's>,
    pub scrolling: Scrolling<'w, 's>,
}

impl Navigator<'_, '_> {
    pub fn focused(&self) -> Option<&Control> {
        self.controls.get(self.focus.get()?)
    }

    pub fn is_on_pit(&self) -> bool {
        self.focused().and_then(Control::pit).is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.focused().is_some_and(Control::is_field)
    }

    /// What left and right do, if they should step along a scrubber and not move the focus.
    pub fn scrubber_steps(&self) -> Option<&[Option<Action>; 2]> {
        let (entity, scrubber) = self.controls.scrubber()?;
        (!self.visible.0 || self.focus.get() == Some(entity)).then_some(&scrubber.steps)
    }

    /// A pointer's press takes the focus along, unseen.
    pub fn point_at(&mut self, entity: Option<Entity>) {
        let is_enabled = |&it: &Entity| self.controls.get(it).is_some_and(|it| it.enabled);
        if let Some(entity) = entity.filter(is_enabled) {
            self.focus.set(entity, FocusCause::Pressed);
        }
        self.set_visible(false);
    }

    fn set_visible(&mut self, is_visible: bool) -> bool {
        self.visible.reborrow().map_unchanged(|it| &mut it.0).set_if_neq(is_visible)
    }

    /// Shows the focus, and tells whether it was hidden until now.
    pub fn reveal(&mut self) -> bool {
        let was_hidden = !self.visible.0;
        if was_hidden {
            self.go_to(None);
        }
        was_hidden
    }

    /// Shows the focus, on another control if one is given, and scrolls it into sight.
    pub fn go_to(&mut self, entity: Option<Entity>) {
        self.set_visible(true);
        if let Some(entity) = entity.or(self.focus.get()) {
            self.focus.set(entity, FocusCause::Navigated);
            self.commands.trigger(ScrollIntoView { entity });
        }
    }

    /// The focused control's action. A pit is never sown before its focus has been seen.
    pub fn press(&mut self) -> Option<Action> {
        let is_blind = self.reveal() && self.is_on_pit();
        self.focused().filter(|it| it.enabled && !is_blind).map(|it| it.action.clone())
    }

    /// Goes to the next enabled control of a sort, in Tab order and round again.
    pub fn cycle(&mut self, backwards: bool, of_the_sort: impl Fn(&Control) -> bool) {
        let mut order = Vec::from_iter(self.controls.all());
        if backwards {
            order.reverse();
        }
        let here = order.iter().position(|&(entity, _)| Some(entity) == self.focus.get());
        order.rotate_left(here.map_or(0, |here| here + 1));
        let next = order.iter().find(|(_, control)| control.enabled && of_the_sort(control));
        self.go_to(next.map(|&(entity, _)| entity));
    }

    /// Moves the focus one control up, down, left or right. Down the screen is +y.
    pub fn step(&mut self, direction: Vec2) {
        let next = self.neighbour(direction);
        // Long text lies between controls, and the arrows must not leap over it.
        let reads_on = next.is_none_or(|to| !self.scrolling.is_near(to, self.controls.rect(to)));
        if !(reads_on && self.scrolling.by_screens(direction.y * ARROW_SCROLL)) {
            // With nothing in its way, an arrow leads from the pits to the buttons, and back.
            let is_across = |(_, it): &(_, &Control)| it.pit().is_some() != self.is_on_pit();
            let across = self.controls.enabled().find(is_across).map(|(entity, _)| entity);
            self.go_to(next.or(across));
        }
    }

    fn neighbour(&self, direction: Vec2) -> Option<Entity> {
        let area = |entity| {
            let rect = self.scrolling.unscrolled(entity, self.controls.rect(entity));
            FocusableArea { entity, position: rect.center(), size: rect.size() }
        };
        let mut from = area(self.focus.get()?);
        // On a page, up and down pass through every row, wherever its controls lie in it.
        from.size.x += direction.y.abs() * 2.0 * self.scrolling.width();
        let is_beyond = |to: &FocusableArea| {
            let gap = (to.position - from.position) - direction * (to.size + from.size) / 2.0;
            gap.dot(direction) > -2.0
        };
        let others = self.controls.enabled().map(|(entity, _)| area(entity)).filter(is_beyond);
        // Left and right stay within a row.
        let config = AutoNavigationConfig {
            min_alignment_factor: direction.x.abs() * f32::EPSILON,
            ..default()
        };
        let way = CompassOctant::from(Dir2::new(direction.with_y(-direction.y)).ok()?);
        find_best_candidate(&from, way, &Vec::from_iter(others), &config)
    }
}
