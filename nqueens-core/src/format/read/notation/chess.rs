//! Chess notation: a FEN of queens, and squares such as `c7`.

use crate::format::read::builder::BoardBuilder;
use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::records::{Record, Records};
use crate::format::read::token::{Kind, Token, Tokens};

pub const CHESSBOARD: u64 = 8;

pub async fn read(records: &mut Records, first: &Record, context: &Context) -> Parsed<Reading> {
    let is_caption = |word: &Token| !word.is_item() || word.is_prose() || word.is_plain_number();
    match first.iter().position(is_fen) {
        Some(_) if first.count(is_fen) > 1 => refuse!(first.line(), "a line holds only one FEN"),
        Some(at) if first[..at].all(is_caption) => {
            records.take();
            read_fen(&first[at]).map(Reading::Board)
        }
        _ if is_squares(first) => read_squares(records, first, context).await,
        _ => Ok(Reading::NotMine),
    }
}

fn ranks(fen: &Token) -> Vec<Token> {
    fen.parts(|symbol| symbol == '/')
}

/// Neither a date nor a path is one.
fn is_fen(word: &Token) -> bool {
    word.kind == Kind::Word
        && match ranks(word).len() {
            0 | 1 => false,
            2 | 3 => word.is_made_of("Qq123/") && !word.is_made_of("123/"),
            _ => ranks(word).all(Token::is_rank),
        }
}

/// A FEN has as many files as ranks.
fn read_fen(fen: &Token) -> Parsed<BoardBuilder> {
    let is_piece = |symbol: &Token| !symbol.is_made_of("0123456789/Qq");
    if let Some(piece) = fen.symbols().into_iter().find(is_piece) {
        return Err(piece.error(format!(
            "{piece} is not a queen, and a FEN may hold only queens"
        )));
    }
    let (line, size, mut builder) = (
        fen.line,
        ranks(fen).len() as u64,
        BoardBuilder::new(fen.line),
    );
    for (row, rank) in (0..).zip(ranks(fen)) {
        let mut width = 0u64;
        for part in rank.text.split_inclusive(['Q', 'q']) {
            let empty = rank.with_text(part.trim_end_matches(['Q', 'q']));
            width = width.saturating_add(empty.number().unwrap_or(0));
            if empty.text != part {
                builder.add_queen(row, width.min(size), line)?;
                width = width.saturating_add(1);
            }
        }
        if width != size {
            return refuse!(
                line,
                "{rank} has {width} squares, but the FEN has {size} ranks"
            );
        }
    }
    builder.set_size(size, line).map(|()| builder)
}

/// Whether the record is names of squares, and the words on its line make them queens.
fn is_squares(record: &Record) -> bool {
    let is_value = record.is_bracketed && !record.is_in_sentence && !record.caption.names_blocked;
    record.all(|token| token.square().is_some() || !token.is_item() && token.kind != Kind::Sign)
        && record.any(Token::is_item)
        && (is_value || record.caption.allows_queens())
}

/// Reads to the end of the line that holds the last queen of a full board.
async fn read_squares(records: &mut Records, first: &Record, context: &Context) -> Parsed<Reading> {
    let (line, size) = (first.line(), context.size().unwrap_or(CHESSBOARD));
    // `Z9` alone is a title.
    if matches!(&first.items()[..], [name] if name.square_within(size).is_none())
        && (first[0].begins("Q") || records.peek(1).await?.filter(is_squares).is_none())
    {
        return Ok(Reading::NotMine);
    }
    context.check_words(first.caption, size, line)?;
    let (mut builder, mut count) = (BoardBuilder::new(line), 0);
    builder.set_size(size, line)?;
    while count < size
        && let Some(record) = records.peek(0).await?.filter(is_squares)
    {
        for name in record.items() {
            let Some((file, rank)) = name.square_within(size) else {
                let fault = format!("{name} is off the chessboard, which has size {size}");
                return Err(name.error(fault + ": for another size, use --size"));
            };
            builder.add_queen(size - rank, file - 1, name.line)?;
            count += 1;
        }
        records.take();
        records.commit();
    }
    Ok(Reading::Board(builder))
}
