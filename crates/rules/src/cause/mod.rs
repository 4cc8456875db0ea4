//! Why something was refused, as data that can be worded in any language.

mod english;
mod templates;

/// An error that can give its cause as data.
pub trait Explain {
    /// What went wrong.
    fn explain(&self) -> Cause;
}

/// A message's id, and its arguments by name.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Detail)>,
}

/// An argument of a [`Cause`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A number, a name or quoted input, which is the same in every language.
    Value(String),
    /// Another message.
    Cause(Cause),
}

impl Cause {
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, Detail::Value(value.to_string())));
        self
    }

    /// Adds text in quotes, with anything that cannot be shown escaped.
    pub fn quoting(self, name: &'static str, text: &str) -> Self {
        self.with(name, format!("{text:?}"))
    }

    pub(crate) fn with_part(mut self, name: &'static str, part: Self) -> Self {
        self.arguments.push((name, Detail::Cause(part)));
        self
    }

    pub(crate) fn because(self, cause: &impl Explain) -> Self {
        self.with_part("cause", cause.explain())
    }

    pub(crate) fn with_side(self, name: &'static str, side: crate::Side) -> Self {
        self.with_part(name, Self::new(["cause-south", "cause-north"][side.index()]))
    }
}

impl Explain for Cause {
    fn explain(&self) -> Cause {
        self.clone()
    }
}
