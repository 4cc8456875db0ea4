//! Joins each folder of `assets/locales/` into one text and lists them, so that a new one needs no code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, PatternElement},
    parser,
};

const LOCALES: &str = "../../assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut locales = Vec::new();
    for folder in entries(Path::new(LOCALES))?.iter().filter(|it| it.is_dir()) {
        let code = folder.file_name().unwrap_or_default().display().to_string();
        let mut source = String::new();
        for file in entries(folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref())) {
            let text = fs::read_to_string(file)?;
            // Comments are for translators, and players need not download them.
            let lines = text.trim_start_matches('\u{feff}').lines();
            source.extend(lines.filter(|it| !it.starts_with('#')).flat_map(|line| [line, "\n"]));
        }
        let [name, codes] = ["language-name", "language-codes"].map(|id| plain_text(&source, id));
        let path = out.join(format!("{code}.ftl"));
        fs::write(&path, &source)?;
        let name = name.unwrap_or(&code);
        let codes = codes.unwrap_or(&code);
        locales.push(format!(
            r#"Locale {{ code: {code:?}, name: {name:?}, codes: {codes:?},
            #[cfg(not(target_arch = "wasm32"))] source: include_str!({path:?}) }}"#
        ));
    }
    fs::write(out.join("locales.rs"), format!("&[{}]", locales.join(", ")))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn plain_text<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    let resource = parser::parse_runtime(source).unwrap_or_else(|(rest, _)| rest);
    resource.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => match message.value?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        },
        _ => None,
    })
}
