//! Works through a list on several threads, and gives the results in the list's order.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{iter, thread};

/// How far the work may run ahead of the oldest unfinished item. This bounds the memory.
const MAX_AHEAD: usize = 1024;

/// Works on as many `threads` as the system grants, by default one for each core. Another takes
/// the items, so a result is given as soon as it is due, even while the next item is awaited.
///
/// Nothing waits for the threads if the results are dropped early: they end with the process.
pub fn map<I, T, W>(items: I, threads: Option<usize>, work: W) -> Box<dyn Iterator<Item = T>>
where
    I: IntoIterator<Item: Send, IntoIter: 'static> + Send + 'static,
    T: Send + 'static,
    W: Fn(I::Item) -> T + Send + Sync + 'static,
{
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.unwrap_or_else(cores).min(MAX_AHEAD);
    let (queue, places) = mpsc::sync_channel(MAX_AHEAD);
    // The job is handed over only once the thread exists, so that a refusal does not lose it.
    let (hand_over, job) = mpsc::channel::<(I, W)>();
    let lead = move || {
        job.recv()
            .map(|(items, work)| share_out(items, threads, work, queue))
    };
    let Ok(leader) = thread::Builder::new().spawn(lead) else {
        return Box::new(items.into_iter().map(work));
    };
    hand_over
        .send((items, work))
        .expect("the leader waits for it");
    let mut leader = Some(leader);
    Box::new(iter::from_fn(move || match places.recv() {
        Ok(place) => Some(place.recv().expect("no worker panics")),
        Err(_) => {
            // A list that a panic cut short must not pass for a whole one.
            let _ = leader.take()?.join().expect("the leader does not panic");
            None
        }
    }))
}

/// Gives each item to a worker, and its result a place in the `queue`.
fn share_out<I: IntoIterator<Item: Send>, T: Send>(
    items: I,
    mut threads: usize,
    work: impl Fn(I::Item) -> T + Sync,
    queue: SyncSender<Receiver<T>>,
) {
    let (tasks, untaken) = mpsc::channel();
    let untaken = Mutex::new(untaken);
    let take = || untaken.lock().expect("no holder panics").recv().ok();
    let work_one = |(item, result): (_, SyncSender<T>)| _ = result.send(work(item));
    let work_all = || iter::from_fn(take).for_each(work_one);
    thread::scope(|scope| {
        let (tasks, mut workers) = (tasks, 0);
        for item in items {
            let (result, place) = mpsc::sync_channel(1);
            if queue.send(place).is_err() {
                return;
            }
            if workers < threads {
                match thread::Builder::new().spawn_scoped(scope, work_all) {
                    Ok(_) => workers += 1,
                    Err(_) => threads = workers,
                }
            }
            match workers {
                0 => work_one((item, result)),
                _ => tasks.send((item, result)).expect("the receiver is alive"),
            }
        }
    });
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
