//! The languages that there are, and which one a system's codes ask for.

/// A folder of `assets/locales/`.
#[derive(Debug)]
pub struct Locale {
    /// The folder's name, such as `fil`.
    pub code: &'static str,
    /// In that language itself.
    pub name: &'static str,
    codes: &'static str,
    /// All of its messages. A browser fetches them instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub source: &'static str,
}

impl Locale {
    /// Every language, in the order of their codes.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

    /// The language that all others are translated from.
    pub fn english() -> &'static Self {
        Self::find("en").expect("its folder is there")
    }

    /// The first of these that the game has, or else English. Each may be written as systems
    /// write them, such as `es-MX` or `tr_TR.UTF-8`.
    pub fn choose(wanted: impl IntoIterator<Item: AsRef<str>>) -> &'static Self {
        wanted.into_iter().find_map(|tag| Self::find(tag.as_ref())).unwrap_or_else(Self::english)
    }

    fn find(tag: &str) -> Option<&'static Self> {
        let language = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().find(|it| it.codes().any(|code| code.eq_ignore_ascii_case(language)))
    }

    /// Every code that chooses it, older ones too.
    pub fn codes(&self) -> impl Iterator<Item = &'static str> {
        self.codes.split_whitespace()
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}
