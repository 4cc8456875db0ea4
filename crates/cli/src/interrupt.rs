//! Ctrl+C, `kill` and a closed terminal, for work that has something to save before it ends.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag, low_level,
};

/// The number of the signal that came, or 0. The default one never hears any.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on these signals are only noted.
    pub fn listen(&self) -> io::Result<()> {
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
            flag::register_usize(signal, Arc::clone(&self.0), signal as usize)?;
        }
        Ok(())
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the program as the signal would have, so that a shell sees that it was stopped.
    pub fn obey(&self) -> io::Result<()> {
        low_level::emulate_default_handler(self.0.load(Ordering::Relaxed) as i32)
    }
}

/// The signal of a closed terminal, unless `nohup` has asked that it be ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn hang_up() -> Option<i32> {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    let action = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action
    };
    (action.sa_sigaction != libc::SIG_IGN).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
