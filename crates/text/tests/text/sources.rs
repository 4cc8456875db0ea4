//! Finds the ids and the `say!` calls in the workspace's files.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};

/// A test's use of a message does not show it to a player.
const SKIPPED_FOLDERS: [&str; 3] = ["tests", "node_modules", "target"];

pub struct Call {
    pub file: PathBuf,
    /// Each string literal in the place of the id.
    pub ids: Vec<String>,
    /// Whether the id is one literal, and is not chosen or built by code.
    pub is_literal: bool,
    pub arguments: BTreeSet<String>,
}

#[derive(Default)]
pub struct Sources {
    pub calls: Vec<Call>,
    /// Every string literal, and every blank in a template.
    pub literals: BTreeSet<String>,
}

impl Sources {
    pub fn of_workspace() -> Self {
        let mut sources = Self::default();
        for folder in ["assets", "src", "crates", "web"] {
            sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder));
        }
        sources
    }

    fn read(&mut self, path: &Path) {
        let text = || fs::read_to_string(path).unwrap();
        match path.extension().and_then(|it| it.to_str()) {
            _ if SKIPPED_FOLDERS.iter().any(|name| path.ends_with(name)) => {}
            _ if path.is_dir() => {
                path.read_dir().unwrap().for_each(|entry| self.read(&entry.unwrap().path()));
            }
            Some("rs") => self.read_rust(path, text().parse().unwrap()),
            Some("ron" | "js") => self.literals.extend(between(&text(), "\"", "\"")),
            Some("html" | "webmanifest") => self.literals.extend(between(&text(), "{{", "}}")),
            _ => {}
        }
    }

    fn read_rust(&mut self, file: &Path, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            self.literals.extend(string(token));
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), mark] = &tokens[..index]
                && name == "say"
                && is_mark(mark, '!')
            {
                self.calls.extend(call(file, group.stream()));
            }
            self.read_rust(file, group.stream());
        }
    }
}

fn call(file: &Path, tokens: TokenStream) -> Option<Call> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut parts = tokens.split(|token| is_mark(token, ','));
    let id = parts.nth(1)?;
    let name = |part: &[TokenTree]| match part {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), mark, ..] if is_mark(mark, '=') => Some(name.to_string()),
        _ => None,
    };
    Some(Call {
        file: file.into(),
        ids: id.iter().flat_map(strings).collect(),
        is_literal: matches!(id, [TokenTree::Literal(_)]),
        arguments: parts.filter_map(name).collect(),
    })
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}

fn strings(token: &TokenTree) -> Vec<String> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().flat_map(|it| strings(&it)).collect(),
        other => string(other).into_iter().collect(),
    }
}

fn between(text: &str, open: &str, close: &str) -> Vec<String> {
    text.split(open).skip(1).filter_map(|rest| rest.split(close).next()).map(String::from).collect()
}
