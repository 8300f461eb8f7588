//! The rules of queens and the list of solutions, against brute force.

mod conversions;
mod listing;
mod names;
mod rules;

/// Whether one queen reaches another by walking in one of the eight directions.
fn walks_to(from: (usize, usize), to: (usize, usize)) -> bool {
    let steps = [
        (-1, -1),
        (-1, 0),
        (-1, 1),
        (0, -1),
        (0, 1),
        (1, -1),
        (1, 0),
        (1, 1),
    ];
    steps.into_iter().any(|(down, right): (isize, isize)| {
        (1..16).any(|far| {
            (
                from.0.wrapping_add_signed(far * down),
                from.1.wrapping_add_signed(far * right),
            ) == to
        })
    })
}
