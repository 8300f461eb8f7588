//! What is drawn for one step.

use nqueens_core::{Event, Placement, Square};

use super::playhead::Playhead;
use super::{narration, plot};
use crate::notation::grouped;
use crate::worker::{Algorithm, Branch, Frame, Member, Squares, pairs};

pub fn draw(head: &Playhead) -> Frame {
    let board = head.trace.board();
    let (line, mood, caption) = narration::describe(head);
    let member = |(board, conflicts): (Placement, u64)| Member {
        columns: board.queens().map(|queen| queen.col).collect(),
        conflicts,
    };
    let mut frame = Frame {
        step: head.step,
        caption,
        mood,
        line,
        counters: counters(head),
        readings: plot::readings(head),
        queens: pairs(board.queens()),
        given: pairs(head.puzzle.given().queens()),
        crossed: rejected_in_row(head),
        tree: head.tree.clone(),
        population: head.trace.population().into_iter().map(member).collect(),
        family: head.family,
        ..Frame::default()
    };
    if let Some(event) = head.event {
        mark(&mut frame, event);
    }
    if let (Algorithm::MinConflicts, Some(&(row, _))) = (head.film.algorithm, frame.touched.first())
    {
        let open = (0..board.size()).filter(|&col| !head.puzzle.is_blocked((row, col)));
        let others = |col| {
            head.puzzle
                .attackers(&board, (row, col))
                .into_iter()
                .filter(|queen| queen.row != row)
        };
        frame.row_conflicts = open.map(|col| ((row, col), others(col).count())).collect();
    }
    frame
}

fn pair(square: Square) -> (usize, usize) {
    (square.row, square.col)
}

/// Points at the squares that the event is about.
fn mark(frame: &mut Frame, event: Event) {
    let mut show_move = |from: Square, to: Square| {
        frame.touched.extend(pairs([from, to]));
        frame.moves.push([from, to].map(pair));
    };
    match event {
        Event::Place { square }
        | Event::TakeBack { square }
        | Event::Blocked { square }
        | Event::Pick { square, .. } => frame.touched.push(pair(square)),
        Event::Reject { square, attacker } => {
            frame.touched.push(pair(square));
            frame.attacker = Some(pair(attacker));
        }
        Event::Swap { from, to, .. } => {
            show_move(from[0], to[0]);
            show_move(from[1], to[1]);
        }
        Event::Move { from, to, .. } => show_move(from, to),
        Event::Propose {
            from, to, accepted, ..
        } => {
            show_move(from, to);
            frame.crossed.extend((!accepted).then_some(pair(to)));
        }
        Event::Mutate {
            rows: Some(rows), ..
        } => {
            let [first, second] = rows.map(|row| Square::from(frame.queens[row]));
            show_move(Square::new(first.row, second.col), first);
            show_move(Square::new(second.row, first.col), second);
        }
        _ => {}
    }
}

/// The squares rejected so far in the row that backtracking is filling.
fn rejected_in_row(head: &Playhead) -> Squares {
    let given = head.puzzle.given();
    let mut free_rows =
        (0..given.size()).filter(|&row| given.queens().all(|queen| queen.row != row));
    let Some((row, tried)) = free_rows
        .nth(head.tree.len().saturating_sub(1))
        .zip(head.tree.last())
    else {
        return Vec::new();
    };
    let rejected = (0..tried.len()).filter(|&col| tried[col] == Branch::Rejected);
    let squares = rejected.map(|col| (row, col));
    squares
        .filter(|&square| !head.puzzle.is_blocked(square))
        .collect()
}

fn counters(head: &Playhead) -> Vec<(String, String)> {
    let counts = head.counts;
    let number = |count: u32| grouped(count.into());
    let conflicts = match head.trace.conflicts() {
        0 if !head.is_board_full() => ("Conflicts", "–".into()),
        count => ("Conflicts", grouped(count)),
    };
    let counters = match head.film.algorithm {
        Algorithm::Backtracking => vec![
            ("Placed", number(counts.placed)),
            ("Rejected", number(counts.rejected)),
            ("Taken back", number(counts.taken_back)),
        ],
        Algorithm::LocalSearch => vec![conflicts, ("Swaps", number(counts.moves))],
        Algorithm::MinConflicts => vec![
            conflicts,
            ("Moves", number(counts.moves)),
            ("Restarts", number(counts.restarts)),
        ],
        Algorithm::Annealing => vec![
            conflicts,
            (
                "Temperature",
                head.temperature.map_or("–".into(), plot::figure),
            ),
            ("Uphill moves", number(counts.uphill_accepted)),
        ],
        Algorithm::Evolution => vec![
            (
                "Generation",
                grouped(head.generation.map_or(0, |now| now.number as u64)),
            ),
            (
                "Children",
                format!("{} of {}", counts.children, head.film.population),
            ),
            conflicts,
        ],
    };
    let owned = |(name, value): (&str, String)| (name.into(), value);
    counters.into_iter().map(owned).collect()
}
