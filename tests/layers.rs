//! Imports run one way, and a mode owns itself. docs/architecture.md has the picture.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};

/// Above these, a screen or the launch may name a mode, in order to start it.
const MAY_NAME_A_MODE: [&str; 2] = ["screens", "launch"];

/// The modules that src/lib.rs declares, from the top layer down.
fn layers() -> Vec<String> {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let declared = root.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    declared.map(String::from).collect()
}

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    if folder.is_dir() { entries(folder).flat_map(files_in).collect() } else { vec![folder] }
}

/// A file's path as a module's: `src/ui/draw/mod.rs` is `ui`, `draw`.
fn module_of(file: &Path) -> Vec<String> {
    let parts = file.with_extension("").iter().skip(1).map(|it| it.display().to_string()).collect();
    Vec::into_iter(parts).filter(|part| part != "mod").collect()
}

/// Every path in the code that begins with `crate` or `super`, spelt out from the crate's root.
fn paths_in(code: &str, module: &[String]) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    gather(code.parse().unwrap(), module, None, &mut paths);
    paths
}

/// `prefix` is the path before the braces of a `use`, when `tokens` are what is inside them.
fn gather(
    tokens: TokenStream,
    module: &[String],
    prefix: Option<&[String]>,
    all: &mut Vec<Vec<String>>,
) {
    let mut path = prefix.map(<[_]>::to_vec);
    for token in tokens {
        match (token, &mut path) {
            (TokenTree::Ident(word), _) if word == "crate" => path = Some(Vec::new()),
            (TokenTree::Ident(word), _) if word == "super" => {
                _ = path.get_or_insert(module.to_vec()).pop()
            }
            (TokenTree::Ident(word), Some(path)) => {
                path.push(word.to_string());
                all.push(path.clone());
            }
            (TokenTree::Punct(mark), _) if mark.as_char() == ':' => {}
            (TokenTree::Group(group), _) => {
                let is_list = group.delimiter() == proc_macro2::Delimiter::Brace;
                gather(group.stream(), module, path.take().as_deref().filter(|_| is_list), all);
            }
            _ => path = prefix.map(<[_]>::to_vec),
        }
    }
}

fn faults_in(module: &[String], code: &str) -> Vec<String> {
    let (layers, modes) = (layers(), Vec::from_iter(entries("src/modes").filter(|it| it.is_dir())));
    let height = |name: &String| layers.iter().rev().position(|layer| layer == name);
    let is_fault = |path: &Vec<String>| {
        let is_a_mode = modes.iter().any(|mode| module_of(mode) == *path);
        let may_name_it = module.starts_with(path) || MAY_NAME_A_MODE.contains(&module[0].as_str());
        height(&path[0]) > height(&module[0]) || is_a_mode && !may_name_it
    };
    paths_in(code, module).into_iter().filter(is_fault).map(|path| path.join("::")).collect()
}

#[test]
fn no_module_uses_one_above_it_or_a_mode_that_it_does_not_start() {
    let layers = layers();
    let files = files_in("src".into())
        .into_iter()
        .filter(|it| !it.ends_with("lib.rs") && !it.ends_with("main.rs"));
    for file in files {
        let module = module_of(&file);
        assert!(layers.contains(&module[0]), "{} is in no layer", file.display());
        let faults = faults_in(&module, &fs::read_to_string(&file).unwrap());
        assert!(faults.is_empty(), "{} uses {faults:?}", file.display());
    }
}

#[test]
fn such_a_use_is_found_however_it_is_written() {
    for (file, code, fault) in [
        ("src/ui/page.rs", "use crate::{frame::Step, table::{Turn}};", "table"),
        ("src/ui/draw/mod.rs", "fn f() { say!(super::super::saves::Key::ALL); }", "saves"),
        ("src/modes/demo/mod.rs", "use super::{demo, review::StartReview};", "modes::review"),
        ("src/modes/play/mod.rs", "use crate::modes::demo;", "modes::demo"),
    ] {
        assert_eq!(faults_in(&module_of(file.as_ref()), code)[0], fault);
    }
}
