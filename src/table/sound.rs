//! Plays the synthesized sounds.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    platform::collections::HashMap,
    prelude::*,
};
use mancala_art::{SAMPLE_RATE, Sound, synthesize};
use mancala_rules::Look;

use super::ActiveMatch;
use crate::settings::{SettingChange, SettingChanged, Settings};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
    } else {
        app.init_asset::<Clip>();
    }
    app.init_resource::<Voices>().add_observer(play).add_observer(sample_the_volume);
}

const VARIANTS: u32 = 8;
/// Older voices are cut off. With no sound device none ever finishes, so this also bounds them.
const MOST_VOICES: usize = 12;
/// A hurried relay drops seeds faster than the ear can enjoy.
const SHORTEST_REPEAT: Duration = Duration::from_millis(45);

#[derive(Event)]
pub struct PlaySound(pub Sound);

#[derive(Asset, TypePath)]
pub struct Clip(Arc<[f32]>);

#[derive(Resource, Default)]
struct Voices {
    clips: HashMap<(Sound, Look, u32), Handle<Clip>>,
    playing: VecDeque<Entity>,
    last_heard: HashMap<Sound, Duration>,
    variant: u32,
}

fn play(
    request: On<PlaySound>,
    mut commands: Commands,
    mut voices: ResMut<Voices>,
    mut clips: ResMut<Assets<Clip>>,
    active: Res<ActiveMatch>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (sound, look, now) = (request.0, active.rules().look, time.elapsed());
    let too_soon = voices.last_heard.get(&sound).is_some_and(|&then| now - then < SHORTEST_REPEAT);
    if settings.volume == 0 || too_soon {
        return;
    }
    voices.last_heard.insert(sound, now);
    // Any variant but the one just heard.
    let variant = (voices.variant + rand::random_range(1..VARIANTS)) % VARIANTS;
    voices.variant = variant;
    let clip = voices
        .clips
        .entry((sound, look, variant))
        .or_insert_with(|| clips.add(Clip(synthesize(sound, look, variant).into())))
        .clone();

    if voices.playing.len() == MOST_VOICES
        && let Some(oldest) = voices.playing.pop_front()
    {
        commands.entity(oldest).try_despawn();
    }
    // Squared, so that equal steps of the setting sound roughly equal.
    let volume = Volume::Linear((f32::from(settings.volume) / 100.0).powi(2));
    let voice = commands.spawn((AudioPlayer(clip), PlaybackSettings::ONCE.with_volume(volume)));
    voices.playing.push_back(voice.id());
}

fn sample_the_volume(change: On<SettingChanged>, mut commands: Commands) {
    if matches!(change.0, SettingChange::Volume(_)) {
        commands.trigger(PlaySound(Sound::OnWood));
    }
}

impl Decodable for Clip {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples { all: self.0.clone(), played: 0 }
    }
}

pub struct Samples {
    all: Arc<[f32]>,
    played: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.all.get(self.played - 1).copied()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
