//! Runs many things at once, with results that do not depend on how many.

use std::sync::atomic::{AtomicUsize, Ordering};

/// `work` on each item, in order, up to and including the first result that `is_last`.
pub fn until<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(items.len());
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            if index >= end.load(Ordering::SeqCst) {
                return done;
            }
            let result = work(&items[index]);
            if is_last(&result) {
                end.fetch_min(index + 1, Ordering::SeqCst);
            }
            done.push((index, result));
        }
    };
    let mut done = std::thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| std::thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..jobs.min(items.len())).filter_map(spawn).collect();
        let mut done = worker();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

pub fn in_parallel<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    until(items, jobs, work, |_| false)
}
