//! The shapes of lines that belong to no one notation: comments, borders, headings and indexes.

use super::marks::Marks;
use super::text::Text;
use super::token::{Kind, Token};

/// Whether the whole line is a comment. A row may begin with `#` too.
pub(super) fn is_comment(line: &Text, marks: Marks) -> bool {
    let mut tokens = line.tokens().skip_while(|token| token.is("\t"));
    let Some(first) = tokens.next() else {
        return false;
    };
    let opener = first.symbols().next().filter(|mark| mark.is_made_of("#$%"));
    if opener.is_none_or(|mark| marks.cell(mark).is_none()) {
        return opener.is_some() || first.begins("//");
    }
    let is_odd = |item: &Token| {
        marks.cell(*item).is_none() && (item.number().is_some() || item.symbol().is_none())
    };
    let odd_items = line.items().skip(1).filter(is_odd).count();
    line.items().any(Token::is_prose)
        || tokens.any(|token| matches!(token.kind, Kind::Open | Kind::Sign))
        || odd_items >= line.items().count().div_ceil(2).min(2)
}

/// The line without a comment at its end.
pub(super) fn without_comment(line: &Text) -> Text {
    let (mut tokens, mut items) = (line.tokens(), 0);
    let mut before: Option<Token> = None;
    while let Some(token) = tokens.next() {
        if let Some(before) = before.filter(|before| before.end() < token.start)
            && (token.begins("//") || ["#", "$", "%"].iter().any(|mark| token.begins(mark)))
        {
            // One item in brackets is the number of a row, which may begin with `#`.
            let follows_code = before.kind == Kind::Close && items != 1;
            let has_words = token.is_prose() || tokens.clone().next().is_some_and(Token::is_prose);
            let follows_data = !before.is_prose() && !token.begins("%") && has_words;
            if follows_code || follows_data || token.is("//") && !before.is("|") {
                return line.ending_at(token.start);
            }
        }
        items += usize::from(token.is_item());
        before = Some(token)
            .filter(|token| !token.is_made_of(",;\t"))
            .or(before);
    }
    line.clone()
}

pub(super) fn is_fence(line: &Text) -> bool {
    let start = line.as_str().trim_start();
    start.starts_with("```") || start.starts_with("~~~")
}

/// Whether the line is drawn, as `+---+---+`, `|:-:|:-:|` or `=====` are, and cannot be a row.
pub(super) fn is_border(tokens: &[Token]) -> bool {
    let is_stroke = |token: &Token| token.is_item() && token.symbol().is_none();
    let is_corner = |token: &Token| token.kind == Kind::Sign || token.text.contains('+');
    let items = || tokens.iter().filter(|token| token.is_item());
    tokens.iter().all(|token| token.is_made_of("-_+=:|\t"))
        && (tokens.iter().any(is_corner) || items().count() > 1 && items().any(is_stroke))
}

/// The character of a line that may be a ruled line or a banner as well as a row: `-----`,
/// `|-|-|-|`, `* * *` or `#####`.
pub(super) fn rule(line: &Text) -> Option<char> {
    let symbol = line.items().next()?.repeated()?;
    let is_ruled = match line.only_item() {
        Some(item) => item.symbol().is_none() && "-_*~#".contains(symbol),
        None => symbol == '*' || "-_".contains(symbol) && line.tokens().any(|token| token.is("|")),
    };
    (is_ruled && line.items().all(|item| item.repeated() == Some(symbol))).then_some(symbol)
}

/// Whether a line of cells may be no part of a board: an empty row of a spreadsheet, a ruled line,
/// or a title such as `Q1`, `#10`, `1.` or `0.01`.
pub(super) fn may_be_decoration(line: &Text) -> bool {
    let items: Vec<Token> = line.items().take(3).collect();
    let is_title = |name: &str| {
        let number = name.strip_prefix(['Q', 'q']).unwrap_or(name);
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        !whole.is_empty() && !is_padded && is_digits(whole) && is_digits(decimals)
    };
    match items[..] {
        [] => true,
        [item] if item.is_made_of("#*") || item.truth().is_some() => true,
        [item] if is_title(item.text.trim_start_matches('#')) => true,
        [hash, name] if hash.is_made_of("#") && (name.is("Q") || is_title(name.text)) => true,
        _ => rule(line).is_some(),
    }
}

/// Whether the positions count up from 0 or 1, or down to it.
pub(super) fn are_in_order(mut positions: impl Iterator<Item = Option<u64>>) -> bool {
    let Some(first) = positions.next().flatten() else {
        return false;
    };
    let last = positions.zip(1..).try_fold(first, |last, (next, steps)| {
        next.filter(|next| next.abs_diff(last) == 1 && next.abs_diff(first) == steps)
    });
    last.is_some_and(|last| last != first && last.min(first) <= 1)
}

/// The number of columns, if the line names them in order: `a b c`, `0 1 2`, `c1 c2 c3` or `0123`.
pub(super) fn heading(line: &Text) -> Option<usize> {
    if let Some(run) = line.only_item() {
        // Shorter runs of digits are entries of a list.
        let is_long = run.length() > 3 || run.number().is_none();
        return (is_long && are_in_order(run.symbols().map(Token::position))).then(|| run.length());
    }
    let file = |item: Token| item.square().map(|(file, _)| file);
    let first_file = file(line.items().next()?);
    let position = |item: Token| match first_file {
        None => item.position(),
        _ if file(item) == first_file => item.square().map(|(_, rank)| rank),
        _ => None,
    };
    are_in_order(line.items().map(position)).then(|| line.items().count())
}

/// The index that a line begins with, as in `2:`, `2)`, `2.` or `[2]`, and the rest of the line.
pub(super) fn index(line: &Text) -> Option<(u64, Text)> {
    let mut tokens = line.tokens().skip_while(|token| !token.is_item());
    let (number, next) = (tokens.next()?, tokens.next()?);
    // R numbers the rows of a matrix as `[2,]`.
    let closer = if next.is(",") {
        tokens.next().filter(|close| close.is("]"))?
    } else {
        next
    };
    let end = match closer.kind {
        Kind::Sign | Kind::Close => closer.end(),
        // `1. 3. 0. 2.` is a list as NumPy prints it.
        _ if number.text.ends_with('.') && (next.number().is_none() || next.is_plain_number()) => {
            number.end()
        }
        _ => return None,
    };
    Some((number.number()?, line.starting_at(end)))
}
