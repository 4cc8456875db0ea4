//! The library's keys in storage. None is a save's, so no backup holds one and no save waits for one.

use mancala_referee::format;
use mancala_saves::{Storage, StorageError, Swap};

use crate::Head;

const HEADS: &str = "library-";
const PARTS: &str = "games-";
/// It is there only while a file is written, so a file is kept only if this much room is left over.
const RESERVE: &str = "library-reserve";
/// Room for a thousand more matches.
const RESERVE_BYTES: usize = 2 << 20;

fn head_key(id: u64) -> String {
    format!("{HEADS}{id:016x}")
}

fn part_key(id: u64, part: usize) -> String {
    format!("{PARTS}{id:016x}-{part:04}")
}

/// Storage, as the library uses it.
pub(crate) struct Shelves<S>(pub S);

impl<S: Storage> Shelves<S> {
    /// The oldest first. One that cannot be read has version 0, and can still be removed.
    pub async fn heads(&self) -> Result<Vec<Head>, StorageError> {
        let mut heads = Vec::new();
        for (key, text) in self.0.read(&[HEADS]).await? {
            let id = u64::from_str_radix(&key[HEADS.len()..], 16).ok();
            if let Some(id) = id.filter(|&id| head_key(id) == key) {
                let head = text.ok().and_then(|text| format::read(&text).ok());
                heads.push(Head { id, ..head.unwrap_or(Head { name: key, ..Head::default() }) });
            } else if key == RESERVE {
                _ = self.release().await;
            }
        }
        heads.sort_by_key(|head| head.opened_at);
        Ok(heads)
    }

    pub async fn part(&self, id: u64, part: usize) -> Option<String> {
        let key = part_key(id, part);
        self.0.read(&[&key]).await.ok()?.into_iter().find(|(found, _)| *found == key)?.1.ok()
    }

    /// Sets room aside, and writes the head. That comes first, so that no part is ever out of reach.
    pub async fn begin(&self, head: &Head) -> Result<(), StorageError> {
        self.0.remove_leftovers(&[HEADS, PARTS]);
        self.set(RESERVE, Some(&noise(RESERVE_BYTES))).await?;
        self.set(&head_key(head.id), Some(&format::write(head))).await
    }

    pub async fn put_part(&self, id: u64, part: usize, text: &str) -> Result<(), StorageError> {
        self.set(&part_key(id, part), Some(text)).await
    }

    /// Gives the room that was set aside back.
    pub async fn release(&self) -> Result<(), StorageError> {
        self.set(RESERVE, None).await
    }

    /// The last part goes first and the head last, so that a removal can always be finished.
    pub async fn remove(&self, head: &Head) -> Result<(), StorageError> {
        let mut parts = head.parts;
        // A damaged head does not tell how many there are.
        while self.part(head.id, parts).await.is_some() {
            parts += 1;
        }
        for part in (0..parts).rev() {
            self.set(&part_key(head.id, part), None).await?;
        }
        self.set(&head_key(head.id), None).await
    }

    /// What a key is to hold follows from its name, so there is nothing to merge.
    async fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let mut expected = None;
        while let Swap::Found(found) = self.0.swap(key, expected.as_deref(), text).await? {
            expected = found;
        }
        Ok(())
    }
}

/// Text that a browser cannot compress.
fn noise(bytes: usize) -> String {
    let mut state = 1_u32;
    let letter = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from(b'?' + (state >> 26) as u8)
    };
    (0..bytes).map(letter).collect()
}
