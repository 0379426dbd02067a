//! Runs many things at once, with results that do not depend on how many.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// `work` on each item, in order, up to and including the first result that `is_last`.
pub fn until<T, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let items = items.into_iter().enumerate();
    let (threads, end) = (jobs.min(items.len()), AtomicUsize::new(items.len()));
    let items = Mutex::new(items);
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || {
        let mut done = Vec::new();
        while let Some((index, item)) =
            next().filter(|(index, _)| *index < end.load(Ordering::SeqCst))
        {
            let result = work(item);
            if is_last(&result) {
                end.fetch_min(index + 1, Ordering::SeqCst);
            }
            done.push((index, result));
        }
        done
    };
    let mut done = std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| {
            std::thread::Builder::new()
                .stack_size(16 << 20)
                .spawn_scoped(scope, worker)
                .ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut done = worker();
        for helper in helpers {
            done.extend(
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter()
        .take(end.into_inner())
        .map(|(_, result)| result)
        .collect()
}

pub fn in_parallel<T, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    until(items, jobs, work, |_| false)
}
