//! The licences of everything that is built into a program, fonts included.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use cargo_metadata::MetadataCommand;
use xshell::{Shell, cmd};

const PREFIXES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

pub fn gather(targets: &[&str], packages: &[&str]) -> Result<String> {
    let shell = Shell::new()?;
    let packages = packages.iter().flat_map(|package| ["--package", package]);
    let for_targets = targets.iter().flat_map(|target| ["--target", target]);
    // Only the tree knows which optional dependencies the features really turn on.
    let tree = cmd!(shell, "cargo tree --locked --edges normal,no-proc-macro --prefix none {for_targets...} {packages...}").read()?;
    let built_in: BTreeSet<_> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let platforms = targets.iter().map(|target| format!("--filter-platform={target}"));
    let metadata = MetadataCommand::new().other_options(Vec::from_iter(platforms)).exec()?;

    let mut list =
        String::from("Mancala is MIT OR Apache-2.0. It is built from these packages.\n\n");
    let mut users_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for package in &metadata.packages {
        let name = format!("{} v{}", package.name, package.version);
        if !built_in.contains(&name) {
            continue;
        }
        writeln!(list, "{name}: {}", package.license.as_deref().unwrap_or("see its text below"))?;
        let folder = package.manifest_path.with_file_name("");
        // One level down is where a font crate keeps the font's own licence.
        for file in licence_files(folder.as_std_path(), u8::from(package.source.is_some()))? {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().replace("\r\n", "\n");
            users_by_text.entry(text).or_default().insert(name.clone());
        }
    }
    for (text, users) in users_by_text {
        write!(list, "\n\n======== {}\n\n{text}", Vec::from_iter(users).join(", "))?;
    }
    Ok(list + "\n")
}

fn licence_files(folder: &Path, depth: u8) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() && depth > 0 {
            files.extend(licence_files(&path, depth - 1)?);
        } else if path.is_file()
            && PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            && !name.ends_with(".rs")
        {
            files.push(path);
        }
    }
    Ok(files)
}
