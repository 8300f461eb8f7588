//! What the words of a line say about the board in it, or below it.

use super::token::{Kind, Token};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Caption {
    pub(super) has_words: bool,
    /// `Given: a1 e2`, `queen(1,4)`.
    pub(super) names_queens: bool,
    /// `Blocked: c8 f8`.
    pub(super) names_blocked: bool,
    /// `a 10x10 board`, `with n = 10`.
    pub(super) size: Option<u64>,
    /// `2 stars`, `2★`.
    pub(super) stars: Option<u64>,
}

const QUEENS: [&str; 7] = [
    "queen", "given", "placed", "init", "solution", "answer", "position",
];
const BLOCKED: [&str; 9] = [
    "block", "forbid", "wall", "obstacle", "exclude", "hole", "attack", "avoid", "reserved",
];

impl Caption {
    pub(super) fn of(tokens: &[Token]) -> Self {
        let mut caption = Self::default();
        let has_text = tokens.iter().any(|token| token.kind == Kind::Word);
        let items = tokens
            .iter()
            .copied()
            .filter(|token| has_text && token.is_item());
        let items: Vec<Token> = items.collect();
        for (index, &word) in items.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| items[index]);
            let number_after = items.get(index + 1).and_then(|next| next.number());
            if word.is_prose() {
                let is_among = |names: &[&str]| names.iter().any(|name| word.begins(name));
                caption.has_words = true;
                caption.names_queens |= is_among(&QUEENS);
                caption.names_blocked |= is_among(&BLOCKED);
            }
            let is_of_board =
                |before: Token| ["board", "grid", "of"].iter().any(|of| before.is(of));
            if word.is("n") || word.is("size") && before.is_none_or(is_of_board) {
                caption.size = number_after.or(caption.size);
            }
            caption.size = side(word).or(caption.size);
            if word.begins("star") && word.length() <= 5 && !word.is("start") {
                caption.stars = before.and_then(Token::number).or(caption.stars);
            } else if word.text.ends_with(['★', '⭐']) || word.text.ends_with("-star") {
                caption.stars = word.digit_runs().last().or(before).and_then(Token::number);
            }
        }
        caption
    }

    /// Whether squares or pairs on this line may be taken for queens without a guess.
    pub(super) fn allows_queens(self) -> bool {
        !self.names_blocked && (self.names_queens || !self.has_words)
    }
}

/// The 10 of `10x10`.
fn side(word: Token) -> Option<u64> {
    let mut sides = word.parts(|symbol| matches!(symbol, 'x' | 'X' | '×'));
    let side = sides.next().filter(|side| side.is_plain_number())?.number();
    side.filter(|&side| side > 1 && sides.next().and_then(Token::number) == Some(side))
}
