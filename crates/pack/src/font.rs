//! The site's font: the game's, less the signs that neither its text nor a name is likely to need.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow};
use read_fonts::{FontRef, TableProvider, collections::IntSet, types::Tag};
use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

const BLOCKS: [RangeInclusive<char>; 3] = [
    // Latin with its African letters and accents, Greek and Cyrillic.
    ' '..='\u{52f}',
    // Vietnamese, Yoruba and others.
    '\u{1e00}'..='\u{1eff}',
    // Punctuation.
    '\u{2000}'..='\u{206f}',
];
const SIGNS: &str = "←↑→↓−≤≥●★✓№€";

pub fn trimmed() -> Result<Vec<u8>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE)?;
    let letters = BLOCKS.into_iter().flatten().chain(SIGNS.chars());
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::default(),
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    let subset = subset_font(&font, &plan);
    with_square_gaps(subset.map_err(|cause| anyhow!("cannot trim the font: {cause}"))?)
}

/// Makes the glyph that stands for any missing letter an em wide, as a Chinese one is. The browser
/// paints the letter there.
fn with_square_gaps(mut bytes: Vec<u8>) -> Result<Vec<u8>> {
    let font = FontRef::new(&bytes)?;
    let mut tables = font.table_directory().table_records().iter();
    let widths = tables.find(|it| it.tag() == Tag::new(b"hmtx")).context("the font has widths")?;
    // It is the first glyph.
    let (first, em) = (widths.offset() as usize, font.head()?.units_per_em());
    bytes[first..first + 2].copy_from_slice(&em.to_be_bytes());
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn letters_in(path: &Path) -> BTreeSet<char> {
        match fs::read_dir(path) {
            Ok(folder) => folder.flat_map(|entry| letters_in(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap().chars().collect(),
        }
    }

    #[test]
    fn every_letter_of_the_game_and_of_likely_names_keeps_its_width() {
        let width = |font: &[u8], letter: char| {
            let font = FontRef::new(font).unwrap();
            font.hmtx().unwrap().advance(font.cmap().unwrap().map_codepoint(letter)?)
        };
        let (whole, trimmed) = (damascene_fonts_inter::INTER_VARIABLE, trimmed().unwrap());
        let sources = ["../../src", "../text/src", "../../assets/locales"];
        let used = sources.into_iter().flat_map(|folder| letters_in(folder.as_ref()));
        let printed = used.filter(|letter| !letter.is_control());
        for letter in printed.chain("Kɔfi Ɛŋ Nguyễn Ọlá Әлия Νίκη".chars()) {
            assert_eq!(width(&trimmed, letter), width(whole, letter), "{letter}");
        }
        assert!(trimmed.len() < whole.len() * 2 / 3);
        let font = FontRef::new(&trimmed).unwrap();
        let gap = font.hmtx().unwrap().advance(0_u32.into());
        assert_eq!(gap, Some(font.head().unwrap().units_per_em()));
    }
}
