//! Chess notation: a FEN of queens, and squares such as `c7`.

use crate::format::read::context::{Context, Reading};
use crate::format::read::draft::Draft;
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::records::{Record, Records};
use crate::format::read::token::{Kind, Token};

pub(in crate::format::read) const CHESSBOARD: u64 = 8;

pub(in crate::format::read) async fn read(
    records: &mut Records,
    first: &Record,
    context: &Context,
) -> Parsed<Reading> {
    let mut fens = first.items().filter(|&word| is_fen(word));
    match fens.next() {
        Some(_) if fens.next().is_some() => refuse!(first.line(), "a line holds only one FEN"),
        Some(fen)
            if first
                .ending_at(fen.start)
                .items()
                .all(|word| word.is_prose() || word.is_plain_number()) =>
        {
            records.take();
            read_fen(fen, first).map(Reading::Board)
        }
        _ if is_squares(first) => read_squares(records, first, context).await,
        _ => Ok(Reading::NotMine),
    }
}

fn ranks(fen: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    fen.parts(|symbol| symbol == '/')
}

/// Neither a date nor a path is one.
fn is_fen(word: Token) -> bool {
    word.kind == Kind::Word
        && match ranks(word).count() {
            0 | 1 => false,
            2 | 3 => word.is_made_of("Qq123/") && !word.is_made_of("123/"),
            _ => ranks(word).all(Token::is_rank),
        }
}

/// A FEN has as many files as ranks.
fn read_fen(fen: Token, record: &Record) -> Parsed<Draft> {
    let (line, size) = (record.line(), ranks(fen).count() as u64);
    let mut draft = Draft::new(line);
    for (row, rank) in (0..).zip(ranks(fen)) {
        let (mut width, mut empty) = (0u64, 0u64);
        for symbol in rank.symbols() {
            if let Some(digit) = symbol.number() {
                empty = empty.saturating_mul(10).saturating_add(digit);
            } else if symbol.is("Q") {
                (width, empty) = (width.saturating_add(empty).saturating_add(1), 0);
                draft.add_queen(row, (width - 1).min(size), line)?;
            } else {
                return Err(record.error_at(
                    symbol,
                    format_args!("{symbol} is not a queen, and the FEN may hold only queens"),
                ));
            }
        }
        let width = width.saturating_add(empty);
        if width != size {
            return refuse!(
                line,
                "the rank {rank} has {width} squares, but the FEN has {size} ranks"
            );
        }
    }
    draft.set_size(size, line).map(|()| draft)
}

/// Whether the record is names of squares, and the words on its line make them queens.
fn is_squares(record: &Record) -> bool {
    let caption = record.caption;
    record.items().next().is_some()
        && record
            .tokens()
            .all(|token| token.square().is_some() || !token.is_item() && token.kind != Kind::Sign)
        && (caption.allows_queens()
            || record.is_bracketed && !record.is_in_sentence && !caption.names_blocked)
}

/// Reads to the end of the line that holds the last queen of a full board.
async fn read_squares(records: &mut Records, first: &Record, context: &Context) -> Parsed<Reading> {
    let (line, size) = (first.line(), context.size().unwrap_or(CHESSBOARD));
    let on_board = |name: Token| {
        name.square()
            .filter(|&(file, rank)| file <= size && (1..=size).contains(&rank))
    };
    // `Z9` alone is a title.
    if first
        .only_item()
        .is_some_and(|name| on_board(name).is_none())
        && records.peek(1).await?.is_none_or(|next| !is_squares(&next))
    {
        return Ok(Reading::NotMine);
    }
    context.check_words(first.caption, size, line)?;
    let (mut draft, mut count) = (Draft::new(line), 0);
    draft.set_size(size, line)?;
    while count < size
        && let Some(record) = records.peek(0).await?
        && is_squares(&record)
    {
        for name in record.items() {
            let (file, rank) = on_board(name).ok_or_else(|| {
                let cure = "for another size, use --size";
                record.error_at(
                    name,
                    format_args!("{name} is off the chessboard, which has size {size}: {cure}"),
                )
            })?;
            draft.add_queen(size - rank, file - 1, record.line())?;
            count += 1;
        }
        records.take();
        records.commit();
    }
    Ok(Reading::Board(draft))
}
