//! The controls that are within reach, and where they are, in the window's logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::Activate};

use super::{Action, Control, Layout, canvas::Roots, view::BoardView};
use crate::frame::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InReach>()
        .add_observer(activate)
        .add_systems(Update, find_those_in_reach.after(Step::Draw).before(Step::Polish));
}

/// A node that hides what lies under it from the pointer.
#[derive(Component, Default, PartialEq)]
pub struct Panel {
    /// Nothing under it can be reached in any other way either.
    pub is_modal: bool,
    /// What a press on it does at once.
    pub press: Option<Action>,
}

/// A control that works like a slider.
#[derive(Component, PartialEq)]
pub struct Scrubber {
    /// What pointing at each part of it does, from left to right.
    pub stops: Vec<Action>,
    pub current: usize,
    /// What the left and right arrows do.
    pub steps: [Option<Action>; 2],
}

/// The controls and panels over the topmost modal panel, from the bottom up.
#[derive(Resource, Default, PartialEq)]
pub(super) struct InReach(pub Vec<Entity>);

pub(super) fn find_those_in_reach(
    roots: Res<Roots>,
    children: Query<&Children>,
    solids: Query<(Entity, Option<&Panel>), Or<(With<Control>, With<Panel>)>>,
    mut in_reach: ResMut<InReach>,
) {
    let nodes = roots.0.iter().flat_map(|&root| children.iter_descendants_depth_first(root));
    let mut found = Vec::new();
    for (entity, panel) in solids.iter_many(nodes) {
        if panel.is_some_and(|panel| panel.is_modal) {
            found.clear();
        }
        found.push(entity);
    }
    in_reach.set_if_neq(InReach(found));
}

/// A press by an assistive tool, which may be on any control at any time.
fn activate(activate: On<Activate>, controls: Controls, mut actions: MessageWriter<Action>) {
    actions.write_batch(controls.effect_of(activate.entity));
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    in_reach: Res<'w, InReach>,
    layout: Res<'w, Layout>,
    pub board: Res<'w, BoardView>,
    controls: Query<'w, 's, (Entity, &'static Control)>,
    panels: Query<'w, 's, (Entity, &'static Panel, &'static InheritedVisibility)>,
    scrubbers: Query<'w, 's, (Entity, &'static Scrubber)>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, &'static CalculatedClip>,
}

impl Controls<'_, '_> {
    /// In Tab order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (Entity, &Control)> {
        self.controls.iter_many(&self.in_reach.0)
    }

    pub fn enabled(&self) -> impl DoubleEndedIterator<Item = (Entity, &Control)> {
        self.all().filter(|(_, control)| control.enabled)
    }

    pub fn get(&self, entity: Entity) -> Option<&Control> {
        self.controls.get(entity).ok().filter(|_| self.in_reach.0.contains(&entity)).map(|it| it.1)
    }

    pub fn find(&self, action: &Action) -> Option<Entity> {
        self.all().find(|(_, control)| control.action == *action).map(|(entity, _)| entity)
    }

    /// What pressing a control asks for. A press on the board in mid-move skips.
    pub fn effect_of(&self, entity: Entity) -> Option<Action> {
        let control = self.get(entity)?;
        match control.pit() {
            Some(_) if self.board.is_busy => self.board.skip.clone(),
            _ => control.answers().then(|| control.action.clone()),
        }
    }

    pub fn rect(&self, entity: Entity) -> Rect {
        self.places.get(entity).map_or(default(), |(node, at)| self.layout.rect_of(node, at))
    }

    /// The part that is not scrolled out of sight.
    pub fn visible_rect(&self, entity: Entity) -> Option<Rect> {
        let (rect, clip) = (self.rect(entity), self.clips.get(entity));
        let seen = clip.map_or(rect, |it| rect.intersect(self.layout.logical(it.clip)));
        (!seen.is_empty()).then_some(seen)
    }

    /// The topmost control or panel at a point.
    fn topmost_at(&self, point: Vec2) -> Option<Entity> {
        let is_shown = |entity| !self.panels.get(entity).is_ok_and(|(.., shown)| !shown.get());
        let holds = |entity| self.visible_rect(entity).is_some_and(|rect| rect.contains(point));
        self.in_reach.0.iter().copied().rfind(|&entity| holds(entity) && is_shown(entity))
    }

    /// The control that a press at this point would reach.
    pub fn at(&self, point: Vec2) -> Option<(Entity, &Control)> {
        self.controls.get(self.topmost_at(point)?).ok().filter(|(_, control)| control.answers())
    }

    /// What a press here does as it goes down, if anything.
    pub fn instant_action_at(&self, point: Vec2) -> Option<Action> {
        let Some(entity) = self.topmost_at(point) else { return self.board.skip.clone() };
        match self.panels.get(entity) {
            Ok((_, panel, _)) => panel.press.clone(),
            Err(_) => self.get(entity)?.pit().and(self.board.skip.clone()),
        }
    }

    pub fn scrubber(&self) -> Option<(Entity, &Scrubber)> {
        self.scrubbers.iter_many(&self.in_reach.0).next()
    }

    /// The action of the scrubber's stop that lies level with a point, unless it is there already.
    pub fn stop_at(&self, point: Vec2) -> Option<Action> {
        let (entity, Scrubber { stops, current, .. }) = self.scrubber()?;
        let track = self.rect(entity).inflate(-Scrubber::INSET * self.layout.scale);
        let along = (point.x - track.min.x) / track.width();
        let index = ((along * stops.len() as f32) as usize).min(stops.len() - 1);
        (index != *current).then(|| stops[index].clone())
    }
}

impl Scrubber {
    /// The room left and right of its stops, in UI pixels.
    pub const INSET: f32 = 10.0;
}
