use std::collections::HashSet;

use nqueens_core::Generator;
use nqueens_core::{Advice, AnyPuzzle, Control, Difficulty, Grade, Rule, Square, Unit, generate};

use crate::boards::squares;
use crate::oracle;

fn check_generated(size: usize, stars: usize, wanted: Difficulty, seed: u64) {
    let generator = Generator::new(size).stars(stars).difficulty(wanted);
    let (made, control) = (generator.seed(seed).generate().unwrap(), Control::new());
    let puzzle = &made.puzzle;
    assert_eq!((puzzle.size(), puzzle.stars()), (size, stars));
    assert_eq!(puzzle.grade(&control), Ok(Grade::Reasoned(wanted)));
    assert_eq!(made.difficulty, wanted);
    assert_eq!(puzzle.rate(&control).unwrap().score, Some(made.score));
    assert_eq!(puzzle.check(&made.answer), Ok(()));
    assert!(size > 9 || oracle::answers(puzzle).len() == 1, "{puzzle}");
    assert!(puzzle.is_connected(), "{puzzle}");
    let area = |region| puzzle.squares(Unit::Region(region)).count();
    let least = 2 + usize::from(size >= 7 && wanted != Difficulty::Easy);
    assert!((0..size).all(|region| area(region) >= least), "{puzzle}");
    assert!(
        size > 14 || longest_chain(&puzzle.clone().into()) <= 6,
        "{puzzle}"
    );
}

fn longest_chain(puzzle: &AnyPuzzle) -> usize {
    let (mut marks, mut longest) = (puzzle.start(), 0);
    while let Advice::Step(step) = puzzle.next_step(&marks, &Control::new()).unwrap() {
        if let Rule::LookAhead { chain, .. } = &step.rule {
            longest = longest.max(chain.len());
        }
        marks.apply(&step);
    }
    longest
}

#[test]
fn every_size_has_every_grade_with_one_answer_and_whole_regions() {
    for stars in [1, 2] {
        for size in Generator::sizes(stars).unwrap() {
            assert_eq!(Generator::grades(size, stars), Difficulty::ALL);
            for wanted in Difficulty::ALL {
                check_generated(size, stars, wanted, size as u64);
            }
        }
    }
}

#[test]
fn the_large_sizes_are_generated() {
    use Difficulty::{Easy, Hard, Medium};
    for (size, stars, wanted, seed) in [
        (12, 3, Medium, 0),
        (13, 3, Easy, 0),
        (14, 3, Hard, 0),
        (15, 3, Medium, 0),
        (17, 4, Medium, 0),
        (21, 5, Medium, 0),
        (25, 6, Easy, 0),
    ] {
        assert_eq!(Generator::grades(size, stars), Difficulty::ALL);
        check_generated(size, stars, wanted, seed);
    }
}

#[test]
fn no_classic_puzzle_needs_a_chain_of_more_than_six_links() {
    let series = Generator::any(16, None)
        .difficulty(Difficulty::Hard)
        .series()
        .unwrap();
    let chains = series
        .take(40)
        .map(|made| longest_chain(&made.unwrap().puzzle));
    assert!((1..=6).contains(&chains.max().unwrap()));
}

/// CI runs this on several platforms. A change to the generator may change the expected text.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let generator = Generator::new(7).difficulty(Difficulty::Hard).seed(7);
    let grid = generator.generate().unwrap().puzzle.to_string();
    assert_eq!(
        grid.replace('\n', "/"),
        "AABBBBB/AABCCCB/ADDDDCB/EEDDDFF/EEDEGGF/EEDEEGG/EEEEEGG"
    );
}

/// The eight images of a board, each as the pairs of squares that are `alike`.
fn images(size: usize, alike: impl Fn(Square, Square) -> bool) -> HashSet<Vec<bool>> {
    let turn = |at: Square| Square::new(at.col, size - 1 - at.row);
    let image = |symmetry: usize| {
        let moved = |at: Square| {
            let flipped = if symmetry < 4 {
                at
            } else {
                Square::new(at.col, at.row)
            };
            (0..symmetry % 4).fold(flipped, |at, _| turn(at))
        };
        let pairs = squares(size).flat_map(|one| squares(size).map(move |other| (one, other)));
        pairs
            .map(|(one, other)| alike(moved(one), moved(other)))
            .collect()
    };
    (0..8).map(image).collect()
}

#[test]
fn a_series_starts_with_the_seeds_puzzle_and_never_repeats() {
    let generator = Generator::new(5).difficulty(Difficulty::Easy).seed(4);
    let series: Vec<_> = generator.series().unwrap().take(600).flatten().collect();
    assert_eq!(
        (series.len(), &series[0]),
        (600, &generator.generate().unwrap())
    );
    let mut seen = HashSet::new();
    for made in series {
        let images = images(5, |one, other| {
            made.puzzle.region(one) == made.puzzle.region(other)
        });
        assert!(images.into_iter().all(|image| seen.insert(image)));
    }
}

#[test]
fn a_small_classic_size_runs_out() {
    let series = Generator::classic(5)
        .difficulty(Difficulty::Easy)
        .seed(4)
        .series()
        .unwrap();
    let series: Vec<_> = series.flatten().collect();
    assert_eq!(series[0], generate(5, Difficulty::Easy, 4).unwrap());
    let mut seen = HashSet::new();
    for made in &series {
        let (given, puzzle) = (made.puzzle.given(), &made.puzzle);
        let images = images(5, |one, other| {
            if one == other {
                given.has_queen(one)
            } else {
                puzzle.is_blocked(one)
            }
        });
        assert!(images.into_iter().all(|image| seen.insert(image)));
    }
    assert!(series.len() > 2);
    // The two solutions of 4×4 mirror each other, and each turns into itself.
    let smallest = Generator::classic(4)
        .difficulty(Difficulty::Easy)
        .seed(4)
        .series()
        .unwrap();
    assert_eq!(smallest.count(), 1);
}

#[test]
fn other_sizes_are_refused_and_work_can_be_stopped() {
    for (size, stars, cause) in [
        (
            4,
            1,
            "with 1 star are generated at sizes from 5 to 14, not 4",
        ),
        (
            13,
            2,
            "with 2 stars are generated at sizes from 9 to 12, not 13",
        ),
        (18, 4, "with 4 stars are generated at size 17, not 18"),
        (26, 7, "with 1 to 6 stars, not 7"),
    ] {
        let error = Generator::new(size).stars(stars).generate().unwrap_err();
        assert_eq!(Generator::grades(size, stars), []);
        assert!(error.to_string().ends_with(cause), "{error}");
    }
    let control = Control::new();
    control.stop();
    let stopped = Generator::new(9).control(control);
    assert!(stopped.generate().unwrap_err().is_stopped());
    assert_eq!(
        stopped
            .series()
            .unwrap()
            .map(|one| one.is_ok())
            .collect::<Vec<_>>(),
        [false]
    );
}
