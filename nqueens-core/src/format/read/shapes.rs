//! The shapes of lines that belong to no one notation: comments, borders, headings and indexes.

use super::marks::Marks;
use super::token::{Kind, Token, Tokens};

pub fn opens_comment(token: &Token) -> bool {
    token.text.starts_with(['#', '$', '%']) || token.begins("//")
}

/// Whether the whole line is a comment. A row may begin with `#` too.
pub fn is_comment(line: &[Token], marks: Marks) -> bool {
    let first = line.iter().find(|token| !token.is("\t"));
    let Some(first) = first.filter(|first| opens_comment(first)) else {
        return false;
    };
    let is_odd = |item: &Token| !marks.is_cell(item) && (item.is_number() || item.length() > 1);
    let (items, is_run) = (line.items(), marks.is_run(first) && !first.is_made_of("#"));
    // `#2: 1 3 0 2` is a numbered list.
    let is_index =
        first.text[1..].starts_with(char::is_numeric) && items[1..].all(Token::is_number);
    (!is_index || items.len() < 5)
        && (!first.text.starts_with(|one| marks.of_symbol(one).is_some())
            || line.any(|token| token.is_prose() || matches!(token.kind, Kind::Open | Kind::Sign))
            || !is_run && items[1..].count(is_odd) >= items.len().div_ceil(2).min(2))
}

/// The number of tokens before a comment at the end of the line, or else of all.
pub fn before_comment(line: &[Token]) -> usize {
    let (mut before, mut items) = (None::<&Token>, 0);
    for (at, token) in line.iter().enumerate() {
        if let Some(before) = before.filter(|last| opens_comment(token) && last.gap_to(token) > 0) {
            // One item in brackets is the number of a row, which may begin with `#`.
            let follows_code = before.kind == Kind::Close && items != 1;
            let has_words = line[at..].iter().take(2).any(Token::is_prose);
            let follows_data = !before.is_prose() && !token.begins("%") && has_words;
            if follows_code || follows_data || token.is("//") && !before.is("|") {
                return at;
            }
        }
        items += usize::from(token.is_item());
        if token.is_item() || !token.is_made_of(",;\t") {
            before = Some(token);
        }
    }
    line.len()
}

pub fn is_fence(line: &[Token]) -> bool {
    line.get(..3).is_some_and(|start| start.all(|t| t.is("`"))) || line[0].begins("~~~")
}

/// Whether the line is drawn, as `+---+---+`, `|:-:|:-:|` or `=====` are, and cannot be a row.
pub fn is_border(line: &[Token], marks: Marks) -> bool {
    let has_corner = line.any(|token| token.text.contains('+')) && marks.of_symbol('+').is_none();
    let has_strokes = line.count(Token::is_item) > 1 && line.any(|token| token.length() > 1);
    line.all(|token| token.is_made_of("-_+=:|\t"))
        && (has_corner || has_strokes || line.has(Kind::Sign))
}

/// The character of a line that may be a ruled line or a banner as well as a row: `-----`,
/// `|-|-|-|`, `* * *` or `#####`.
pub fn rule(line: &[Token]) -> Option<char> {
    let first = line.iter().find(|token| token.is_item())?;
    let symbol = first.repeated().filter(|&one| "-_*~#".contains(one))?;
    let is_ruled = match line.count(Token::is_item) {
        1 => first.length() > 1,
        _ => symbol == '*' || "-_".contains(symbol) && line.any(|token| token.is("|")),
    };
    let is_alike = |token: &Token| !token.is_item() || token.repeated() == Some(symbol);
    (is_ruled && line.all(is_alike)).then_some(symbol)
}

/// Whether a line of cells may be no part of a board: an empty row of a spreadsheet, a ruled line,
/// or a title such as `Q1`, `#10`, `1.` or `0.01`.
pub fn may_be_decoration(line: &[Token]) -> bool {
    let is_title = |title: &Token| {
        let name = title.text.trim_start_matches('#');
        let name = name.strip_prefix(['Q', 'q']).unwrap_or(name);
        let (whole, decimals) = name.split_once('.').unwrap_or((name, ""));
        title.with_text(whole).is_plain_number() && decimals.chars().all(char::is_numeric)
    };
    match &line.items()[..] {
        [] => true,
        [item] if item.is_made_of("#*") || item.bit().is_some() || is_title(item) => true,
        [hash, name] if hash.is_made_of("#") && (name.is("Q") || is_title(name)) => true,
        _ => rule(line).is_some(),
    }
}

/// Whether the positions count up from 0 or 1, or down to it.
pub fn are_in_order(positions: impl Iterator<Item = Option<u64>>) -> bool {
    let mut all: Vec<u64> = positions.collect::<Option<_>>().unwrap_or_default();
    if all.first() > all.last() {
        all.reverse();
    }
    all.len() > 1 && all[0] <= 1 && all.iter().zip(all[0]..).all(|(&one, next)| one == next)
}

/// The number of columns, if the line names them in order: `a b c`, `0 1 2`, `c1 c2 c3` or `0123`.
pub fn heading(line: &[Token]) -> Option<usize> {
    let mut names = line.items();
    if let [run] = &names[..] {
        // Shorter runs of digits are entries of a list.
        let is_name = (if run.is_number() { 4 } else { 2 }..=26).contains(&run.length());
        names = is_name.then(|| run.symbols())?;
    }
    let file = names.first()?.square().map(|(file, _)| file);
    let position = |name: &Token| match file {
        None => name.position(),
        Some(file) => name.square().filter(|own| own.0 == file).map(|own| own.1),
    };
    are_in_order(names.iter().map(position)).then_some(names.len())
}

/// The index that a line begins with, as in `2:`, `2)`, `2.` or `[2]`, and the rest of the line.
pub fn index(line: &[Token]) -> Option<(u64, &[Token])> {
    let (number, rest) = line[line.iter().position(Token::is_item)?..].split_first()?;
    let rest = match rest {
        // R numbers the rows of a matrix as `[2,]`.
        [comma, close, rest @ ..] if comma.is(",") && close.is("]") => rest,
        [closer, rest @ ..] if matches!(closer.kind, Kind::Sign | Kind::Close) => rest,
        // `1. 3. 0. 2.` is a list as NumPy prints it.
        [next, ..] if number.text.ends_with('.') && next.is_number() == next.is_plain_number() => {
            rest
        }
        _ => return None,
    };
    Some((number.number()?, rest))
}

/// Whether a number stands twice in the line.
pub fn has_repeats(line: &[Token]) -> bool {
    let mut numbers = Vec::from_iter(line.iter().filter_map(Token::number));
    numbers.sort_unstable();
    numbers.windows(2).any(|two| two[0] == two[1])
}
