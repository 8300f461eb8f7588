//! What the characters of a classic grid stand for.

use super::lines::push_plain;
use super::row::{Row, number, quote};
use super::{Parsed, ReadOptions};
use crate::{ParseError, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Queen,
    Blocked,
    Free,
    /// `*` or `~`: free where it is the only mark besides queens, and otherwise unclear.
    Filler,
    /// Such as `X`: plainly a mark, but people do not agree on its meaning.
    Unclear,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Legend {
    pub queen: Option<char>,
    blocked: Option<char>,
}

impl Legend {
    pub fn new(options: ReadOptions) -> Parsed<Self> {
        let as_read = |mark: char| {
            let mut text = String::new();
            push_plain(&mut text, mark);
            match text.parse::<char>() {
                Ok(plain) if plain > ' ' && !",;|:=`'\"()[]{}".contains(plain) => Ok(plain),
                _ => refuse!(1, "{mark:?} cannot be a mark: it stands between cells"),
            }
        };
        let queen = options.queen_mark.map(as_read).transpose()?;
        let blocked = options.blocked_mark.map(as_read).transpose()?;
        if queen.is_some() && queen == blocked {
            return refuse!(1, "a queen and a blocked square cannot have the same mark");
        }
        Ok(Self { queen, blocked })
    }

    #[inline(always)]
    pub fn of_symbol(self, symbol: char) -> Option<Mark> {
        Some(match symbol {
            _ if Some(symbol) == self.queen => Mark::Queen,
            _ if Some(symbol) == self.blocked => Mark::Blocked,
            '1' if [self.queen, self.blocked].contains(&Some('0')) => Mark::Free,
            '.' | '0' | '-' | '_' | '·' | '•' | '∙' | '⋅' | '・' | '⭘' => Mark::Free,
            'Q' | 'q' | '♛' | '♕' | '👑' | '1' => Mark::Queen,
            '#' => Mark::Blocked,
            '*' | '~' => Mark::Filler,
            // These are as often queens, until the queen is known.
            'O' | 'o' | '□' if self.queen.is_some() => Mark::Filler,
            'O' | 'o' | '□' | '■' | 'X' | 'x' | '×' | char::REPLACEMENT_CHARACTER => {
                Mark::Unclear
            }
            _ => return None,
        })
    }

    pub fn is_usual(self) -> bool {
        self.queen.is_none() && self.blocked.is_none()
    }

    pub fn knows(self, symbol: char) -> bool {
        self.of_symbol(symbol).is_some()
    }

    #[inline(always)]
    pub fn of(self, cell: &str) -> Option<Mark> {
        match *cell.as_bytes() {
            [] => Some(Mark::Free),
            [byte] => self.of_symbol(byte.into()),
            _ => self.of_symbol(symbol(cell)?),
        }
    }
}

/// The one character that a cell is, or stands for.
pub fn symbol(cell: &str) -> Option<char> {
    cell.parse().ok().or_else(|| match number(cell) {
        Some(bit @ (0 | 1)) if cell.contains('.') => char::from_digit(bit as u32, 2),
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ => cell.eq_ignore_ascii_case("false").then_some('0'),
    })
}

pub fn not_a_mark(row: &Row, cell: &str) -> ParseError {
    let cause = match cell {
        "X" | "x" | "×" | "*" | "~" => {
            "ambiguous: it means a queen to some people and a blocked square to others"
        }
        _ if cell.contains(char::REPLACEMENT_CHARACTER) => {
            return row.error_at(cell, "this byte is not UTF-8: save the file as UTF-8");
        }
        _ => "not a cell: write `Q` for a queen, `.` for a free square, `#` for a blocked one",
    };
    let error = row.error_at(cell, format_args!("{} is {cause}", quote(cell)));
    match cell.parse() {
        Ok(mark) => error.cured_by(Setting::Mark(mark)),
        Err(_) => error,
    }
}
