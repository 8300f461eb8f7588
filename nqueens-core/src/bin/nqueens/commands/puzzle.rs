use std::io::{self, IsTerminal};

use clap::builder::{PossibleValue, TypedValueParser};
use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{AnyPuzzle, Difficulty, Format, Generated, Generator, Puzzle, Sheet, Square};
use serde::Serialize;

use crate::boards::{FOR_NEW_PUZZLES, FormatArg};
use crate::failure::{Failure, Result};
use crate::{parallel, progress, signals, stderr, stdout, values};

const EXAMPLES: &str = "\
Examples:
  nqueens puzzle 8
  nqueens puzzle 12 --difficulty hard --seed 7 > puzzle.txt
  nqueens puzzle 9 --regions --format svg > puzzle.svg
  nqueens puzzle 10 --regions --stars 2 --format puzzlink
  nqueens puzzle 8 --regions --count 12 --format html > sheet.html
  nqueens puzzle 9 --regions --count 1000 --format json --details > set.jsonl";

/// Make a puzzle that has exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's size: 4 to 16, or with --regions 5 to 14. See --stars for more
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,

    /// Make a region puzzle, as in LinkedIn's Queens or Star Battle
    #[arg(long)]
    regions: bool,

    /// The queens in each row, column and region: 2 at sizes 9 to 12, 3 at 12 to 15, 4 at 17, 5 at
    /// 21, or 6 at 25 [default: 1]
    #[arg(long, value_name = "K", value_parser = values::positive, requires = "regions")]
    stars: Option<usize>,

    /// Make this many, no two alike under the board's symmetries
    #[arg(long, value_name = "C", value_parser = values::positive, default_value = "1")]
    count: usize,

    /// The same seed gives the same puzzle [default: a new one, reported on standard error]
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,

    /// The hardest reasoning that the puzzle needs [default: medium, or the nearest that the size has]
    #[arg(long, value_name = "GRADE", value_parser = difficulty())]
    difficulty: Option<Difficulty>,

    #[command(flatten)]
    format: FormatArg<FOR_NEW_PUZZLES>,

    /// Add each puzzle's id, answer, grade and score to its JSON
    #[arg(long)]
    details: bool,

    /// The most threads to use, which never changes the puzzles [default: all cores]
    #[arg(long, value_name = "T", value_parser = values::positive)]
    threads: Option<usize>,
}

/// It reads back as the puzzle.
#[derive(Serialize)]
struct Details<'a> {
    #[serde(flatten)]
    puzzle: &'a AnyPuzzle,
    id: String,
    answer: Vec<Square>,
    grade: Difficulty,
    score: u32,
}

fn details(made: &Made) -> String {
    stdout::json(&Details {
        puzzle: &made.puzzle,
        id: made.puzzle.id(),
        answer: made.answer.queens().collect(),
        grade: made.difficulty,
        score: made.score,
    })
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    values::one_of(Difficulty::ALL.map(|grade| {
        PossibleValue::new(grade.name()).help(match grade {
            Difficulty::Easy => {
                "Some row or column always has only one free square left; with --regions, \
                 elimination too"
            }
            Difficulty::Medium => {
                "Needs elimination; with --regions, regions that lie within as many rows or columns"
            }
            Difficulty::Hard => "Needs look-ahead",
        })
    }))
}

type Made = Generated<AnyPuzzle>;

/// It ends early if a signal comes.
type Series = Box<dyn Iterator<Item = Made>>;

impl Args {
    pub fn run(self) -> Result {
        if self.details && self.format.is_given() && !self.format.is(Format::Json) {
            return Err(Failure::refused("--details needs --format json"));
        }
        let seed = self.seed.unwrap_or_else(values::new_seed);
        let series = self.series(seed)?;
        let count = if self.format.is_html() {
            self.print_sheet(series, seed)?
        } else if self.details {
            self.print_each(series, seed, |made| stdout::print_line(details(&made)))?
        } else {
            self.print_boards(series, seed)?
        };
        if signals::received().is_some() {
            let state = format!("{count} of {} puzzles were made", self.count);
            return Err(signals::stopped(&state));
        }
        if count < self.count {
            stderr::say(format_args!(
                "note: only {count} of the {} puzzles could be made: thousands of further tries \
                 at this size and grade gave only turns and reflections of these",
                self.count
            ));
        }
        Ok(())
    }

    fn wanted(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Medium)
    }

    fn series(&self, seed: u64) -> Result<Series> {
        let stars = self.regions.then(|| self.stars.unwrap_or(1));
        let generator = Generator::any(self.size, stars).difficulty(self.wanted());
        let generator = generator.seed(seed).control(signals::control());
        let maker = generator.clone();
        let draft = move |index| maker.draft(index as u64);
        let series = generator.series_of(parallel::map(0..self.count, self.threads, draft))?;
        Ok(Box::new(series.flatten()))
    }

    fn print_boards(&self, series: Series, seed: u64) -> Result<usize> {
        let mut printer = self.format.puzzle_printer(&self.likeness()?)?;
        if self.count > 1 {
            printer = printer.for_several("a lower --count");
        }
        let count = self.print_each(series, seed, |made| {
            printer.puzzle(made.puzzle)?;
            printer.flush()
        })?;
        printer.finish().map(|()| count)
    }

    /// [`make`](Self::make), but on a terminal the puzzles wait for the progress bar to go.
    fn print_each(
        &self,
        series: Series,
        seed: u64,
        mut print: impl FnMut(Made) -> Result,
    ) -> Result<usize> {
        let (must_wait, mut waiting) = (io::stdout().is_terminal(), Vec::new());
        let count = self.make(series, seed, |made| {
            if !must_wait {
                return print(made);
            }
            waiting.push(made);
            Ok(())
        })?;
        waiting.into_iter().try_for_each(print).map(|()| count)
    }

    /// A puzzle like those to come, on which the format can be tried before any is made.
    fn likeness(&self) -> Result<AnyPuzzle> {
        let each_row_a_region = (0..self.size).map(|row| vec![row; self.size]);
        Ok(match self.regions {
            true => RegionPuzzle::new(each_row_a_region, 1)?.into(),
            false => Puzzle::new(self.size)?.into(),
        })
    }

    fn print_sheet(&self, series: Series, seed: u64) -> Result<usize> {
        let (size, count, wanted) = (self.size, self.count, self.wanted());
        let (title, kind) = match self.stars {
            Some(stars @ 2..) => ("Star Battle", format!(" --regions --stars {stars}")),
            _ if self.regions => ("Queens", " --regions".into()),
            _ => ("N queens", String::new()),
        };
        let mut sheet = Sheet::new(title).footer(format!(
            "nqueens puzzle {size}{kind} --difficulty {wanted} --count {count} --seed {seed}"
        ));
        let count = self.make(series, seed, |made| {
            let caption = format!("{size}×{size}, {}", made.difficulty);
            Ok(sheet.add(&made.puzzle, &made.answer, caption)?)
        })?;
        stdout::print_line(sheet).map(|()| count)
    }

    /// Hands each puzzle over as it is made, and tells how many there were.
    fn make(
        &self,
        series: Series,
        seed: u64,
        mut take: impl FnMut(Made) -> Result,
    ) -> Result<usize> {
        if self.seed.is_none() {
            stderr::say(format_args!("seed: {seed}"));
        }
        let (mut series, mut count, mut graded) = (series.take(self.count), 0, None);
        progress::with_bar("generating", 0, |steps| -> Result {
            while let Some(made) = signals::deferred(|| series.next()) {
                graded = Some(made.difficulty);
                take(made)?;
                count += 1;
                steps.set(count as u128, Some(self.count as u128));
            }
            Ok(())
        })?;
        let (size, wanted) = (self.size, self.wanted());
        if let Some(graded) = graded.filter(|&it| self.difficulty.is_some() && it != wanted) {
            let subject = if count > 1 {
                "these are"
            } else {
                "this one is"
            };
            stderr::say(format_args!(
                "note: size {size} has no {wanted} puzzles; {subject} {graded}, the nearest grade"
            ));
        }
        Ok(count)
    }
}
