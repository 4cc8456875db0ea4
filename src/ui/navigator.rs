//! Finds controls on screen, moves the focus between them, and scrolls the open page.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{
    Focus,
    draw::{Banner, Behind, Panel, Scroller, Widget, rect_of},
    view::{Graph, View},
};
use crate::{
    action::Action,
    board::Layout,
    learn::ReviewAction,
    play::{PlayAction, Turn},
};

/// An arrow key scrolls this much of a screen when there is no control to go to.
const ARROW_SCROLL: f32 = 0.3;
const PAGE_SCROLL: f32 = 0.85;

/// Points and rectangles here are in the window's logical pixels.
#[derive(SystemParam)]
pub struct Navigator<'w, 's> {
    pub focus: ResMut<'w, Focus>,
    view: View<'w>,
    layout: Res<'w, Layout>,
    turn: Res<'w, State<Turn>>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    widgets: Query<
        'w,
        's,
        (
            &'static Widget,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            Has<Behind>,
        ),
    >,
    panels: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Has<Banner>),
        With<Panel>,
    >,
    scroller: Query<
        'w,
        's,
        (&'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform),
        With<Scroller>,
    >,
}

/// A widget that is within reach.
#[derive(Clone, Copy)]
struct Placed {
    action: Action,
    rect: Rect,
    /// The part that is not scrolled out of sight.
    seen: Rect,
    scrolls: bool,
    on_table: bool,
}

impl Navigator<'_, '_> {
    fn logical(&self, physical: Rect) -> Rect {
        let scale = self.window.scale_factor();
        Rect { min: physical.min / scale, max: physical.max / scale }
    }

    fn placed(&self) -> impl Iterator<Item = Placed> {
        let modal = self.view.is_modal();
        self.widgets.iter().filter(move |(.., behind)| !(modal && *behind)).map(
            |(widget, node, transform, clip, on_table)| {
                let rect = rect_of(node, transform);
                let seen = clip.map_or(rect, |clip| rect.intersect(clip.clip));
                let (rect, seen) = (self.logical(rect), self.logical(seen));
                Placed { action: widget.action, rect, seen, scrolls: clip.is_some(), on_table }
            },
        )
    }

    fn find(&self, action: Action) -> Option<Placed> {
        self.placed().find(|placed| placed.action == action)
    }

    /// The part of a control that can be pressed.
    pub fn visible_rect(&self, action: Action) -> Option<Rect> {
        self.find(action).map(|placed| placed.seen).filter(|seen| !seen.is_empty())
    }

    /// For each panel at a point, whether it is the banner.
    fn panels_at(&self, point: Vec2) -> impl Iterator<Item = bool> {
        let holds = move |node, at| self.logical(rect_of(node, at)).contains(point);
        self.panels.iter().filter(move |&(node, at, _)| holds(node, at)).map(|(.., banner)| banner)
    }

    pub fn is_over_dialog(&self, point: Vec2) -> bool {
        self.panels_at(point).next().is_some()
    }

    pub fn control_at(&self, point: Vec2) -> Option<Action> {
        if self.panels_at(point).any(|banner| banner) {
            return Some(Action::DismissNotices);
        }
        let covered = self.is_over_dialog(point);
        self.placed()
            .filter(|it| {
                !it.seen.is_empty() && it.seen.contains(point) && !(covered && it.on_table)
            })
            .last()
            .map(|placed| placed.action)
            // A pit answers even when it cannot be played, to say why.
            .filter(|&action| action.pit().is_some() || self.is_enabled(action))
    }

    /// The jump to the graph's bar that lies level with a point, unless that one is on show.
    pub fn jump_at(&self, point: Vec2) -> Option<Action> {
        let graph = self.view.aside.graph()?;
        let plot = self.layout.aside.inflate(-Graph::INSET);
        let along = (point.x / self.layout.scale - plot.min.x) / plot.width();
        let index = ((along * graph.bars.len() as f32) as usize).min(graph.bars.len() - 1);
        (index != graph.cursor).then(|| Action::Review(ReviewAction::Jump(graph.bars[index].moves)))
    }

    /// Whether left and right should step through a review, and not move the focus.
    pub fn steers_graph(&self) -> bool {
        let graph = self.view.aside.graph().filter(|_| !self.view.is_modal());
        graph.is_some_and(|it| !self.focus.visible || self.focus.action == Some(it.control.action))
    }

    pub fn is_enabled(&self, action: Action) -> bool {
        self.view.control(action).is_some_and(|control| control.enabled)
    }

    pub fn is_on_pit(&self) -> bool {
        self.focus.action.and_then(Action::pit).is_some()
    }

    /// A pointer's press takes the focus along, unseen.
    pub fn point_at(&mut self, action: Option<Action>) {
        let action = action.filter(|&action| self.is_enabled(action)).or(self.focus.action);
        self.focus.set_if_neq(Focus { action, visible: false });
    }

    /// Shows the focus, and tells whether it was hidden until now.
    fn reveal(&mut self) -> bool {
        let hidden = !self.focus.visible;
        if hidden {
            self.go_to(None);
        }
        hidden
    }

    /// The focused control's action. A pit is never sown before its focus has been seen.
    pub fn press(&mut self) -> Option<Action> {
        let blind = self.reveal() && self.is_on_pit();
        self.focus.action.filter(|&action| !blind && self.is_enabled(action))
    }

    /// What an assistive tool's press on a control asks for.
    pub fn press_from_outside(&self, is_it: impl Fn(Action) -> bool) -> Option<Action> {
        match self.actions().find(|&action| is_it(action))? {
            action if action.pit().is_none() => Some(action).filter(|&it| self.is_enabled(it)),
            // As with a pointer, a press on the board in mid-move skips.
            _ if self.turn.is_busy() => Some(Action::Play(PlayAction::Skip)),
            sow => Some(sow),
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.view.controls().map(|control| control.action)
    }

    pub fn tab(&mut self, backwards: bool) {
        if !self.reveal() {
            self.cycle(backwards, |_| true);
        }
    }

    /// Goes to the next enabled control of a sort, in Tab order and round again.
    fn cycle(&mut self, backwards: bool, of_the_sort: impl Fn(Action) -> bool) {
        let mut order: Vec<_> = self.view.controls().collect();
        if backwards {
            order.reverse();
        }
        let here = order.iter().position(|control| Some(control.action) == self.focus.action);
        order.rotate_left(here.map_or(0, |here| here + 1));
        let next = order.iter().find(|control| control.enabled && of_the_sort(control.action));
        self.go_to(next.map(|control| control.action));
    }

    /// Moves the focus one control up, down, left or right.
    pub fn step(&mut self, direction: Vec2) {
        if self.reveal() {
            return;
        }
        if let Some(pit) = self.focus.action.and_then(Action::pit) {
            let forwards = (self.layout.along(pit.side()) * Vec2::new(1.0, -1.0)).dot(direction);
            if forwards != 0.0 {
                return self.cycle(forwards < 0.0, |action| action.pit().is_some());
            }
        }
        let Some(from) = self.focus.action.and_then(|action| self.find(action)) else { return };
        let next = self
            .placed()
            .filter(|to| self.is_enabled(to.action))
            .filter_map(|to| Some((to, distance(from, to, direction)?)))
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(to, _)| to);
        // Long text lies between controls, and the arrows must not leap over it.
        let gap = |to: Placed| (to.rect.center().y - from.rect.center().y).abs();
        let reads_on =
            next.is_none_or(|to| !to.scrolls || !from.scrolls && gap(to) > self.scroller_height());
        if !(reads_on && direction.y != 0.0 && self.scroll(direction.y * ARROW_SCROLL)) {
            self.go_to(next.map(|to| to.action).or_else(|| self.across_the_table()));
        }
    }

    /// Where an arrow leads when nothing lies its way: from the pits to the buttons, and back.
    fn across_the_table(&self) -> Option<Action> {
        let mut enabled = self.actions().filter(|&action| self.is_enabled(action));
        enabled.find(|action| action.pit().is_some() != self.is_on_pit())
    }

    /// Shows the focus, on another control if one is given, and scrolls it into sight.
    pub fn go_to(&mut self, action: Option<Action>) {
        let action = action.or(self.focus.action);
        if !self.focus.set_if_neq(Focus { action, visible: true }) {
            return;
        }
        if let Some(placed) = action.and_then(|action| self.find(action)).filter(|it| it.scrolls)
            && let Some(window) = self.scroller_rect()
        {
            let margin = placed.rect.height().min(window.height() - placed.rect.height()) / 2.0;
            let above = (placed.rect.min.y - margin - window.min.y).min(0.0);
            let below = (placed.rect.max.y + margin - window.max.y).max(0.0);
            if placed.seen != placed.rect {
                self.scroll_by(above + below);
            }
        }
    }

    fn scroller_rect(&self) -> Option<Rect> {
        self.scroller.iter().next().map(|(_, node, at)| self.logical(rect_of(node, at)))
    }

    fn scroller_height(&self) -> f32 {
        self.scroller_rect().map_or(0.0, |rect| rect.height())
    }

    pub fn can_scroll_at(&self, point: Vec2) -> bool {
        let overflows = self.scroller.iter().any(|(_, node, _)| Scroller::range(node) > 0.0);
        overflows && self.scroller_rect().is_some_and(|rect| rect.contains(point))
    }

    pub fn scroll_screens(&mut self, screens: f32) {
        self.scroll(screens * PAGE_SCROLL);
    }

    fn scroll(&mut self, screens: f32) -> bool {
        self.scroll_by(screens * self.scroller_height())
    }

    /// Tells whether there was anywhere to scroll to.
    pub fn scroll_by(&mut self, pixels: f32) -> bool {
        let Some((mut position, node, _)) = self.scroller.iter_mut().next() else { return false };
        let range = Scroller::range(node);
        let before = position.y.min(range);
        position.y = (before + pixels / self.layout.scale).clamp(0.0, range);
        (position.y - before).abs() > 0.5
    }
}

/// How far one control is from another in a direction, if it lies that way at all.
fn distance(from: Placed, to: Placed, direction: Vec2) -> Option<f32> {
    let offset = to.rect.center() - from.rect.center();
    let reach = from.rect.half_size() + to.rect.half_size();
    let across = direction.perp().abs();
    let ahead = offset.dot(direction) - reach.dot(direction.abs());
    let aside = (offset.abs() - reach).dot(across);
    // What is scrolled out of sight still comes before the footer under it.
    let leaves_list = if from.scrolls && !to.scrolls { 1e4 } else { 0.0 };
    let in_line = direction.y != 0.0 || aside < 0.0;
    (ahead > -2.0 && in_line).then(|| ahead + 0.02 * offset.abs().dot(across) + leaves_list)
}
