//! Ids and tokens, which nobody can guess.

use std::ops::RangeInclusive;

use mancala_referee::{
    live::{Code, Refused},
    tournament::JoinCode,
};
use sha2::{Digest, Sha256};

/// Five bits a letter. None is easily taken for another, and none needs escaping.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LETTERS: usize = 14;
const KEY_BYTES: RangeInclusive<usize> = 16..=128;

/// All that is kept of a token. A token has 160 random bits, so a slow hash would add nothing.
pub type TokenHash = [u8; 32];

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

/// Names new matches and tournaments. With a letter, each name begins with it, so that a proxy can
/// tell which of several servers has it.
#[derive(Clone, Copy)]
pub struct Ids(pub Option<char>);

impl Ids {
    pub fn for_match(self) -> String {
        self.marked(new_id()).to_lowercase()
    }

    pub fn for_tournament(self) -> JoinCode {
        let letters = JoinCode::LETTERS.as_bytes();
        let letter = |_| letters[u32::from_le_bytes(random()) as usize % letters.len()];
        let code = String::from_iter((0..JoinCode::LENGTH).map(letter).map(char::from));
        JoinCode::parse(&self.marked(code)).expect("it is made of a code's letters")
    }

    fn marked(self, name: String) -> String {
        self.0.map(|letter| format!("{letter}{}", &name[1..])).unwrap_or(name)
    }
}

pub fn new_id() -> String {
    spell(&random::<ID_LETTERS>())
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LETTERS && text.bytes().all(|letter| LETTERS.contains(&letter))
}

pub fn new_token() -> String {
    spell(&random::<32>())
}

/// The same key always gives the same token, so a join can be repeated with neither stored.
pub fn token_for_join(id: &str, key: Option<String>) -> Result<String, Refused> {
    let Some(key) = key else { return Ok(new_token()) };
    if !KEY_BYTES.contains(&key.len()) {
        let (least, most) = KEY_BYTES.into_inner();
        return Err(Code::BadBody.because(format!("`key` must be {least} to {most} bytes long")));
    }
    Ok(spell(&Sha256::digest(format!("join {id} {key}"))))
}

pub fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}

fn spell(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect()
}
