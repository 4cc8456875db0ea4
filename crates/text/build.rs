//! Lists the catalogue's files, so that adding one needs no code.

use std::{env, fs, io, path::Path};

const FOLDER: &str = "locales/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".ftl") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{FOLDER}/{name}")"#);
            files.push(format!("({name:?}, include_str!({path}))"));
        }
    }
    files.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("english.rs"), format!("&[{}]", files.join(", ")))
}
