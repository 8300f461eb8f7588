//! What the characters of a grid stand for.

use super::decode::plain;
use super::error::{ParseError, Parsed, refuse};
use super::options::ReadOptions;
use super::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Queen,
    Blocked,
    Free,
    /// `*` or `~`: free where it is the only mark besides queens, and otherwise unclear.
    Filler,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    queen: Option<char>,
    pub blocked: Option<char>,
}

impl Marks {
    pub fn new(options: ReadOptions) -> Parsed<Self> {
        let as_read = |mark: char| {
            let token = Token::new(&plain(mark.into()), 1, 1);
            match token.symbol() {
                Some(symbol) if token.is_item() && symbol > ' ' => Ok(symbol),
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

    #[inline]
    pub fn of_symbol(self, symbol: char) -> Option<Cell> {
        Some(match symbol {
            _ if Some(symbol) == self.queen => Cell::Queen,
            _ if Some(symbol) == self.blocked => Cell::Blocked,
            '1' if [self.queen, self.blocked].contains(&Some('0')) => Cell::Free,
            '.' | '0' | '-' | '_' | '·' | '•' | '∙' | '⋅' | '・' | '⭘' => Cell::Free,
            'Q' | 'q' | '♛' | '♕' | '👑' | '1' => Cell::Queen,
            '#' => Cell::Blocked,
            '*' | '~' => Cell::Filler,
            // `O` is as often a queen, until the queen is known.
            'O' | 'o' if self.queen.is_some() => Cell::Filler,
            _ => return None,
        })
    }

    /// The cell that a whole token stands for.
    pub fn cell(self, token: &Token) -> Option<Cell> {
        self.of_symbol(token.symbol().or_else(|| token.bit())?)
    }

    pub fn is_cell(self, token: &Token) -> bool {
        self.cell(token).is_some()
    }

    /// Whether the token is several cells run together.
    pub fn is_run(self, token: &Token) -> bool {
        let is_cell = |symbol| self.of_symbol(symbol).is_some();
        token.text.chars().all(is_cell) && token.length() > 1
    }
}

pub fn is_cross(token: &Token) -> bool {
    matches!(token.symbol(), Some('X' | 'x' | '×'))
}

/// The error for a token that stands where a cell should.
pub fn not_a_cell(token: &Token) -> ParseError {
    let cause = match is_cross(token) || token.is("*") || token.is("~") {
        true => "ambiguous: it means a queen to some people and a blocked square to others",
        false => "not a cell: write `Q` for a queen, `.` for a free square, `#` for a blocked one",
    };
    let cure = "; --queen-mark or --blocked-mark says what a mark means";
    let cure = token.symbol().map_or("", |_| cure);
    token.error(format_args!("{token} is {cause}{cure}"))
}
