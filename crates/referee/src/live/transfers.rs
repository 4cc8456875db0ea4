//! Seats on their way to another device.
//!
//! A link ends up in a browser's history, so it holds no token. It holds a code, which is traded
//! for the token once, and only for a short time.

use super::{Code, Refused, Seated};

/// The seats that a server holds ready. It keeps them in memory alone, since they have tokens.
#[derive(Default)]
pub struct Transfers(Vec<Waiting>);

struct Waiting {
    code_hash: [u8; 32],
    seat: Seated,
    lapses_at: u64,
}

impl Transfers {
    /// How long a code lasts.
    pub const MINUTES: u64 = 10;

    /// Holds a seat for whoever has the code. The seat's earlier code stops working.
    pub fn hold(&mut self, seat: Seated, code_hash: [u8; 32], now: u64) {
        self.0.retain(|other| other.seat != seat);
        self.0.push(Waiting { code_hash, seat, lapses_at: now + Self::MINUTES * 60_000 });
    }

    /// Trades a code for its seat in the match that has this id.
    pub fn take(&mut self, id: &str, code_hash: [u8; 32], now: u64) -> Result<Seated, Refused> {
        self.forget_lapsed(now);
        let found = self.0.iter().position(|it| it.seat.id == id && it.code_hash == code_hash);
        let unknown = || Code::UnknownTransfer.because("the code has been used, or has lapsed");
        Ok(self.0.swap_remove(found.ok_or_else(unknown)?).seat)
    }

    /// Drops the tokens that nobody came for.
    pub fn forget_lapsed(&mut self, now: u64) {
        self.0.retain(|it| it.lapses_at > now);
    }
}
