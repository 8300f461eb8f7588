//! The facts in a table with its label, or in a line of text.

use super::Parsed;
use super::facts::Fact;
use super::key::Key;
use super::prose::Prose;
use super::row::{Gap, Kind, Row, number, quote, unquote};
use super::table::{Table, Tables};
use crate::AnyPuzzle;
use crate::limits::MAX_SIZE;

pub struct Statements<'a> {
    pub tables: Tables<'a>,
    /// Whether a board is open, so that text right below it is no title.
    pub follows_content: bool,
    /// The first [`Table::Lone`] and the first text, each with its line.
    pub lone: Option<(AnyPuzzle, usize)>,
    pub first_text: Option<(String, usize)>,
}

impl Statements<'_> {
    /// Takes a table or some text, with its label. Gives the facts in it, and their line.
    pub fn take(&mut self, size: Option<usize>) -> Parsed<(Vec<Fact>, usize)> {
        let row = self.tables.pieces.peek(0);
        let label = match &row.kind {
            Kind::Data => match self.tables.take(None, size)? {
                // A heading such as `Blocked` needs no colon.
                Table::Text(row)
                    if matches!(Key::of(&row.text, false), Key::Queens | Key::Blocked(_)) =>
                {
                    row
                }
                table => return Ok((self.facts_in(table, row.line)?, row.line)),
            },
            _ => self.tables.pieces.take(),
        };
        let key = match &label.kind {
            Kind::Fault(error) => return Err(error.clone()),
            Kind::Label | Kind::Data => Key::of(&label.text, false),
            _ => return Ok((self.prose(&label)?, label.line)),
        };
        let value = self.tables.pieces.peek(0);
        let is_beside = value.kind == Kind::Data && value.gap == Gap::Nothing;
        let amount = value
            .words()
            .next()
            .filter(|_| is_beside)
            .and_then(|word| number(word).or(Prose::new(word).size));
        let mut facts = Vec::new();
        match (key, amount) {
            (Key::Size | Key::Stars | Key::DiagonalCount, Some(amount)) => {
                self.tables.pieces.take();
                facts.push(amount_fact(key, amount));
                if value
                    .words()
                    .skip(1)
                    .any(|word| !word.eq_ignore_ascii_case("queens"))
                {
                    facts.extend(self.prose(&value)?);
                }
                return Ok((facts, label.line));
            }
            (Key::Size | Key::Stars, None)
                if is_beside && value.text.contains(|it: char| it.is_ascii_digit()) =>
            {
                self.tables.pieces.take();
                return not_a_number(&label, &value);
            }
            (Key::Id, _) if is_beside && value.exactly::<1>().is_some() => {
                self.tables.pieces.take();
                return Ok((
                    vec![Fact::Id(unquote(value.text.trim_matches([',', ';', ' '])))],
                    label.line,
                ));
            }
            (
                Key::Queens
                | Key::Blocked(_)
                | Key::Diagonals
                | Key::Regions
                | Key::Board
                | Key::Harmless,
                _,
            ) => {}
            _ => facts = self.prose(&label)?,
        }
        let names_squares = matches!(key, Key::Blocked(_) | Key::Diagonals | Key::Unclear);
        let table = match value.kind {
            Kind::Data => self.tables.take(Some(key), size)?,
            Kind::Fault(_) => Table::Facts(Vec::new()),
            _ if names_squares && key != Key::Unclear => return not_squares(&label),
            _ => Table::Facts(Vec::new()),
        };
        match table {
            // What follows `Rating:` says nothing of the puzzle's stars.
            Table::Text(_) | Table::Lone(_) if key == Key::Harmless && is_beside => {}
            Table::Facts(own)
                if names_squares
                    && !own
                        .iter()
                        .all(|it| matches!(it, Fact::Blocked(_) | Fact::Diagonals(_))) =>
            {
                return not_squares(&label);
            }
            Table::Lone(_) if is_beside && key == Key::Unknown => {}
            table => facts.extend(self.facts_in(table, value.line)?),
        }
        Ok((
            facts,
            if value.kind == Kind::Data {
                value.line
            } else {
                label.line
            },
        ))
    }

    fn facts_in(&mut self, table: Table, line: usize) -> Parsed<Vec<Fact>> {
        match table {
            Table::Facts(facts) => Ok(facts),
            Table::Text(row) => self.prose(&row),
            Table::Lone(board) => {
                self.lone.get_or_insert((board, line));
                Ok(Vec::new())
            }
        }
    }

    fn prose(&mut self, row: &Row) -> Parsed<Vec<Fact>> {
        let prose = Prose::new(&row.text);
        let mut facts = Vec::from_iter(prose.stars.iter().copied().map(Fact::Stars));
        if row.kind == Kind::Comment || row.text.trim_start().starts_with("# ") {
            return Ok(facts);
        } else if row.kind != Kind::Aside {
            let is_above = !self.follows_content || row.gap > Gap::LineEnd;
            let legend = self.tables.pieces.legend;
            if let Err(error) = prose.check(row, legend, false) {
                if !is_above || self.tables.pieces.peek(0).kind == Kind::End {
                    return Err(error);
                }
                prose.check(row, legend, true)?;
            }
        }
        self.first_text
            .get_or_insert_with(|| (quote(&row.text), row.line));
        facts.extend(
            prose
                .size
                .filter(|&size| size <= MAX_SIZE)
                .map(Fact::SizeInWords),
        );
        facts.extend((!prose.words.is_empty()).then(|| Fact::Text(quote(&row.text))));
        Ok(facts)
    }
}

pub fn amount_fact(key: Key, amount: usize) -> Fact {
    match key {
        Key::Size => Fact::Size(amount),
        Key::Stars => Fact::Stars(amount),
        _ => Fact::DiagonalCount(amount),
    }
}

pub fn not_a_number<T>(label: &Row, value: &Row) -> Parsed<T> {
    refuse!(
        value.line,
        "{} must be a whole number, not {}",
        quote(&label.text),
        quote(&value.text)
    )
}

pub fn not_squares<T>(label: &Row) -> Parsed<T> {
    let cure = "blocked squares are pairs after `blocked =`, from 0";
    refuse!(
        label.line,
        "what follows {} cannot be read as queens or blocked squares: {cure}",
        quote(&label.text)
    )
}
