//! A region puzzle with its known count, its rules, and its encoding for a SAT solver.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

/// Squares are numbered from 0, in reading order.
pub struct Level {
    pub name: String,
    pub stars: usize,
    /// Rows of labels, with `/` between them.
    pub rows: String,
    pub count: u128,
    size: usize,
}

/// Reads a table whose first line names its columns.
pub fn parse_table(text: &str) -> Result<Vec<Level>> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty());
    let headings: Vec<&str> = lines.next().map_or("", |line| line.0).split('\t').collect();
    let parse = |line: &str| {
        let cells: BTreeMap<_, _> = headings.iter().copied().zip(line.split('\t')).collect();
        let cell = |name: &str| (cells.get(name).copied()).with_context(|| format!("no {name}"));
        let level = Level {
            name: cell("name")?.into(),
            stars: cell("stars")?.parse().context("bad stars")?,
            rows: cell("regions")?.into(),
            count: cell("solutions")?.parse().context("bad solutions")?,
            size: cell("regions")?.split('/').count(),
        };
        let is_square = (level.rows.split('/')).all(|row| row.chars().count() == level.size);
        ensure!(is_square, "the regions are not a square");
        Ok(level)
    };
    let levels: Vec<Level> = lines
        .map(|(line, number)| parse(line).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!levels.is_empty(), "it holds no levels");
    Ok(levels)
}

impl Level {
    pub fn squares(&self) -> usize {
        self.size * self.size
    }

    /// The squares of each row, column and region.
    fn units(&self) -> Vec<Vec<usize>> {
        let mut units: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (square, label) in self.rows.chars().filter(|&one| one != '/').enumerate() {
            let numbers = [square / self.size, square % self.size, label as usize];
            for unit in numbers.into_iter().enumerate() {
                units.entry(unit).or_default().push(square);
            }
        }
        units.into_values().collect()
    }

    fn touch(&self, one: usize, other: usize) -> bool {
        let size = self.size;
        (one / size).abs_diff(other / size) < 2 && (one % size).abs_diff(other % size) < 2
    }

    pub fn is_answer(&self, queens: &[usize]) -> bool {
        let is_filled = |unit: &Vec<usize>| {
            queens.iter().filter(|queen| unit.contains(queen)).count() == self.stars
        };
        self.units().iter().all(is_filled) && !pairs(queens).any(|(a, b)| self.touch(a, b))
    }

    /// For one star: a clause for each unit, and one for each pair of squares that clash. Variable
    /// `i + 1` stands for square `i`.
    pub fn clauses(&self) -> Vec<Vec<i64>> {
        let (units, all) = (self.units(), Vec::from_iter(0..self.squares()));
        let mut clashes: Vec<_> = pairs(&all).filter(|&(a, b)| self.touch(a, b)).collect();
        clashes.extend(units.iter().flat_map(|unit| pairs(unit)));
        clashes.sort_unstable();
        clashes.dedup();
        let some_of = |unit: &Vec<usize>| unit.iter().map(|&square| square as i64 + 1).collect();
        let clashes = clashes.into_iter().map(|(a, b)| not_all_of(&[a, b]));
        units.iter().map(some_of).chain(clashes).collect()
    }
}

pub fn not_all_of(squares: &[usize]) -> Vec<i64> {
    squares.iter().map(|&square| -1 - square as i64).collect()
}

fn pairs(squares: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let indexed = squares.iter().enumerate();
    indexed.flat_map(|(index, &later)| squares[..index].iter().map(move |&first| (first, later)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADINGS: &str = "name\tstars\tregions\tsolutions\n";

    #[test]
    fn the_models_of_the_formula_are_the_answers() {
        let table = "a\t1\tAAAA/BBBB/CCCC/DDDD\t2\r\n\nb\t1\tABCC/AACC/AADC/ADDD\t1";
        for level in parse_table(&format!("{HEADINGS}{table}")).unwrap() {
            let (clauses, mut models) = (level.clauses(), 0);
            for bits in (0..1u32 << 16).filter(|bits| bits.count_ones() <= 5) {
                let queens: Vec<usize> = (0..16).filter(|square| bits >> square & 1 == 1).collect();
                let holds = |&one: &i64| (bits >> (one.abs() - 1) & 1 == 1) == (one > 0);
                let is_model = clauses.iter().all(|clause| clause.iter().any(holds));
                assert_eq!(is_model, level.is_answer(&queens));
                models += u128::from(is_model);
            }
            assert_eq!(models, level.count);
        }
    }

    #[test]
    fn a_bad_table_is_refused() {
        for (rows, cause) in [
            ("", "no levels"),
            ("a\t1\tAB/A\t0", "line 2: the regions are not a square"),
            ("a\t1\tAB/AB", "line 2: no solutions"),
        ] {
            let error = parse_table(&format!("{HEADINGS}{rows}")).err().unwrap();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }
}
