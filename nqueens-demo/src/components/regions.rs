//! Drawing regions: colours, and for those who cannot rely on them, walls, letters and patterns.

use std::rc::Rc;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Square};
use yew::prelude::*;

use super::board;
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

/// A CSS colour for each region.
fn colours(puzzle: &RegionPuzzle) -> Vec<String> {
    let css = |[red, green, blue]: [u8; 3]| format!("rgb({red} {green} {blue})");
    puzzle.colours().into_iter().map(css).collect()
}

/// A colour for each of the editor's brushes. They are those of a board of stripes, so that none
/// changes as the regions are painted.
pub fn brush_colours(size: usize) -> Vec<String> {
    let stripes = RegionPuzzle::new((0..size).map(|row| vec![row; size]), 1);
    stripes.as_ref().map(colours).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: Rc<Draft>,
    /// Whether the colours are the brushes', and not chosen to suit the regions.
    pub is_painted: bool,
}

/// A board's [`ground`]. As a component, it chooses its colours once and not for every move.
#[function_component]
pub fn Ground(Props { map, is_painted }: &Props) -> Html {
    let board = map.board().ok().filter(|_| !is_painted);
    match board.as_ref().and_then(AnyPuzzle::as_regions) {
        Some(puzzle) => ground(map, &colours(puzzle)),
        None => ground(map, &brush_colours(map.size())),
    }
}

/// The squares in their regions' colours, and the holes.
pub fn ground(map: &Draft, colours: &[String]) -> Html {
    let fill = |(index, colour): (usize, &String)| {
        let d = board::cells(&map.all(Paint::Region(index)));
        html! { <path class="region" fill={colour.clone()} {d} /> }
    };
    let holes = board::stamps("#blocked", map.all(Paint::Blocked));
    html! { <><g>{ for colours.iter().enumerate().map(fill) }</g>{ holes }</> }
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

/// Each region's letter, in the first square of each of its pieces. Draw them over the queens.
pub fn letters(map: &Draft) -> Html {
    let letter = |square: Square| {
        let [x, y] = [100 * square.col + 7, 100 * square.row + 32].map(|at| at.to_string());
        (map.region(square)).map(|index| html! { <text {x} {y}>{ region(index) }</text> })
    };
    html! { <g class="letters">{ for map.piece_starts().into_iter().filter_map(letter) }</g> }
}
