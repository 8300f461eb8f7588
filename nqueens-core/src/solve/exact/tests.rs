//! Each deduction and each search on its own, against a brute force. Through the public API, the
//! quick search would settle boards this small before the others had a turn.

use std::sync::Arc;

use super::grid::Grid;
use super::guided::GuidedSearch;
use super::position::Position;
use super::quick::QuickSearch;
use super::relaxation::Relaxation;
use super::setup::Setup;
use super::shuffle::Shuffle;
use super::tree::Turn;
use super::{dominance, race, rings};
use crate::random::Random;
use crate::solve::meter::Meter;
use crate::{Control, Puzzle, Square};

fn meter() -> Meter {
    Meter::new(Control::new())
}

/// Up to 48 random squares, on boards from crowded to nearly empty.
fn positions(count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| {
        let mut random = Random::new(seed);
        let size = 4 + random.below(24);
        let mut squares: Vec<_> = (0..size * size).map(|at| (at / size, at % size)).collect();
        random.shuffle(&mut squares);
        let blocked = squares.into_iter().skip(10 + random.below(39));
        let puzzle = Puzzle::new(size).unwrap().with_blocked(blocked).unwrap();
        let setup = Setup::new(&puzzle, &mut meter()).unwrap().unwrap();
        Position::new(Arc::new(Grid::new(&setup, &mut meter()).unwrap()))
    })
}

fn clash(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// The most safe queens on these squares.
fn most(squares: &[Square]) -> usize {
    fn extend(open: u64, victims: &[u64], placed: u32, best: &mut u32) {
        *best = placed.max(*best);
        if placed + open.count_ones() > *best {
            let victims_of_first = victims[open.trailing_zeros() as usize];
            extend(open & !victims_of_first, victims, placed + 1, best);
            if (open & victims_of_first).count_ones() > 1 {
                extend(open & (open - 1), victims, placed, best);
            }
        }
    }
    let victims = |&one: &Square| {
        let others = squares.iter().enumerate();
        others
            .map(|(bit, &other)| u64::from(clash(one, other)) << bit)
            .sum()
    };
    let mut best = 0;
    extend(
        (1 << squares.len()) - 1,
        &Vec::from_iter(squares.iter().map(victims)),
        0,
        &mut best,
    );
    best as usize
}

fn squares(position: &Position, cells: impl IntoIterator<Item = u32>) -> Vec<Square> {
    cells
        .into_iter()
        .map(|cell| position.grid().square(cell))
        .collect()
}

fn most_open(position: &Position) -> usize {
    most(&squares(position, position.open_cells()))
}

#[track_caller]
fn assert_fit(queens: &[Square], position: &Position, least: usize) {
    let open = squares(position, position.open_cells());
    assert!(queens.iter().all(|queen| open.contains(queen)));
    assert!(queens.len() >= least && most(queens) == queens.len());
}

#[test]
fn dominance_and_splitting_keep_a_fullest_board() {
    let (mut reduced, mut split) = (0, 0);
    for mut position in positions(400) {
        let (expected, cells) = (most_open(&position), position.open_count());
        for _ in 0..2 {
            let groups = position.independent_groups();
            split += usize::from(groups.len() > 1);
            let parts = groups.iter().map(|cells| {
                let grid = position.grid().of_cells(cells, &mut meter()).unwrap();
                let part = Position::new(Arc::new(grid));
                assert_eq!(
                    squares(&part, part.open_cells()),
                    squares(&position, cells.clone())
                );
                most_open(&part)
            });
            assert_eq!(position.queens().len() + parts.sum::<usize>(), expected);
            dominance::reduce(&mut position, &mut meter()).unwrap();
        }
        reduced += usize::from(position.open_count() < cells);
    }
    assert!(reduced > 100 && split > 50, "{reduced} {split}");
}

#[test]
fn prices_and_rings_never_cut_off_a_board() {
    let (mut refuted, mut too_dear, mut tightened) = (0, 0, 0);
    for mut position in positions(200) {
        let (mut relaxation, meter) = (Relaxation::default(), &mut meter());
        // Down a line of queens, with the rings found on the way.
        while position.open_count() > 0 {
            let expected = most_open(&position);
            assert!(!relaxation.refutes(&position, expected, 200, meter).unwrap());
            let plain_room = relaxation.room();
            let rings = rings::overfull(position.grid(), relaxation.shares(), meter).unwrap();
            for ring in &rings {
                assert!(most(&squares(&position, ring.cells.clone())) <= ring.room as usize);
            }
            relaxation.add_rings(position.grid(), rings);
            refuted += usize::from(
                relaxation
                    .refutes(&position, expected + 1, 200, meter)
                    .unwrap(),
            );
            tightened += usize::from(relaxation.room() < plain_room);

            assert!(!relaxation.refutes(&position, expected, 200, meter).unwrap());
            for cell in relaxation.too_dear(expected) {
                let mut after = position.clone();
                after.place(cell);
                assert!(1 + most_open(&after) < expected);
                too_dear += 1;
            }
            let middle = position.open_cells().nth(position.open_count() / 2);
            position.place(middle.unwrap());
        }
    }
    assert!(
        refuted > 1000 && too_dear > 500 && tightened > 10,
        "{refuted} {too_dear} {tightened}"
    );
}

/// Raises the target until a search, which is paused after every node, finds no board.
fn climb(start: &Position, mut run: impl FnMut(usize, &mut Meter) -> (Turn, Vec<Square>)) -> usize {
    let (mut best, meter) = (0, &mut meter());
    loop {
        match run(best + 1, meter) {
            (Turn::Found, queens) => {
                assert_fit(&queens, start, best + 1);
                best = queens.len();
            }
            (Turn::Exhausted, _) => return best,
            (Turn::Paused, _) => {}
        }
    }
}

#[test]
fn each_search_finds_the_most_queens() {
    for start in positions(300) {
        let expected = most_open(&start);
        let mut guided = GuidedSearch::new(start.clone(), 0);
        let by_guided = climb(&start, |target, meter| {
            let turn = guided.run(target, meter.work() + 1, meter).unwrap();
            assert!(guided.room() >= expected);
            (turn, guided.position.queen_squares().collect())
        });
        let mut quick = QuickSearch::new(start.clone(), 0, None).restarting();
        let by_quick = climb(&start, |target, meter| {
            quick.raise_target(target);
            let turn = quick.run(0, meter.work() + 1, meter).unwrap();
            (turn, quick.position.queen_squares().collect())
        });
        assert_eq!([by_guided, by_quick], [expected; 2]);

        let mut shuffle = Shuffle::new(Arc::new(start.grid().clone()), 0);
        let shares = vec![1.0; start.open_count()];
        assert_eq!(
            shuffle.run(expected, &shares, 1 << 24, &mut meter()),
            Ok(Turn::Found)
        );
        assert_fit(&squares(&start, shuffle.queens()), &start, expected);
    }
}

#[test]
fn the_parts_add_up_to_every_number_that_fits() {
    for start in positions(300) {
        let (expected, side) = (most_open(&start), start.grid().side());
        let fullest = |wanted| {
            let mut best = Vec::new();
            race::improve_by_parts(start.clone(), &mut best, wanted, None, &mut meter()).unwrap();
            assert_fit(&best, &start, 0);
            best.len()
        };
        assert_eq!(fullest(0..=side), expected);
        for count in 1..=side {
            assert_eq!(fullest(count..=count) >= count, count <= expected);
        }
    }
}
