//! Boards and checks that owe nothing to the library.

/// Two queens on a chessboard, which two solutions share.
pub const TWO_WAYS: &str = "- - - 1 3 - - -\n";
pub const DEAD_END: &str = "0 2 - - - - - -\n";
/// Of the two solutions of size 4, only 2 0 3 1 is left.
pub const BLOCKED: &str = ".#..\n....\n....\n....\n";

/// A puzzle that no search finishes. In a solution, the squares of the queens' distances from the
/// two long diagonals have a fixed sum, and blocking the short distances leaves hardly a way to
/// keep to it. A little more blocking would make that easy to prove.
pub fn hopeless() -> String {
    let is_blocked = |row: i32, col: i32| (row - col).abs() < 12 || (row + col - 99).abs() < 12;
    let cell = |row, col| if is_blocked(row, col) { '#' } else { '.' };
    let row = |row| (0..100).map(|col| cell(row, col)).collect::<String>() + "\n";
    (0..100).map(row).collect()
}

/// The queens of a column list, which must not attack each other.
#[track_caller]
pub fn safe_queens(columns: &str) -> Vec<(i64, i64)> {
    let entries = (0..).zip(columns.split_whitespace());
    let queens: Vec<(i64, i64)> = entries
        .filter(|&(_, col)| col != "-")
        .map(|(row, col)| (row, col.parse().unwrap()))
        .collect();
    let size = columns.split_whitespace().count() as i64;
    assert!(queens.iter().all(|(_, col)| (0..size).contains(col)));
    for slope in [-1, 0, 1] {
        let lines = queens.iter().map(|(row, col)| col + slope * row);
        let lines: std::collections::HashSet<_> = lines.collect();
        assert_eq!(lines.len(), queens.len(), "queens attack: {columns}");
    }
    queens
}
