//! A puzzle for general solvers, encoded as well as we know how: only usable squares get a
//! variable, and both rows and columns are known to need a queen.

use std::collections::BTreeMap;

use super::instance::{Goal, Instance, Square};

/// Pairwise clauses solve fastest, but their number grows as the square of a line's length.
const LONGEST_PAIRWISE: usize = 32;

/// At most one of some usable squares, which are given by index; or exactly one.
struct Rule {
    squares: Vec<usize>,
    needs_one: bool,
}

fn rules(instance: &Instance, usable: &[Square]) -> Vec<Rule> {
    let rows_and_columns = (0..instance.size).flat_map(|number| [(0, number), (1, number)]);
    let mut lines: BTreeMap<_, _> = rows_and_columns.map(|line| (line, Vec::new())).collect();
    for (index, &square) in usable.iter().enumerate() {
        for line in instance.lines(square) {
            lines.entry(line).or_default().push(index);
        }
    }
    let on_lines = lines.into_iter().map(|((kind, _), squares)| Rule {
        squares,
        needs_one: kind < 2 && instance.goal == Goal::Full,
    });
    let given = instance.given.iter().map(|queen| Rule {
        squares: usable.binary_search(queen).into_iter().collect(),
        needs_one: true,
    });
    on_lines.chain(given).collect()
}

/// Variable `i + 1` stands for usable square `i`.
pub fn dimacs(instance: &Instance) -> String {
    let usable = instance.usable_squares();
    let mut variables = usable.len() as i64;
    let mut clauses = Vec::new();
    for rule in rules(instance, &usable) {
        let mut line: Vec<i64> = rule.squares.iter().map(|&index| index as i64 + 1).collect();
        if rule.needs_one {
            clauses.push(line.clone());
        }
        // A new variable stands for "one of these", so that a long line becomes short ones.
        while line.len() > LONGEST_PAIRWISE {
            variables += 1;
            let mut group = line.split_off(line.len() - 4);
            group.push(-variables);
            at_most_one(&group, &mut clauses);
            line.push(variables);
        }
        at_most_one(&line, &mut clauses);
    }
    let mut text = format!("p cnf {variables} {}\n", clauses.len());
    for clause in clauses {
        text.extend(clause.iter().map(|literal| format!("{literal} ")));
        text.push_str("0\n");
    }
    text
}

fn at_most_one(literals: &[i64], clauses: &mut Vec<Vec<i64>>) {
    for (index, first) in literals.iter().enumerate() {
        clauses.extend(literals[..index].iter().map(|second| vec![-first, -second]));
    }
}

/// Ground already, so that a solver's time goes to the search.
pub fn asp(instance: &Instance) -> String {
    let usable = instance.usable_squares();
    let mut text = String::new();
    if instance.goal == Goal::Most {
        text.extend(usable.iter().map(|square| format!("{{ q{square:?} }}.\n")));
        text += "#maximize { 1, R, C : q(R, C) }.\n";
    }
    for rule in rules(instance, &usable) {
        let atom = |&index: &usize| format!("q{:?}", usable[index]);
        let atoms = rule.squares.iter().map(atom).collect::<Vec<_>>().join("; ");
        if rule.needs_one {
            text += &format!("1 {{ {atoms} }} 1.\n");
        } else if rule.squares.len() > 1 {
            text += &format!(":- 2 {{ {atoms} }}.\n");
        }
    }
    text
}

/// For nqueens: an instance without given queens, a line of text to a row.
pub fn grid(instance: &Instance) -> Vec<u8> {
    let row = "#".repeat(instance.size) + "\n";
    let mut text = row.repeat(instance.size).into_bytes();
    for (index, col) in instance.usable_squares() {
        text[index * row.len() + col] = b'.';
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_models_of_the_formula_are_the_solutions() {
        for (text, solutions) in [("n = 3", 0), ("n = 4", 2), ("n = 5 init = [[0, 0]]", 2)] {
            let instance = Instance::parse(text).unwrap();
            let numbers = |line: &str| {
                line.split(' ')
                    .flat_map(str::parse)
                    .filter(|&n| n != 0)
                    .collect()
            };
            let clauses: Vec<Vec<i32>> = dimacs(&instance).lines().skip(1).map(numbers).collect();
            let models = (0..1u32 << instance.usable_squares().len()).filter(|model| {
                let holds =
                    |&literal: &i32| (model >> (literal.abs() - 1) & 1 == 1) == (literal > 0);
                clauses.iter().all(|clause| clause.iter().any(holds))
            });
            assert_eq!(models.count(), solutions, "{text}");
        }
    }

    #[test]
    fn for_the_most_queens_a_line_may_stay_empty() {
        let instance = Instance::with_only(2, [(1, 1), (0, 1)].into_iter(), Goal::Most);
        assert_eq!(grid(&instance), b"#.\n#.\n");
        assert_eq!(
            asp(&instance),
            "{ q(0, 1) }.\n{ q(1, 1) }.\n#maximize { 1, R, C : q(R, C) }.\n\
             :- 2 { q(0, 1); q(1, 1) }.\n"
        );
    }

    #[test]
    fn the_program_has_a_rule_for_each_line_that_needs_one() {
        let instance = Instance::parse("n = 2 blocks = [[1, 2], [2, 1]]").unwrap();
        let rows = "1 { q(0, 0) } 1.\n1 { q(1, 1) } 1.\n";
        assert_eq!(
            asp(&instance),
            format!("{rows}{rows}:- 2 {{ q(0, 0); q(1, 1) }}.\n")
        );
    }
}
