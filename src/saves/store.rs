//! The one way that a file is written: merged with whatever its key holds by then.

use super::{File, Key};
use crate::platform::{Storage, StorageError, Swap};

/// What came of storing a file.
pub struct Outcome {
    /// What storage holds of it now, and what it held under that key before.
    pub now: File,
    pub was: Option<File>,
    /// The copy that kept the file's own key, if the two could not be merged.
    pub beside: Option<File>,
}

/// `expected` is what the key is thought to hold, which saves a reading if it is right. `merge` is
/// given the file and then the stored copy. A stored text that is unusable is set aside first.
pub async fn store(
    storage: &Storage,
    mut file: File,
    expected: Option<File>,
    merge: impl Fn(&File, &File) -> Option<File>,
) -> Result<Outcome, StorageError> {
    let (mut text, mut was, mut beside) = (expected.as_ref().map(File::text), expected, None);
    loop {
        let merged = was.as_ref().map_or_else(|| Some(file.clone()), |was| merge(&file, was));
        let Some(mut now) = merged else {
            let (File::Match(copy) | File::Played(copy)) = &mut file else {
                unreachable!("the other kinds always merge")
            };
            copy.move_to_spare_id();
            (text, beside) = (None, beside.or(was.take()));
            continue;
        };
        if was.as_ref() == Some(&now) {
            return Ok(Outcome { now, was, beside });
        }
        // Windows know the later of two copies of a match by its time.
        if let (File::Match(now), Some(File::Match(was))) = (&mut now, &was) {
            now.set_save_identity(now.id(), now.saved_at().max(was.saved_at().saturating_add(1)));
        }
        let key = file.key().to_string();
        match storage.swap(&key, text.as_deref(), Some(&now.text())).await? {
            Swap::Done => return Ok(Outcome { now, was, beside }),
            Swap::Found(found) => text = found,
        }
        was = text.as_deref().and_then(|text| File::read(file.key(), text).ok());
        if text.take_if(|_| was.is_none()).is_some() {
            storage.set_aside(&key).await?;
        }
    }
}

/// What a key holds, if that is usable.
pub async fn find(storage: &Storage, key: Key<'_>) -> Result<Option<File>, StorageError> {
    // Expecting nothing and writing nothing changes nothing, and tells what is there.
    Ok(match storage.swap(&key.to_string(), None, None).await? {
        Swap::Found(Some(text)) => File::read(key, &text).ok(),
        Swap::Found(None) | Swap::Done => None,
    })
}
