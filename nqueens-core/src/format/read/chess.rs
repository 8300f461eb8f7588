//! Chess notation: a FEN of queens, and squares such as `c7`.

use super::draft::Draft;
use super::error::{Excerpt, Parsed, refuse};
use super::record::Record;

pub(super) const CHESSBOARD: usize = 8;

/// The ranks of a FEN and the fields after them, if the text has that shape.
fn fen_parts(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let tagged = text
        .get(..3)
        .is_some_and(|tag| tag.eq_ignore_ascii_case("fen"));
    let text = if tagged { &text[3..] } else { text };
    let text = text.trim_matches([' ', '\t', ':', '"', '\'', '`']);
    let (ranks, fields) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let is_rank = |rank: &str| rank.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let slashes = ranks.matches('/').count();
    let with_numbers = ranks
        .split('/')
        .filter(|rank| rank.contains(char::is_numeric));
    // Neither a date nor a path.
    let likely = match slashes {
        0 => false,
        1 | 2 => ranks.contains(['Q', 'q']) && ranks.chars().all(|c| "Qq123/".contains(c)),
        _ => with_numbers.count() * 3 > slashes || ranks.chars().all(|c| "Qq/".contains(c)),
    };
    (likely && ranks.split('/').all(is_rank)).then_some((ranks, fields))
}

/// The board, if the record looks like a FEN. It has as many files as ranks.
pub(super) fn fen(record: Record) -> Option<Parsed<Draft>> {
    let (ranks, fields) = fen_parts(record.text)?;
    let read = || {
        if fields
            .split_whitespace()
            .any(|field| fen_parts(field).is_some())
        {
            return refuse!(record.line, "a line holds only one FEN");
        }
        let size = ranks.split('/').count() as u64;
        let mut draft = Draft::new(record.line);
        draft.set_size(size, record.line)?;
        for (row, rank) in (0..).zip(ranks.split('/')) {
            let (queens, width) = fen_rank(rank, record)?;
            if width != size {
                return refuse!(
                    record.line,
                    "the rank {} has {width} squares, but the FEN has {size} ranks",
                    Excerpt(rank)
                );
            }
            for col in queens {
                draft.add_queen(row, col, record.line)?;
            }
        }
        Ok(draft)
    };
    Some(read())
}

/// The columns of the rank's queens, and its width.
fn fen_rank(rank: &str, record: Record) -> Parsed<(Vec<u64>, u64)> {
    let mut queens = Vec::new();
    let (mut width, mut empty) = (0u64, 0u64);
    for (index, byte) in rank.bytes().enumerate() {
        if byte.is_ascii_digit() {
            empty = empty
                .saturating_mul(10)
                .saturating_add(u64::from(byte - b'0'));
        } else if byte.eq_ignore_ascii_case(&b'q') {
            let col = width.saturating_add(empty);
            queens.push(col);
            (width, empty) = (col.saturating_add(1), 0);
        } else {
            let piece = &rank[index..=index];
            let message =
                format_args!("`{piece}` is not a queen, and the FEN may hold only queens");
            return Err(record.error_at(piece, message));
        }
    }
    Ok((queens, width.saturating_add(empty)))
}

/// The file and the rank of a name such as `c7` or `Qc7`, whether or not it is on the board.
fn square(name: &str) -> Option<(u8, &str)> {
    let (letters, rank) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let after_piece = letters.strip_prefix(['Q', '♛', '♕']);
    match after_piece
        .filter(|file| !file.is_empty())
        .unwrap_or(letters)
        .as_bytes()
    {
        [file] if file.is_ascii_alphabetic() && rank.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some((file.to_ascii_lowercase() - b'a', rank))
        }
        _ => None,
    }
}

pub(super) fn is_square_name(word: &str) -> bool {
    square(word).is_some()
}

/// The rows and columns, if the record holds nothing but names of squares.
pub(super) fn squares(record: Record) -> Option<Parsed<Vec<(u64, u64)>>> {
    let is_caption = |word: &&str| word.eq_ignore_ascii_case("queens:");
    let names: Option<Vec<_>> = record
        .words()
        .skip_while(is_caption)
        .map(|name| Some((name, square(name)?)))
        .collect();
    let on_board = |(name, (file, rank)): (&str, (u8, &str))| match (file, rank.as_bytes()) {
        (0..8, [rank @ b'1'..=b'8']) => Ok((u64::from(b'8' - rank), u64::from(file))),
        _ => Err(record.error_at(
            name,
            format_args!(
                "{} is off the chessboard, which runs from a1 to h8",
                Excerpt(name)
            ),
        )),
    };
    let names = names.filter(|names| !names.is_empty())?;
    Some(names.into_iter().map(on_board).collect())
}
