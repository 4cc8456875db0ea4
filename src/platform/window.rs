//! The parts of Bevy that the game uses, set up as both platforms want them.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite_render::SpriteRenderPlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets::{ScrollAreaPlugin, ScrollbarPlugin},
    winit::WinitPlugin,
};

/// In logical pixels.
pub const SMALLEST_WINDOW: UVec2 = UVec2::splat(320);

pub(super) const TITLE: &str = "Mancala";

/// In the order of `DefaultPlugins`, which would put even a disabled plugin in the download.
/// `Text2d` and the other widgets do nothing until their plugins are added here. Pipelined
/// rendering is left out: on so small a scene it gains nothing, and delays every answer to input.
pub fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    let window = Window { title: TITLE.into(), name: Some("mancala".into()), ..window };
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin { level: Level::ERROR, ..default() })
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin)
        .add(SpriteRenderPlugin)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(AudioPlugin::default())
        .add(GilrsPlugin)
        .add(StatesPlugin)
        .add(ScrollAreaPlugin)
        .add(ScrollbarPlugin)
        .add_group(DefaultPickingPlugins);
    // In a page, text is typed into a real `<input>`.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins
        .add(bevy::app::TerminalCtrlCHandlerPlugin)
        .add(bevy::input_focus::InputDispatchPlugin)
        .add(bevy::ui_widgets::EditableTextInputPlugin);
    plugins
}
