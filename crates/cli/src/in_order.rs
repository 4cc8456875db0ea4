//! Work that is done on several threads, and taken in the order that it was given.

use std::{
    collections::BTreeMap,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use anyhow::Result;

/// Does `count` pieces of work, with a thread for each worker. It stops early if `take` fails.
pub fn in_order<W: Send, T: Send>(
    workers: &mut [W],
    count: usize,
    work: impl Fn(&mut W, usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<()>,
) -> Result<()> {
    if let [worker] = workers {
        return (0..count).try_for_each(|index| take(index, work(worker, index)));
    }
    let (work, next) = (&work, &AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for worker in workers {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut indices = indices.take_while(|&index| index < count);
                _ = indices.try_for_each(|index| sender.send((index, work(worker, index))));
            })?;
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(due, result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
