//! Tells puzzles apart, up to turns and reflections of the board.

use crate::any::Game;
use crate::{Square, Symmetry};

/// A board's squares in reading order, the same for all its turns and reflections.
pub(super) fn key(game: Game) -> Vec<u8> {
    let size = game.size() as u32;
    let image = |symmetry: Symmetry| {
        let squares = (0..size * size)
            .map(|index| symmetry.image(index / size, index % size, size - 1))
            .map(|(row, col)| Square::new(row as usize, col as usize));
        match game {
            Game::Classic(puzzle) => squares
                .map(|at| {
                    u8::from(puzzle.given().has_queen(at)) + 2 * u8::from(puzzle.is_blocked(at))
                })
                .collect(),
            Game::Regions(puzzle) => renumbered(squares.map(|at| puzzle.region(at))),
        }
    };
    (Symmetry::ALL.into_iter().map(image).min()).unwrap_or_default()
}

/// Numbers regions from 1 as they first appear. A hole is 0.
fn renumbered(regions: impl Iterator<Item = Option<usize>>) -> Vec<u8> {
    let mut seen = vec![None];
    let mut number = |region| {
        seen.extend((!seen.contains(&region)).then_some(region));
        seen.iter().take_while(|&&one| one != region).count() as u8
    };
    regions.map(&mut number).collect()
}
