//! What the words of a line say about the board in it, or below it.

use super::token::{Token, Tokens};

#[derive(Clone, Copy, Debug, Default)]
pub struct Caption {
    pub has_words: bool,
    /// `Given: a1 e2`, `queen(1,4)`.
    pub names_queens: bool,
    /// `Blocked: c8 f8`.
    pub names_blocked: bool,
    /// `a 10x10 board`, `with n = 10`.
    pub size: Option<u64>,
    /// `2 stars`, `2★`.
    pub stars: Option<u64>,
}

const QUEENS: &str = "queen given placed init solution answer position";
const BLOCKED: &str = "block forbid wall obstacle exclude hole attack avoid reserved";

impl Caption {
    pub fn of(line: &[Token]) -> Self {
        let (mut caption, items) = (Self::default(), line.items());
        // The `b` of `b(1,4)` is a name too.
        let is_call = |two: &[Token]| {
            two[1].is("(") && two[0].position().is_some() && !two[0].is_made_of("Qq0123456789")
        };
        caption.has_words = line.windows(2).any(is_call);
        let is_times = |symbol| "xX×".contains(symbol);
        for (at, word) in items.iter().enumerate() {
            let (before, after) = (items[..at].last(), items.get(at + 1));
            let is_among = |names: &str| names.split(' ').any(|name| word.begins(name));
            if word.is_prose() {
                caption.has_words = true;
                caption.names_queens |= is_among(QUEENS);
                caption.names_blocked |= is_among(BLOCKED) || word.is("not");
                caption.names_blocked |= is_among(QUEENS) && before.is_some_and(|no| no.is("no"));
            }
            let is_of_board = |word: &Token| ["board", "grid", "of"].iter().any(|of| word.is(of));
            if word.is("n") || word.is("size") && before.is_none_or(is_of_board) {
                caption.size = after.and_then(Token::number).or(caption.size);
            } else if word.is("queens") {
                // No chessboard holds more than eight.
                caption.size = (before.and_then(Token::number).filter(|&n| n > 8)).or(caption.size);
            } else if word.is("star") || word.is("stars") {
                caption.stars = before.and_then(Token::number).or(caption.stars);
            } else if word.text.ends_with(['★', '⭐']) || word.text.ends_with("-star") {
                let digits = word.parts(|symbol| !symbol.is_ascii_digit());
                caption.stars = digits.last().or(before).and_then(Token::number);
            } else if word.is("by") || word.text.contains(is_times) {
                let sides = match word.length() {
                    1 | 2 => Vec::from_iter(before.into_iter().chain(after).cloned()),
                    _ => word.parts(is_times),
                };
                if let [rows, cols] = &sides[..]
                    && rows.text == cols.text
                    && rows.is_plain_number()
                {
                    caption.size = rows.number().filter(|&n| n > 1).or(caption.size);
                }
            }
        }
        caption
    }

    /// Whether squares or pairs on this line may be taken for queens without a guess.
    pub fn allows_queens(self) -> bool {
        !self.names_blocked && (self.names_queens || !self.has_words)
    }
}
