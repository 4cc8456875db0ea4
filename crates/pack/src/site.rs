//! The static site. The game itself goes in a folder named after its contents, so that no
//! cache can pair one version's page with another's scripts.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use mancala_text::Catalogue;
use wasm_bindgen_cli_support::{Bindgen, Output};
use xshell::Shell;

use crate::{Files, font, licences, networks, pictures, unused, wording};

const TEMPLATES: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];
/// The worker's module for a browser that has no SIMD. No other fetches it.
const PLAIN_ENGINE: &str = "engine_plain.wasm";
const LICENCES: &str = "licences.txt";

/// Whether the usual visit does without this file. The large icon is for installing the game,
/// after which the system keeps it.
pub fn is_seldom_fetched(path: &str) -> bool {
    [PLAIN_ENGINE, LICENCES, "icon-512.png"].iter().any(|name| path.ends_with(name))
}

/// Replaces the folder `into`, and returns what it now holds.
pub fn write(built: &Path, into: &Path) -> Result<Files> {
    let shell = Shell::new()?;
    let mut app = Files::new();
    let mut game = bind(&built.join("mancala.wasm"), "game")?;
    unused::remove_plugins(game.wasm_mut())?;
    add_module(game, "game", &mut app);
    add_module(bind(&built.join("mancala_painter.wasm"), "boards")?, "boards", &mut app);
    bind_engines(built, &mut app)?;
    app.insert("font.ttf".into(), font::trimmed()?);
    for script in shell.read_dir("web/src")? {
        let name = script.file_name().context("a script has a name")?.display().to_string();
        app.insert(name, shell.read_binary_file(&script)?);
    }
    let catalogue = Catalogue::english();
    app.insert("words.js".into(), wording::script(&catalogue)?.into());
    app.extend(wording::languages());
    let (networks, script) = networks::files_and_script()?;
    app.insert("network-files.js".into(), script.into());
    let (board, width, height) = pictures::board()?;
    app.insert("board.jpg".into(), board);
    for size in [192, 512] {
        app.insert(format!("icon-{size}.png"), pictures::icon(size)?);
    }
    let templates = TEMPLATES.map(|name| {
        wording::fill(name, &shell.read_file(Path::new("web").join(name))?, &catalogue)
    });
    let templates = templates.into_iter().collect::<Result<Vec<_>, _>>()?;

    let folder = format!("app-{}", fingerprint((&app, &templates)));
    let game_bytes = app["game_bg.wasm"].len();
    let mut site: Files =
        app.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    site.extend(networks);
    let paths = site.keys().map(String::as_str).chain(["manifest.webmanifest"]);
    let (on_demand, for_all): (Vec<_>, Vec<_>) = paths
        .filter(|path| !is_seldom_fetched(path))
        .partition(|it| it.contains(wording::LANGUAGE_FILE) || it.starts_with(networks::FOLDER));
    let values = [
        ("{{files}}", for_all.join(" ")),
        ("{{on_demand}}", on_demand.join(" ")),
        ("{{app}}", folder),
        ("{{game_bytes}}", game_bytes.to_string()),
        ("{{picture_width}}", width.to_string()),
        ("{{picture_height}}", height.to_string()),
    ];
    for (name, template) in TEMPLATES.into_iter().zip(templates) {
        let filled =
            values.iter().fold(template, |text, (blank, value)| text.replace(blank, value));
        site.insert(name.into(), filled.into());
    }
    // The server answers this itself. On a plain file host it says, with no error, that there is none.
    site.insert("api/health".into(), b"{}\n".into());
    site.insert(
        LICENCES.into(),
        licences::gather(&["wasm32-unknown-unknown"], &["mancala"])?.into(),
    );

    shell.remove_path(into)?;
    for (name, bytes) in &site {
        shell.write_file(into.join(name), bytes)?;
    }
    Ok(site)
}

/// Sixteen hex digits that change when the contents do.
pub fn fingerprint(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Adds the worker's two modules, and the one script that serves either.
fn bind_engines(built: &Path, files: &mut Files) -> Result<()> {
    let mut plain = Files::new();
    add_module(bind(&built.join("mancala_worker.wasm"), "engine")?, "engine", &mut plain);
    add_module(bind(&built.join("mancala_worker_simd.wasm"), "engine")?, "engine", files);
    ensure!(
        plain["engine.js"] == files["engine.js"],
        "the worker's modules need different scripts"
    );
    files.insert(PLAIN_ENGINE.into(), plain["engine_bg.wasm"].clone());
    Ok(())
}

fn bind(module: &Path, name: &str) -> Result<Output> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()
        .with_context(|| format!("cannot bind {}", module.display()))
}

/// Adds `NAME.js` and `NAME_bg.wasm`.
fn add_module(mut bindings: Output, name: &str, files: &mut Files) {
    files.insert(format!("{name}.js"), bindings.js().into());
    files.insert(format!("{name}_bg.wasm"), bindings.wasm_mut().emit_wasm());
}
