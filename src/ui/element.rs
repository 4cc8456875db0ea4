//! A tree of nodes as it should be, and the least change that makes the entities match it.
//!
//! Entities last for as long as they are described, so the focus, a scroll position, a text cursor
//! or an animation can live on them.

use std::{
    any::TypeId,
    hash::{BuildHasher, Hash},
};

use bevy::{
    ecs::{component::Mutable, entity::EntityHashSet},
    platform::hash::FixedHasher,
    prelude::*,
};

use super::{Action, Control, Entrance, Leaving};

/// One entity and all that it holds.
#[derive(Default)]
pub struct Element {
    kind: Kind,
    /// A control keeps its entity wherever in the tree it moves to.
    action: Option<Action>,
    /// Each is told whether the entity is new.
    updates: Vec<Box<dyn FnOnce(&mut EntityWorldMut, bool) + Send>>,
    children: Vec<Element>,
}

/// A hash of an element's keys and the types of its components. An element takes over the first
/// of its old siblings that is of its kind, so nothing ever has to be removed from an entity.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Kind(u64);

/// Lets an element start from a bare [`Node`]: `row(8.0).with(BackgroundColor(red))`.
pub trait Build: Into<Element> {
    /// Gives it a new entity whenever the key changes.
    fn keyed(self, key: impl Hash) -> Element {
        let element = self.into();
        Element { kind: Kind(FixedHasher.hash_one((element.kind.0, key))), ..element }
    }

    fn with<C: Component<Mutability = Mutable> + PartialEq>(self, component: C) -> Element {
        self.updated_by(|entity, _| match entity.get_mut::<C>() {
            Some(mut old) => _ = old.set_if_neq(component),
            None => _ = entity.insert(component),
        })
    }

    /// What it starts with. From then on these components are left to their own systems.
    fn once(self, bundle: impl Bundle) -> Element {
        self.updated_by(|entity, is_new| {
            if is_new {
                entity.insert(bundle);
            }
        })
    }

    fn updated_by<F: FnOnce(&mut EntityWorldMut, bool) + Send + 'static>(self, f: F) -> Element {
        let mut element = self.keyed(TypeId::of::<F>());
        element.updates.push(Box::new(f));
        element
    }

    fn control(self, control: &Control) -> Element {
        Element { action: Some(control.action.clone()), ..self.with(control.clone()) }
    }

    fn child(self, child: impl Into<Element>) -> Element {
        self.children([child])
    }

    fn children(self, children: impl IntoIterator<Item: Into<Element>>) -> Element {
        let mut element = self.into();
        element.children.extend(children.into_iter().map(Into::into));
        element
    }
}

impl Build for Element {}
impl Build for Node {}

impl From<Node> for Element {
    fn from(node: Node) -> Self {
        Self::default().with(node)
    }
}

/// A command that makes these the children of `root`.
pub(super) fn replace(root: Entity, elements: Vec<Element>) -> impl Command {
    move |world: &mut World| {
        let mut unclaimed = EntityHashSet::new();
        collect_descendants(world, root, &mut unclaimed);
        let tops = children_of(world, root).to_vec();
        let mut tree = Tree { world, unclaimed };
        tree.set_children(root, elements);
        let Tree { world, mut unclaimed } = tree;
        let layer = world.get::<GlobalZIndex>(root).map_or(0, |layer| layer.0);
        for entity in tops {
            if unclaimed.contains(&entity) && world.get::<Entrance>(entity).is_some() {
                let mut kept = EntityHashSet::from([entity]);
                collect_descendants(world, entity, &mut kept);
                unclaimed -= &kept;
                world.entity_mut(entity).insert((Leaving, GlobalZIndex(layer + 1)));
            }
        }
        for entity in unclaimed {
            _ = world.try_despawn(entity);
        }
    }
}

/// A command that spawns one more child of `root`.
pub(super) fn append(root: Entity, element: Element) -> impl Command {
    move |world: &mut World| _ = Tree { world, unclaimed: default() }.build(root, &[], element)
}

fn children_of(world: &World, parent: Entity) -> &[Entity] {
    world.get::<Children>(parent).map_or(&[], |children| children)
}

fn collect_descendants(world: &World, parent: Entity, found: &mut EntityHashSet) {
    for &child in children_of(world, parent) {
        found.insert(child);
        collect_descendants(world, child, found);
    }
}

struct Tree<'w> {
    world: &'w mut World,
    /// The old entities that no element has taken over yet.
    unclaimed: EntityHashSet,
}

impl Tree<'_> {
    fn set_children(&mut self, parent: Entity, elements: Vec<Element>) {
        let old = children_of(self.world, parent).to_vec();
        let new = Vec::from_iter(elements.into_iter().map(|it| self.build(parent, &old, it)));
        if children_of(self.world, parent) != new {
            self.world.entity_mut(parent).replace_children(&new);
        }
    }

    fn build(&mut self, parent: Entity, siblings: &[Entity], element: Element) -> Entity {
        let old = self.find(siblings, &element);
        let id = old.unwrap_or_else(|| self.world.spawn(element.kind).id());
        self.unclaimed.remove(&id);
        let mut entity = self.world.entity_mut(id);
        if entity.get() != Some(&ChildOf(parent)) {
            entity.insert(ChildOf(parent));
        }
        element.updates.into_iter().for_each(|update| update(&mut entity, old.is_none()));
        self.set_children(id, element.children);
        id
    }

    fn find(&self, siblings: &[Entity], element: &Element) -> Option<Entity> {
        let matches = |&entity: &Entity| {
            self.unclaimed.contains(&entity)
                && self.world.get(entity) == Some(&element.kind)
                && self.world.get::<Control>(entity).map(|it| &it.action) == element.action.as_ref()
        };
        let elsewhere = element.action.iter().flat_map(|_| &self.unclaimed);
        siblings.iter().chain(elsewhere).copied().find(matches)
    }
}
