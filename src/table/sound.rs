//! Plays the synthesized sounds.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Volume},
    platform::collections::HashMap,
    prelude::*,
};
use mancala_art::{SAMPLE_RATE, Sound, synthesize};
use mancala_rules::Style;
use rodio::buffer::SamplesBuffer;

use super::ActiveMatch;
use crate::settings::{SettingChange, SettingChanged, Settings};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
    } else {
        app.init_asset::<Clip>();
    }
    app.add_observer(play).add_observer(sample_the_volume);
}

const VARIANTS: u32 = 8;
/// Older voices are cut off. With no sound device none ever finishes, so this also bounds them.
const MOST_VOICES: usize = 12;
/// A hurried relay drops seeds faster than the ear can enjoy.
const SHORTEST_REPEAT: Duration = Duration::from_millis(45);

/// A sound and its step: its place in a chain, or the size of a capture.
#[derive(Event)]
pub struct PlaySound(pub Sound, pub u8);

impl PlaySound {
    pub fn plain(sound: Sound) -> Self {
        Self(sound, 0)
    }
}

#[derive(Asset, TypePath)]
struct Clip(SamplesBuffer);

impl Decodable for Clip {
    type Decoder = SamplesBuffer;

    fn decoder(&self) -> SamplesBuffer {
        self.0.clone()
    }
}

/// The clips that have been synthesized, and the variant that was heard last.
#[derive(Default)]
struct Heard {
    clips: HashMap<(Sound, Style, u32, u8), Handle<Clip>>,
    variant: u32,
}

/// A sound that is playing. Bevy despawns it at its end.
#[derive(Component)]
struct Voice {
    sound: Sound,
    since: Duration,
}

fn play(
    request: On<PlaySound>,
    mut commands: Commands,
    mut heard: Local<Heard>,
    mut clips: ResMut<Assets<Clip>>,
    voices: Query<(Entity, &Voice)>,
    active: Res<ActiveMatch>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (sound, style, now) = (request.0, active.rules().style(), time.elapsed());
    let too_soon =
        voices.iter().any(|(_, it)| it.sound == sound && now - it.since < SHORTEST_REPEAT);
    if settings.volume == 0 || too_soon {
        return;
    }
    // A seed's click is over soonest, and a tune that is cut short would be heard to be.
    let is_tune = |voice: &Voice| !matches!(voice.sound, Sound::OnWood | Sound::OnSeeds);
    if voices.count() >= MOST_VOICES
        && let Some((oldest, _)) = voices.iter().min_by_key(|(_, it)| (is_tune(it), it.since))
    {
        commands.entity(oldest).try_despawn();
    }
    // Any variant but the one just heard.
    heard.variant = (heard.variant + rand::random_range(1..VARIANTS)) % VARIANTS;
    let (variant, step) = (heard.variant, sound.steps(request.1));
    let clip = heard.clips.entry((sound, style, variant, step)).or_insert_with(|| {
        let (samples, rate) = (synthesize(sound, style, variant, step), SAMPLE_RATE.try_into());
        clips.add(Clip(SamplesBuffer::new(ChannelCount::MIN, rate.expect("it is not 0"), samples)))
    });
    let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(settings.loudness()));
    commands.spawn((Voice { sound, since: now }, AudioPlayer(clip.clone()), playback));
}

fn sample_the_volume(change: On<SettingChanged>, mut commands: Commands) {
    if matches!(change.0, SettingChange::Volume(_)) {
        commands.trigger(PlaySound::plain(Sound::OnWood));
    }
}
