//! Takes a line apart at its brackets and quotes, so that a list or a row is found wherever it
//! stands.

use std::ops::Range;

use super::marks::Marks;
use super::rest::may_hold_queen;
use super::text::Text;
use super::token::{Kind, Token};

/// What may be a row, a list, a pair or a title.
pub(super) struct Piece {
    pub(super) text: Text,
    /// Whether brackets were taken off it.
    pub(super) is_bracketed: bool,
    /// Whether the line's words, if it has any, only name it, as `q =` and `Solution 1:` do.
    pub(super) is_named: bool,
    /// Whether an outer bracket closes after it.
    pub(super) ends_group: bool,
}

pub(super) fn split(line: &Text, tokens: &[Token], marks: Marks) -> Vec<Piece> {
    let mut splitter = Splitter {
        line,
        marks,
        pieces: Vec::new(),
        is_named: false,
    };
    let groups = innermost_groups(tokens);
    let is_one_cell = |group: &Range<usize>| {
        let count = |kind| {
            tokens[group.clone()]
                .iter()
                .filter(|token| token.kind == kind)
                .count()
        };
        tokens[group.clone()]
            .iter()
            .filter(|token| token.is_item())
            .count()
            <= 1
            && count(Kind::Separator) <= 1
    };
    if let [first, ..] = &groups[..]
        && groups.iter().all(is_one_cell)
    {
        let (before, rest) = tokens.split_at(first.start - 1);
        let inside: usize = groups
            .iter()
            .map(|group| items(&tokens[group.clone()]).count())
            .sum();
        if items(rest).count() == inside && (is_bare(before) || groups.len() > 2) {
            return splitter.cell_by_cell(before, rest, groups.len());
        }
    }
    let mut done = 0;
    for group in groups.into_iter().filter(|group| !is_one_cell(group)) {
        let (before, inside) = (&tokens[done..group.start - 1], &tokens[group.clone()]);
        if is_bare(before) || is_data(inside, marks) {
            splitter.aside(before);
            splitter.rows(inside, true);
            done = group.end + 1;
        }
    }
    if done > 0 {
        splitter.aside(&tokens[done..]);
    } else {
        let (name, value) = tokens.split_at(name_length(tokens));
        splitter.aside(name);
        splitter.rows(value, false);
    }
    splitter.pieces
}

struct Splitter<'a> {
    line: &'a Text,
    marks: Marks,
    pieces: Vec<Piece>,
    is_named: bool,
}

impl Splitter<'_> {
    fn push(&mut self, text: Option<Text>, is_bracketed: bool) {
        let is_named = self.is_named;
        self.pieces.extend(text.map(|text| Piece {
            text,
            is_bracketed,
            is_named,
            ends_group: false,
        }));
    }

    /// What stands around the data is dropped, unless it may hold a queen itself.
    fn aside(&mut self, tokens: &[Token]) {
        if let Some(last) = self.pieces.last_mut() {
            last.ends_group |= tokens.iter().any(|token| token.kind == Kind::Close);
        }
        if items(tokens).flat_map(Token::symbols).nth(1).is_some() {
            self.is_named = false;
            let text = self.line.of(tokens);
            self.push(text.filter(|text| may_hold_queen(text, self.marks)), false);
        }
        self.is_named |= tokens.iter().any(|token| token.kind == Kind::Sign);
    }

    fn rows(&mut self, tokens: &[Token], is_bracketed: bool) {
        // MATLAB writes a matrix as `[0 1; 1 0]`.
        let rows = || {
            tokens
                .split(|token| token.is(";"))
                .filter(|row| !row.is_empty())
        };
        let is_matrix =
            is_bracketed && rows().count() > 1 && rows().all(|row| items(row).count() > 1);
        let rows = if is_matrix {
            Some(rows().collect())
        } else {
            listed_rows(tokens, self.marks)
        };
        for row in rows.unwrap_or_else(|| vec![tokens]) {
            self.push(self.line.of(row), is_bracketed);
        }
    }

    /// Reads `[ ][Q][ ]` as `,Q,`.
    fn cell_by_cell(mut self, before: &[Token], cells: &[Token], count: usize) -> Vec<Piece> {
        self.aside(before);
        let mut commas = 1..count;
        let edits = cells
            .windows(2)
            .filter_map(|pair| match (pair[0].kind, pair[1].kind) {
                (Kind::Close, Kind::Close) => Some((pair[1], ' ')),
                (_, Kind::Close) if commas.next().is_some() => Some((pair[1], ',')),
                (_, Kind::Open | Kind::Close | Kind::Separator) => Some((pair[1], ' ')),
                _ => None,
            });
        let text = self.line.starting_at(cells[0].end()).overwrite(edits);
        let mut splitter = Splitter {
            line: &text,
            ..self
        };
        splitter.rows(&text.tokens().collect::<Vec<_>>(), true);
        splitter.pieces
    }
}

fn items<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = Token<'a>> {
    tokens.iter().copied().filter(|token| token.is_item())
}

/// The tokens inside each pair of brackets that holds no other.
fn innermost_groups(tokens: &[Token]) -> Vec<Range<usize>> {
    let (mut groups, mut start) = (Vec::new(), None);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open => start = Some(at + 1),
            Kind::Close => groups.extend(start.take().map(|start| start..at)),
            _ => {}
        }
    }
    groups
}

/// Whether a bracket after these tokens opens a value, and not a remark in a sentence.
fn is_bare(before: &[Token]) -> bool {
    let last = before.iter().rfind(|token| token.kind != Kind::Separator);
    last.is_none_or(|last| matches!(last.kind, Kind::Sign | Kind::Open))
}

fn is_data(group: &[Token], marks: Marks) -> bool {
    let is_datum = |item: &Token| {
        item.is_entry()
            || marks.cell(*item).is_some()
            || marks.is_run(*item)
            || item.square().is_some()
    };
    let is_quoted = group.first().is_some_and(|first| first.kind == Kind::Quote);
    is_quoted || 2 * items(group).filter(is_datum).count() > items(group).count()
}

/// The number of tokens in the `Solution 1:` or `board =` before a value of several items, or
/// before a square.
fn name_length(tokens: &[Token]) -> usize {
    let sign = tokens.iter().rposition(|token| token.kind == Kind::Sign);
    let (name, value) = tokens.split_at(sign.map_or(0, |sign| sign + 1));
    let is_value = items(value).count() > 1 || items(value).any(|item| item.square().is_some());
    // A lone letter or number before a colon is the label of a row.
    let is_label = items(name).count() == 1 && items(name).all(|item| item.position().is_some());
    let is_name = items(name).any(|item| item.kind == Kind::Word)
        && (!is_label || name.last().is_some_and(|sign| sign.is("=")));
    if is_name && is_value && !items(value).any(Token::is_prose) {
        name.len()
    } else {
        0
    }
}

/// The rows of `".Q", ".."` or `.Q, ..`. Cells, squares and numbers stay together.
fn listed_rows<'t, 'a>(tokens: &'t [Token<'a>], marks: Marks) -> Option<Vec<&'t [Token<'a>]>> {
    let first = tokens
        .iter()
        .find(|token| !matches!(token.kind, Kind::Open | Kind::Separator))?;
    let is_quoted = first.kind == Kind::Quote;
    let rows: Vec<&[Token]> = if is_quoted {
        let parts = || tokens.split(|token| token.text == first.text);
        parts()
            .step_by(2)
            .all(|gap| items(gap).next().is_none())
            .then_some(())?;
        parts().skip(1).step_by(2).collect()
    } else {
        let rows: Vec<_> = tokens.split(|token| token.is(",")).collect();
        (rows.len() > 1 && rows.iter().all(|row| row.len() == 1)).then_some(rows)?
    };
    let is_row = |row: &&[Token]| match **row {
        [item] if item.number().is_some() => {
            let is_square = item.length() == rows.len() && item.truth().is_none();
            is_square
                && (is_quoted && rows.len() > 2
                    || !item.is_plain_number() && (is_quoted || rows.len() > 2))
                || is_quoted && rows.len() == 1 && marks.is_run(item)
        }
        [item] if item.is_entry() || marks.cell(item).is_some() || item.square().is_some() => false,
        [item] => is_quoted || marks.is_run(item) || item.length() == rows.len(),
        _ => true,
    };
    let is_wide = |row: &&[Token]| {
        row.iter()
            .flat_map(|token| token.symbols())
            .nth(1)
            .is_some()
    };
    (rows.iter().all(is_wide) && rows.iter().any(is_row)).then_some(rows)
}
