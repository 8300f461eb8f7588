use std::collections::HashSet;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Generator, Puzzle};

use crate::{CLASSIC, REGIONS, WITH_HOLES, both_games};

/// The values come from another implementation of the definition.
#[test]
fn ids_never_change() {
    assert_eq!(
        both_games().map(|puzzle| puzzle.id()),
        [
            "1ad29691f04a7f00677c22f9ec2d716f",
            "05285e19e206b78b5213b1dff0af9698",
            "2f57131559ceb10ba36b5c2db121e22f"
        ]
    );
}

#[test]
fn turns_reflections_and_other_labels_keep_the_id() {
    for (text, puzzle) in [CLASSIC, REGIONS, WITH_HOLES].into_iter().zip(both_games()) {
        let relabelled = text.replace('A', "z");
        let mut rows: Vec<Vec<char>> = relabelled
            .lines()
            .map(|row| row.chars().collect())
            .collect();
        // Transposing and flipping in turn leads through all eight images.
        for step in 0..8 {
            match step % 2 {
                0 => rows.reverse(),
                _ => {
                    rows = (0..rows.len())
                        .map(|col| rows.iter().map(|row| row[col]).collect())
                        .collect()
                }
            }
            let image: AnyPuzzle = match puzzle.as_regions() {
                Some(_) => RegionPuzzle::new(rows.clone(), 1).unwrap().into(),
                None => String::from_iter(rows.join(&'\n')).parse().unwrap(),
            };
            assert_eq!(image.id(), puzzle.id(), "{image}");
        }
    }
}

#[test]
fn any_other_difference_changes_the_id() {
    let blank = |size| Puzzle::new(size).unwrap();
    let rows = |stars| RegionPuzzle::new((0..9).map(|row| [row; 9]), stars).unwrap();
    let ids = [
        blank(0).id(),
        blank(9).id(),
        blank(100_000_000).id(),
        blank(9).with_queens([(0, 1)]).unwrap().id(),
        blank(9).with_queens([(0, 2)]).unwrap().id(),
        blank(9).with_blocked([(0, 1)]).unwrap().id(),
        rows(1).id(),
        rows(2).id(),
    ];
    assert_eq!(HashSet::<_>::from_iter(&ids).len(), ids.len());
}

#[test]
fn a_series_is_the_same_from_drafts_made_in_any_order() {
    let generator = Generator::classic(5).seed(3);
    let drafts = Vec::from_iter((0..12).rev().map(|index| generator.draft(index)));
    let from_drafts = Vec::from_iter(generator.series_of(drafts.into_iter().rev()).unwrap());
    assert_eq!(from_drafts.len(), 12);
    assert_eq!(
        from_drafts,
        Vec::from_iter(generator.series().unwrap().take(12))
    );
}
