use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Format, Placement, Puzzle, Solution, Square};
use serde_json::{from_str, to_string};

use crate::puzzle;

#[test]
fn the_shape_is_the_json_format() {
    let board = puzzle(4, &[(0, 1)], &[(2, 3)]);
    let text = board.display(Format::Json).unwrap().to_string();
    assert_eq!(to_string(&board).unwrap(), text);
    assert_eq!(from_str::<Puzzle>(&text).unwrap(), board);
    assert!(from_str::<Placement>(&text).is_err());

    let solution: Solution = "1 3 0 2".parse().unwrap();
    let placement = Placement::from(&solution);
    let text = solution.display(Format::Json).unwrap().to_string();
    assert_eq!(to_string(&solution).unwrap(), text);
    assert_eq!(to_string(&placement).unwrap(), text);
    assert_eq!(from_str::<Solution>(&text).unwrap(), solution);
    assert_eq!(from_str::<Placement>(&text).unwrap(), placement);

    assert_eq!(to_string(&Square::new(1, 2)).unwrap(), "[1,2]");
    assert_eq!(from_str::<Square>("[1,2]").unwrap(), Square::new(1, 2));
}

#[test]
fn deserialising_validates() {
    for (text, words) in [
        (r#"{"size":2,"queens":[[0,0],[1,1]]}"#, "attack each other"),
        (r#"{"size":2,"queens":[[0,0]]}"#, "row 1 has no queen"),
        (r#"{"size":0,"queens":[]}"#, "size 0"),
        (r#"{"size":1,"queens":[[0,1]]}"#, "off the 1×1 board"),
        (r#"{"size":1000000000,"queens":[]}"#, "past the limit"),
        (
            r#"{"version":2,"size":1,"queens":[[0,0]]}"#,
            "format version 2",
        ),
    ] {
        let error = from_str::<Solution>(text).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    let with_extras = r#"{"seed":7,"size":1,"queens":[[0,0]]}"#;
    assert_eq!(from_str::<Solution>(with_extras).unwrap().size(), 1);
}

#[test]
fn a_region_puzzle_has_the_shape_of_its_json_and_is_validated() {
    for stars in [1, 2] {
        let puzzle = RegionPuzzle::new((0..8).map(|row| [row; 8]), stars).unwrap();
        let (stored, written) = (to_string(&puzzle), puzzle.display(Format::Json));
        for text in [stored.unwrap(), written.unwrap().to_string()] {
            assert_eq!(from_str::<RegionPuzzle>(&text).unwrap(), puzzle);
            assert_eq!(text.parse().as_ref(), Ok(&puzzle));
        }
    }
    for (text, words) in [
        (r#"{"version":4,"size":1,"regions":[["A"]]}"#, "not 4"),
        (r#"{"version":2,"size":2,"regions":[["A"]]}"#, "size is 2"),
        (
            r#"{"version":2,"size":1,"stars":9,"regions":[["A"]]}"#,
            "not 9",
        ),
    ] {
        let error = from_str::<RegionPuzzle>(text).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}
