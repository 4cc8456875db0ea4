//! Fuzzes OGN records.

#![no_main]

use mancala_fuzz::{accepted, assert_round_trips};
use mancala_rules::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(record) = accepted(Record::parse(text)) {
        assert_round_trips(&record);
    }
});
