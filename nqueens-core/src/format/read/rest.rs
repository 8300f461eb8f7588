//! The one rule for what no notation takes: a line that may hold a queen is never dropped in
//! silence. It may if it holds a row of cells, a run of columns, a pair or a square.

use super::caption::Caption;
use super::error::{ParseError, Parsed, refuse};
use super::marks::{Cell, Marks, is_cross, not_a_cell};
use super::shapes;
use super::text::Text;
use super::token::{Kind, Token};

/// Refuses the line if it may hold a queen. A title such as `Puzzle b2` passes, with the error that
/// it is unless a grid or a list follows. `size` is how far the names of squares run.
pub(super) fn judge(line: &Text, marks: Marks, size: u64) -> Parsed<Option<ParseError>> {
    let tokens: Vec<Token> = line.tokens().collect();
    let items = || tokens.iter().copied().filter(|token| token.is_item());
    let caption = Caption::of(&tokens);
    let unread = |what| {
        let message = format_args!(
            "{line} holds {what}, but is not a board that can be read: give the board lines of its \
             own, or begin this line with `//` if it is a comment"
        );
        ParseError::new(line.line(), message)
    };
    if items().next().is_some_and(|first| first.is("<svg")) {
        return refuse!(
            line.line(),
            "an SVG picture cannot be read: use grid, columns or json"
        );
    }
    if items().any(is_joined_list) {
        return Err(unread("a run of columns"));
    }
    let is_heading = shapes::heading(line).is_some()
        && !items().all(|item| item.number().is_some() && item.symbol().is_some());
    if shapes::may_be_decoration(line) || is_heading {
        return Ok(None);
    }
    if let Some(stranger) = row_of_cells(&tokens, marks) {
        return Err(stranger.map_or_else(|| unread("a row of cells"), |odd| not_a_cell(line, odd)));
    }
    if has_cells_among_words(&tokens, marks) {
        return Err(unread("a row of cells"));
    }
    if let Some(what) = numbers_among_words(&tokens, caption) {
        return Err(unread(what));
    }
    let is_on_board = |(file, rank)| file <= size && (1..=size).contains(&rank);
    let is_square = |name: &Token| name.square().is_some_and(is_on_board);
    let squares = items().flat_map(Token::names).filter(is_square).count();
    let has_sign = tokens.iter().any(|token| token.kind == Kind::Sign);
    let words = items()
        .filter(|item| item.is_prose())
        .count()
        .max(has_sign.into());
    match squares {
        0 => Ok(None),
        _ if squares <= words && !caption.names_blocked => Ok(Some(unread("a square"))),
        _ => Err(unread("squares among other words")),
    }
}

pub(super) fn may_hold_queen(line: &Text, marks: Marks) -> bool {
    !matches!(judge(line, marks, 8), Ok(None))
}

/// Whether the line is a row, sound or damaged, and then the first token that is not a cell.
fn row_of_cells<'a>(tokens: &[Token<'a>], marks: Marks) -> Option<Option<Token<'a>>> {
    let mut cells: Vec<Token> = tokens
        .iter()
        .copied()
        .filter(|token| token.is_item())
        .collect();
    let is_stranger = |token: &Token| marks.cell(*token).is_none();
    match cells[..] {
        // `10 x 10`.
        [rows, by, cols] if is_cross(by) && rows.text == cols.text && rows.number() > Some(1) => {
            return None;
        }
        [label, _, ..] if label.number().is_some() && is_stranger(&label) => drop(cells.remove(0)),
        _ => {}
    }
    if let [run] = cells[..] {
        let is_name = run.is_prose() || run.symbols().any(|symbol| symbol.number() > Some(1));
        cells = run.symbols().filter(|_| !is_name).collect();
    }
    // A shaded square is drawn as `///`.
    let is_wide = |cell: &Token| {
        is_stranger(cell)
            && (cell.repeated().is_none() || cell.length() > 1 && cell.names().next().is_some())
    };
    if cells.is_empty() || cells.iter().any(is_wide) || tokens.iter().any(|token| token.is("=")) {
        return None;
    }
    let separators = tokens.iter().filter(|token| token.kind == Kind::Separator);
    let width = cells.len().max(separators.count() + 1);
    let has_queen = cells
        .iter()
        .any(|&cell| is_cross(cell) || is_drawn_queen(cell, marks));
    let strangers: Vec<Token> = cells.iter().copied().filter(is_stranger).collect();
    let Some(&first) = strangers.first() else {
        return (width > 1).then_some(None);
    };
    let like_first = strangers
        .iter()
        .filter(|other| other.text == first.text)
        .count();
    let mut others = strangers.iter().filter(|other| other.text != first.text);
    let has_two_kinds = others
        .next()
        .is_none_or(|second| others.all(|other| other.text == second.text));
    // `□ ■ □ □` has no mark that we know, but one cell stands out as a queen would.
    let one_stands_out = has_two_kinds
        && strangers.len() == cells.len()
        && cells.len() >= 4
        && [1, cells.len() - 1].contains(&like_first);
    // A title in a spreadsheet has empty cells after it.
    let is_mostly_cells =
        2 * strangers.len() < width && (cells.len() > 1 || first.start > tokens[0].start);
    let is_row = strangers.iter().all(|&stranger| is_cross(stranger))
        || width >= 4 && (is_mostly_cells || has_queen && has_two_kinds || one_stands_out);
    // Where X is the queen, the free square is often a stranger too, but X is the harder fault.
    let cross = strangers
        .iter()
        .copied()
        .find(|&stranger| is_cross(stranger));
    is_row.then_some(cross.or(Some(first)))
}

fn is_drawn_queen(token: Token, marks: Marks) -> bool {
    marks.cell(token) == Some(Cell::Queen) && token.number().is_none()
}

/// `the first row is . Q . .`, or `.Q.. and so on`.
fn has_cells_among_words(tokens: &[Token], marks: Marks) -> bool {
    let is_row = |cells: &[Token]| {
        let queens = cells.iter().filter(|&&cell| is_drawn_queen(cell, marks));
        cells.len() >= 4 && (1..cells.len()).contains(&queens.count())
    };
    let items: Vec<Token> = tokens
        .iter()
        .copied()
        .filter(|token| token.is_item())
        .collect();
    let mut runs = items.iter().filter(|&&item| marks.is_run(item));
    items.split(|&item| marks.cell(item).is_none()).any(is_row)
        || runs.any(|run| is_row(&run.symbols().collect::<Vec<_>>()))
}

/// Whether so many entries, and no larger ones, are likelier columns than a date or a version.
fn are_columns(entries: &[Token]) -> bool {
    let numbers = || entries.iter().filter_map(|entry| entry.number());
    let limit = if entries.len() > 3 {
        2 * entries.len()
    } else {
        3
    };
    let small = numbers().filter(|&number| number <= limit as u64).count();
    entries.len() >= 3 && small >= 2 && small + usize::from(entries.len() > 4) >= numbers().count()
}

/// `0-2-1-3`, `415263`, or ranks inside an address: `…/5Q2/7Q/1Q6/3Q4/…`.
fn is_joined_list(word: Token) -> bool {
    let parts: Vec<Token> = word
        .parts(|symbol| matches!(symbol, '-' | '/' | '>' | '→'))
        .collect();
    let mut digits: Vec<_> = word.symbols().map(Token::number).collect();
    let is_heading = shapes::are_in_order(digits.iter().copied());
    digits.sort_unstable();
    let has_queen = |rank: &Token| rank.symbols().any(|piece| piece.is("Q"));
    (parts.iter().all(|part| part.is_plain_number()) && are_columns(&parts))
        || (parts.iter().filter(|part| part.is_rank()).count() > 3
            && parts.iter().any(|part| part.is_rank() && has_queen(part)))
        || (digits.len() > 4 && !is_heading && shapes::are_in_order(digits.into_iter()))
}

fn numbers_among_words(tokens: &[Token], caption: Caption) -> Option<&'static str> {
    let is_filling = |token: &Token| matches!(token.kind, Kind::Separator | Kind::Quote);
    let tokens: Vec<Token> = tokens
        .iter()
        .copied()
        .filter(|token| !is_filling(token))
        .collect();
    let is_small = |token: &Token| token.number().is_some_and(|number| number < 100);
    let is_named = |name| {
        let mut named = tokens
            .iter()
            .enumerate()
            .filter(|(_, word)| word.begins(name));
        named.any(|(at, _)| {
            tokens[at + 1..]
                .iter()
                .find(|next| next.kind != Kind::Sign)
                .is_some_and(is_small)
        })
    };
    let mut start = 0;
    for run in tokens.split(|token| !token.is_entry()) {
        let (before, after) = (tokens[..start].last(), tokens.get(start + run.len()));
        start += run.len() + 1;
        // The 18 of `07:18 26` is no row.
        let follows_digits = before.is_some_and(|sign| {
            sign.is(":") && run.first().is_some_and(|first| first.start == sign.end())
        });
        let is_bracketed = before.is_some_and(|open| open.kind == Kind::Open)
            && after.is_some_and(|close| close.kind == Kind::Close);
        let is_pair = match run {
            [row, col] if is_bracketed || before.is_none() && after.is_none() => {
                row.number().and(col.number()).is_some()
            }
            [row, col] if after.is_none() || caption.names_queens => {
                is_small(row) && is_small(col) && !follows_digits
            }
            _ => false,
        };
        if is_pair || are_columns(run) {
            return Some(if is_pair {
                "a pair"
            } else {
                "a run of columns"
            });
        }
    }
    (is_named("row") && is_named("col") && !tokens.iter().any(|word| word.is("rows")))
        .then_some("a pair")
}
