//! A hint as data.

use std::sync::Arc;

use super::grade::Difficulty;
use crate::version::Version;
use crate::{Marks, Square, Unit};

/// What a player should do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Advice {
    /// Take this step.
    Step(Step),
    /// Nothing: the queens are an answer.
    Solved,
    /// Nothing: the puzzle has no answer, whatever the player does.
    NoAnswer,
}

/// One step that a person can check: what to do, on which squares, and why.
///
/// A free square is one that is not blocked, crossed out or attacked. The step displays as a short
/// sentence a line, with squares as `(row, col)`.
///
/// ```
/// use nqueens_core::{Action, Advice, Control, Puzzle, Square, Unit};
///
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?;
/// let marks = puzzle.start();
/// let Advice::Step(step) = puzzle.next_step(&marks, &Control::new())? else { unreachable!() };
/// assert_eq!((step.action, step.squares[0]), (Action::Place, Square::new(1, 3)));
/// assert_eq!(step.units(), [Unit::Row(1)]);
/// assert_eq!(step.to_string(), "Put a queen on (1, 3): it is the last free square of row 1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub struct Step {
    pub(super) version: Version<1>,
    /// What to do.
    pub action: Action,
    /// The squares to do it on, in reading order: at least one.
    pub squares: Vec<Square>,
    /// Why.
    pub rule: Rule,
    pub(super) difficulty: Option<Difficulty>,
    /// The labels of the puzzle's regions.
    pub(super) labels: Arc<[String]>,
}

/// What a [`Step`] does to its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Action {
    /// Put a queen on each.
    Place,
    /// Cross each out.
    Cross,
    /// Take back the player's queen.
    RemoveQueen,
    /// Take back the player's cross.
    RemoveCross,
}

/// The reason for a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Rule {
    /// The unit has only as many free squares as it needs queens.
    #[non_exhaustive]
    LastFree {
        /// The unit.
        unit: Unit,
    },
    /// Without the square, the unit would have no room for the two or more queens that it needs.
    #[non_exhaustive]
    Needed {
        /// The unit.
        unit: Unit,
        /// The top left corners of 2×2 blocks, each good for one queen, that cover the rest of the
        /// unit and are one too few. Empty if the lack of room has no such proof.
        blocks: Vec<Square>,
    },
    /// A queen on any of the squares would leave the unit no room for its own.
    #[non_exhaustive]
    Elimination {
        /// The unit.
        unit: Unit,
        /// The queens that it still needs.
        queens: usize,
    },
    /// The free squares of some units all lie within others, and take all of their queens.
    #[non_exhaustive]
    Confinement {
        /// Regions, or else rows or columns.
        units: Vec<Unit>,
        /// Rows or columns, or else regions. Their other squares are out.
        within: Vec<Unit>,
        /// The queens that each of the two groups still needs.
        queens: usize,
    },
    /// Two neighbouring lines have just room for their queens, so each of their slots holds one.
    #[non_exhaustive]
    LinePair {
        /// Two rows, or two columns.
        lines: [Unit; 2],
        /// The queens that they still need.
        queens: usize,
        /// The free squares of each slot, which lie in one 2×2 block.
        slots: Vec<Vec<Square>>,
        /// The indices of the slots whose queens decide the step's squares.
        used: Vec<usize>,
    },
    /// Neighbouring lines get their queens from the regions that meet them. What the other regions
    /// can or must put there leaves one region a share, and the step follows from that.
    #[non_exhaustive]
    Band {
        /// Rows, or columns.
        lines: Vec<Unit>,
        /// The queens that they still need.
        queens: usize,
        /// Whether the `others` must put at least so many in the lines, for lack of room on their
        /// squares outside. Otherwise they can put at most so many on their squares inside.
        is_crowded: bool,
        /// The other regions.
        others: Vec<Share>,
        /// The least that the one region must put outside the lines if they are crowded, or else
        /// inside. `None` if the others fill the lines.
        share: Option<Share>,
    },
    /// At least one queen is among each of several groups of squares, and that fills a unit.
    #[non_exhaustive]
    Carried {
        /// The unit, whose other squares are out.
        unit: Unit,
        /// The groups, each with the region or lines that would have no room without it.
        facts: Vec<Share>,
    },
    /// A queen on the square, and then some simpler steps, would lead to a dead end.
    #[non_exhaustive]
    LookAhead {
        /// Those steps, or *links*, in order.
        chain: Vec<Step>,
        /// The unit that is left no room, or the first line of the `count`.
        unit: Unit,
        /// The line pair or band that does not add up, if it takes one to see the dead end.
        #[cfg_attr(feature = "serde", serde(default))]
        count: Option<Box<Rule>>,
    },
    /// No rule applies, but search proves that every answer from here has a queen on the square.
    EveryAnswer,
    /// No square is forced, and this one leads to an answer.
    Try,
    /// The queen stands on a blocked square.
    Blocked,
    /// Another queen attacks this one or, in a region puzzle, touches it.
    #[non_exhaustive]
    Attacked {
        /// That queen.
        by: Square,
    },
    /// A unit of a region puzzle has too many queens.
    #[non_exhaustive]
    Crowded {
        /// The unit.
        unit: Unit,
        /// Its other queens.
        others: Vec<Square>,
    },
    /// No answer agrees with the queen or cross together with these others of the player's, none
    /// of which is needless. Both lists are empty if it is wrong by itself.
    #[non_exhaustive]
    DeadEnd {
        /// The other queens.
        queens: Vec<Square>,
        /// The other crosses.
        crosses: Vec<Square>,
    },
}

/// A part of a region or of some lines, and a bound on queens that a [`Rule`] draws from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Share {
    /// A region, a line, or two lines.
    pub units: Vec<Unit>,
    /// The queens that they still need.
    pub need: usize,
    /// The free squares of the part.
    pub squares: Vec<Square>,
    /// The bound.
    pub queens: usize,
}

impl Rule {
    /// Its name for programs, which is also its tag in JSON: `last_free`, `look_ahead` and so on.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::LastFree { .. } => "last_free",
            Self::Needed { .. } => "needed",
            Self::Elimination { .. } => "elimination",
            Self::Confinement { .. } => "confinement",
            Self::LinePair { .. } => "line_pair",
            Self::Band { .. } => "band",
            Self::Carried { .. } => "carried",
            Self::LookAhead { .. } => "look_ahead",
            Self::EveryAnswer => "every_answer",
            Self::Try => "try",
            Self::Blocked => "blocked",
            Self::Attacked { .. } => "attacked",
            Self::Crowded { .. } => "crowded",
            Self::DeadEnd { .. } => "dead_end",
        }
    }

    fn units(&self) -> Vec<Unit> {
        match self {
            Self::LookAhead {
                count: Some(count), ..
            } => count.units(),
            Self::LastFree { unit }
            | Self::Needed { unit, .. }
            | Self::Elimination { unit, .. }
            | Self::LookAhead { unit, .. }
            | Self::Crowded { unit, .. } => vec![*unit],
            Self::Confinement { units, within, .. } => [&units[..], within].concat(),
            Self::LinePair { lines, .. } => lines.to_vec(),
            Self::Band { lines, share, .. } => {
                let region = share.iter().flat_map(|share| &share.units);
                lines.iter().chain(region).copied().collect()
            }
            Self::Carried { unit, facts } => {
                let mut units = vec![*unit];
                for &source in facts.iter().flat_map(|fact| &fact.units) {
                    units.extend((!units.contains(&source)).then_some(source));
                }
                units
            }
            _ => Vec::new(),
        }
    }
}

impl Step {
    /// A step that is no deduction.
    pub(super) fn plain(action: Action, square: Square, rule: Rule, labels: Arc<[String]>) -> Self {
        Self {
            version: Version,
            action,
            squares: vec![square],
            rule,
            difficulty: None,
            labels,
        }
    }

    /// The grade of its reasoning. `None` for a step back, or one that takes a search.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The rows, columns and regions that the reason rests on.
    pub fn units(&self) -> Vec<Unit> {
        self.rule.units()
    }

    /// The other squares that the reason rests on: queens that would be forced, 2×2 blocks, squares
    /// whose room is counted, or the marks that clash with this one.
    pub fn evidence(&self) -> Vec<Square> {
        let mut squares = self.grounds();
        squares.retain(|at| !self.squares.contains(at));
        squares
    }

    fn grounds(&self) -> Vec<Square> {
        match &self.rule {
            Rule::Needed { blocks, .. } => {
                let block = |&Square { row, col }| {
                    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
                        Square::new(row.saturating_add(down), col.saturating_add(right))
                    })
                };
                blocks.iter().flat_map(block).collect()
            }
            Rule::LinePair { slots, used, .. } => (used
                .iter()
                .filter_map(|&it| slots.get(it))
                .flatten()
                .copied())
            .collect(),
            Rule::Band { others, share, .. } => {
                let cramped = others.iter().filter(|other| other.queens < other.need);
                (cramped.chain(share).flat_map(|it| it.squares.clone())).collect()
            }
            Rule::Carried { facts, .. } => facts.iter().flat_map(|it| it.squares.clone()).collect(),
            Rule::LookAhead { chain, .. } => {
                let placing = chain.iter().filter(|step| step.action == Action::Place);
                placing.flat_map(|step| step.squares.clone()).collect()
            }
            Rule::Attacked { by } => vec![*by],
            Rule::Crowded { others, .. } => others.clone(),
            Rule::DeadEnd { queens, crosses } => [&queens[..], crosses].concat(),
            _ => Vec::new(),
        }
    }
}

impl Marks {
    /// Does what the step says, on those of its squares that are on this board.
    pub fn apply(&mut self, step: &Step) {
        for &square in &step.squares {
            let _off_the_board = match step.action {
                Action::Place => self.place(square),
                Action::Cross if !self.has_queen(square) => self.cross(square),
                Action::RemoveQueen if self.has_queen(square) => self.clear(square),
                Action::RemoveCross if self.has_cross(square) => self.clear(square),
                _ => Ok(()),
            };
        }
    }
}
