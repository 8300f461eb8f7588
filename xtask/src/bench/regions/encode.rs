//! A region puzzle as a formula for a SAT solver, in the best encoding that we know.
//!
//! Variable `i + 1` stands for a queen on square `i`. With one star, each two squares of a unit
//! clash. With more, a totalizer counts the 2×2 blocks of each unit that hold a queen, and another
//! those of each two neighbouring lines: that tells the solver what a player sees at once.

use std::collections::BTreeMap;

use super::level::{Level, pairs};

pub struct Formula {
    pub variables: usize,
    pub clauses: Vec<Vec<i64>>,
}

impl Formula {
    pub fn of(level: &Level) -> Self {
        let (units, all) = (level.units(), Vec::from_iter(0..level.squares()));
        let mut formula = Self {
            variables: level.squares(),
            clauses: level.holes().map(|hole| not_all_of(&[hole])).collect(),
        };
        let mut clashes: Vec<_> = pairs(&all).filter(|&(a, b)| level.touch(a, b)).collect();
        if level.stars == 1 {
            let some_of = |unit: &Vec<usize>| unit.iter().copied().map(queen_on).collect();
            formula.clauses.extend(units.iter().map(some_of));
            clashes.extend(units.iter().flat_map(|unit| pairs(unit)));
        } else {
            formula.count_queens(level, &units);
        }
        clashes.sort_unstable();
        clashes.dedup();
        (formula.clauses).extend(clashes.into_iter().map(|(a, b)| not_all_of(&[a, b])));
        formula
    }

    fn count_queens(&mut self, level: &Level, units: &[Vec<usize>]) {
        let size = level.size;
        for unit in units {
            let mut blocks: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            for &square in unit {
                let corner = (square / size / 2, square % size / 2);
                blocks.entry(corner).or_default().push(square);
            }
            self.exactly(level.stars, blocks.values().map(Vec::as_slice));
        }
        for (across, along) in [(size, 1), (1, size)] {
            for line in 1..size {
                let beside = |place| [line - 1, line].map(|line| line * across + place * along);
                let squares: Vec<usize> = (0..size).flat_map(beside).collect();
                self.exactly(2 * level.stars, squares.chunks(4));
            }
        }
    }

    fn fresh(&mut self) -> i64 {
        self.variables += 1;
        self.variables as i64
    }

    /// So many of the blocks hold a queen.
    fn exactly<'a>(&mut self, queens: usize, blocks: impl Iterator<Item = &'a [usize]>) {
        let taken: Vec<i64> = blocks.map(|block| self.any_of(block)).collect();
        let more_than = self.totalizer(&taken, queens + 1);
        (self.clauses).push(more_than.get(queens - 1).copied().into_iter().collect());
        (self.clauses).extend(more_than.get(queens).map(|&too_many| vec![-too_many]));
    }

    fn any_of(&mut self, block: &[usize]) -> i64 {
        if let [square] = block {
            return queen_on(*square);
        }
        let (any, queens) = (self.fresh(), block.iter().copied().map(queen_on));
        self.clauses.push(queens.clone().chain([-any]).collect());
        self.clauses.extend(queens.map(|queen| vec![-queen, any]));
        any
    }

    /// The sum in unary, up to `most`: item `i` is true if more than `i` of the terms are.
    fn totalizer(&mut self, terms: &[i64], most: usize) -> Vec<i64> {
        if terms.len() < 2 {
            return terms.to_vec();
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        let (left, right) = (self.totalizer(left, most), self.totalizer(right, most));
        let sum: Vec<i64> = (0..most.min(terms.len())).map(|_| self.fresh()).collect();
        for i in 0..=left.len() {
            for j in 0..=right.len() {
                let at_least =
                    |unary: &[i64], count: usize| Some(*unary.get(count.checked_sub(1)?)?);
                if let Some(total) = at_least(&sum, i + j) {
                    let parts = at_least(&left, i).into_iter().chain(at_least(&right, j));
                    self.clauses
                        .push(parts.map(|it| -it).chain([total]).collect());
                }
                if let Some(total) = sum.get(i + j) {
                    let parts = left.get(i).into_iter().chain(right.get(j));
                    self.clauses.push(parts.copied().chain([-total]).collect());
                }
            }
        }
        sum
    }
}

fn queen_on(square: usize) -> i64 {
    square as i64 + 1
}

pub fn not_all_of(squares: &[usize]) -> Vec<i64> {
    squares.iter().map(|&square| -queen_on(square)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::level::parse_table;
    use super::*;

    /// Counts the models by unit propagation and branching, and checks that each is an answer.
    fn models(level: &Level, clauses: &[Vec<i64>], mut values: Vec<Option<bool>>) -> u128 {
        let variable = |literal: i64| literal.unsigned_abs() as usize - 1;
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for clause in clauses {
                let mut open = (clause.iter()).filter(|&&it| values[variable(it)] != Some(it < 0));
                match (open.next(), open.next()) {
                    (None, _) => return 0,
                    (Some(&only), None) => {
                        has_changed |= values[variable(only)].replace(only > 0).is_none();
                    }
                    _ => {}
                }
            }
        }
        let Some(open) = values.iter().position(Option::is_none) else {
            let queens = (0..level.squares()).filter(|&square| values[square] == Some(true));
            assert!(level.is_answer(&queens.collect::<Vec<_>>()));
            return 1;
        };
        let with = |value| {
            values[open] = Some(value);
            models(level, clauses, values.clone())
        };
        [true, false].map(with).iter().sum()
    }

    #[test]
    fn the_models_of_the_formula_are_the_answers() {
        let rows: Vec<String> = ('A'..='H').map(|row| row.to_string().repeat(8)).collect();
        let table = format!(
            "name\tstars\tregions\tsolutions\n\
             a\t1\tAAAA/BBBB/CCCC/DDDD\t2\r\n\n\
             b\t1\tABCC/AACC/AADC/ADDD\t1\n\
             c\t1\tA#AA/BBBB/CCCC/DDDD\t1\n\
             d\t2\t{}\t2",
            rows.join("/")
        );
        for level in parse_table(&table).unwrap() {
            let Formula { variables, clauses } = Formula::of(&level);
            assert_eq!(models(&level, &clauses, vec![None; variables]), level.count);
        }
    }
}
