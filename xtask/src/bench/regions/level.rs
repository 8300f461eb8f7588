//! A region puzzle with its known count, and its rules.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

/// Squares are numbered from 0, in reading order.
pub struct Level {
    pub name: String,
    pub stars: usize,
    /// Rows of labels, with `/` between them and `#` for a hole.
    pub rows: String,
    pub count: u128,
    pub size: usize,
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

    /// Each square and its label.
    fn labels(&self) -> impl Iterator<Item = (usize, char)> {
        self.rows.chars().filter(|&one| one != '/').enumerate()
    }

    pub fn holes(&self) -> impl Iterator<Item = usize> {
        (self.labels()).filter_map(|(square, label)| (label == '#').then_some(square))
    }

    /// The squares of each row, column and region, without the holes.
    pub fn units(&self) -> Vec<Vec<usize>> {
        let mut units: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (square, label) in self.labels().filter(|&(_, label)| label != '#') {
            let numbers = [square / self.size, square % self.size, label as usize];
            for unit in numbers.into_iter().enumerate() {
                units.entry(unit).or_default().push(square);
            }
        }
        units.into_values().collect()
    }

    pub fn touch(&self, one: usize, other: usize) -> bool {
        let size = self.size;
        (one / size).abs_diff(other / size) < 2 && (one % size).abs_diff(other % size) < 2
    }

    pub fn is_answer(&self, queens: &[usize]) -> bool {
        let is_filled = |unit: &Vec<usize>| {
            queens.iter().filter(|queen| unit.contains(queen)).count() == self.stars
        };
        self.units().iter().all(is_filled)
            && !pairs(queens).any(|(a, b)| self.touch(a, b))
            && !self.holes().any(|hole| queens.contains(&hole))
    }
}

pub fn pairs(squares: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let indexed = squares.iter().enumerate();
    indexed.flat_map(|(index, &later)| squares[..index].iter().map(move |&first| (first, later)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADINGS: &str = "name\tstars\tregions\tsolutions\n";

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
