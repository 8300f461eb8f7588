//! The board that some facts make.

use std::collections::BTreeSet;

use super::facts::{Fact, Facts};
use super::squares::Squares;
use super::{Parsed, ReadOptions, stars};
use crate::board::Blocking;
use crate::limits::MAX_EXACT_FREE_ROWS;
use crate::regions::RegionPuzzle;
use crate::{AnyPuzzle, ParseError, Placement, Puzzle, Setting, Square};

/// On a board that is too large for exact search, diagonals may block only this many squares.
const MOST_ON_DIAGONALS: usize = 2_000_000;

/// The board's first line, its id and the board.
pub fn build(facts: Facts, options: ReadOptions) -> Parsed<(usize, Option<String>, AnyPuzzle)> {
    let line = facts.first_line();
    let (mut board, mut id) = (Parts::default(), None);
    for (fact, line) in facts.0 {
        match fact {
            Fact::Size(size) => board.size = Some((size, line)),
            Fact::Stars(stars) => board.stars = Some((stars, line)),
            Fact::DiagonalCount(count) => board.diagonal_count = Some((count, line)),
            Fact::SizeInWords(size) => board.size_in_words = Some(size),
            Fact::Id(own) => id = Some(own),
            Fact::Text(text) => board.text = Some((text, line)),
            Fact::Drawn(puzzle) => board.drawn = Some(puzzle),
            Fact::Regions(puzzle) => board.regions = Some(puzzle),
            Fact::Queens(squares) => board.queens = Some(squares),
            Fact::Blocked(squares) => board.blocked = Some(squares),
            Fact::Diagonals(squares) => board.diagonals = Some(squares),
        }
    }
    Ok((line, id, board.into_puzzle(line, options)?))
}

/// The facts by name. A number comes with its line.
#[derive(Default)]
struct Parts {
    size: Option<(usize, usize)>,
    stars: Option<(usize, usize)>,
    diagonal_count: Option<(usize, usize)>,
    size_in_words: Option<usize>,
    text: Option<(String, usize)>,
    drawn: Option<Puzzle>,
    regions: Option<RegionPuzzle>,
    queens: Option<Squares>,
    blocked: Option<Squares>,
    diagonals: Option<Squares>,
}

fn cured(line: usize, setting: Setting, cause: impl std::fmt::Display) -> ParseError {
    ParseError::new(line, cause).cured_by(setting)
}

impl Parts {
    fn into_puzzle(mut self, line: usize, options: ReadOptions) -> Parsed<AnyPuzzle> {
        let size = self.settle_size(line, options)?;
        if options.diagonals.is_some() && self.diagonals.is_none() && !options.are_answers {
            return Err(cured(
                line,
                Setting::Diagonals,
                "some diagonals are asked for, but the board lists none",
            ));
        }
        match (self.regions.take(), self.stars, options.stars) {
            (Some(_), ..) if options.are_answers => {
                refuse!(line, "this is a region puzzle, not an answer")
            }
            (Some(_), Some((own, line)), Some(asked)) if own != asked => {
                let cause = format!("the puzzle has stars = {own}, not the {asked} asked for");
                Err(cured(line, Setting::Stars(Some(own)), cause))
            }
            (Some(puzzle), own, asked) => match own.or(asked.map(|stars| (stars, line))) {
                Some((stars, line)) => puzzle
                    .with_stars(stars)
                    .map_err(|it| ParseError::new(line, it)),
                None => stars::check_one(&puzzle, line).map(|()| puzzle),
            }
            .map(AnyPuzzle::from),
            (None, Some((2.., line)), _) if !options.are_answers => {
                refuse!(
                    line,
                    "this gives a number of stars, but the board has no regions"
                )
            }
            (None, _, Some(_)) if !options.are_answers => Err(cured(
                line,
                Setting::Stars(None),
                "stars are asked for, but the board has no regions",
            )),
            (None, ..) => self.classic(size, line, options).map(AnyPuzzle::from),
        }
    }

    fn settle_size(&mut self, line: usize, options: ReadOptions) -> Parsed<usize> {
        let shown = (self.regions.as_ref().map(RegionPuzzle::size))
            .or(self.drawn.as_ref().map(Puzzle::size));
        if let (Some(shown), Some((stated, stated_line))) = (shown, self.size)
            && shown != stated
        {
            return refuse!(
                line,
                "this board has size {shown}, but line {stated_line} says n = {stated}"
            );
        }
        let own = shown.or(self.size.map(|(size, _)| size));
        if let (Some(own), Some(asked)) = (own, options.size)
            && own != asked
        {
            let cause = format!("the board has size {own}, not the {asked} asked for");
            return Err(cured(line, Setting::Size, cause));
        }
        let stated = own.or(options.size).or(self.size_in_words);
        let queens = self.queens.as_mut();
        let cover = queens.and_then(|it| it.settle_cover(stated).then_some(it.count));
        let is_chess = |it: &Option<Squares>| it.as_ref().is_some_and(|it| it.is_chess);
        let is_chess = is_chess(&self.queens) || is_chess(&self.blocked) && !options.are_answers;
        match stated.or(cover).or(is_chess.then_some(8)) {
            Some(0) if !options.allows_size_zero => {
                refuse!(line, "the size is 0, and must be at least 1")
            }
            Some(_) if cover.is_none() && self.queens.as_ref().is_some_and(|it| it.are_calls) => {
                refuse!(
                    line,
                    "these queens do not cover every row, so they may count from 0 or from 1"
                )
            }
            Some(size) => Ok(size),
            None => {
                let cause = "nothing gives the size, and the queens do not cover every row: add `n = 8`, or a \"size\" field";
                Err(cured(line, Setting::Size, cause))
            }
        }
    }

    fn classic(self, size: usize, line: usize, options: ReadOptions) -> Parsed<Puzzle> {
        let at_start = |error| ParseError::new(line, error);
        let is_full = self.queens.as_ref().is_some_and(|it| it.count >= size);
        if let Some((text, line)) = self.text.filter(|_| self.drawn.is_none() && !is_full) {
            let cause = "may be a clue in words, since the board is neither drawn nor full";
            return refuse!(
                line,
                "{text} {cause}: if it is only a remark, put `# ` before it"
            );
        }
        let puzzle = match (self.drawn, self.queens) {
            (Some(puzzle), _) => puzzle,
            (None, Some(queens)) => queens.into_queens(size)?.into(),
            (None, None) => Placement::new(size).map_err(at_start)?.into(),
        };
        if self.blocked.is_none() && self.diagonals.is_none() && self.diagonal_count.is_none() {
            return Ok(puzzle);
        }
        let mut blocking = self.blocked.unwrap_or_default().into_blocked(size)?;
        puzzle.blocked().for_each(|square| blocking.add(square));
        let diagonals = self.diagonals.unwrap_or_default();
        if let Some((count, line)) = self.diagonal_count.filter(|it| it.0 != diagonals.count) {
            return refuse!(
                line,
                "`numdiags` is {count}, but `diags` lists {}",
                diagonals.count
            );
        }
        let wanted = options.diagonals.filter(|_| !options.are_answers);
        block_diagonals(&diagonals, wanted, size, &mut blocking)?;
        Puzzle::from_parts(puzzle.into_given(), blocking.finish().into()).map_err(at_start)
    }
}

/// A CSPLib diagonal `(v, t)` is `row + col = v` if `t` is 1, and `row − col = v − (n − 1)` if 0.
fn block_diagonals(
    listed: &Squares,
    wanted: Option<usize>,
    size: usize,
    blocking: &mut Blocking,
) -> Parsed {
    let (line, count) = (listed.line, listed.count);
    if let Some(wanted) = wanted.filter(|&wanted| wanted > count) {
        let cause = format!("{wanted} diagonals are asked for, but `diags` lists {count}");
        return Err(cured(line, Setting::Diagonals, cause));
    } else if listed.pairs().any(|(_, kind)| kind > 1) || listed.is_chess {
        return refuse!(line, "a diagonal is a pair, whose second number is 0 or 1");
    } else if count > 0 && listed.largest().saturating_add(2) > (2 * size).max(3) {
        return refuse!(
            line,
            "diagonal {} is off the {size}×{size} board",
            listed.largest()
        );
    }
    let diagonals = BTreeSet::from_iter(listed.pairs().take(wanted.unwrap_or(count)));
    let rows = |sum: usize| (sum + 1).saturating_sub(size)..size.min(sum + 1);
    let squares: u64 = diagonals
        .iter()
        .map(|&(sum, _)| rows(sum).len() as u64)
        .sum();
    if size > MAX_EXACT_FREE_ROWS && squares > MOST_ON_DIAGONALS as u64 {
        let limit =
            format!("the limit of {MOST_ON_DIAGONALS} for a size over {MAX_EXACT_FREE_ROWS}");
        return refuse!(
            line,
            "the diagonals block {squares} squares, which is past {limit}"
        );
    }
    for (sum, kind) in diagonals {
        let col = |row: usize| {
            if kind == 1 {
                sum - row
            } else {
                size - 1 - (sum - row)
            }
        };
        rows(sum).for_each(|row| blocking.add(Square::new(row, col(row))));
    }
    Ok(())
}
