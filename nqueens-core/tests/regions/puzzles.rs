use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Placement, Square};

use crate::boards::{Dice, board, drawn, rows_as_regions, squares};
use crate::oracle;

#[test]
fn malformed_puzzles_say_what_is_wrong() {
    let error = |rows: &str, stars| {
        let error = RegionPuzzle::new(rows.split('/').map(str::chars), stars).unwrap_err();
        error.to_string()
    };
    for (rows, stars, cause) in [
        ("", 1, "at least one square"),
        ("AAB/AB/CCC", 1, "row 1 (from 0) has 2 labels"),
        ("AAB/ABC", 1, "2 high and 3 wide"),
        (
            "AAB/AAB/ABB",
            1,
            "needs 3 regions, but the number of different labels is 2",
        ),
        ("Aa/Bb", 1, "different labels is 4"),
        ("A", 0, "1 to 6 stars, not 0"),
        ("A", 7, "1 to 6 stars, not 7"),
        (
            "AB/AB",
            2,
            "too many stars for size 2: 2 stars need a size of at least 8",
        ),
    ] {
        assert!(error(rows, stars).contains(cause), "{}", error(rows, stars));
    }
    let too_large = RegionPuzzle::new((0..27).map(|row| [row; 27]), 1);
    assert!(too_large.unwrap_err().to_string().contains("limit of 26"));

    assert!(rows_as_regions(11, 2).with_stars(3).is_err());
}

#[test]
fn labels_are_kept_for_hints_but_do_not_tell_puzzles_apart() {
    assert_eq!(drawn("rR/rR", 1), drawn("🟥🟩/🟥🟩", 1));
    assert_ne!(drawn("AB/AB", 1), drawn("AA/BB", 1));
    assert_eq!(drawn("rR/rR", 1).label(1), Some("R"));
    assert_eq!(drawn("\u{1b}x/\u{1b}x", 1).label(0), Some("A"));
    assert!(drawn("AB/AB", 1).is_connected() && !drawn("AB/BA", 1).is_connected());
}

#[test]
fn a_check_names_the_broken_rule() {
    let puzzle = drawn("AABBC/AABBC/ADDBC/EDDDC/EEEEC", 1);
    let verdict = |size, queens| puzzle.check(&board(size, queens)).unwrap_err().to_string();
    assert_eq!(
        verdict(4, &[]),
        "the board has size 4, but the puzzle has size 5"
    );
    assert_eq!(
        verdict(5, &[(0, 1), (1, 2)]),
        "the queens on (0, 1) and (1, 2) touch"
    );
    assert_eq!(verdict(5, &[(4, 0), (4, 4)]), "row 4 has 2 queens, not 1");
    assert_eq!(
        verdict(5, &[(0, 1), (2, 0)]),
        "region A has 2 queens, not 1"
    );
    assert_eq!(verdict(5, &[(0, 0), (2, 2)]), "row 1 has no queen");
}

#[test]
fn checks_and_attacks_agree_with_brute_force() {
    for (size, stars) in [(6, 1), (9, 2)] {
        let open = rows_as_regions(size, stars);
        let puzzle = Dice::new(2).stirred(&open, 12);
        let answers = oracle::answers(&puzzle);
        assert!(!answers.is_empty());
        for queens in oracle::answers(&open) {
            let placed = Placement::with_queens(size, queens.clone()).unwrap();
            assert_eq!(puzzle.check(&placed).is_ok(), answers.contains(&queens));
        }
        let placed = Placement::with_queens(size, answers[0].clone()).unwrap();
        let safe: Vec<Square> = squares(size)
            .filter(|&at| puzzle.attackers(&placed, at).is_empty())
            .collect();
        assert_eq!(safe, answers[0]);
    }
}
