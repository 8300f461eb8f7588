//! Whatever a program would store or send goes both ways, as JSON and in a binary format.

use std::fmt::Debug;

use nqueens_core::{Advice, AnyPuzzle, Control, Generated, Generator, Grade, Marks, Puzzle, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::both_games;

fn goes_both_ways<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[test]
fn a_whole_game_goes_both_ways() {
    let control = Control::new();
    let hard = |stars| {
        Generator::any(8, stars)
            .difficulty("hard".parse().unwrap())
            .generate()
    };
    let made = [None, Some(1)].map(|stars| hard(stars).unwrap());
    made.iter().for_each(goes_both_ways);
    for puzzle in both_games().into_iter().chain(made.map(|it| it.puzzle)) {
        goes_both_ways(&puzzle);
        goes_both_ways(&puzzle.grade(&control).unwrap());
        let mut marks = puzzle.start();
        goes_both_ways(&puzzle.faults(&marks));
        while let Advice::Step(step) = puzzle.next_step(&marks, &control).unwrap() {
            marks.apply(&step);
            goes_both_ways(&marks);
            goes_both_ways(&Advice::Step(step));
        }
    }
    goes_both_ways(&Puzzle::new(4).unwrap().grade(&control).unwrap());
}

#[test]
fn stored_values_of_version_1_open() {
    type Stored = (Generated<AnyPuzzle>, Grade, Marks, Step);
    let fixture = include_str!("fixtures/game-v1.json");
    let (made, grade, marks, step): Stored = serde_json::from_str(fixture).unwrap();
    assert_eq!(made.puzzle.check(&made.answer), Ok(()));
    assert_eq!(
        (grade.to_string(), marks.crosses().len()),
        ("easy".into(), 1)
    );
    assert_eq!(
        step.to_string(),
        "Put a queen on (0, 1): it is the last free square of region B."
    );

    let later = fixture.replace("{\"version\":1,\"action\"", "{\"version\":2,\"action\"");
    let refusal = serde_json::from_str::<Stored>(&later)
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("format version 2"), "{refusal}");
}
