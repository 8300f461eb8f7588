//! What every puzzle can be asked. The three puzzle types get the same methods from one list, and
//! `judge` and `search` pass each question on to the game's own rules and engines.

mod id;
mod judge;
mod search;

pub use search::Counted;

use crate::any::Game;
use crate::format::Formatted;
use crate::reason::Rating;
use crate::regions::RegionPuzzle;
use crate::{
    Advice, AnyPuzzle, AsMarks, Breach, Control, Counter, Error, Format, Grade, Marks, Names,
    Notation, Outcome, Picture, Placement, Puzzle, Solver, Square, reason,
};

macro_rules! verbs {
    ($($puzzle:ty),*) => {$(
        /// Questions for either game. Those that take a [`Control`] can be followed and stopped.
        impl $puzzle {
            /// An answer, always the same, or `None` if it is proven that there is none.
            pub fn solve(&self, control: &Control) -> Result<Option<Placement>, Error> {
                self.game().solve(control)
            }

            /// The number of answers. A large board with few clues has too many to count:
            /// [`grade`](Self::grade) tells only whether there are several.
            pub fn count(&self, control: &Control) -> Result<u128, Error> {
                Ok(self.count_with(&Counter::new().control(control.clone()))?.count)
            }

            /// Every answer once, lazily and in a repeatable order, which for an empty classic
            /// board is lexicographic. An error ends the list.
            pub fn solutions(
                &self,
                control: &Control,
            ) -> impl Iterator<Item = Result<Placement, Error>> + Send + use<> {
                self.game().solutions(control)
            }

            /// Checks a whole answer, and names the first of its [`faults`](Self::faults).
            pub fn check(&self, answer: &impl AsMarks) -> Result<(), Breach> {
                self.game().check(answer)
            }

            /// Every reason why the queens are no answer: the [`breaches`](Self::breaches), and
            /// then the rows, columns and regions that lack a queen.
            pub fn faults(&self, answer: &impl AsMarks) -> Vec<Breach> {
                self.game().faults(answer)
            }

            /// The rules that a half-played position breaks. A queen that is still to come is no
            /// breach. Of more than a million queens, only one attacking pair is named.
            pub fn breaches(&self, marks: &impl AsMarks) -> Vec<Breach> {
                self.game().breaches(marks.placement())
            }

            /// The queens on other squares that rule this one out, in reading order: those that
            /// attack it or, among regions, that touch it or fill its row, column or region.
            pub fn attackers(&self, marks: &impl AsMarks, square: impl Into<Square>) -> Vec<Square> {
                self.game().attackers(marks.placement(), square.into())
            }

            /// Whether there is exactly one answer and, if so, the easiest reasoning that finds it.
            pub fn grade(&self, control: &Control) -> Result<Grade, Error> {
                match self.game() {
                    Game::Classic(puzzle) => reason::grade(puzzle, control),
                    Game::Regions(puzzle) => reason::grade(puzzle, control),
                }
            }

            /// The [`grade`](Self::grade) and, for one answer, a score. It follows the hints to
            /// the end, so it takes longer than the grade alone.
            pub fn rate(&self, control: &Control) -> Result<Rating, Error> {
                match self.game() {
                    Game::Classic(puzzle) => reason::rate(puzzle, control),
                    Game::Regions(puzzle) => reason::rate(puzzle, control),
                }
            }

            /// 32 hexadecimal digits that tell puzzles apart. Turns and reflections of a puzzle have
            /// the same id, whatever their regions are called, and no release changes it.
            pub fn id(&self) -> String {
                format!("{:032x}", self.game().id())
            }

            /// The position before the player's first move: any given queens, and no crosses.
            pub fn start(&self) -> Marks {
                Marks::new(self.game().given().into_owned())
            }

            /// The simplest [`Step`](crate::Step) from the player's position, which may be a step
            /// back. The puzzle may have any number of answers.
            pub fn next_step(&self, marks: &impl AsMarks, control: &Control) -> Result<Advice, Error> {
                let (queens, crosses) = (marks.placement(), marks.crossed());
                match self.game() {
                    Game::Classic(puzzle) => reason::next_step(puzzle, queens, crosses, control),
                    Game::Regions(puzzle) => reason::next_step(puzzle, queens, crosses, control),
                }
            }

            /// An answer that keeps as many of the player's queens as any does, or `None` if the
            /// puzzle has none. The seed picks among them.
            pub fn closest_answer(
                &self,
                marks: &impl AsMarks,
                seed: u64,
                control: &Control,
            ) -> Result<Option<Placement>, Error> {
                let queens = marks.placement();
                match self.game() {
                    Game::Classic(puzzle) => reason::closest_answer(puzzle, queens, seed, control),
                    Game::Regions(puzzle) => reason::closest_answer(puzzle, queens, seed, control),
                }
            }

            /// An answer drawn with equal chances for all, or `None` if there is none. It takes up
            /// to several times as long as a [`count`](Self::count).
            pub fn random_answer(&self, seed: u64, control: &Control) -> Result<Option<Placement>, Error> {
                self.game().random_answer(seed, control)
            }

            /// The puzzle as SVG, with an answer or a player's marks on it.
            pub fn picture<'a>(&'a self, marks: &'a impl AsMarks) -> Picture<'a> {
                Picture::new(Some(self.game()), Some(marks.placement()), marks.crossed())
            }

            /// The puzzle in a format, if that can hold it.
            pub fn display(&self, format: Format) -> Result<Formatted<'_>, Error> {
                Formatted::new(Some(self.game()), None, format)
            }

            /// Some queens in a format, with as much of the puzzle as that can show beside them.
            pub fn display_answer<'a>(
                &'a self,
                answer: &'a impl AsMarks,
                format: Format,
            ) -> Result<Formatted<'a>, Error> {
                let ground = match (self.game(), format) {
                    (game, Format::Svg) | (game @ Game::Classic(_), Format::Grid | Format::Json) => {
                        Some(game)
                    }
                    _ => None,
                };
                Formatted::new(ground, Some(answer.placement()), format)
            }

            /// What its squares, lines and regions are called in a notation, for
            /// [`Step::summary`](crate::Step::summary) and [`Breach::describe`].
            pub fn names(&self, notation: Notation) -> impl Names + use<'_> {
                self.game().names(notation)
            }

            /// [`solve`](Self::solve), with a solver's method, seed and listeners. A region puzzle
            /// takes the methods `Auto` and `Exact`.
            pub fn solve_with(&self, solver: &Solver) -> Result<Outcome<Placement>, Error> {
                self.game().solve_with(solver)
            }

            /// [`count`](Self::count), with a counter's settings. It also tells which were used.
            pub fn count_with(&self, counter: &Counter) -> Result<Counted, Error> {
                self.game().count_with(counter)
            }

            /// For each row, and each of its squares, the number of answers that have a queen
            /// there. A classic puzzle may be up to size 1024.
            pub fn per_square(&self, counter: &Counter) -> Result<Vec<Vec<u128>>, Error> {
                self.game().per_square(counter)
            }
        }
    )*};
}

verbs!(Puzzle, RegionPuzzle, AnyPuzzle);
