//! Squares and numbers as people read them. Squares have chess names: a1 is at the bottom left.

use nqueens_core::{ChessName, Square};

/// The letter of a column, for boards of up to 26.
pub fn file(col: usize) -> char {
    char::from(b'a' + col as u8)
}

/// The number of a row, from 1 at the bottom.
pub fn rank(row: usize, size: usize) -> usize {
    size - row
}

/// The letter of a region, for up to 26.
pub fn region(index: usize) -> char {
    file(index).to_ascii_uppercase()
}

/// Its chess name or, if it has none, its row and column.
pub fn name(square: Square, size: usize) -> String {
    let name = square.chess_name(size);
    name.map_or_else(|| square.to_string(), |name| name.to_string())
}

/// "a1", "a1 and b3", "a1, b3 and c5".
pub fn name_all(squares: impl IntoIterator<Item = Square>, size: usize) -> String {
    let names: Vec<_> = squares.into_iter().map(|one| name(one, size)).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Names run together, as links and saves hold them: "a1b3c10".
pub fn pack(squares: impl IntoIterator<Item = Square>, size: usize) -> String {
    squares.into_iter().map(|one| name(one, size)).collect()
}

/// The inverse of [`pack`], if every square is on the board.
pub fn unpack(mut text: &str, size: usize) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    while !text.is_empty() {
        let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let (name, rest) = text.split_at_checked(1 + digits)?;
        squares.push(name.parse::<ChessName>().ok()?.square(size)?);
        text = rest;
    }
    Some(squares)
}

/// "14,772,512".
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 queen", "2 queens".
pub fn counted(number: u64, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}

/// "Easy" for "easy".
pub fn capitalised(word: impl ToString) -> String {
    let mut word = word.to_string();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

/// "0:07", "12:30", "1:02:03".
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
