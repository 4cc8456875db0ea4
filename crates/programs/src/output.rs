//! A process's standard output, which can be waited on for a limited time.

use std::{io::Read, process::ChildStdout, time::Duration};

const CHUNK_BYTES: usize = 4096;

/// It is read on the thread that waits, as a hand-over between threads costs as much as a quick move.
#[cfg(unix)]
pub struct Output(ChildStdout);

#[cfg(unix)]
impl Output {
    pub fn new(pipe: ChildStdout) -> Self {
        Self(pipe)
    }

    /// Adds what comes first within this time, if anything does. `None` once the output has ended.
    pub fn read(&mut self, into: &mut Vec<u8>, time: Duration) -> Option<()> {
        use rustix::event::{PollFd, PollFlags, poll};
        let time = time.try_into().ok();
        if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], time.as_ref()) == Ok(1) {
            read_chunk(&mut self.0, into)?;
        }
        Some(())
    }
}

/// Windows cannot wait on a pipe with a limit, so a thread reads it.
#[cfg(not(unix))]
pub struct Output(std::sync::mpsc::Receiver<Vec<u8>>);

#[cfg(not(unix))]
impl Output {
    pub fn new(mut pipe: ChildStdout) -> Self {
        let (sender, chunks) = std::sync::mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let mut chunk = Vec::new();
            while read_chunk(&mut pipe, &mut chunk).is_some()
                && sender.send(std::mem::take(&mut chunk)).is_ok()
            {}
        });
        Self(chunks)
    }

    pub fn read(&mut self, into: &mut Vec<u8>, time: Duration) -> Option<()> {
        match self.0.recv_timeout(time) {
            Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return None,
            chunk => into.extend(chunk.unwrap_or_default()),
        }
        Some(())
    }
}

/// `None` once the pipe has closed.
pub fn read_chunk(pipe: &mut impl Read, into: &mut Vec<u8>) -> Option<()> {
    let mut chunk = [0; CHUNK_BYTES];
    let length = pipe.read(&mut chunk).ok().filter(|&length| length > 0)?;
    into.extend_from_slice(&chunk[..length]);
    Some(())
}
