//! A record in an address: finding the payload in pasted text, and checking that it is whole.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Fault, Record,
    payload::{self, Bytes},
    reader::Reader,
};

/// The payload is in the fragment, which a browser sends to no server.
const MARKER: &str = "#match=";
const VERSION: u8 = 1;
/// A tag, so that a game from before it still opens the link, and sends the tag back in its reply.
const MATCH_ID: &str = "MatchId";
/// Base64 writes 3 bytes as 4 characters.
const GROUP_BYTES: usize = 3;
const GROUP_CHARS: usize = 4;

impl Record {
    /// An address that opens this record on the page at `page_url`.
    pub fn to_link(&self, page_url: &str) -> String {
        let body = payload::write(self);
        let mut bytes = vec![VERSION];
        payload::put_chunk(&mut bytes, &body);
        bytes.extend(checksum(&body));
        // Whole groups decode the same whatever text follows the link in a message.
        bytes.resize(bytes.len().next_multiple_of(GROUP_BYTES), 0);
        let page = page_url.split('#').next().unwrap_or_default();
        format!("{page}{MARKER}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Reads a link to any page, or just its `#match=…` part, as people paste it:
    /// wrapped over lines, in brackets or quotes, or amid a message.
    pub fn from_link(text: &str) -> Result<Self, Fault> {
        if text.len() > Self::MAX_BYTES {
            return Err(Fault::LinkTooLarge);
        }
        let text = unwrapped(text);
        let (_, after) = text.split_once(MARKER).ok_or(Fault::NotALink)?;
        let mut chars: Vec<_> = after.bytes().filter(is_base64).collect();
        chars.truncate(chars.len() - chars.len() % GROUP_CHARS);
        let bytes = URL_SAFE_NO_PAD.decode(chars).map_err(|_| Fault::LinkDamaged)?;

        let (&version, rest) = bytes.split_first().ok_or(Fault::LinkCutShort)?;
        if version != VERSION {
            return Err(Fault::LinkVersion(version));
        }
        let mut rest = Bytes(rest);
        let body = rest.chunk().ok_or(Fault::LinkCutShort)?;
        if *rest.0.first_chunk().ok_or(Fault::LinkCutShort)? != checksum(body) {
            return Err(Fault::LinkDamaged);
        }
        payload::read(body)
    }

    /// Says which match this is a moment of, since two matches can have the same moves.
    pub fn set_match_id(&mut self, id: u64) {
        self.tags.set(MATCH_ID, &format!("{id:x}"));
    }

    /// Takes out what [`Self::set_match_id`] put in.
    pub fn take_match_id(&mut self) -> Option<u64> {
        u64::from_str_radix(&self.tags.remove(MATCH_ID)?, 16).ok()
    }

    /// Whether pasted text is meant as a link, sound or not. A record that quotes a link is not.
    pub fn is_link(text: &str) -> bool {
        // The tags come first, so that a large file of games is told at its first line.
        !text.lines().any(|line| Reader::new(line).tag().is_some())
            && unwrapped(text)
                .split_once(MARKER)
                .is_some_and(|(before, _)| before.rfind('{') <= before.rfind('}'))
    }
}

/// Text without the line breaks and the `>` of quoted mail.
fn unwrapped(text: &str) -> String {
    text.replace(|c: char| c.is_whitespace() || c == '>', "")
}

fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// 32-bit FNV-1a. It catches accidents, not forgery: the moves are checked in any case.
fn checksum(body: &[u8]) -> [u8; 4] {
    const BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    body.iter()
        .fold(BASIS, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
        .to_le_bytes()
}
