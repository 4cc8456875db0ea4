//! Fuzzes links: each input is tried as pasted text, and as the body of a sound link.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use mancala_fuzz::{accepted, assert_round_trips};
use mancala_rules::Record;

/// Frames a body as docs/formats.md describes, since no fuzzer would guess the checksum.
fn link_to(body: &[u8]) -> String {
    let header = [1, body.len() as u8 | 0x80, (body.len() >> 7) as u8];
    let hash = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let checksum = body.iter().fold(0x811c_9dc5, hash).to_le_bytes();
    format!("#match={}", URL_SAFE_NO_PAD.encode([&header, body, &checksum, &[0; 2]].concat()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), link_to(bytes)] {
        _ = Record::is_link(&text);
        if let Some(record) = accepted(Record::from_link(&text)) {
            assert_round_trips(&record);
        }
    }
});
