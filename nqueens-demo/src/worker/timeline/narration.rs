//! The sentence that explains a step. A projector has room for about 130 characters.

use std::cmp::Ordering;

use nqueens_core::{Event, Square};

use super::playhead::Playhead;
use crate::notation::{counted, grouped, name, rank};
use crate::worker::{Algorithm, Clues, MAX_STEPS, Mood};

/// The line of pseudocode, how the step turned out, and the sentence.
type Story = (usize, Mood, String);

pub fn describe(head: &Playhead) -> Story {
    let is_over = !head.search_goes_on();
    match head.event {
        _ if is_over => ending(head),
        _ if head.step == MAX_STEPS => {
            let (steps, found) = (grouped(MAX_STEPS.into()), solutions(head));
            let news = format!("The search goes on, but only its first {steps} steps are shown.");
            (
                0,
                Mood::Plain,
                format!("{news} It has found {found} so far."),
            )
        }
        None => (0, Mood::Plain, opening(head)),
        Some(event) => match head.film.algorithm {
            Algorithm::Backtracking => backtracking(head, event),
            Algorithm::Evolution => evolution(head, event),
            Algorithm::LocalSearch => local_search(head, event),
            Algorithm::MinConflicts => min_conflicts(head, event),
            Algorithm::Annealing => annealing(head, event),
        },
    }
}

fn conflicts(head: &Playhead) -> String {
    counted(head.trace.conflicts(), "conflict")
}

fn solutions(head: &Playhead) -> String {
    counted(head.counts.solutions.into(), "solution")
}

fn opening(head: &Playhead) -> String {
    let board = head.trace.board();
    let is_blank = head.puzzle.is_blank();
    match head.film.algorithm {
        Algorithm::LocalSearch | Algorithm::MinConflicts if head.film.clues == Clues::default() => {
            format!("Start on a diagonal: {}.", conflicts(head))
        }
        _ if board != *head.puzzle.given() => {
            format!(
                "Start from this position: {}. Light queens may move.",
                conflicts(head)
            )
        }
        _ if is_blank => "Start at the top of an empty board.".into(),
        _ => "Start from this position. Dark queens stay, and hatched squares are blocked.".into(),
    }
}

fn ending(head: &Playhead) -> Story {
    let algorithm = head.film.algorithm;
    let last_line = algorithm.pseudocode().len() - 1;
    if let Some((first, second)) = head.clash() {
        let [first, second] = [first, second].map(|queen| name(queen, head.film.size));
        let why = format!("the queens on {first} and {second} attack each other");
        return (
            0,
            Mood::Failed,
            format!("Finished with no solution: {why}, and must stay."),
        );
    }
    let (noun, work) = match (algorithm, head.generation) {
        (Algorithm::Backtracking, _) => {
            let (mood, result) = match head.counts.solutions {
                0 => (Mood::Failed, "there is no solution".into()),
                _ => (
                    Mood::Finished,
                    format!("the search found {}", solutions(head)),
                ),
            };
            return (
                last_line,
                mood,
                format!("Finished: every square has been tried, and {result}."),
            );
        }
        (_, Some(generation)) => ("generation", generation.number as u64),
        (Algorithm::LocalSearch, _) => ("swap", head.counts.moves.into()),
        (Algorithm::Annealing, _) => ("proposed move", head.counts.moves.into()),
        _ => ("move", head.counts.moves.into()),
    };
    let work = counted(work, noun);
    if head.event == Some(Event::Solved) {
        let news = format!("Solved! Finished after {work}: no queen attacks another.");
        return (last_line, Mood::Solved, news);
    }
    let news = format!("Gave up after {work}, with {} left.", conflicts(head));
    (
        1,
        Mood::Failed,
        format!("{news} Finished, but nothing is proven: there may be a solution."),
    )
}

fn backtracking(head: &Playhead, event: Event) -> Story {
    let name = |square| name(square, head.film.size);
    match event {
        Event::Reject { square, attacker } => {
            let line = attacker.attack_line(square).map(|line| line.to_string());
            let (line, attacker) = (line.unwrap_or_default(), name(attacker));
            let why = format!("the queen on {attacker} attacks it along a {line}");
            (3, Mood::Refused, format!("Reject {}: {why}.", name(square)))
        }
        Event::Blocked { square } => (
            3,
            Mood::Refused,
            format!("Reject {}: it is blocked.", name(square)),
        ),
        Event::Place { square } => (
            4,
            Mood::Plain,
            format!("Place a queen on {}: it is safe.", name(square)),
        ),
        Event::TakeBack { square } => {
            let news = format!(
                "Take back {}: everything below has been tried.",
                name(square)
            );
            (6, Mood::Plain, news)
        }
        _ => {
            let number = grouped(head.counts.solutions.into());
            (
                1,
                Mood::Solved,
                format!("Solved! This is solution {number}."),
            )
        }
    }
}

fn local_search(head: &Playhead, event: Event) -> Story {
    let name = |square| name(square, head.film.size);
    let (line, news) = match event {
        Event::Swap { from, .. } => {
            let ([first, second], left) = (from.map(name), conflicts(head));
            let swap = format!("Swap the columns of {first} and {second}");
            let why = "It settles one queen at a time, even if those still to settle clash";
            match head.trace.conflicts().cmp(&head.conflicts_before) {
                Ordering::Less => (2, format!("{swap}: {left} left.")),
                Ordering::Equal => (2, format!("{swap}: still {left}. {why}.")),
                Ordering::Greater => {
                    return (2, Mood::Uphill, format!("{swap}: up to {left}. {why}."));
                }
            }
        }
        Event::Place { square } => (
            0,
            format!("Place a queen on {}, in a free column.", name(square)),
        ),
        _ => (1, String::new()),
    };
    (line, Mood::Plain, news)
}

fn min_conflicts(head: &Playhead, event: Event) -> Story {
    let (board, size) = (head.trace.board(), head.film.size);
    let name_and_attackers = |square: Square| {
        let attackers = head.puzzle.attackers(&board, square).len() as u64;
        (name(square, size), counted(attackers, "attacker"))
    };
    let (line, news) = match event {
        Event::Place { square } => {
            let (square, attackers) = name_and_attackers(square);
            let why = "no square of the row has fewer";
            (
                0,
                format!("Place a queen on {square}, with {attackers}: {why}."),
            )
        }
        Event::Pick { square, .. } => {
            let (square, attackers) = name_and_attackers(square);
            let key = "Each square of her row shows how many she would have there";
            (2, format!("Pick {square}, which has {attackers}. {key}."))
        }
        Event::Move { from, to, .. } if from == to => {
            let why = "no square of her row has fewer attackers";
            (3, format!("She stays on {}: {why}.", name(to, size)))
        }
        Event::Move { from, to, .. } => {
            let (to, attackers) = name_and_attackers(to);
            let (from, left) = (name(from, size), conflicts(head));
            (
                3,
                format!("Move {from} to {to}, with {attackers}: {left} left."),
            )
        }
        _ => (
            4,
            "Stuck: the conflicts have stopped falling. Clear the board, and start again.".into(),
        ),
    };
    (line, Mood::Plain, news)
}

fn annealing(head: &Playhead, event: Event) -> Story {
    let name = |square| name(square, head.film.size);
    match event {
        Event::Place { square } => {
            let news = format!("Place a queen at random, on {}.", name(square));
            (0, Mood::Plain, news)
        }
        Event::Propose {
            from,
            to,
            change,
            chance,
            accepted,
            ..
        } => {
            let squares = format!("{} to {}", name(from), name(to));
            proposal(&squares, change, chance, accepted)
        }
        _ => {
            let news =
                "Frozen, and not solved. Clear the board, start again, and cool half as fast.";
            (5, Mood::Plain, news.into())
        }
    }
}

fn proposal(squares: &str, change: i64, chance: f64, accepted: bool) -> Story {
    let conflicts = counted(change.unsigned_abs(), "conflict");
    let chance = match (100.0 * chance).round() as u32 {
        0 => "under 1%".into(),
        percent => format!("{percent}%"),
    };
    let uphill = format!("it adds {conflicts}, so its chance was {chance}");
    match change {
        ..0 => (
            3,
            Mood::Plain,
            format!("Move {squares}: it removes {conflicts}."),
        ),
        0 => (3, Mood::Plain, format!("Move {squares}: it does no harm.")),
        _ if accepted => (
            4,
            Mood::Uphill,
            format!("Uphill! Move {squares} all the same: {uphill}."),
        ),
        _ => (4, Mood::Refused, format!("Refuse {squares}: {uphill}.")),
    }
}

fn evolution(head: &Playhead, event: Event) -> Story {
    let ranks = |rows: [usize; 2]| rows.map(|row| rank(row, head.film.size));
    let now = conflicts(head);
    let (line, news) = match event {
        Event::Generation(generation) if generation.number == 0 => {
            let boards = head.film.population;
            (
                0,
                format!("Start with generation 0: {boards} random boards. The fittest has {now}."),
            )
        }
        Event::Generation(generation) => {
            let number = grouped(generation.number as u64);
            let news = format!("Generation {number}: the fittest board has {now}.");
            let survivor = " No child was as fit, so it lives on from the last.";
            (5, news + if head.has_survivor { survivor } else { "" })
        }
        Event::Select { parents, .. } => {
            let population = head.trace.population();
            let [first, second] = parents.map(|parent| population[parent].1);
            let news = "Select parents A and B, each the fittest of three random boards.";
            (
                2,
                format!(
                    "{news} A has {}, and B has {second}.",
                    counted(first, "conflict")
                ),
            )
        }
        Event::Cross {
            rows: Some(rows), ..
        } => {
            let run = match ranks(rows) {
                [first, last] if first == last => format!("row {first}"),
                [first, last] => format!("rows {first} to {last}"),
            };
            let (child, population) = (head.trace.board(), head.trace.population());
            let parents = head.family.map(|family| family.parents);
            let rest = match parents.map(|both| both.map(|one| population[one].0 == child)) {
                Some([true, _]) => "but A has the same there, so it is a copy of A",
                Some([_, true]) => "and with no column repeated it comes out a copy of B",
                _ => "and the rest from A, changed only so that no column repeats",
            };
            (3, format!("Cross: the child takes {run} from B, {rest}."))
        }
        Event::Cross { .. } => (
            3,
            "No crossover this time: the child is a copy of A.".into(),
        ),
        Event::Mutate {
            rows: Some(rows), ..
        } => {
            let [first, second] = ranks(rows);
            (
                4,
                format!("Mutate: rows {first} and {second} trade columns. The child has {now}."),
            )
        }
        _ => (4, format!("No mutation this time. The child has {now}.")),
    };
    (line, Mood::Plain, news)
}
