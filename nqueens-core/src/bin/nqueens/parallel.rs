//! Works through a list on several threads, and gives the results in the list's order.

use std::iter;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

/// How far the work may run ahead of the oldest unfinished item. This bounds the memory.
const MAX_AHEAD: usize = 1024;

/// The items that no thread has taken yet, and the queue in which each result gets its place.
type Intake<I, T> = Mutex<(I, SyncSender<Receiver<T>>)>;

/// Uses as many `threads` as the system grants, by default one for each core.
///
/// A result is given as soon as it is due, even while the next item is awaited. Nothing waits for
/// the threads if the results are dropped early: they end with the process.
pub fn map<I, T>(
    items: I,
    threads: Option<usize>,
    work: impl Fn(I::Item) -> T + Send + Sync + 'static,
) -> impl Iterator<Item = T>
where
    I: Iterator + Send + 'static,
    T: Send + 'static,
{
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let most = items.size_hint().1.unwrap_or(usize::MAX).min(MAX_AHEAD);
    let (queue, places) = mpsc::sync_channel(MAX_AHEAD);
    let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
    let start = |_| {
        let shared = shared.clone();
        let work_all = move || while work_one(&shared.0, &shared.1) {};
        thread::Builder::new().spawn(work_all).ok()
    };
    let mut workers = Vec::from_iter((0..threads.unwrap_or_else(cores).min(most)).map_while(start));
    // The queue closes when the last who may work lets go of it.
    let mut own_share = workers.is_empty().then_some(shared);
    iter::from_fn(move || {
        own_share.take_if(|shared| !work_one(&shared.0, &shared.1));
        let Ok(place) = places.recv() else {
            for worker in workers.drain(..) {
                worker.join().expect("no worker panics");
            }
            return None;
        };
        Some(place.recv().expect("no worker panics"))
    })
}

/// Tells whether there was an item, and someone to want its result.
fn work_one<I: Iterator, T>(intake: &Intake<I, T>, work: impl Fn(I::Item) -> T) -> bool {
    let (result, place) = mpsc::sync_channel(1);
    let item = {
        let (items, queue) = &mut *intake.lock().expect("no holder panics");
        items.next().filter(|_| queue.send(place).is_ok())
    };
    item.is_some_and(|item| result.send(work(item)).is_ok())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_the_work_stays_near_them() {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        for threads in [0, 1, 5] {
            TAKEN.store(0, Ordering::SeqCst);
            let items = (0..5000).inspect(|_| _ = TAKEN.fetch_add(1, Ordering::SeqCst));
            let mut given = 0;
            for result in map(items, Some(threads), |item| item) {
                assert_eq!(result, given);
                given += 1;
                assert!(TAKEN.load(Ordering::SeqCst) <= given + MAX_AHEAD + 1);
            }
            assert_eq!(given, 5000);
        }
    }
}
