//! What Bevy's [`ScrollArea`] lacks: scrolling by key and by finger. Lengths are logical pixels.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::MouseScrollUnit,
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui_widgets::{
        ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarDragState,
        ScrollbarThumb,
    },
};

use super::{Build, Element, Layout, Panel, Theme, draw::widgets::column};
use crate::{frame::Step, platform::Awake};

pub(super) fn plugin(app: &mut App) {
    // Picking serves only scroll areas, their bars and fields, so other nodes must not block it.
    app.insert_resource(UiPickingSettings { require_markers: true })
        .register_required_components::<Camera2d, UiPickingCamera>();
    let read_touchpads = scale_touchpads.after(PickingSystems::Input).before(PickingSystems::Hover);
    app.add_systems(PreUpdate, read_touchpads)
        .add_systems(PreUpdate, bring_into_sight)
        .add_systems(Update, (stay_in_range, show_bars).chain().in_set(Step::Polish));
}

/// A node that is scrolled to when it appears.
#[derive(Component)]
pub struct InSight;

/// It runs in the frame after that, when the node has been laid out.
fn bring_into_sight(mut commands: Commands, nodes: Query<Entity, Added<InSight>>) {
    nodes.iter().for_each(|entity| commands.trigger(ScrollIntoView { entity }));
}

/// `content` in an area that scrolls, with a bar at its edge. A new `key` starts it at the top.
pub fn scroll_area(content: Element, key: &str, theme: Theme) -> Element {
    let area = Node {
        overflow: Overflow::scroll_y(),
        // Room for the focus ring of a control at the very edge.
        overflow_clip_margin: OverflowClipMargin::padding_box().with_margin(3.0),
        min_height: px(0),
        ..column(0.0)
    };
    let track = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(12),
        height: percent(100),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, border: UiRect::all(px(4)) };
    let thumb = Element::default().once((thumb, Pickable::default()));
    let bar = track.once((Panel::default(), Pickable::default(), Visibility::Hidden)).updated_by(
        |bar, _| {
            let siblings = bar.get::<ChildOf>().and_then(|it| bar.world().get::<Children>(it.0));
            let area = siblings.expect("it lies beside its area")[0];
            bar.insert(Scrollbar::new(area, ControlOrientation::Vertical, 32.0));
        },
    );
    Node { min_height: px(0), flex_grow: 1.0, ..column(0.0) }
        .keyed(key)
        .child(area.once((ScrollArea, Pickable::default())).child(content))
        .child(bar.child(thumb.with(BackgroundColor(theme.palette.disabled))))
}

/// Bevy takes a touchpad's pixels for UI pixels, but they are the screen's own.
fn scale_touchpads(mut inputs: MessageMutator<PointerInput>, layout: Res<Layout>) {
    for input in inputs.read() {
        if let PointerAction::Scroll { unit: MouseScrollUnit::Pixel, y, .. } = &mut input.action {
            *y /= layout.density;
        }
    }
}

/// How far an area can scroll, in UI pixels.
fn range_of(area: &ComputedNode) -> f32 {
    let range = (area.content_size.y - area.size.y) * area.inverse_scale_factor;
    // Rounding can leave content a pixel over.
    if range > 1.5 { range } else { 0.0 }
}

/// Bevy keeps a position that a resize has put out of range, and scrolls the focus into sight from it.
fn stay_in_range(areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>) {
    for (area, mut position) in areas {
        if position.y > range_of(area) {
            position.y = range_of(area);
        }
    }
}

fn show_bars(
    bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<(&ComputedNode, Ref<ScrollPosition>)>,
    mut awake: ResMut<Awake>,
) -> Result {
    for (bar, mut visibility) in bars {
        let (area, position) = areas.get(bar.target)?;
        let shown = if range_of(area) > 0.0 { Visibility::Inherited } else { Visibility::Hidden };
        if visibility.set_if_neq(shown) || position.is_changed() {
            awake.stay();
        }
    }
    Ok(())
}

type Area =
    (Entity, &'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform);

#[derive(SystemParam)]
pub struct Scrolling<'w, 's> {
    layout: Res<'w, Layout>,
    areas: Query<'w, 's, Area, With<ScrollArea>>,
    thumbs: Query<'w, 's, &'static ScrollbarDragState>,
    parents: Query<'w, 's, &'static ChildOf>,
}

/// The part of the open page that scrolls.
#[derive(Clone, Copy, Default)]
struct Viewport {
    rect: Rect,
    /// How far it is scrolled, and how far it can be.
    offset: f32,
    range: f32,
}

impl Scrolling<'_, '_> {
    fn viewport(&self) -> Viewport {
        let Ok((_, position, node, at)) = self.areas.single() else { return default() };
        let range = range_of(node) * self.layout.scale;
        let offset = (position.y * self.layout.scale).min(range);
        Viewport { rect: self.layout.rect_of(node, at), offset, range }
    }

    fn holds(&self, entity: Entity) -> bool {
        self.parents.iter_ancestors(entity).any(|it| self.areas.contains(it))
    }

    pub(super) fn width(&self) -> f32 {
        self.viewport().rect.width()
    }

    /// Whether a drag that began at this point should pull the page along.
    pub fn can_pull_at(&self, point: Vec2) -> bool {
        let page = self.viewport();
        page.range > 0.0 && page.rect.contains(point) && !self.thumbs.iter().any(|it| it.dragging)
    }

    /// Tells whether there was anywhere to scroll to.
    pub fn by_pixels(&mut self, pixels: f32) -> bool {
        let Viewport { offset, range, .. } = self.viewport();
        let wanted = (offset + pixels).clamp(0.0, range);
        for (_, mut position, ..) in &mut self.areas {
            position.y = wanted / self.layout.scale;
        }
        (wanted - offset).abs() > 0.5
    }

    pub fn by_screens(&mut self, screens: f32) -> bool {
        self.by_pixels(screens * self.viewport().rect.height().max(1.0))
    }

    /// Whether a node scrolls, and lies within half a screen of what is in sight.
    pub(super) fn is_near(&self, entity: Entity, rect: Rect) -> bool {
        let page = self.viewport().rect;
        self.holds(entity) && !page.inflate(page.height() / 2.0).intersect(rect).is_empty()
    }

    /// Where a node would lie if the page were long enough to show all that it holds. So what is
    /// scrolled out of sight still comes between the tabs and the footer.
    pub(super) fn unscrolled(&self, entity: Entity, rect: Rect) -> Rect {
        let page = self.viewport();
        let shift = match rect.center().y > page.rect.center().y {
            _ if self.holds(entity) => page.offset,
            true => page.range,
            false => 0.0,
        };
        Rect::from_center_size(rect.center() + Vec2::Y * shift, rect.size())
    }
}
