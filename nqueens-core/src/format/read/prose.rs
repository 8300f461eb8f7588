//! Text that no table has taken. It may give the size or the stars, but must hold no queen.

use super::Parsed;
use super::list::entry;
use super::marks::{Legend, Mark};
use super::row::{Row, is_separator, number, quote};
use crate::ChessName;

const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

#[derive(Default)]
pub struct Prose<'a> {
    pub size: Option<usize>,
    pub stars: Vec<usize>,
    /// The words that say neither.
    pub words: Vec<&'a str>,
}

impl<'a> Prose<'a> {
    /// Finds `10x10`, `2 stars`, `two-star` and `2★`.
    pub fn new(text: &'a str) -> Self {
        let is_gap = |it: char| it.is_whitespace() || "(){}<\"'!".contains(it) || is_separator(it);
        let mut prose = Self::default();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let lower = word.trim_end_matches(['.', ':']).to_lowercase();
            let stars = ["stars", "star", "★", "☆", "⭐"]
                .iter()
                .find_map(|it| lower.strip_suffix(it));
            let sides = lower
                .split_once(['x', '×'])
                .filter(|(high, wide)| high == wide);
            match stars.map(|count| (amount(count.trim_end_matches('-')), count.is_empty())) {
                Some((Some(stars), _)) => prose.stars.push(stars),
                // In `Puzzle 4 Star Battle`, the number is not the stars.
                Some((None, true))
                    if prose.words.last().is_some_and(|it| amount(it).is_some())
                        && (lower != "star"
                            || prose.words.len() == 1
                            || !text.contains("Star B")) =>
                {
                    prose.stars.extend(prose.words.pop().and_then(amount));
                }
                _ => match sides.and_then(|(side, _)| number(side)) {
                    Some(size) => prose.size = Some(size),
                    None => prose.words.push(word),
                },
            }
        }
        prose
    }

    /// Refuses text that may hold a queen. A title may name one square.
    pub fn check(&self, row: &Row, legend: Legend, is_title: bool) -> Parsed {
        let (words, text) = (&self.words, &row.text);
        let is_square = |word: &&&str| {
            let name = word
                .trim_start_matches(['Q', '♛', '♕'])
                .trim_end_matches('.');
            name.parse::<ChessName>()
                .is_ok_and(|it| it.square(8).is_some())
        };
        let is_title = is_title
            && words
                .iter()
                .any(|word| word.chars().all(char::is_alphabetic));
        let what = if is_mixed_encoding(text) {
            return refuse!(
                row.line,
                "the input changes from UTF-16 to another encoding: save it all as UTF-8"
            );
        } else if text.contains("<svg") || text.contains("svg xmlns") {
            return refuse!(row.line, "an SVG picture cannot be read as a board");
        } else if has_numbers(words) {
            let odd = Vec::from_iter(words.iter().filter(|it| entry(it).is_none()));
            if let [word] = odd[..]
                && words.len() > 3
            {
                return Err(row.error_at(word, format_args!("{} is not a column", quote(word))));
            }
            "numbers, but is no list of columns or pairs"
        } else if words.iter().filter(is_square).count() > usize::from(is_title) {
            "a square, but is no list of squares"
        } else if has_queen(words, text, legend) {
            "a queen, but is no row of a grid"
        } else {
            return Ok(());
        };
        refuse!(
            row.line,
            "{} holds {what}: correct it, or put `# ` before it",
            quote(text)
        )
    }
}

fn amount(word: &str) -> Option<usize> {
    let spelt = NUMBER_WORDS
        .iter()
        .position(|it| it.eq_ignore_ascii_case(word));
    spelt
        .map(|at| at + 1)
        .or_else(|| number(word).filter(|&stars| stars < 10))
}

/// Whether the words hold a pair or a run of columns, as a date and `2,057` do not.
fn has_numbers(words: &[&str]) -> bool {
    let is_small = |word: &&str| word.len() < 4 && number(word).is_some();
    let is_pair = |two: &[&str]| two.iter().all(is_small) && two[1].len() < 3;
    let is_entry = |word: &&str| entry(word).is_some() || *word == "->";
    let is_run = |run: &[&str]| run.len() > 3 && run.iter().any(|it| number(it).is_some());
    let is_joined = |word: &&str| {
        word.split(['-', '>'])
            .filter(|it| number(it).is_some())
            .count()
            > 3
    };
    // `415263`, where each digit is a column.
    let is_run_together = |word: &&str| {
        let has_each =
            |first: u8| (first..first + word.len() as u8).all(|it| word.contains(char::from(it)));
        (4..=10).contains(&word.len()) && (has_each(b'1') || word.len() > 4 && has_each(b'0'))
    };
    words.windows(2).any(is_pair)
        || words.split(|word| !is_entry(word)).any(is_run)
        || words.iter().any(is_joined)
        || words.len() == 1 && words.iter().any(is_run_together)
}

fn has_queen(words: &[&str], text: &str, legend: Legend) -> bool {
    let is_queen = |it: char| legend.of_symbol(it) == Some(Mark::Queen) && it != '1';
    let is_row = |word: &&str| word.chars().count() > 2 && word.chars().all(|it| legend.knows(it));
    let is_fen = |word: &&str| word.matches('/').count() > 2 && word.contains('Q');
    let marks = words
        .iter()
        .filter(|word| legend.of(word).is_some())
        .count();
    let is_cell =
        |word: &&str| word.chars().count() == 1 && marks + text.matches(is_separator).count() > 2;
    (words.iter())
        .any(|word| word.contains(is_queen) && (is_row(word) || is_cell(word) || is_fen(word)))
}

/// Whether most characters are two bytes of a board each, which is what UTF-8 after UTF-16 gives.
fn is_mixed_encoding(text: &str) -> bool {
    let is_of_board = |byte: &u8| byte.is_ascii_digit() || b" .Q#,-[]\r\n".contains(byte);
    let is_two = |unit: &u16| unit.to_le_bytes().iter().all(is_of_board);
    let doubled = text.encode_utf16().filter(is_two).count();
    doubled > 2 && 2 * doubled > text.chars().count()
}
