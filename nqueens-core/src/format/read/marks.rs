//! What the characters of a grid stand for.

use super::decode::plain;
use super::error::{ParseError, Parsed, refuse};
use super::options::ReadOptions;
use super::text::Text;
use super::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Queen,
    Blocked,
    Free,
    /// `*` or `~`: free where it is the only mark besides queens, and otherwise unclear.
    Filler,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Marks {
    queen: Option<char>,
    blocked: Option<char>,
}

impl Marks {
    pub(super) fn new(options: ReadOptions) -> Parsed<Self> {
        let as_read = |mark: char| {
            let text = Text::new(plain(mark.into()), 1);
            match text.only_item().and_then(Token::symbol) {
                Some(symbol) if !symbol.is_control() => Ok(symbol),
                _ => refuse!(
                    1,
                    "{mark:?} cannot be a mark, since it stands between cells"
                ),
            }
        };
        let queen = options.queen_mark.map(as_read).transpose()?;
        let blocked = options.blocked_mark.map(as_read).transpose()?;
        if queen.is_some() && queen == blocked {
            return refuse!(1, "a queen and a blocked square cannot have the same mark");
        }
        Ok(Self { queen, blocked })
    }

    pub(super) fn has_blocked_mark(self) -> bool {
        self.blocked.is_some()
    }

    #[inline]
    pub(super) fn of_symbol(self, symbol: char) -> Option<Cell> {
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
    pub(super) fn cell(self, token: Token) -> Option<Cell> {
        let digit = |truth| if truth { '1' } else { '0' };
        self.of_symbol(token.symbol().or_else(|| token.truth().map(digit))?)
    }

    /// Whether the token is several cells run together.
    pub(super) fn is_run(self, token: Token) -> bool {
        token.symbol().is_none() && token.symbols().all(|symbol| self.cell(symbol).is_some())
    }
}

pub(super) fn is_cross(token: Token) -> bool {
    matches!(token.symbol(), Some('X' | 'x' | '×'))
}

/// The error for a token that stands where a cell should.
pub(super) fn not_a_cell(text: &Text, token: Token) -> ParseError {
    let cause = match is_cross(token) || token.is("*") || token.is("~") {
        true => "is ambiguous: it means a queen to some people and a blocked square to others",
        false => {
            "is not a cell: write `Q` for a queen, `.` for a free square and `#` for a blocked one"
        }
    };
    let cure = match token.symbol() {
        Some(_) => "; --queen-mark or --blocked-mark says what a mark means",
        None => "",
    };
    text.error_at(token, format_args!("{token} {cause}{cure}"))
}
