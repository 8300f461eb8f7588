//! The one rule for what no notation takes: a line that may hold a queen is never dropped in
//! silence. It may if it holds a row of cells, a run of columns, a pair or a square.

use std::collections::BTreeSet;

use super::caption::Caption;
use super::error::{ParseError, Parsed, refuse};
use super::marks::{Cell, Marks, is_cross, not_a_cell};
use super::shapes;
use super::token::{Kind, Token, Tokens};

/// Refuses the line if it may hold a queen. A title such as `Puzzle b2` passes, with the error that
/// it is unless a grid or a list follows. `size` is how far the names of squares run.
pub fn judge(line: &[Token], marks: Marks, size: u64) -> Parsed<Option<ParseError>> {
    let (items, caption) = (line.items(), Caption::of(line));
    let unread = |what| {
        let cure = "give the board lines of its own, or begin a comment with `//`";
        let text = line.excerpt();
        let message = format!("{text} holds {what}, but is not a board that can be read: {cure}");
        ParseError::new(line[0].line, message)
    };
    let is_heading = shapes::heading(line).is_some() && items.count(Token::is_number) < 2;
    let squares = |item: &Token| (item.names()).count(|name| name.square_within(size).is_some());
    let squares: usize = items.iter().map(squares).sum();
    let words = items.count(Token::is_prose);
    if items.first().is_some_and(|first| first.is("<svg")) {
        refuse!(line[0].line, "an SVG picture cannot be read: use a grid")
    } else if items.any(|word| is_joined_list(word, items.len() == 1)) {
        Err(unread("a run of columns"))
    } else if shapes::may_be_decoration(line) || is_heading {
        Ok(None)
    } else if let Some(stranger) = row_of_cells(line, marks).filter(|_| caption.size.is_none()) {
        Err(stranger.map_or_else(|| unread("a row of cells"), |odd| not_a_cell(&odd)))
    } else if has_cells_among_words(line, marks) {
        Err(unread("a row of cells"))
    } else if let Some(what) = numbers_among_words(line, caption) {
        Err(unread(what))
    } else if squares > words || squares > 0 && caption.names_blocked {
        Err(unread("squares among other words"))
    } else {
        Ok((squares > 0).then(|| unread("a square")))
    }
}

pub fn may_hold_queen(line: &[Token], marks: Marks) -> bool {
    !matches!(judge(line, marks, 8), Ok(None))
}

fn is_drawn_queen(token: &Token, marks: Marks) -> bool {
    marks.cell(token) == Some(Cell::Queen) && !token.is_number()
}

/// Whether the line is a row, sound or damaged, and then the token that is not a cell.
fn row_of_cells(line: &[Token], marks: Marks) -> Option<Option<Token>> {
    let mut cells = line.items();
    if matches!(&cells[..], [label, _, ..] if label.is_number() && !marks.is_cell(label)) {
        cells.remove(0);
    }
    if let [run] = &cells[..] {
        let is_name = run.is_prose() || run.text.contains(|digit| matches!(digit, '2'..='9'));
        cells = (!is_name).then(|| run.symbols())?;
    }
    let strangers = cells.only(|cell| !marks.is_cell(cell));
    // A shaded square is drawn as `///`.
    let is_wide =
        |odd: &Token| odd.repeated().is_none() || odd.length() > 1 && !odd.names().is_empty();
    if strangers.any(is_wide) || line.any(|token| token.is("=")) {
        return None;
    }
    let width = (cells.len()).max(line.count(Token::is_separator) + 1);
    let Some(first) = strangers.first() else {
        return (width > 1).then_some(None);
    };
    let kinds = BTreeSet::from_iter(strangers.iter().map(|odd| &odd.text)).len();
    let has_queen = cells.any(|cell| is_cross(cell) || is_drawn_queen(cell, marks));
    // `□ ■ □ □` has no mark that we know, but one cell stands out as a queen would.
    let like_first = strangers.count(|odd| odd.text == first.text);
    let one_stands_out = cells.len() >= 4 && [1, cells.len() - 1].contains(&like_first);
    // A title in a spreadsheet has empty cells after it.
    let is_alone = cells.len() == 1 && first.column == line[0].column;
    let is_mostly_cells = 2 * strangers.len() < width && !is_alone;
    let is_row = is_mostly_cells || kinds <= 2 && (has_queen || one_stands_out);
    // Where X is the queen, the free square is often a stranger too, but X is the harder fault.
    let worst = strangers.iter().find(|odd| is_cross(odd)).unwrap_or(first);
    (strangers.all(is_cross) || width >= 4 && is_row).then(|| Some(worst.clone()))
}

/// `the first row is . Q . .`, `then ,Q,,` or `.Q.. and so on`.
fn has_cells_among_words(line: &[Token], marks: Marks) -> bool {
    let is_row = |cells: &[Token]| {
        let width = cells
            .count(Token::is_item)
            .max(cells.count(Token::is_separator) + 1);
        width >= 4 && (1..width).contains(&cells.count(|cell| is_drawn_queen(cell, marks)))
    };
    line.split(|token| !marks.is_cell(token) && !token.is_separator())
        .any(is_row)
        || line.any(|run| marks.is_run(run) && is_row(&run.symbols()))
}

/// Whether so many entries, and no larger ones, are likelier columns than a date or a version.
fn are_columns(entries: &[Token]) -> bool {
    let length = entries.len();
    let limit = if length > 3 { 2 * length as u64 } else { 3 };
    let large = entries.count(|entry| entry.number() > Some(limit));
    let small = entries.count(Token::is_number) - large;
    length >= 3 && large <= usize::from(length > 4) && (small >= 2 || small == 1 && length > 3)
}

/// `0-2-1-3`, `415263`, or ranks inside an address: `…/5Q2/7Q/1Q6/3Q4/…`.
fn is_joined_list(word: &Token, is_alone: bool) -> bool {
    let parts = word.parts(|symbol| "-/>→_".contains(symbol));
    let ranks = parts.only(Token::is_rank);
    let mut digits = Vec::from_iter(word.text.chars().map(|digit| digit.to_digit(10)));
    let is_year = digits.len() == 4 && (!is_alone || word.begins("20"));
    let may_be_list = digits.len() > 3 && !is_year && !digits.is_sorted();
    digits.sort_unstable();
    let digits = digits.iter().map(|digit| digit.map(u64::from));
    parts.all(Token::is_plain_number) && are_columns(&parts)
        || ranks.len() > 3 && ranks.any(|rank| rank.text.contains(['Q', 'q']))
        || may_be_list && shapes::are_in_order(digits)
}

fn numbers_among_words(line: &[Token], caption: Caption) -> Option<&'static str> {
    let line = line.only(|token| !token.is_made_of(",;|\t\"'`→") && !token.is("->"));
    let is_small = |token: &Token| token.is_number() && token.length() <= 2;
    // `Level 7, 3 queens` holds no pair, but `Queen 7, 3 is given` does.
    let is_remark = |word: &Token| {
        caption.names_queens && !Caption::of(std::slice::from_ref(word)).names_queens
    };
    let mut start = 0;
    for run in line.split(|token| !token.is_entry()) {
        let (before, after) = (line[..start].last(), line.get(start + run.len()));
        start += run.len() + 1;
        let kinds = (before.map(|one| one.kind), after.map(|one| one.kind));
        let is_bracketed = kinds == (Some(Kind::Open), Some(Kind::Close));
        // The 18 of `07:18 26` is no row.
        let is_minutes = || before.is_some_and(|sign| sign.is(":") && sign.gap_to(&run[0]) == 0);
        let is_apart = before.is_none() || after.is_none_or(is_remark);
        let is_pair = || {
            is_apart && run.all(is_small) && !is_minutes()
                || is_bracketed && run.all(Token::is_number)
        };
        if run.len() == 2 && is_pair() {
            return Some("a pair");
        } else if are_columns(run) || run.len() > 2 && is_bracketed && run.all(is_small) {
            return Some("a run of columns");
        }
    }
    // `row 2, column 3`.
    let items = line.items();
    let is_named = |name| (items.windows(2)).any(|two| two[0].begins(name) && is_small(&two[1]));
    (is_named("row") && is_named("col") && !items.any(|word| word.is("rows"))).then_some("a pair")
}
