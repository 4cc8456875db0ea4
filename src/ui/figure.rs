//! A part of a page that its screen draws itself.

use std::{any::Any, sync::Arc};

use super::{Element, draw::Frame};

/// Plain data that knows its own look. It is drawn again whenever it differs from the last frame's.
pub trait Draw: PartialEq + Send + Sync + 'static {
    fn draw(&self, frame: Frame) -> Element;
}

#[derive(Clone)]
pub struct Figure(Arc<dyn AnyDraw>);

trait AnyDraw: Any + Send + Sync {
    fn element(&self, frame: Frame) -> Element;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<D: Draw> AnyDraw for D {
    fn element(&self, frame: Frame) -> Element {
        self.draw(frame)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Figure {
    pub fn new(data: impl Draw) -> Self {
        Self(Arc::new(data))
    }

    pub fn draw(&self, frame: Frame) -> Element {
        self.0.element(frame)
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}
