//! A [`Step`] in English.

mod counts;

use std::{fmt, iter};

use super::step::{Action, Advice, Rule, Step};
use crate::board::BoardNames;
use crate::{Names, Square, Unit};

/// A sentence lists up to this many squares, and gives only the number of more.
const MOST_LISTED: usize = 6;

impl Step {
    /// What to do and why, in a few sentences.
    pub fn summary(&self, names: &impl Names) -> String {
        Writer(names).summary(self).join(" ")
    }

    /// The chain of a look-ahead, a sentence or a few for each link, or why the regions of a band
    /// have their bounds. Other steps have none.
    pub fn details(&self, names: &impl Names) -> Vec<String> {
        Writer(names).details(self)
    }

    /// All that it displays as, a sentence a line, with other names for squares and units.
    pub fn describe(&self, names: &impl Names) -> String {
        let writer = Writer(names);
        let sentences = [
            writer.summary(self),
            writer.unlisted(self),
            writer.details(self),
        ];
        sentences.concat().join("\n")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(&BoardNames::by_index(&self.labels)))
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Solved => f.write_str("The puzzle is solved."),
            Self::NoAnswer => f.write_str("The puzzle has no solution."),
        }
    }
}

struct Writer<'a>(&'a dyn Names);

impl Writer<'_> {
    fn summary(&self, step: &Step) -> Vec<String> {
        let squares = match &step.rule {
            Rule::Carried { unit, .. } if step.squares.len() > MOST_LISTED => {
                format!("the rest of {}", self.unit(*unit))
            }
            _ => self.few(&step.squares),
        };
        let order = match step.action {
            Action::Place if step.rule == Rule::Try => format!("Try {squares}"),
            Action::Place if step.squares.len() > 1 => format!("Put queens on {squares}"),
            Action::Place => format!("Put a queen on {squares}"),
            Action::Cross => format!("Cross out {squares}"),
            Action::RemoveQueen => format!("Take back the queen on {squares}"),
            Action::RemoveCross => format!("Take back the cross on {squares}"),
        };
        let reason = self.reason(step);
        if let Some(mut sentences) = self.count(&step.rule) {
            sentences.push(format!("{order}: {reason}."));
            return sentences;
        }
        // Where the squares are too many to list, the sentence says how to find them.
        let (count, is_listed) = (step.squares.len(), step.squares.len() <= MOST_LISTED);
        match &step.rule {
            Rule::Confinement { within, .. } if !is_listed => vec![
                format!("The {reason}."),
                format!(
                    "Cross out the {count} other free squares of {}.",
                    self.units(within)
                ),
            ],
            Rule::Confinement { .. } => vec![format!("The {reason}."), format!("{order}.")],
            Rule::Elimination { unit, queens } if !is_listed => vec![format!(
                "Cross out the {count} squares where a queen would {}.",
                self.leave_no_room(*unit, *queens)
            )],
            _ => vec![format!("{order}: {reason}.")],
        }
    }

    /// The squares that the summary only counts, for a reader who has no board that lights them up.
    fn unlisted(&self, step: &Step) -> Vec<String> {
        if step.squares.len() <= MOST_LISTED {
            return Vec::new();
        }
        let lines = step.squares.len().div_ceil(MOST_LISTED);
        let groups = step.squares.chunks(step.squares.len().div_ceil(lines));
        let openings = iter::once("They are").chain(iter::repeat("Also"));
        (openings.zip(groups))
            .map(|(opening, squares)| format!("{opening} {}.", self.all(squares)))
            .collect()
    }

    fn leave_no_room(&self, unit: Unit, queens: usize) -> String {
        let lack = plural(queens, "no free square", "no room for its queens");
        format!("leave {} {lack}", self.unit(unit))
    }

    fn reason(&self, step: &Step) -> String {
        match &step.rule {
            Rule::LastFree { unit } if step.squares.len() > 1 => {
                format!("they are the last free squares of {}", self.unit(*unit))
            }
            Rule::LastFree { unit } => {
                format!("it is the last free square of {}", self.unit(*unit))
            }
            Rule::Needed { unit, blocks } => {
                let unit = self.unit(*unit);
                match blocks.len() {
                    0 => format!("without it, {unit} has no room for its queens"),
                    1 => format!("the rest of {unit} fits in a 2×2 block, which holds only one"),
                    count => format!(
                        "the rest of {unit} fits in {} 2×2 blocks, which hold one each",
                        spelt(count)
                    ),
                }
            }
            Rule::Elimination { unit, queens } => {
                format!("a queen there would {}", self.leave_no_room(*unit, *queens))
            }
            Rule::Confinement {
                units,
                within,
                queens,
            } => self.confinement(units, within, *queens),
            Rule::LinePair { .. } | Rule::Band { .. } | Rule::Carried { .. } => self.upshot(step),
            Rule::LookAhead { chain, unit, count } => {
                let harm = match count.as_deref() {
                    Some(count) => self.miscount(count),
                    None => format!("{} no room", self.unit(*unit)),
                };
                let when = match chain.len() {
                    0 => String::new(),
                    links => format!(", {links} {} later", plural(links, "step", "steps")),
                };
                format!("a queen there would leave {harm}{when}")
            }
            Rule::EveryAnswer => "no rule applies, but a search shows that it must be there".into(),
            Rule::Try => "nothing is forced, but a queen there leads to a solution".into(),
            Rule::Blocked => "its square is blocked".into(),
            Rule::Attacked { by } => {
                let verb = if step.labels.is_empty() {
                    "attacks"
                } else {
                    "touches"
                };
                format!("the queen on {} {verb} it", self.0.square(*by))
            }
            Rule::Crowded { unit, others } => format!(
                "{} already has {} on {}",
                self.unit(*unit),
                plural(others.len(), "a queen", "queens"),
                self.few(others)
            ),
            Rule::DeadEnd { queens, crosses } => self.dead_end(step.action, queens, crosses),
        }
    }

    fn confinement(&self, units: &[Unit], within: &[Unit], queens: usize) -> String {
        let (inner, outer) = (self.units(units), self.units(within));
        let whose = plural(within.len(), "its", "their");
        if queens == units.len() && queens == within.len() {
            let queens = plural(queens, "queen", "queens");
            format!("free squares of {inner} all lie in {outer}, and take {whose} {queens}")
        } else {
            format!(
                "{queens} queens still due in {inner} must lie in {outer}, and fill {}",
                plural(within.len(), "it", "them")
            )
        }
    }

    fn dead_end(&self, action: Action, queens: &[Square], crosses: &[Square]) -> String {
        let groups = [(queens, "queen", "queens"), (crosses, "cross", "crosses")];
        let groups = groups.into_iter().filter(|group| !group.0.is_empty());
        let others: Vec<String> = groups
            .map(|(squares, one, many)| {
                let noun = plural(squares.len(), one, many);
                format!("the {noun} on {}", self.few(squares))
            })
            .collect();
        match action {
            _ if !others.is_empty() => format!("no solution has it with {}", listed(others)),
            Action::RemoveCross => "every solution has a queen there".into(),
            _ => "no solution has a queen there".into(),
        }
    }

    fn details(&self, step: &Step) -> Vec<String> {
        let Rule::LookAhead { chain, unit, count } = &step.rule else {
            return self.bounds(&step.rule);
        };
        let mut lines = vec![format!("Suppose a queen on {}.", self.all(&step.squares))];
        for link in chain {
            let (is_placing, squares) = (link.action == Action::Place, self.all(&link.squares));
            if let Some(count) = self.count(&link.rule) {
                lines.extend(opened("Then", count));
                let verb = match (is_placing, link.squares.len()) {
                    (true, 1) => "forces a queen on",
                    (true, _) => "forces queens on",
                    (false, _) => "rules out",
                };
                lines.push(format!("That {verb} {squares}."));
            } else {
                let verb = if is_placing { "needs" } else { "rules out" };
                lines.push(format!(
                    "Then {} {verb} {squares}.",
                    self.units(&link.units())
                ));
            }
        }
        match count.as_deref().and_then(|count| self.count(count)) {
            Some(count) => lines.extend(opened("Now", count)),
            None => lines.push(format!("Now {} has no room.", self.unit(*unit))),
        }
        lines
    }

    /// The squares, or their number if they are many.
    fn few(&self, squares: &[Square]) -> String {
        match squares.len() {
            ..=MOST_LISTED => self.all(squares),
            count => format!("{count} squares"),
        }
    }

    fn all(&self, squares: &[Square]) -> String {
        listed(squares.iter().map(|&at| self.0.square(at)).collect())
    }

    fn unit(&self, unit: Unit) -> String {
        self.units(&[unit])
    }

    /// Units of one kind: "rows 1, 2 and 5".
    fn units(&self, units: &[Unit]) -> String {
        let noun = units.first().map_or("unit", |unit| unit.noun());
        let names = listed(self.names(units));
        format!("{noun}{} {names}", plural(units.len(), "", "s"))
    }

    /// The bare names of some units, from the least.
    fn names(&self, units: &[Unit]) -> Vec<String> {
        let mut names: Vec<String> = units.iter().map(|&unit| self.0.unit(unit)).collect();
        names.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        names
    }
}

/// The sentences, with a word before the first.
fn opened(word: &str, mut sentences: Vec<String>) -> Vec<String> {
    if let Some(first) = sentences.first_mut() {
        first[..1].make_ascii_lowercase();
        *first = format!("{word} {first}");
    }
    sentences
}

/// A small number as a word, for where a digit would run into the next.
fn spelt(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five"];
    (words.get(number)).map_or_else(|| number.to_string(), |&word| word.into())
}

fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

fn listed(items: Vec<String>) -> String {
    joined(items, "and")
}

fn joined(mut items: Vec<String>, word: &str) -> String {
    match items.pop() {
        // Commas alone would run "row 1, column 2" into its neighbours.
        Some(last) if items.len() > 1 && last.contains(", ") && !last.ends_with(')') => {
            format!("{}; {word} {last}", items.join("; "))
        }
        Some(last) if !items.is_empty() => format!("{} {word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
