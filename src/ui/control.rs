//! Something that can be pressed, described once for the screen and for screen readers.

use bevy::prelude::*;
use mancala_art::Glyph;
use mancala_rules::Pit;

use super::{Action, Open, action::ActionEvent, menus::Screen};

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    /// What follows its first line is small print.
    pub label: String,
    pub icon: Option<Glyph>,
    /// Its icon says it all, so a row of buttons leaves its label out.
    pub is_icon_only: bool,
    /// What a screen reader says, where the label alone would not do.
    pub spoken: Option<String>,
    pub enabled: bool,
    pub kind: Kind,
    /// What has been typed into a [`Kind::Field`].
    pub typed: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Button,
    /// The one that most players want next. It takes the focus when its page opens.
    Primary,
    /// One of several, and whether it is the chosen one.
    Option(bool),
    /// On or off.
    Switch(bool),
    /// A line of text, which shows its label while it is empty. Typing triggers
    /// [`Typed`](super::Typed).
    Field {
        most_chars: usize,
    },
    Pit(Pit),
}

impl Control {
    pub fn new(label: impl Into<String>, event: impl ActionEvent) -> Self {
        Self::with_action(label, Action::new(event))
    }

    pub fn with_action(label: impl Into<String>, action: Action) -> Self {
        Self {
            action,
            label: label.into(),
            icon: None,
            is_icon_only: false,
            spoken: None,
            enabled: true,
            kind: Kind::Button,
            typed: String::new(),
        }
    }

    pub fn opens(label: impl Into<String>, screen: impl Screen) -> Self {
        Self::new(label, Open(screen))
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn with_icon(self, icon: Glyph) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn icon_only(self, icon: Glyph) -> Self {
        Self { is_icon_only: true, ..self.with_icon(icon) }
    }

    pub fn holding(self, typed: &str, most_chars: usize) -> Self {
        Self { kind: Kind::Field { most_chars }, typed: typed.into(), ..self }
    }

    pub fn primary(self) -> Self {
        self.of_kind(Kind::Primary)
    }

    pub fn primary_if(self, primary: bool) -> Self {
        if primary { self.primary() } else { self }
    }

    pub fn chosen_if(self, chosen: bool) -> Self {
        self.of_kind(Kind::Option(chosen))
    }

    pub fn switched(self, on: bool) -> Self {
        self.of_kind(Kind::Switch(on))
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn spoken_as(self, spoken: impl Into<String>) -> Self {
        Self { spoken: Some(spoken.into()), ..self }
    }

    /// Gives the label a second line.
    pub fn with_second_line(self, words: mancala_text::Words, second_line: String) -> Self {
        let label = format!("{}\n{second_line}", self.label);
        Self { spoken: Some(words.sentences([self.label, second_line])), label, ..self }
    }

    /// What a screen reader calls it.
    pub fn name(&self) -> &str {
        self.spoken.as_deref().unwrap_or(&self.label)
    }

    /// A pit answers a press even when it cannot be played, to say why.
    pub fn answers(&self) -> bool {
        self.enabled || self.pit().is_some()
    }

    pub fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }

    pub fn is_chosen(&self) -> bool {
        self.kind == Kind::Option(true)
    }

    pub fn pit(&self) -> Option<Pit> {
        if let Kind::Pit(pit) = self.kind { Some(pit) } else { None }
    }
}
