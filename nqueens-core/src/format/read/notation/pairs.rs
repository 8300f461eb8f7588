//! Queens as `(row, col)` pairs: `[(0, 1), (1, 3)]`, `0,1 1,3`, `{0: 1, 1: 3}` or a pair a line.

use crate::format::read::builder::BoardBuilder;
use crate::format::read::context::{Context, Reading};
use crate::format::read::error::{Parsed, refuse};
use crate::format::read::records::{Record, Records};
use crate::format::read::shapes;
use crate::format::read::token::{Kind, Token, Tokens};

pub async fn read(records: &mut Records, first: &Record, context: &Context) -> Parsed<Reading> {
    let (line, size, caption) = (first.line(), context.size(), first.caption);
    let Some(first_pairs) = pairs_of(first) else {
        return Ok(Reading::NotMine);
    };
    let (mut builder, mut count, mut last_line) = (BoardBuilder::new(line), 0, line);
    let (mut lowest, mut highest) = (u64::MAX, 0);
    while let Some(record) = records.peek(0).await?
        && let Some(pairs) = pairs_of(&record)
    {
        let covers = count > 1 && lowest <= 1 && highest - lowest + 1 == count;
        let starts_over = covers && (lowest..=highest).contains(&pairs[0].0);
        let is_full = size.map_or(starts_over, |size| count == size);
        let has_gap = record.gap.blank_line || record.gap.border;
        let is_parted = record.gap.bracket || has_gap && (covers || size.is_none() && count > 1);
        if count > 0 && (is_parted || is_full && (record.line() > last_line || pairs.len() > 1)) {
            break;
        }
        last_line = record.line();
        if record.caption.names_blocked {
            let cure = "write a board with blocked squares as a grid, or as JSON";
            return refuse!(last_line, "pairs are read as queens: {cure}");
        }
        for (row, col) in pairs {
            builder.add_queen(row, col, last_line)?;
            (count, lowest, highest) = (count + 1, lowest.min(row), highest.max(row));
        }
        records.take();
        if count > 1 {
            records.commit();
        }
    }
    let is_value = first.is_bracketed && !first.is_in_sentence && !caption.names_queens;
    let is_small = first_pairs[0].0.max(first_pairs[0].1) <= 2 && size.is_none_or(|n| n == 2);
    // `1 0` is a column list, and `Nodes: 2,057` a number.
    let is_number = caption.has_words && !first.is_bracketed && first.any(|one| one.length() == 3);
    if count == 1 && (is_number || is_small && (is_value || !caption.has_words)) {
        return Ok(Reading::NotMine);
    }
    let size = builder.set_size_of_pairs(size)?;
    if count != size && !caption.allows_queens() {
        return refuse!(
            line,
            "these pairs may not be queens: put `queens:` before them"
        );
    }
    context.check_words(caption, size, line)?;
    Ok(Reading::Board(builder))
}

/// The pairs, if the record holds nothing else.
fn pairs_of(record: &Record) -> Option<Vec<(u64, u64)>> {
    let after_index = || pairs_in(shapes::index(record)?.1, true);
    pairs_in(record, record.is_bracketed).or_else(after_index)
}

fn pairs_in(text: &[Token], is_bracketed: bool) -> Option<Vec<(u64, u64)>> {
    let is_edge = |token: &&Token| token.kind == Kind::Open || token.is_made_of("\t|");
    let tokens = text.iter().filter(|token| token.kind != Kind::Quote);
    let mut tokens = tokens.skip_while(is_edge).peekable();
    // `joint` stands inside the first pair, and must tell every pair from its neighbours.
    let (mut pairs, mut joint) = (Vec::new(), None);
    while let Some(row) = tokens.next_if(|row| row.is_number()) {
        let between = tokens.next_if(|token| token.is_separator() || token.is(":"));
        let (between, col) = (between.map_or("", |token| &token.text), tokens.next()?);
        let after = tokens.next_if(|token| token.is_separator());
        let goes_on = tokens.peek().is_some_and(|next| next.is_item());
        let is_marked_off = match (between, after) {
            (",", None) => row.gap_to(col) == 1,
            (",", Some(after)) => after.is(";"),
            (":", after) => after.is_some() || row.gap_to(col) == 1,
            _ => false,
        };
        // `12:30` is a time.
        let is_time = between == ":" && row.gap_to(col) == 1 && !is_bracketed && pairs.is_empty();
        if *joint.get_or_insert(between) != between
            || if goes_on { !is_marked_off } else { is_time }
        {
            return None;
        }
        pairs.push((row.number()?, col.number()?));
    }
    let rest = Vec::from_iter(tokens.cloned()).without(")]},;|\t");
    (rest.all(|stop| stop.is(".")) && !pairs.is_empty()).then_some(pairs)
}
