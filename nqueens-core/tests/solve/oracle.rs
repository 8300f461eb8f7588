//! Checks that share no code with the library, and puzzles to try them on.

use std::sync::atomic::{AtomicUsize, Ordering};

use nqueens_core::solving::GiveUpReason;
use nqueens_core::{Control, Method, Outcome, Placement, Puzzle, Solution, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const METHODS: [Method; 5] = [
    Method::Auto,
    Method::Exact,
    Method::Construct,
    Method::Local,
    Method::Evolve,
];

pub fn blank(size: usize) -> Puzzle {
    Puzzle::new(size).unwrap()
}

pub fn solver(method: Method) -> Solver {
    Solver::new().method(method)
}

/// A control that stops the work when it is asked for the `times`th time.
pub fn stop_after(times: usize) -> Control {
    let asked = AtomicUsize::new(0);
    Control::new().stop_when(move || asked.fetch_add(1, Ordering::Relaxed) + 1 >= times)
}

/// Two rows that are open only where they attack each other, which no count of columns can tell.
pub fn two_rows_for_one_diagonal(size: usize) -> Puzzle {
    let rows = (0..size).flat_map(|col| [(7, col), (9, col)]);
    let blocked = rows.filter(|&(row, col)| row != col);
    blank(size).with_blocked(blocked).unwrap()
}

/// Every solution, in lexicographic order.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let mut boards = vec![Vec::new()];
    for row in 0..puzzle.size() {
        let fits = |board: &[usize], col: usize| {
            let mut above = board.iter().enumerate();
            above.all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
                && !puzzle.is_blocked((row, col))
                && puzzle
                    .given()
                    .queens()
                    .all(|q| q.row != row || q.col == col)
        };
        let extend = |board: Vec<usize>| -> Vec<_> {
            let columns = (0..puzzle.size()).filter(|&col| fits(&board, col));
            columns.map(|col| [&board[..], &[col]].concat()).collect()
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards.retain(|board| !board.is_empty());
    boards
}

/// Pairs on one line, and queens on blocked squares.
pub fn conflicts(puzzle: &Puzzle, board: &Placement) -> u64 {
    let mut conflicts = 0;
    for (index, a) in board.queens().enumerate() {
        conflicts += u64::from(puzzle.is_blocked(a));
        for b in board.queens().take(index) {
            let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
            conflicts += u64::from(rows == 0 || cols == 0 || rows == cols);
        }
    }
    conflicts
}

#[track_caller]
pub fn assert_solves(puzzle: &Puzzle, solution: &Solution) {
    let size = puzzle.size();
    let columns: Vec<usize> = solution.columns().collect();
    assert_eq!(columns.len(), size);
    let mut taken = vec![[false; 3]; 2 * size];
    for (row, &col) in columns.iter().enumerate() {
        assert!(col < size);
        for (kind, line) in [col, row + col, size + row - col].into_iter().enumerate() {
            assert!(!taken[line][kind], "size {size}: row {row} is attacked");
            taken[line][kind] = true;
        }
    }
    assert!(puzzle.given().queens().all(|q| columns[q.row] == q.col));
    assert!(puzzle.blocked().all(|b| columns[b.row] != b.col));
}

/// The solver's solution, which must exist and be right.
#[track_caller]
pub fn solved(solver: &Solver, puzzle: &Puzzle) -> Solution {
    let size = puzzle.size();
    let solution = match solver.solve(puzzle).unwrap() {
        Outcome::Found(solution) => solution,
        Outcome::Impossible => panic!("{solver:?} calls size {size} impossible"),
        Outcome::GaveUp { reason, .. } => panic!("{solver:?} gave up on size {size}: {reason}"),
    };
    assert_solves(puzzle, &solution);
    solution
}

/// Why the solver gave up, which it must, and its best board.
#[track_caller]
pub fn gave_up(solver: &Solver, puzzle: &Puzzle) -> (GiveUpReason, Option<Placement>) {
    match solver.solve(puzzle).unwrap() {
        Outcome::GaveUp { reason, best, .. } => (reason, best),
        _ => panic!("{solver:?} did not give up on size {}", puzzle.size()),
    }
}

/// A fixed, scattered number below `bound` for each `index`.
pub fn scatter(index: usize, bound: usize) -> usize {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed >> 32) % bound as u64) as usize
}

/// Sizes 1 to 8, with up to 3 given queens that may attack, and up to 20 blocked squares.
pub fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    (1..=8usize).prop_flat_map(|size| {
        let squares = |most| prop::collection::vec((0..size, 0..size), 0..=most);
        (squares(size.div_ceil(3)), squares(size * size / 3)).prop_map(
            move |(queens, mut blocked)| {
                blocked.retain(|square| !queens.contains(square));
                let puzzle = blank(size).with_queens(queens).unwrap();
                puzzle.with_blocked(blocked).unwrap()
            },
        )
    })
}

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
