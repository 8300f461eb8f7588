//! Queens as `(row, col)` pairs: `[(0, 1), (1, 3)]`, `0,1 1,3`, `{0: 1, 1: 3}` or a pair a line.

use crate::format::read::context::{Context, Reading};
use crate::format::read::draft::Draft;
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::records::{Record, Records};
use crate::format::read::shapes;
use crate::format::read::text::Text;
use crate::format::read::token::{Kind, Token};

pub(in crate::format::read) async fn read(
    records: &mut Records,
    first: &Record,
    context: &Context,
) -> Parsed<Reading> {
    let (line, size) = (first.line(), context.size());
    let Some(first_pairs) = pairs_of(first) else {
        return Ok(Reading::NotMine);
    };
    let mut draft = Draft::new(line);
    let (mut count, mut rows, mut last_line) = (0, (u64::MAX, 0), line);
    while let Some(record) = records.peek(0).await?
        && let Some(pairs) = pairs_of(&record)
    {
        let (lowest, highest) = rows;
        let covers = count > 1 && lowest <= 1 && highest - lowest + 1 == count;
        let is_full = size.map_or(covers && (lowest..=highest).contains(&pairs[0].0), |size| {
            count == size
        });
        let is_parted =
            record.gap.bracket || count > 1 && (record.gap.blank_line || record.gap.border);
        if count > 0 && (is_parted || (record.line() > last_line || pairs.len() > 1) && is_full) {
            break;
        }
        last_line = record.line();
        if record.caption.names_blocked {
            return refuse!(
                last_line,
                "pairs are read as queens: write a board with blocked squares as a grid, or as JSON"
            );
        }
        for (row, col) in pairs {
            draft.add_queen(row, col, last_line)?;
            (count, rows) = (count + 1, (rows.0.min(row), rows.1.max(row)));
        }
        records.take();
        if count > 1 {
            records.commit();
        }
    }
    let is_list_of_two = count == 1 && first_pairs[0].0.max(first_pairs[0].1) <= 2;
    if is_list_of_two
        && size.is_none_or(|size| size == 2)
        && (!first.caption.has_words
            || first.is_bracketed && !first.is_in_sentence && !first.caption.names_queens)
    {
        return Ok(Reading::NotMine);
    }
    let size = draft.set_size_of_pairs(size)?;
    if count != size && !first.caption.allows_queens() {
        return refuse!(
            line,
            "these pairs may not be queens: write them alone, or after `queens:`"
        );
    }
    context.check_words(first.caption, size, line)?;
    Ok(Reading::Board(draft))
}

/// The pairs, if the record holds nothing else.
fn pairs_of(record: &Record) -> Option<Vec<(u64, u64)>> {
    let after_index = || pairs_in(&shapes::index(record)?.1, true);
    pairs_in(record, record.is_bracketed).or_else(after_index)
}

fn pairs_in(text: &Text, is_bracketed: bool) -> Option<Vec<(u64, u64)>> {
    let mut pairs = Vec::new();
    let is_edge =
        |token: &Token| matches!(token.kind, Kind::Open | Kind::Quote) || token.is_made_of("\t|");
    let mut tokens = text
        .tokens()
        .filter(|token| token.kind != Kind::Quote)
        .skip_while(is_edge)
        .peekable();
    // What stands inside the first pair, which must tell every pair from its neighbours.
    let mut joint = None;
    while let Some(row) = tokens.next_if(|row| row.number().is_some()) {
        let between = tokens.next_if(|token| token.kind == Kind::Separator || token.is(":"));
        let col = tokens.next().filter(|col| col.number().is_some())?;
        let between = between.map_or("", |token| token.text);
        let after = tokens.next_if(|token| token.kind == Kind::Separator);
        let goes_on = tokens.peek().is_some_and(|next| next.is_item());
        let is_tight = col.start == row.end() + 1;
        let is_marked_off = match between {
            "," => is_tight && after.is_none_or(|after| !after.is(",")),
            ":" => after.is_some(),
            _ => false,
        };
        // `12:30` is a time.
        let is_time = between == ":" && is_tight && !is_bracketed && !goes_on;
        if *joint.get_or_insert(between) != between || goes_on && !is_marked_off || is_time {
            return None;
        }
        pairs.push((row.number()?, col.number()?));
    }
    let is_whole =
        tokens.all(|token| matches!(token.kind, Kind::Close | Kind::Separator) || token.is("."));
    (is_whole && !pairs.is_empty()).then_some(pairs)
}
