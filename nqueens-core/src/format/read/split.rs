//! Takes a line apart at its brackets and quotes, so that a list or a row is found wherever it
//! stands.

use std::ops::Range;

use super::marks::Marks;
use super::rest::may_hold_queen;
use super::token::{Kind, Token, Tokens};

/// A part of a line.
pub enum Piece {
    /// What may be a row, a list, a pair or a title, and whether brackets were taken off it.
    Data(Vec<Token>, bool),
    /// What stands around the data, and holds no queen.
    Aside(Vec<Token>),
}

pub fn split(line: &[Token], marks: Marks) -> Vec<Piece> {
    let (mut pieces, mut done, groups) = (Vec::new(), 0, innermost_groups(line));
    let aside = |text: &[Token]| {
        // The `. q` of `q(1,2). q(2,4).` is no row.
        let is_long = text.any(|one| one.is_number() || one.length() > 1) || text.len() > 3;
        match is_long && may_hold_queen(text, marks) {
            true => Piece::Data(text.into(), false),
            false => Piece::Aside(text.into()),
        }
    };
    if let Some(cells) = cell_by_cell(line, &groups) {
        pieces.push(aside(&line[..groups[0].start - 1]));
        pieces.extend(rows(&cells, true, marks));
        return pieces;
    }
    for group in groups {
        let (before, inside) = (&line[done..group.start - 1], &line[group.clone()]);
        if !is_one_cell(inside) && (is_bare(before) || is_data(inside, marks)) {
            pieces.push(aside(before));
            pieces.extend(rows(inside, true, marks));
            done = group.end + 1;
        }
    }
    if done > 0 {
        pieces.push(aside(&line[done..]));
    } else {
        let (name, value) = line.split_at(name_length(line));
        pieces.push(aside(name));
        pieces.extend(rows(value, false, marks));
    }
    pieces
}

/// The tokens inside each pair of brackets that holds no other.
fn innermost_groups(line: &[Token]) -> Vec<Range<usize>> {
    let (mut groups, mut start) = (Vec::new(), None);
    for (at, token) in line.iter().enumerate() {
        match token.kind {
            Kind::Open => start = Some(at + 1),
            Kind::Close => groups.extend(start.take().map(|start| start..at)),
            _ => {}
        }
    }
    groups
}

fn is_one_cell(group: &[Token]) -> bool {
    group.count(Token::is_item) <= 1 && group.count(Token::is_separator) <= 1
}

/// Reads `[ ][Q][ ]` as `,Q,`.
fn cell_by_cell(line: &[Token], groups: &[Range<usize>]) -> Option<Vec<Token>> {
    let (before, rest) = line.split_at(groups.first()?.start - 1);
    let mut cells = Vec::new();
    for group in groups {
        is_one_cell(&line[group.clone()]).then_some(())?;
        cells.extend(line[group.clone()].only(|token| !token.is_separator()));
        cells.push(line[group.end].with_text(","));
    }
    cells.pop();
    let has_all = rest.count(Token::is_item) == cells.count(Token::is_item);
    (has_all && (is_bare(before) || groups.len() > 2)).then_some(cells)
}

/// Whether a bracket after these tokens opens a value, and not a remark in a sentence.
fn is_bare(before: &[Token]) -> bool {
    let last = before.iter().rfind(|token| !token.is_separator());
    last.is_none_or(|last| matches!(last.kind, Kind::Sign | Kind::Open))
}

fn is_data(group: &[Token], marks: Marks) -> bool {
    let is_cells = |item: &Token| marks.is_cell(item) || marks.is_run(item);
    let data = group.count(|item| item.is_entry() || is_cells(item) || item.square().is_some());
    group[0].kind == Kind::Quote || 2 * data > group.count(Token::is_item)
}

/// The number of tokens in the `Solution 1:` or `board =` before several items, or a square.
fn name_length(line: &[Token]) -> usize {
    let length = line.iter().rposition(|token| token.kind == Kind::Sign);
    let (name, value) = line.split_at(length.map_or(0, |sign| sign + 1));
    let is_value = value.count(Token::is_item) > 1 || value.any(|item| item.square().is_some());
    // A lone letter before a colon is the label of a row.
    let is_label = matches!(name, [letter, sign] if letter.position().is_some() && sign.is(":"));
    let is_name = name.has(Kind::Word) && !is_label && !value.any(Token::is_prose);
    if is_name && is_value { name.len() } else { 0 }
}

/// The rows of `0 1; 1 0`, as MATLAB writes a matrix, of `".Q", ".."` or of `.Q, ..`. Cells,
/// squares and numbers stay together.
fn rows(text: &[Token], is_bracketed: bool, marks: Marks) -> Vec<Piece> {
    let cut_at = |mark: &str| Vec::from_iter(text.split(|token| token.text == mark));
    let mut matrix = cut_at(";");
    matrix.retain(|row| !row.is_empty());
    let first = (text.iter()).find(|token| !matches!(token.kind, Kind::Open | Kind::Separator));
    let quote = first.filter(|first| first.kind == Kind::Quote);
    let mut listed = cut_at(quote.map_or(",", |quote| &quote.text));
    let is_listed = match quote {
        Some(_) => listed.iter().step_by(2).all(|gap| !gap.any(Token::is_item)),
        None => listed.len() > 1 && listed.iter().all(|row| row.len() == 1),
    };
    if quote.is_some() {
        listed = listed.into_iter().skip(1).step_by(2).collect();
    }
    let (is_quoted, height) = (quote.is_some(), listed.len());
    let is_row = |row: &&[Token]| match row {
        [one] if one.is_number() => {
            let signs = [is_quoted, height > 2, !one.is_plain_number()];
            let is_square = one.length() == height && one.bit().is_none();
            is_square && signs.iter().filter(|&&sign| sign).count() > 1
        }
        [one] if one.is_entry() || marks.is_cell(one) || one.square().is_some() => false,
        [one] => is_quoted || marks.is_run(one) || one.length() == height,
        _ => true,
    };
    let is_wide = |row: &&[Token]| row.len() > 1 || row.any(|one| one.length() > 1);
    let has_cells = |row: &&[Token]| row.count(Token::is_item) > 1;
    let rows = if is_bracketed && matrix.len() > 1 && matrix.iter().all(has_cells) {
        matrix
    } else if is_listed && listed.iter().all(is_wide) && listed.iter().any(is_row) {
        listed
    } else {
        vec![text]
    };
    let rows = rows.into_iter().filter(|row| !row.is_empty());
    Vec::from_iter(rows.map(|row| Piece::Data(row.into(), is_bracketed)))
}
