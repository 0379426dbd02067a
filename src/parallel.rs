//! Runs many things at once, with results that do not depend on how many.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Syntax trees are walked by recursion, and generated code can nest deeply.
const STACK_BYTES: usize = 16 << 20;

/// How many programs this machine can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `work` on each item, in order, from up to `jobs` threads.
pub fn in_parallel<T, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    until(items, jobs, work, |_| false)
}

/// As [`in_parallel`], up to and including the first result that `is_last`.
pub fn until<T, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let items = items.into_iter().enumerate();
    let threads = jobs.min(items.len());
    let wanted = AtomicUsize::new(items.len());
    let queue = Mutex::new(items);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let mut done = on_threads(threads, || {
        let mut done = Vec::new();
        while let Some((index, item)) = next()
            && index < wanted.load(Ordering::SeqCst)
        {
            let result = work(item);
            if is_last(&result) {
                wanted.fetch_min(index + 1, Ordering::SeqCst);
            }
            done.push((index, result));
        }
        done
    });
    // Other threads may have gone past the last result before it was known.
    done.sort_by_key(|(index, _)| *index);
    done.truncate(wanted.into_inner());
    done.into_iter().map(|(_, result)| result).collect()
}

/// Runs `worker` on this many threads, counting the caller's, and joins what they return.
fn on_threads<R: Send>(threads: usize, worker: impl Fn() -> Vec<R> + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..threads {
            let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
            // If the system refuses a thread, the others do its share.
            others.extend(builder.spawn_scoped(scope, &worker));
        }
        let mut done = worker();
        for thread in others {
            match thread.join() {
                Ok(results) => done.extend(results),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        done
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_end_at_the_same_item_with_any_number_of_jobs() {
        for jobs in [1, 2, 9] {
            let squares = until(0..50, jobs, |n| n * n, |square| *square > 10);
            assert_eq!(squares, [0, 1, 4, 9, 16]);
        }
    }
}
