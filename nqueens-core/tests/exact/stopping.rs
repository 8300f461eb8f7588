use std::sync::{Arc, Mutex};

use nqueens_core::{Control, Placement, Puzzle};

use crate::boards::{Dice, blank, exact, shape};
use crate::oracle;

/// Stops at the twentieth report, and keeps the reports.
fn impatient() -> (Control, Arc<Mutex<Vec<u128>>>) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let (writer, reader) = (Arc::clone(&reports), Arc::clone(&reports));
    let control = Control::new()
        .on_progress(move |progress| writer.lock().unwrap().push(progress.done))
        .stop_when(move || reader.lock().unwrap().len() >= 20);
    (control, reports)
}

/// Far too hard to settle, but with room in every row and column.
fn hard() -> Puzzle {
    let mut dice = Dice::new(3);
    let mut skew = || [(); 120].map(|()| dice.below(120));
    let (first, second) = (skew(), skew());
    shape(120, |at| {
        at.col == first[at.row] || at.row == second[at.col] || dice.below(120) < 5
    })
}

#[test]
fn counting_reports_progress_and_stops() {
    // The first is all endgame.
    for size in [16, 40] {
        let (control, reports) = impatient();
        assert!(exact(&blank(size)).control(control).count().is_err());
        let reports = reports.lock().unwrap();
        assert_eq!(reports.len(), 20);
        assert!(reports.is_sorted() && reports[0] < reports[19]);
    }
}

#[test]
fn a_stopped_search_claims_nothing() {
    let puzzle = hard();
    let search = || exact(&puzzle).control(impatient().0);
    assert!(search().first().is_err());
    assert!(search().place(120).is_err());

    let most = search().place_most().unwrap();
    let count = most.best.queens().len();
    assert!(!most.proven && count > 100);
    oracle::assert_fits(&puzzle, most.best.queens(), count);

    let nobody = Placement::new(120).unwrap();
    let advice = puzzle.next_step(&nobody, &impatient().0);
    assert!(advice.unwrap_err().is_stopped());
}

#[test]
fn a_stopped_listing_says_so_once() {
    let control = Control::new();
    let mut solutions = exact(&blank(8)).control(control.clone()).solutions();
    assert!(solutions.next().unwrap().is_ok());
    control.stop();
    assert!(solutions.next().unwrap().is_err());
    assert_eq!(solutions.next(), None);
}

#[test]
fn stopped_before_the_start_the_best_is_the_given_queens() {
    let control = Control::new();
    control.stop();
    let puzzle = blank(2000).with_queens([(3, 4)]).unwrap();
    let most = exact(&puzzle).control(control).place_most().unwrap();
    assert_eq!((&most.best, most.proven), (puzzle.given(), false));
}
