//! The one way that a file is written: merged with whatever its key holds by then.

use std::sync::Arc;

use mancala_referee::Referee;

use crate::{File, Key, News, Storage, StorageError, Swap, Writer};

/// Storage, and the way to tell the game what comes of using it.
#[derive(Clone)]
pub struct Store<S> {
    pub(crate) storage: S,
    pub(crate) writer: Writer,
    tell: Arc<dyn Fn(News) + Send + Sync>,
}

/// What came of storing a file.
pub(crate) struct Outcome {
    /// What storage holds of it now, and what it held under that key before.
    pub now: File,
    pub was: Option<File>,
    /// The copy that kept the file's own key, if the two could not be merged.
    pub beside: Option<File>,
}

impl<S: Storage> Store<S> {
    /// `tell` is called from whichever task has the news.
    pub fn new(storage: S, tell: impl Fn(News) + Send + Sync + 'static) -> Self {
        Self { storage, writer: Writer::new(), tell: Arc::new(tell) }
    }

    /// Where the game leaves its changes.
    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    pub(crate) fn tell(&self, news: News) {
        (self.tell)(news);
    }

    /// `expected` is what the key is thought to hold, which saves a reading if it is right. `merge`
    /// is given the file and then the stored copy. A stored text that is unusable is set aside first.
    pub(crate) async fn put(
        &self,
        mut file: File,
        expected: Option<File>,
        merge: impl Fn(&File, &File) -> Option<File>,
    ) -> Result<Outcome, StorageError> {
        let (mut text, mut was, mut beside) = (expected.as_ref().map(File::text), expected, None);
        loop {
            let merged = was.as_ref().map_or_else(|| Some(file.clone()), |was| merge(&file, was));
            let Some(mut now) = merged else {
                file.move_to_spare_key();
                (text, beside) = (None, beside.or(was.take()));
                continue;
            };
            match &was {
                Some(same) if *same == now => return Ok(Outcome { now, was, beside }),
                Some(replaced) => now.date_after(replaced),
                None => {}
            }
            let key = file.key().to_string();
            match self.storage.swap(&key, text.as_deref(), Some(&now.text())).await? {
                Swap::Done => return Ok(Outcome { now, was, beside }),
                Swap::Found(found) => text = found,
            }
            was = text.as_deref().and_then(|text| File::read(file.key(), text).ok());
            if text.take_if(|_| was.is_none()).is_some() {
                self.storage.set_aside(&key).await?;
            }
        }
    }

    /// Removes what a key holds, unless `must_stay` says so of it. Returns the file that stayed.
    pub(crate) async fn remove(
        &self,
        key: Key<'_>,
        must_stay: impl Fn(Option<&File>) -> bool,
    ) -> Result<Option<File>, StorageError> {
        let (name, mut expected) = (key.to_string(), None);
        while let Swap::Found(found) = self.storage.swap(&name, expected.as_deref(), None).await? {
            let file = found.as_deref().and_then(|text| File::read(key, text).ok());
            if must_stay(file.as_ref()) {
                return Ok(file);
            }
            expected = found;
        }
        Ok(None)
    }

    /// The match or the result that a key holds, if that is usable.
    pub(crate) async fn find(&self, key: Key<'_>) -> Result<Option<Referee>, StorageError> {
        // Expecting nothing and writing nothing changes nothing, and tells what is there.
        Ok(match self.storage.swap(&key.to_string(), None, None).await? {
            Swap::Found(Some(text)) => Referee::from_save(&text).ok(),
            Swap::Found(None) | Swap::Done => None,
        })
    }
}
