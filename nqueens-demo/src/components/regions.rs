//! Drawing regions: colours, and for those who cannot rely on them, walls, letters and patterns.

use nqueens_core::Square;
use nqueens_core::regions::RegionPuzzle;
use yew::prelude::*;

use super::board;
use crate::browser;
use crate::game::{Draft, Paint, squares};
use crate::notation::region;

/// Tiles of 25 by 25, to be stroked. Later regions get them again, turned or enlarged.
const MOTIFS: [&str; 8] = [
    "M0 12.5h25",
    "M12 12h1v1h-1z",
    "M0 25 25 0M-5 5 5-5M20 30l10-10",
    "M12.5 0v25",
    "M7 12.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
    "M0 0l25 25M20-5 30 5M-5 20 5 30",
    "M0 12.5h25M12.5 0v25",
    "M0 17l12.5-9L25 17",
];
const PUZZLES_REMEMBERED: usize = 16;

/// Choosing colours takes too long to do for every move.
#[derive(Default)]
struct Remembered(Vec<(RegionPuzzle, Vec<String>)>);

/// A CSS colour for each region.
pub fn colours(puzzle: &RegionPuzzle) -> Vec<String> {
    let remembered = browser::kept::<Remembered>();
    let all = &mut remembered.borrow_mut().0;
    let colours = match all.iter().position(|(known, _)| known == puzzle) {
        Some(index) => all.remove(index).1,
        None => (puzzle
            .colours()
            .iter()
            .map(|[r, g, b]| format!("rgb({r} {g} {b})")))
        .collect(),
    };
    all.insert(0, (puzzle.clone(), colours.clone()));
    all.truncate(PUZZLES_REMEMBERED);
    colours
}

/// The squares in their regions' colours.
pub fn ground(map: &Draft, colours: &[String]) -> Html {
    let fill = |(index, colour): (usize, &String)| {
        let d = board::cells(&map.all(Paint::Region(index)));
        html! { <path class="region" fill={colour.clone()} {d} /> }
    };
    html! { <g>{ for colours.iter().enumerate().map(fill) }</g> }
}

pub fn patterns(map: &Draft) -> Html {
    let pattern = |index: usize| {
        let id = format!("pattern-{index}");
        let (motif, round) = (MOTIFS[index % MOTIFS.len()], index / MOTIFS.len());
        let turn = [
            "",
            "rotate(22)scale(1.5)",
            "rotate(67)scale(.7)",
            "scale(2)",
        ][round % 4];
        html! {
            <>
                <pattern id={id.clone()} width="25" height="25" patternUnits="userSpaceOnUse" patternTransform={turn}>
                    <path d={motif} />
                </pattern>
                <path fill={format!("url(#{id})")} d={board::cells(&map.all(Paint::Region(index)))} />
            </>
        }
    };
    html! { <g class="patterns">{ for (0..map.size()).map(pattern) }</g> }
}

/// Thin lines between squares, and thick ones between regions.
pub fn walls(map: &Draft) -> Html {
    let (size, side) = (map.size(), 100 * map.size());
    let lines = (100..side)
        .step_by(100)
        .map(|at| format!("M0 {at}H{side}M{at} 0V{side}"));
    let mut walls = format!("M0 0H{side}V{side}H0z");
    for square @ Square { row, col } in squares(size) {
        let (x, y) = (100 * col, 100 * row);
        if row > 0 && map.at(square) != map.at(Square::new(row - 1, col)) {
            walls += &format!("M{x} {y}h100");
        }
        if col > 0 && map.at(square) != map.at(Square::new(row, col - 1)) {
            walls += &format!("M{x} {y}v100");
        }
    }
    html! { <><path class="lines" d={lines.collect::<String>()} /><path class="walls" d={walls} /></> }
}

/// Each region's letter, in the first square of each of its pieces.
pub fn letters(map: &Draft) -> Html {
    let size = map.size();
    let mut is_reached = vec![false; size * size];
    let mut firsts = Vec::new();
    for first in squares(size) {
        let mut piece = vec![first];
        while let Some(square @ Square { row, col }) = piece.pop() {
            if map.at(square) == map.at(first)
                && !std::mem::replace(&mut is_reached[row * size + col], true)
            {
                firsts.extend(
                    map.region(first)
                        .filter(|_| square == first)
                        .map(|index| (first, index)),
                );
                let around = [
                    (row + 1, col),
                    (row, col + 1),
                    (row.max(1) - 1, col),
                    (row, col.max(1) - 1),
                ];
                piece.extend(
                    around
                        .into_iter()
                        .filter(|&(row, col)| row.max(col) < size)
                        .map(Square::from),
                );
            }
        }
    }
    let letter = |(square, index): (Square, usize)| {
        let (x, y) = (
            (100 * square.col + 9).to_string(),
            (100 * square.row + 30).to_string(),
        );
        html! { <text {x} {y}>{ region(index) }</text> }
    };
    html! { <g class="letters">{ for firsts.into_iter().map(letter) }</g> }
}
