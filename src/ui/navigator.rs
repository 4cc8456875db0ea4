//! Finds controls on screen, and moves the focus between them.
//! Points and rectangles are in the window's logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Action, Control, Focus, Layout, View,
    draw::{Banner, OnTable, Panel, Widget, rect_of},
    scrolling::Scrolling,
    view::Graph,
};

/// An arrow key scrolls this much of a screen when there is no control to go to.
const ARROW_SCROLL: f32 = 0.3;

type Placement = (&'static ComputedNode, &'static UiGlobalTransform);

#[derive(SystemParam)]
pub struct Navigator<'w, 's> {
    pub focus: ResMut<'w, Focus>,
    pub view: View<'w>,
    pub scrolling: Scrolling<'w, 's>,
    layout: Res<'w, Layout>,
    widgets:
        Query<'w, 's, (&'static Widget, Placement, Option<&'static CalculatedClip>, Has<OnTable>)>,
    panels: Query<'w, 's, (Placement, Has<Banner>), With<Panel>>,
}

/// A widget that is within reach.
#[derive(Clone, Copy)]
struct Placed<'a> {
    action: &'a Action,
    rect: Rect,
    /// The part that is not scrolled out of sight.
    seen: Rect,
    scrolls: bool,
    on_table: bool,
}

impl Navigator<'_, '_> {
    fn placed(&self) -> impl Iterator<Item = Placed<'_>> {
        let modal = self.view.is_modal();
        let in_reach = self.widgets.iter().filter(move |&(.., on_table)| !(modal && on_table));
        in_reach.map(|(Widget(action), (node, at), clip, on_table)| {
            let rect = rect_of(node, at);
            let seen = clip.map_or(rect, |clip| rect.intersect(clip.clip));
            let (rect, seen) = (self.layout.logical(rect), self.layout.logical(seen));
            Placed { action, rect, seen, scrolls: clip.is_some(), on_table }
        })
    }

    fn find(&self, action: &Action) -> Option<Placed<'_>> {
        self.placed().find(|placed| placed.action == action)
    }

    /// The part of a control that can be pressed.
    pub fn visible_rect(&self, action: &Action) -> Option<Rect> {
        self.find(action).map(|placed| placed.seen).filter(|seen| !seen.is_empty())
    }

    /// Each control that can be seen, and where. Those on the table come first.
    pub fn in_sight(&self) -> Vec<(Action, Rect)> {
        let mut seen = Vec::from_iter(self.placed().filter(|it| !it.seen.is_empty()));
        seen.sort_by_key(|it| !it.on_table);
        seen.into_iter().map(|it| (it.action.clone(), it.seen)).collect()
    }

    /// For each panel at a point, whether it is the banner.
    fn panels_at(&self, point: Vec2) -> impl Iterator<Item = bool> {
        let holds = move |node, at| self.layout.logical(rect_of(node, at)).contains(point);
        self.panels.iter().filter(move |&((node, at), _)| holds(node, at)).map(|(_, banner)| banner)
    }

    pub fn is_over_panel(&self, point: Vec2) -> bool {
        self.panels_at(point).next().is_some()
    }

    /// The control that a press at this point would reach.
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        if self.panels_at(point).any(|banner| banner) {
            return self.view.banner_button.0.as_ref();
        }
        let covered = self.is_over_panel(point);
        let is_hit = |it: &Placed| !it.seen.is_empty() && it.seen.contains(point);
        let hit = self.placed().filter(|it| is_hit(it) && !(covered && it.on_table)).last()?;
        self.view.control(hit.action).filter(|control| control.enabled || control.pit().is_some())
    }

    fn graph(&self) -> Option<&Graph> {
        self.view.strip.graph().filter(|_| !self.view.is_modal())
    }

    pub fn is_graph(&self, action: &Action) -> bool {
        self.graph().is_some_and(|graph| graph.control.action == *action)
    }

    /// The action of the graph's bar that lies level with a point, unless that one is on show.
    pub fn bar_at(&self, point: Vec2) -> Option<Action> {
        let graph = self.graph()?;
        let plot =
            self.find(&graph.control.action)?.rect.inflate(-Graph::INSET * self.layout.scale);
        let along = (point.x - plot.min.x) / plot.width();
        let index = ((along * graph.bars.len() as f32) as usize).min(graph.bars.len() - 1);
        (index != graph.cursor).then(|| graph.bars[index].action.clone())
    }

    /// The graph, if left and right should step along it and not move the focus.
    pub fn steered_graph(&self) -> Option<&Graph> {
        self.graph().filter(|it| !self.focus.visible || self.focused() == Some(&it.control))
    }

    pub fn focused(&self) -> Option<&Control> {
        self.view.control(self.focus.action.as_ref()?)
    }

    pub fn is_on_pit(&self) -> bool {
        self.focused().and_then(Control::pit).is_some()
    }

    /// A pointer's press takes the focus along, unseen.
    pub fn point_at(&mut self, action: Option<Action>) {
        let action = action.filter(|it| self.view.is_enabled(it)).or(self.focus.action.clone());
        self.focus.set_if_neq(Focus { action, ..default() });
    }

    /// Shows the focus, and tells whether it was hidden until now.
    pub fn reveal(&mut self) -> bool {
        let hidden = !self.focus.visible;
        if hidden {
            self.go_to(None);
        }
        hidden
    }

    /// The focused control's action. A pit is never sown before its focus has been seen.
    pub fn press(&mut self) -> Option<Action> {
        let blind = self.reveal() && self.is_on_pit();
        self.focused().filter(|it| it.enabled && !blind).map(|it| it.action.clone())
    }

    /// What an assistive tool's press on a control asks for.
    pub fn press_from_outside(&self, action: &Action) -> Option<Action> {
        let control = self.view.control(action)?;
        match control.pit() {
            // As with a pointer, a press on the board in mid-move skips.
            Some(_) if self.view.board.is_busy => self.view.board.skip.clone(),
            None if !control.enabled => None,
            _ => Some(action.clone()),
        }
    }

    /// Goes to the next enabled control of a sort, in Tab order and round again.
    pub fn cycle(&mut self, backwards: bool, of_the_sort: impl Fn(&Control) -> bool) {
        let mut order: Vec<_> = self.view.controls().collect();
        if backwards {
            order.reverse();
        }
        let here = order.iter().position(|&control| Some(control) == self.focused());
        order.rotate_left(here.map_or(0, |here| here + 1));
        let next = order.iter().find(|control| control.enabled && of_the_sort(control));
        self.go_to(next.map(|control| control.action.clone()));
    }

    /// Moves the focus one control up, down, left or right.
    pub fn step(&mut self, direction: Vec2) {
        let Some(from) = self.focus.action.as_ref().and_then(|it| self.find(it)) else { return };
        // The aside is so tall that it would always be the nearest thing above or below.
        let is_aside = |it: &Placed| self.view.aside.controls().any(|row| row.action == *it.action);
        let is_in_reach = |to: &Placed| direction.y == 0.0 || is_aside(to) == is_aside(&from);
        let enabled = self.placed().filter(|to| self.view.is_enabled(to.action) && is_in_reach(to));
        let gap_to =
            |to| Some((to, distance(self.unscrolled(from), self.unscrolled(to), direction)?));
        let next =
            enabled.filter_map(gap_to).min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|it| it.0);
        // Long text lies between controls, and the arrows must not leap over it.
        let page = self.scrolling.viewport().unwrap_or_default().rect;
        let beyond_sight = |to: Placed| match direction.y > 0.0 {
            true => to.rect.min.y - page.max.y,
            false => page.min.y - to.rect.max.y,
        };
        let reads_on = next.is_none_or(|to| !to.scrolls || beyond_sight(to) > page.height() / 2.0);
        let next = next.map(|to| to.action.clone()).or_else(|| self.across_the_table());
        if !(reads_on && self.scrolling.by_screens(direction.y * ARROW_SCROLL)) {
            self.go_to(next);
        }
    }

    /// Where a control would lie if the page were long enough to show all that it holds. So
    /// what is scrolled out of sight still comes between the tabs and the footer.
    fn unscrolled(&self, placed: Placed) -> Rect {
        let page = self.scrolling.viewport().unwrap_or_default();
        let shift = match placed.rect.center().y > page.rect.center().y {
            _ if placed.scrolls => Vec2::Y * page.offset,
            true => Vec2::Y * page.range,
            false => Vec2::ZERO,
        };
        Rect { min: placed.rect.min + shift, max: placed.rect.max + shift }
    }

    /// Where an arrow leads when nothing lies its way: from the pits to the buttons, and back.
    fn across_the_table(&self) -> Option<Action> {
        let is_across = |it: &&Control| it.enabled && it.pit().is_some() != self.is_on_pit();
        self.view.controls().find(is_across).map(|control| control.action.clone())
    }

    /// Shows the focus, on another control if one is given, and scrolls it into sight.
    pub fn go_to(&mut self, action: Option<Action>) {
        let action = action.or(self.focus.action.clone());
        let placed = action.as_ref().and_then(|action| self.find(action));
        let cut_off = placed.filter(|it| it.scrolls && it.seen != it.rect).map(|it| it.rect);
        if self.focus.set_if_neq(Focus { action, visible: true, ..default() })
            && let Some(rect) = cut_off
        {
            self.scrolling.show(rect);
        }
    }
}

/// How far one control is from another in a direction, if it lies that way at all.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.center() - from.center();
    let reach = from.half_size() + to.half_size();
    let across = direction.perp().abs();
    let ahead = offset.dot(direction) - reach.dot(direction.abs());
    let aside = (offset.abs() - reach).dot(across);
    let in_line = direction.y != 0.0 || aside < 0.0;
    (ahead > -2.0 && in_line).then(|| ahead + 0.02 * offset.abs().dot(across))
}
