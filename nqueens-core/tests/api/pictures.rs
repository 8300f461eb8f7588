use nqueens_core::{Advice, Control, Notation, Picture};

use crate::both_games;

/// How many squares the path of this style is drawn on.
fn squares_in(svg: &str, style: &str) -> usize {
    let paths = svg.lines().filter(|line| line.contains(style));
    paths.map(|path| path.matches('M').count()).sum()
}

#[test]
fn either_game_is_drawn_with_crosses_a_lit_step_and_coordinates() {
    for puzzle in both_games() {
        let (size, mut marks) = (puzzle.size(), puzzle.start());
        marks.cross((size - 1, size - 1)).unwrap();
        let Ok(Advice::Step(step)) = puzzle.next_step(&marks, &Control::new()) else {
            panic!("{puzzle}");
        };
        let plain = puzzle.picture(&marks).letters(false).to_string();
        assert_eq!(squares_in(&plain, "stroke-width=\".05\""), 1);
        assert!(!plain.contains("<text") && !plain.contains("#c2185b"));

        let lit = puzzle.picture(&marks).step(&step).to_string();
        assert_eq!(
            squares_in(&lit, "#c2185b"),
            step.squares.len() + step.evidence().len()
        );
        assert!((1..size * size).contains(&squares_in(&lit, "fill-opacity")));

        let named = puzzle
            .picture(&marks)
            .letters(false)
            .coordinates(Notation::Chess)
            .to_string();
        assert_eq!(named.matches("<text").count(), 2 * size);
        assert!(named.contains(&format!("y=\"0.61\">{size}<")) && named.contains(">a<"));

        let lettered = puzzle.picture(&marks).letters(true).to_string();
        let in_regions = (0..size * size).filter_map(|at| puzzle.region((at / size, at % size)));
        assert_eq!(lettered.matches("<text").count(), in_regions.count());
    }
}

#[test]
fn the_pictures_of_a_gallery_have_ids_of_their_own() {
    let [puzzle, ..] = both_games();
    let marks = puzzle.start();
    let svg = Picture::gallery(vec![puzzle.picture(&marks); 3]).to_string();
    for number in 0..3 {
        assert_eq!(svg.matches(&format!("nq{number}-queen\"")).count(), 2);
    }
}
