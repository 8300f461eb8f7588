use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use nqueens_core::{Control, Solution, solutions, unique_solutions};

use crate::walks_to;

fn brute_force(size: usize, columns: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if columns.len() == size {
        return found.push(columns.clone());
    }
    for col in 0..size {
        if !columns
            .iter()
            .copied()
            .enumerate()
            .any(|queen| walks_to(queen, (columns.len(), col)))
        {
            columns.push(col);
            brute_force(size, columns, found);
            columns.pop();
        }
    }
}

#[test]
fn solutions_are_those_of_a_brute_force_in_the_same_order() {
    for size in 1..=8 {
        let mut expected = Vec::new();
        brute_force(size, &mut Vec::new(), &mut expected);
        let listed = solutions(size)
            .unwrap()
            .map(|solution| solution.columns().collect::<Vec<_>>());
        assert_eq!(listed.collect::<Vec<_>>(), expected);
    }
    assert_eq!(
        solutions(0).unwrap().count() + unique_solutions(0).unwrap().count(),
        0
    );
}

#[test]
fn unique_solutions_are_the_canonical_forms() {
    // OEIS A002562.
    for (size, known) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341]) {
        let forms: BTreeSet<Solution> = solutions(size)
            .unwrap()
            .map(|one| one.canonical())
            .collect();
        assert_eq!(forms.len(), known);
        assert!(unique_solutions(size).unwrap().eq(forms));
    }
}

#[test]
fn the_widest_board_lists_lazily() {
    let first = solutions(32).unwrap().next().unwrap();
    assert_eq!(Solution::from_columns(first.columns()).unwrap().size(), 32);
    assert!(first.columns().take(5).eq([0, 2, 4, 1, 3]));
}

#[test]
fn a_stop_ends_the_search_between_solutions() {
    let looks = AtomicUsize::new(0);
    let control = Control::new().stop_when(move || looks.fetch_add(1, Ordering::Relaxed) >= 3);
    let mut listing = solutions(32).unwrap().control(control.clone());
    assert!(listing.next().unwrap().unwrap_err().is_stopped());
    assert_eq!(listing.next(), None);
}

#[test]
fn a_list_that_ran_to_its_end_was_not_stopped() {
    for (size, count) in [(0, 0), (1, 1), (3, 0), (6, 4)] {
        let control = Control::new();
        let mut listing = solutions(size).unwrap().control(control.clone());
        assert_eq!(listing.by_ref().count(), count);
        control.stop();
        assert_eq!(listing.next(), None);
    }
}
