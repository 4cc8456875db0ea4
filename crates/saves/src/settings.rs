//! The settings as they are stored: each with the time that it was chosen, so that two copies
//! merge setting by setting.

use std::collections::BTreeMap;

use mancala_referee::format::{self, Unusable, VERSION};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Preferences;

/// All that a window has chosen or has found in storage.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SettingsFile {
    version: u32,
    settings: Preferences,
    /// Milliseconds since 1970, by a setting's path. One that was never chosen has none.
    #[serde(default)]
    chosen_at: BTreeMap<String, u64>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { version: VERSION, settings: Preferences::default(), chosen_at: BTreeMap::new() }
    }
}

impl SettingsFile {
    pub(crate) fn to_save(&self) -> String {
        format::write(self)
    }

    pub(crate) fn from_save(text: &str) -> Result<Self, Unusable> {
        let mut file = Self { version: VERSION, ..format::read(text)? };
        let Preferences { usual_speed, volume, .. } = file.settings;
        if !Preferences::SPEEDS.contains(&usual_speed) {
            return Err(Unusable::damaged(format!("a speed of {usual_speed} is out of range")));
        } else if volume > 100 {
            return Err(Unusable::damaged(format!("a volume of {volume} is over 100")));
        }
        // The first release wrote no times, and nor does an editor. What differs from the usual was
        // chosen, before anything that has a time. The rest of a file with no times may have been.
        let (values, usual) = (values_of(&file.settings), values_of(&Preferences::default()));
        let has_times = !file.chosen_at.is_empty();
        for path in paths_in(&usual) {
            let differs = values.pointer(&path) != usual.pointer(&path);
            if differs || !has_times {
                file.chosen_at.entry(path).or_insert(differs.into());
            }
        }
        Ok(file)
    }

    /// Takes the setting at this JSON pointer from `chosen`.
    pub fn note_choice(&mut self, path: &str, chosen: &Preferences, now: u64) {
        let path = path.to_owned();
        self.settings = with(&self.settings, [&path], chosen);
        // The clock can be set back, but the latest choice must stand.
        let chosen_at = self.chosen_at.entry(path).or_default();
        *chosen_at = now.max(chosen_at.saturating_add(1));
    }

    /// What was never chosen stays as `in_force` has it, since the system may have a say in it.
    pub fn laid_over(&self, in_force: &Preferences) -> Preferences {
        with(in_force, self.chosen_at.keys(), &self.settings)
    }

    /// Each setting as it was last chosen.
    pub fn merge(&self, other: &Self) -> Self {
        let mut later = other.chosen_at.clone();
        later.retain(|path, at| self.chosen_at.get(path) < Some(&*at));
        let settings = with(&self.settings, later.keys(), &other.settings);
        let chosen_at = self.chosen_at.clone().into_iter().chain(later).collect();
        Self { version: VERSION, settings, chosen_at }
    }

    /// What a backup gets, if anything was chosen. The key that an invitation was answered with
    /// would get that seat's token again.
    pub(crate) fn without_secrets(mut self) -> Option<Self> {
        self.settings.joining = None;
        self.chosen_at.remove("/joining");
        (!self.chosen_at.is_empty()).then_some(self)
    }
}

fn values_of(settings: &Preferences) -> Value {
    serde_json::to_value(settings).expect("settings are plain values")
}

/// Each setting's place, as a JSON pointer. Each of the two names is a setting of its own.
fn paths_in(values: &Value) -> Vec<String> {
    let paths = |(name, value): (&String, &Value)| match value.as_array() {
        Some(items) => (0..items.len()).map(|index| format!("/{name}/{index}")).collect(),
        None => vec![format!("/{name}")],
    };
    values.as_object().into_iter().flatten().flat_map(paths).collect()
}

/// `settings`, with those at these paths as `other` has them.
fn with<'a>(
    settings: &Preferences,
    paths: impl IntoIterator<Item = &'a String>,
    other: &Preferences,
) -> Preferences {
    let (mut values, others) = (values_of(settings), values_of(other));
    for path in paths {
        if let Some((value, other)) = values.pointer_mut(path).zip(others.pointer(path)) {
            value.clone_from(other);
        }
    }
    serde_json::from_value(values).expect("each value has kept its type")
}
