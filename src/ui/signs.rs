//! What a reader sees as one sign, such as a flag or a letter with its accents.

use std::ops::Range;

use icu_segmenter::GraphemeClusterSegmenter;

/// The bytes of each of the text's signs.
pub fn signs(text: &str) -> Vec<Range<usize>> {
    let edges = Vec::from_iter(GraphemeClusterSegmenter::new().segment_str(text));
    edges.windows(2).map(|two| two[0]..two[1]).collect()
}
