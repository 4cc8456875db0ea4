//! Takes Bevy's 3D, mesh and tilemap plugins out of the game's module.
//!
//! Bevy's rendering plugins add these themselves, with no way to decline. The game draws only
//! sprites and UI, yet a browser would compile their systems at the start and run them every frame.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

const PLUGINS: [&str; 14] = [
    "BackgroundMotionVectorsPlugin",
    "ColorMaterialPlugin",
    "CopyDeferredLightingIdPlugin",
    "Core3dPlugin",
    "Mesh2dRenderPlugin",
    "MeshRenderAssetPlugin",
    "MipGenerationPlugin",
    "OrderIndependentTransparencyPlugin",
    "RenderVisibilityRangePlugin",
    "SparseBufferPlugin",
    "SpriteMeshPlugin",
    "TilemapChunkMaterialPlugin",
    "TilemapChunkPlugin",
    "VisibilityRangePlugin",
];

/// A function's path. The closures inside it, which may return something, have longer ones.
fn without_hash(name: &str) -> &str {
    name.rsplit_once("::h").filter(|(_, hash)| hash.len() == 16).map_or(name, |(path, _)| path)
}

/// Empties each plugin's `build` and `finish`, and drops what only they called.
pub fn remove_plugins(game: &mut Module) -> Result<()> {
    for plugin in PLUGINS {
        let methods = ["build", "finish"]
            .map(|method| format!("::{plugin} as bevy_app::plugin::Plugin>::{method}"));
        let mut is_found = false;
        for function in game.funcs.iter_mut() {
            if let (Some(name), FunctionKind::Local(body)) = (&function.name, &mut function.kind)
                && methods.iter().any(|method| without_hash(name).ends_with(method))
            {
                body.block_mut(body.entry_block()).instrs.clear();
                is_found = true;
            }
        }
        ensure!(is_found, "the game's module has no {plugin}");
    }
    walrus::passes::gc::run(game);
    Ok(())
}
