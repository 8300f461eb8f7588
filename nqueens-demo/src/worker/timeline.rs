//! Random access to the steps of one of the core's traces, by bookmarks in it.

use nqueens_core::{Event, Evolution, Placement, Puzzle, Square, Trace};

use super::{Algorithm, Branch, Film, Frame, MAX_STEPS, Overview, Result, Sample};
use crate::notation::{counted, grouped, name};

/// A small population that is not repaired takes enough generations to be worth watching.
/// Links name steps, so a change here or in `start` needs a new version of links.
const EVOLUTION: Evolution = Evolution::new()
    .population(20)
    .repair(false)
    .generations(2000);

pub struct Timeline {
    pub film: Film,
    /// The playhead at each multiple of the stride.
    bookmarks: Vec<Playhead>,
}

#[derive(Clone)]
struct Playhead {
    trace: Trace,
    step: u32,
    event: Option<Event>,
    solutions: u32,
    tree: Vec<Vec<Branch>>,
}

impl Timeline {
    pub fn record(film: Film) -> Result<(Self, Overview)> {
        let is_backtracking = film.algorithm == Algorithm::Backtracking;
        let mut head = Playhead {
            trace: start(film)?,
            step: 0,
            event: None,
            solutions: 0,
            tree: if is_backtracking {
                vec![vec![]]
            } else {
                vec![]
            },
        };
        let (mut bookmarks, mut overview) = (Vec::new(), Overview::default());
        loop {
            if head.step.is_multiple_of(stride(film)) {
                bookmarks.push(head.clone());
            }
            if head.event == Some(Event::Solved) {
                overview.solutions.push(head.step);
            }
            if !is_backtracking {
                let sample = head.sample(film, overview.samples.last());
                overview.samples.push(sample);
            }
            if !head.advance() {
                break;
            }
        }
        overview.version = head.trace.version();
        overview.last_step = head.step;
        overview.is_cut = head.trace.next().is_some();
        Ok((Self { film, bookmarks }, overview))
    }

    /// The frame of `step`, or the last if there are not so many.
    pub fn frame(&self, step: u32) -> Frame {
        let index = ((step / stride(self.film)) as usize).min(self.bookmarks.len() - 1);
        let mut head = self.bookmarks[index].clone();
        while head.step < step && head.advance() {}
        head.frame(self.film)
    }
}

/// Steps between bookmarks: about a millisecond of replay at most.
fn stride(film: Film) -> u32 {
    match film.algorithm {
        Algorithm::Backtracking => 1024,
        Algorithm::LocalSearch | Algorithm::Evolution => 16,
    }
}

fn start(film: Film) -> Result<Trace> {
    let (puzzle, seed) = (Puzzle::new(film.size)?, film.seed.into());
    Ok(match film.algorithm {
        Algorithm::Backtracking => Trace::backtracking(&puzzle)?,
        Algorithm::Evolution => Trace::evolution(&puzzle, seed, EVOLUTION)?,
        Algorithm::LocalSearch => {
            // The worst start there is, which leaves the most to watch.
            let diagonal = Placement::with_queens(film.size, (0..film.size).enumerate())?;
            Trace::local_search_from(&puzzle, &diagonal, seed)?
        }
    })
}

impl Playhead {
    /// Tells whether there was another step.
    fn advance(&mut self) -> bool {
        let event = (self.step < MAX_STEPS).then(|| self.trace.next()).flatten();
        if let Some(event) = event {
            self.step += 1;
            self.event = Some(event);
            self.solutions += u32::from(event == Event::Solved);
            self.grow_tree(event);
        }
        event.is_some()
    }

    fn grow_tree(&mut self, event: Event) -> Option<()> {
        let row = self.tree.last_mut()?;
        match event {
            Event::Reject { .. } => row.push(Branch::Rejected),
            Event::Place { .. } => {
                row.push(Branch::Open { solutions: 0 });
                self.tree.push(Vec::new());
            }
            Event::TakeBack { .. } => {
                self.tree.pop();
                let branch = self.tree.last_mut()?.last_mut()?;
                if let Branch::Open { solutions } = *branch {
                    *branch = Branch::Closed { solutions };
                }
            }
            Event::Solved => {
                for branch in self.tree.iter_mut().filter_map(|row| row.last_mut()) {
                    if let Branch::Open { solutions } = branch {
                        *solutions += 1;
                    }
                }
            }
            _ => {}
        }
        Some(())
    }

    fn sample(&self, film: Film, before: Option<&Sample>) -> Sample {
        match self.event {
            Some(Event::Generation(now)) => Sample {
                best: (10.0 * now.best_fitness).round() as u32,
                mean: (10.0 * now.mean_fitness).round() as u32,
            },
            _ if film.algorithm == Algorithm::Evolution => before.copied().unwrap_or_default(),
            _ => Sample {
                best: self.trace.conflicts() as u32,
                mean: 0,
            },
        }
    }

    fn frame(self, film: Film) -> Frame {
        let pair = |square: Square| (square.row, square.col);
        let (touched, attacker) = match self.event {
            Some(Event::Place { square } | Event::TakeBack { square }) => (vec![square], None),
            Some(Event::Reject { square, attacker }) => (vec![square], Some(attacker)),
            Some(Event::Swap { from, to, .. }) => ([from, to].concat(), None),
            _ => (Vec::new(), None),
        };
        let (line, caption) = self.describe(film);
        Frame {
            step: self.step,
            caption,
            line,
            queens: self.trace.board().queens().map(pair).collect(),
            touched: touched.into_iter().map(pair).collect(),
            attacker: attacker.map(pair),
            is_solved: self.event == Some(Event::Solved),
            tree: self.tree,
        }
    }

    /// The line of pseudocode, and a sentence.
    fn describe(&self, film: Film) -> (usize, String) {
        let name = |square| name(square, film.size);
        let conflicts = counted(self.trace.conflicts(), "conflict");
        match (self.event, film.algorithm) {
            (None, Algorithm::Backtracking) => (0, "Start at the top of an empty board.".into()),
            (None, Algorithm::LocalSearch) => (0, format!("Start on a diagonal: {conflicts}.")),
            (None, Algorithm::Evolution) => (0, "Start with no boards at all.".into()),
            (Some(Event::Reject { square, attacker }), _) => {
                let is_above = square.col == attacker.col;
                let line = if is_above { "column" } else { "diagonal" };
                let (square, attacker) = (name(square), name(attacker));
                let why = format!("the queen on {attacker} attacks it along a {line}");
                (3, format!("Reject {square}: {why}."))
            }
            (Some(Event::Place { square }), _) => {
                (4, format!("Place a queen on {}: it is safe.", name(square)))
            }
            (Some(Event::TakeBack { square }), _) => {
                let place = name(square);
                (
                    6,
                    format!("Take back {place}: everything below has been tried."),
                )
            }
            (Some(Event::Swap { from, .. }), _) => {
                let [first, second] = from.map(name);
                (
                    2,
                    format!("Swap the columns of {first} and {second}: {conflicts} left."),
                )
            }
            (Some(Event::Generation(now)), _) => {
                let number = grouped(now.number as u64);
                let line = if now.number == 0 { 0 } else { 2 };
                (
                    line,
                    format!("Generation {number}: the fittest board has {conflicts}."),
                )
            }
            (Some(Event::Solved), Algorithm::Backtracking) => {
                let number = grouped(self.solutions.into());
                (1, format!("Solved! This is solution {number}."))
            }
            (Some(Event::Solved), _) => (3, "Solved! No queen attacks another.".into()),
            (Some(_), _) => (
                3,
                format!("Gave up with {conflicts} left. Try another run."),
            ),
        }
    }
}
