//! What a position looks like.

use nqueens_core::Breach;
use nqueens_core::{AnyPuzzle, Square};
use yew::prelude::*;

use crate::components::board;
use crate::components::regions::{self, Ground};
use crate::game::{Cell, Hint, Options, Position, squares};

/// The aids that are drawn on the board.
pub struct Aids<'a> {
    pub options: Options,
    pub shade_attacks: bool,
    pub hint: Option<&'a Hint>,
}

pub fn position(position: &Position, aids: &Aids) -> Html {
    let (size, queens) = (position.size(), position.queens());
    let ruled_out = |is_shown: bool, cells: &[Cell]| -> Vec<Square> {
        let is_shown = is_shown && !position.is_won();
        let open = squares(size).filter(|&one| is_shown && cells.contains(&position.cell(one)));
        (open.filter(|&one| !position.board().attackers(queens, one).is_empty())).collect()
    };
    let queen = |square: Square, is_in_conflict| {
        let class = match position.cell(square) {
            Cell::Given => "given",
            _ if is_in_conflict => "conflict",
            _ => "own",
        };
        board::queen(square.row * size + square.col, square, class)
    };
    let crosses = board::stamps("#cross", position.crosses().to_vec());
    let hint = aids.hint.map(|hint| lit(position, hint));
    match position.board() {
        AnyPuzzle::Classic(puzzle) => board::diagram(
            size,
            html! {
                <>
                    { board::shade(&ruled_out(aids.shade_attacks, &[Cell::Empty, Cell::Cross])) }
                    { board::stamps("#blocked", puzzle.blocked().collect()) }
                    { crosses }
                    { board::queens_in_play(queens, &[], queen) }
                    { for hint }
                </>
            },
        ),
        AnyPuzzle::Regions(puzzle) => {
            let (map, in_conflict) = (position.map(), position.in_conflict());
            // They are worked out afresh each time, so they go when their queen does.
            let automatic = ruled_out(aids.options.auto_crosses, &[Cell::Empty]);
            let (mut touching, mut crowded) = (Vec::new(), Vec::new());
            for breach in puzzle.breaches(queens) {
                match breach {
                    Breach::Touch(a, b) => touching.push((a, b)),
                    Breach::TooMany { unit, .. } => crowded.extend(puzzle.squares(unit)),
                    _ => {}
                }
            }
            board::drawing(
                size,
                html! {
                    <>
                        <Ground map={map.clone()} is_painted={position.is_painted()} />
                        if aids.options.patterns { { regions::patterns(map) } }
                        <path class="crowded" fill="url(#stripes)" d={board::cells(&crowded)} />
                        { regions::walls(map) }
                        <path class="auto-crosses" d={board::at_each(&automatic, "m41 41 18 18m0-18-18 18")} />
                        { crosses }
                        { board::attack_lines("attack", &touching) }
                        <g>{ for queens.queens().map(|one| queen(one, in_conflict.contains(&one))) }</g>
                        { regions::letters(map) }
                        { board::stamps("#warning", in_conflict) }
                        { for hint }
                    </>
                },
            )
        }
    }
}

/// Lights a hint's squares by dimming the others, which shows on any colour.
fn lit(position: &Position, hint: &Hint) -> Html {
    let is_lit = |square: Square| {
        let lit = [&hint.targets, &hint.units, &hint.evidence];
        lit.iter()
            .any(|all| all.contains(&(square.row, square.col)))
    };
    let dimmed: Vec<_> = squares(position.size())
        .filter(|&one| !is_lit(one))
        .collect();
    let evidence: Vec<_> = hint.evidence.iter().copied().map(Square::from).collect();
    let is_crossing = hint.mark == Cell::Cross && !hint.is_removal;
    html! {
        <>
            { board::tint("dimmed", &dimmed) }
            <path class="evidence" d={board::at_each(&evidence, "m10 10h80v80h-80z")} />
            <g class="hinted">
                { board::stamps(if is_crossing { "#ruled-out" } else { "#target" }, hint.pending(position)) }
            </g>
        </>
    }
}
