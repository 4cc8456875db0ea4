//! Tokens on their way to another device.
//!
//! A link ends up in a browser's history, so it holds no token. It holds a code, which is traded
//! for the token once, and only for a short time.

use super::{Code, Refused};

/// The tokens that a server holds ready. It keeps them in memory alone.
#[derive(Default)]
pub struct Transfers(Vec<Waiting>);

struct Waiting {
    code_hash: [u8; 32],
    /// The match or the tournament.
    id: String,
    token: String,
    lapses_at: u64,
}

impl Transfers {
    /// How long a code lasts.
    pub const MINUTES: u64 = 10;

    /// Holds a token for whoever has the code. Its earlier code for that id stops working.
    pub fn hold(&mut self, id: &str, token: &str, code_hash: [u8; 32], now: u64) {
        self.0.retain(|other| other.id != id || other.token != token);
        let lapses_at = now + Self::MINUTES * 60_000;
        self.0.push(Waiting { code_hash, id: id.into(), token: token.into(), lapses_at });
    }

    /// Trades a code for its token, in the match or the tournament that has this id.
    pub fn take(&mut self, id: &str, code_hash: [u8; 32], now: u64) -> Result<String, Refused> {
        self.forget_lapsed(now);
        let found = self.0.iter().position(|it| it.id == id && it.code_hash == code_hash);
        let unknown = || Code::UnknownTransfer.because("the code has been used, or has lapsed");
        Ok(self.0.swap_remove(found.ok_or_else(unknown)?).token)
    }

    /// Drops the tokens that nobody came for.
    pub fn forget_lapsed(&mut self, now: u64) {
        self.0.retain(|it| it.lapses_at > now);
    }
}
