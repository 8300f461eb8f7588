use std::sync::{Arc, Mutex};

use nqueens_core::counting::{Scheme, Simd};
use nqueens_core::{Control, Counter, Puzzle, Shard, Tally};

use crate::{stopping_at_look, total};

#[test]
fn progress_rises_to_the_number_of_pieces() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&seen);
    let control = Control::new().on_progress(move |progress| log.lock().unwrap().push(progress));
    Counter::new()
        .threads(3)
        .control(control)
        .count(14)
        .unwrap();

    let pieces = Tally::begin(&Puzzle::new(14).unwrap(), Scheme::default(), Shard::WHOLE)
        .unwrap()
        .pieces();
    let seen = seen.lock().unwrap();
    assert!(seen.iter().all(|progress| progress.total == Some(pieces)));
    assert!(seen.is_sorted_by(|earlier, later| earlier.done < later.done));
    assert_eq!((seen[0].done, seen[seen.len() - 1].done), (0, pieces));
}

#[test]
fn a_count_stopped_again_and_again_resumes_under_other_settings() {
    let mut tally =
        Tally::begin(&Puzzle::new(14).unwrap(), Scheme::default(), Shard::WHOLE).unwrap();
    let settings = [(1, Simd::Portable), (3, Simd::best()), (2, Simd::Portable)];
    let mut stops = 0;
    for (threads, level) in settings.into_iter().cycle() {
        let counter = Counter::new()
            .threads(threads)
            .simd(level)
            .control(stopping_at_look(5));
        match counter.resume(&mut tally) {
            Ok(found) => {
                assert_eq!(found, total(14));
                break;
            }
            Err(error) => assert!(error.is_stopped()),
        }
        stops += 1;
        tally = tally
            .restore(Shard::WHOLE, tally.pieces_done(), tally.subtotal())
            .unwrap();
    }
    assert!(stops >= 3);
}

#[test]
fn the_largest_boards_stop_inside_a_piece() {
    for size in [24, 27, 32] {
        let (board, shard) = (Puzzle::new(size).unwrap(), Shard::new(1, 3).unwrap());
        for (scheme, looks) in [
            (Scheme::Colours3, 6),
            (Scheme::Colours2, 6),
            (Scheme::Colours1, 6),
            (Scheme::Halves1, 30),
        ] {
            let mut tally = Tally::begin(&board, scheme, shard).unwrap();
            let counter = Counter::new().threads(1).control(stopping_at_look(looks));
            assert!(counter.resume(&mut tally).unwrap_err().is_stopped());
            assert!(
                tally.pieces_done() + 1 < looks as u128,
                "{scheme} looked only between the pieces of size {size}"
            );
        }

        let counter = Counter::new().control(stopping_at_look(30));
        assert!(counter.unique(size, 0).unwrap_err().is_stopped());
    }
}
