use std::sync::{Arc, Mutex};

use nqueens_core::limits::MAX_SIZE;
use nqueens_core::solving::GiveUpReason;
use nqueens_core::{Control, Evolution, Method, Outcome};

use crate::oracle::{blank, conflicts, gave_up, solved, solver, stop_after};

#[test]
fn every_method_heeds_a_stopped_control() {
    for &method in Method::ALL {
        let solver = solver(method).control(stop_after(1));
        assert_eq!(gave_up(&solver, &blank(500)).0, GiveUpReason::Stopped);
    }
}

#[test]
fn the_largest_board_is_stopped_midway() {
    for solver in [
        solver(Method::Auto),
        solver(Method::Auto).seed(1),
        solver(Method::Construct),
        solver(Method::Local),
    ] {
        let ending = gave_up(&solver.control(stop_after(10)), &blank(MAX_SIZE));
        assert_eq!(ending, (GiveUpReason::Stopped, None));
    }
}

#[test]
fn a_hopeless_repair_is_stopped() {
    let blocked = (1..100).flat_map(|col| [(0, col), (1, col)]);
    let puzzle = blank(100).with_blocked(blocked).unwrap();
    let solver = solver(Method::Local).control(stop_after(10));
    assert_eq!(gave_up(&solver, &puzzle).0, GiveUpReason::Stopped);
}

#[test]
fn stopped_evolution_offers_its_best() {
    let solver = solver(Method::Evolve).evolution(Evolution::new().repair(false));
    let (reason, best) = gave_up(&solver.control(stop_after(10)), &blank(200));
    assert_eq!(reason, GiveUpReason::Stopped);
    assert!(conflicts(&blank(200), &best.unwrap()) > 0);
}

#[test]
fn progress_counts_queens() {
    let size = 300_000;
    for method in [Method::Construct, Method::Local] {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let sink = Arc::clone(&reports);
        let control = Control::new().on_progress(move |now| sink.lock().unwrap().push(now));
        solved(&solver(method).control(control), &blank(size));

        let reports = reports.lock().unwrap();
        assert!(reports.iter().all(|now| now.total == Some(size as u128)));
        assert!(reports.is_sorted_by_key(|now| now.done));
        assert!(reports.last().unwrap().done > size as u128 / 2);
    }
}

#[test]
fn exact_search_is_stopped_while_it_takes_in_the_clues() {
    // Only the set-up looks at the control: these queens leave nothing to search.
    let size = 200_000;
    let full = solved(&solver(Method::Construct), &blank(size));
    let puzzle = blank(size).with_queens(full.queens()).unwrap();
    for method in [Method::Auto, Method::Exact] {
        let stopped = || solver(method).seed(1).control(stop_after(2));
        assert_eq!(gave_up(&stopped(), &puzzle).0, GiveUpReason::Stopped);
        let most = stopped().place_most(&puzzle);
        assert!(matches!(most, Ok(Outcome::GaveUp { .. })));
    }
}
