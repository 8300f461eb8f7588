//! Screenshots: each test draws a known board, and expects it back or a refusal.

mod draw;

use draw::{Canvas, Style, WHITE};
use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Control, Error, ErrorKind, Marks, Placement, Screenshot, Setting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIVE: &str = "AAAAA/BBBAA/CCBDA/CEBDD/EEBDD";

fn puzzle(rows: &str) -> RegionPuzzle {
    RegionPuzzle::new(rows.split('/').map(str::chars), 1).unwrap()
}

/// A puzzle, with some of its queens and a cross on each third square.
fn game(size: usize, stars: usize, seed: u64) -> (RegionPuzzle, Marks) {
    let generator = nqueens_core::regions::Generator::new(size).stars(stars);
    let made = generator.seed(seed).generate().unwrap();
    let queens = Placement::with_queens(size, made.answer.queens().step_by(2)).unwrap();
    let crosses = (0..size * size).step_by(3).map(|at| (at / size, at % size));
    (
        made.puzzle,
        Marks::new(queens).with_crosses(crosses).unwrap(),
    )
}

fn read_with(canvas: &Canvas, stars: Option<usize>) -> Result<Screenshot, Error> {
    Screenshot::read(
        &canvas.rgba,
        canvas.width,
        canvas.height,
        stars,
        &Control::new(),
    )
}

fn read(canvas: &Canvas) -> Result<Screenshot, Error> {
    read_with(canvas, None)
}

#[track_caller]
fn assert_refused(canvas: &Canvas, advice: &str) {
    let error = read(canvas).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Parse);
    assert!(error.to_string().contains(advice), "{error}");
}

/// Changes the colours in one square of a board drawn at a pitch of 50.
fn retouch(
    canvas: &Canvas,
    (row, col): (usize, usize),
    change: impl Fn(usize, usize, draw::Colour) -> draw::Colour,
) -> Canvas {
    Canvas::new(canvas.width, canvas.height, |x, y| {
        match (y / 50, x / 50) == (row + 1, col + 1) {
            true => change(x % 50, y % 50, canvas.at(x, y)),
            false => canvas.at(x, y),
        }
    })
}

#[test]
fn each_style_reads_back_as_a_page_and_as_a_crop() {
    for (size, stars, pitch) in [(5, 1, 131.0), (8, 1, 47.3), (10, 2, 38.6), (11, 1, 30.0)] {
        let (puzzle, marks) = game(size, stars, 1);
        for style in Style::ALL {
            let canvas = style.draw(&puzzle, &marks, pitch);
            let rim = (pitch * (1.0 - style.frame / 2.0)).round() as usize;
            let board = rim..canvas.width - rim;
            for canvas in [canvas.on_a_page(), canvas.crop(board.clone(), board)] {
                let found = read(&canvas).map(|shot| (shot.puzzle().clone(), shot.marks()));
                let context = format!("{style:?}, size {size}, {} high", canvas.height);
                assert_eq!(found, Ok((puzzle.clone(), Ok(marks.clone()))), "{context}");
            }
        }
    }
}

#[test]
fn it_gives_the_place_and_the_colours_of_the_board() {
    let (puzzle, style) = (puzzle(FIVE), Style::COLOURS);
    let shot = read(&style.draw(&puzzle, &puzzle.start(), 60.0)).unwrap();
    assert_eq!(shot.bounds(), [60..360, 60..360]);
    for (region, colour) in shot.colours().iter().enumerate() {
        assert_eq!(*colour, style.ground(region).map(|level| level / 4 * 4));
    }
    assert_eq!(shot.colours().len(), 5);
}

#[test]
fn a_board_that_is_cut_off_is_never_read_as_a_smaller_one() {
    // The worst case: without its last row and column, it is still a puzzle with one answer.
    let whole = puzzle("AAAAAA/BBBAAA/CCBDAA/CEBDDD/EEBDDF/EEBDFF");
    assert_eq!(puzzle(FIVE).count(&Control::new()), Ok(1));
    for style in Style::ALL {
        let canvas = style.draw(&whole, &whole.start(), 40.0);
        for (start, end) in [0, 38]
            .into_iter()
            .flat_map(|at| (226..270).map(move |to| (at, to)))
        {
            let shot = read(&canvas.crop(start..end, start..end));
            assert!(shot.is_err(), "{style:?}, {start}..{end}");
        }
        // A dark cover over dark lines would be a frame.
        let can_cover = style.paper[0].abs_diff(style.ink[0]) > 100;
        for end in [238, 240, 244].into_iter().filter(|_| can_cover) {
            let covered = Canvas::new(320, 320, |x, y| match x.max(y) < end {
                true => canvas.at(x, y),
                false => style.paper,
            });
            assert_refused(&covered, "the board is cut off");
        }
        assert_refused(&canvas.crop(0..260, 0..260), "the board is cut off");
        assert_refused(&canvas.crop(0..320, 0..260), "the board is cut off");
    }
}

#[test]
fn two_boards_are_refused_even_if_one_is_cut_off() {
    let (large, marks) = game(8, 1, 2);
    let large = Style::COLOURS.draw(&large, &marks, 42.0);
    let small = puzzle(FIVE);
    let small = Style::COLOURS.draw(&small, &small.start(), 60.0);
    let both = Canvas::new(420, 840, |x, y| match y.checked_sub(420) {
        Some(y) => large.at(x, y),
        None => small.at(x, y),
    });
    assert_refused(&both, "crop to one board");
    assert_refused(&both.crop(0..420, 0..740), "crop to one board");
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let blank = Canvas::new(300, 300, |_, _| WHITE);
    assert_refused(&blank, "no board found");
    assert_refused(&blank.on_a_page(), "no board found");
    let unwalled = Style {
        wall: Style::WALLS.line,
        ..Style::WALLS
    };
    let (five, holed) = (puzzle(FIVE), puzzle("#AAAA/BBBAA/CCBDA/CEBDD/EEBDD"));
    assert_refused(&unwalled.draw(&five, &five.start(), 40.0), "5 regions");
    assert_refused(
        &Style::COLOURS.draw(&holed, &five.start(), 40.0),
        "5 regions",
    );
}

#[test]
fn a_board_without_one_answer_needs_its_stars_stated() {
    let stripes = puzzle("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE");
    let canvas = Style::WALLS.draw(&stripes, &stripes.start(), 40.0);
    assert_eq!(
        read(&canvas).unwrap_err().setting(),
        Some(Setting::Stars(None))
    );
    assert_eq!(*read_with(&canvas, Some(1)).unwrap().puzzle(), stripes);
    assert_eq!(
        read_with(&canvas, Some(2)).unwrap_err().kind(),
        ErrorKind::Invalid
    );
}

#[test]
fn the_square_under_the_mouse_keeps_its_region() {
    let (puzzle, marks) = game(8, 1, 3);
    let canvas = Style::COLOURS.draw(&puzzle, &marks, 50.0);
    let is_joined = |&col: &usize| puzzle.region((3, col)) == puzzle.region((3, col + 1));
    let square = (3, (0..7).find(is_joined).unwrap());
    let shaded = retouch(&canvas, square, |_, _, colour| colour.map(|it| it - it / 5));
    assert_eq!(*read(&shaded).unwrap().puzzle(), puzzle);
}

#[test]
fn an_unclear_mark_leaves_the_puzzle() {
    let puzzle = puzzle(FIVE);
    let canvas = Style::COLOURS_AND_WALLS.draw(&puzzle, &puzzle.start(), 50.0);
    let hatched = retouch(&canvas, (1, 2), |x, y, colour| match (x + y) % 12 {
        0..3 if x.min(y) > 4 && x.max(y) < 45 => [200, 0, 0],
        _ => colour,
    });
    let shot = read(&hatched).unwrap();
    assert_eq!(*shot.puzzle(), puzzle);
    let error = shot.marks().unwrap_err().to_string();
    assert!(error.contains("row 2, column 3"), "{error}");
}

#[test]
fn a_letter_beside_a_cross_and_a_sign_are_no_queens() {
    let puzzle = puzzle(FIVE);
    let canvas = Style::COLOURS_AND_WALLS.draw(&puzzle, &puzzle.start(), 50.0);
    let lettered = retouch(&canvas, (2, 1), |x, y, colour| {
        let is_cross = x.abs_diff(25) < 9 && x.abs_diff(25).abs_diff(y.abs_diff(25)) < 2;
        let is_letter = (6..17).contains(&x) && (6..17).contains(&y) && (x > 12 || y > 12);
        if is_cross || is_letter {
            [0; 3]
        } else {
            colour
        }
    });
    let crossed = puzzle.start().with_crosses([(2, 1)]);
    assert_eq!(read(&lettered).unwrap().marks(), crossed);

    let signed = retouch(&canvas, (2, 1), |x, y, colour| {
        match x.abs_diff(25).pow(2) + y.abs_diff(25).pow(2) {
            170.. => colour,
            ..100 if (x + y).abs_diff(50) > 3 => WHITE,
            _ => [110, 60, 200],
        }
    });
    assert!(read(&signed).unwrap().marks().is_err());
}

#[test]
fn an_answer_shown_in_dots_is_not_taken_for_crosses() {
    let puzzle = puzzle(FIVE);
    let answer = puzzle.solve(&Control::new()).unwrap().unwrap();
    let dots = puzzle.start().with_crosses(answer.queens()).unwrap();
    let shot = read(&Style::WALLS.draw(&puzzle, &dots, 40.0)).unwrap();
    assert_eq!(shot.marks().unwrap_err().kind(), ErrorKind::Parse);
}

#[test]
fn wrong_dimensions_are_refused() {
    let kind = |bytes: &[u8], width, height| {
        let shot = Screenshot::read(bytes, width, height, None, &Control::new());
        shot.unwrap_err().kind()
    };
    assert_eq!(kind(&[], 0, 0), ErrorKind::Invalid);
    assert_eq!(kind(&[0; 15], 2, 2), ErrorKind::Invalid);
    assert_eq!(kind(&[], 10_000, 5001), ErrorKind::Limit);
    assert_eq!(kind(&[], usize::MAX, usize::MAX), ErrorKind::Limit);
    assert_eq!(Screenshot::check_size(10_000, 5000), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_part_of_a_picture_is_read_rightly_or_refused(
        style in 0..Style::ALL.len(),
        pitch in 6f32..36.0,
        cuts in prop::array::uniform4(0f32..0.8),
    ) {
        let puzzle = puzzle("AAAAAA/BBBAAA/CCBDAA/CEBDDD/EEBDDF/EEBDFF");
        let canvas = Style::ALL[style].draw(&puzzle, &puzzle.start(), pitch);
        let side = canvas.width;
        let [left, right, top, bottom] = cuts.map(|cut| (cut.powi(3) * side as f32 * 0.97) as usize);
        if let Ok(shot) = read_with(&canvas.crop(left..side - right, top..side - bottom), Some(1)) {
            prop_assert_eq!(shot.puzzle(), &puzzle);
            prop_assert!(shot.marks().map_or(true, |marks| marks == puzzle.start()));
        }
    }
}
