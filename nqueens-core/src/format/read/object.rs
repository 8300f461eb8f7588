//! A JSON object, which is one board. Each field is known, harmless, or refused by name, unless the
//! object has our own `version`.

use super::Parsed;
use super::facts::{Fact, Facts};
use super::key::Key;
use super::row::{Kind, Row, number, quote, unquote};
use super::statement::{amount_fact, not_a_number, not_squares};
use super::table::{Table, Tables};
use crate::format::json::{CLASSIC_VERSION, HOLES_VERSION};
use crate::limits::MAX_SIZE;

/// Takes the object, and adds its facts to those of any title above it.
pub fn read(tables: &mut Tables, board: &mut Facts) -> Parsed {
    let start = tables.pieces.take();
    let (mut fields, mut version, mut size) = (Vec::new(), None, board.size());
    loop {
        let label = tables.pieces.take();
        match &label.kind {
            Kind::Fault(error) => return Err(error.clone()),
            Kind::ObjectEnd | Kind::End => break,
            _ => {}
        }
        let (key, value) = (Key::of(&label.text, true), tables.pieces.peek(0));
        let facts = field(tables, key, &label, size);
        match (key, facts.as_deref()) {
            (Key::Version, _) => version = Some((number(value.text.trim()), value)),
            (_, Ok([Fact::Size(own)])) => size = Some(*own).filter(|&it| it <= MAX_SIZE),
            _ => {}
        }
        let is_spare = matches!(key, Key::Harmless | Key::Unknown);
        if !(is_spare && fields.iter().any(|&(other, _, _)| other == key)) {
            fields.push((key, label, facts));
        }
    }
    let has = |wanted: Key| fields.iter().any(|(key, ..)| *key == wanted);
    let is_ours = match &version {
        Some((Some(CLASSIC_VERSION), _)) => has(Key::Queens),
        Some((Some(2..=HOLES_VERSION), _)) if has(Key::Regions) => true,
        Some((_, value)) => {
            let known =
                format!("version {CLASSIC_VERSION}, and 2 or {HOLES_VERSION} for a region puzzle");
            return refuse!(
                value.line,
                "this is format version {}; this release reads {known}",
                value.text.trim()
            );
        }
        None => false,
    };
    let has_other = has(Key::Harmless);
    if is_ours && has(Key::Regions) && !has(Key::Stars) {
        board.add(Fact::Stars(1), start.line)?;
    }
    for (key, label, facts) in fields {
        if is_ours && matches!(key, Key::Board | Key::Unclear | Key::Unknown) {
            continue;
        }
        for fact in facts? {
            if !board.has_room_for(&fact) {
                return refuse!(
                    label.line,
                    "the field {} clashes with one before it",
                    quote(&label.text)
                );
            }
            board.add(fact, start.line)?;
        }
    }
    board.forget_text();
    // A misspelt or misplaced field must not pass for an empty board.
    if !board.has_content() && (has_other || board.size().is_none()) {
        return refuse!(
            start.line,
            "the object has no \"queens\" and no \"regions\""
        );
    }
    Ok(())
}

/// Takes the whole value of a field.
fn field(tables: &mut Tables, key: Key, label: &Row, size: Option<usize>) -> Parsed<Vec<Fact>> {
    let is_in_value = |row: &Row| match row.kind {
        Kind::Label | Kind::ObjectEnd => row.depth > label.depth,
        Kind::Fault(_) | Kind::End => false,
        _ => true,
    };
    let (value, name) = (tables.pieces.peek(0), quote(&label.text));
    let mut facts = match key {
        _ if label.kind != Kind::Label => refuse!(label.line, "{name} is not a field"),
        Key::Version | Key::Harmless => Ok(Vec::new()),
        Key::Id if value.depth == label.depth => Ok(vec![Fact::Id(unquote(&value.text))]),
        Key::Id => Ok(Vec::new()),
        Key::Size | Key::Stars | Key::DiagonalCount => match number(value.text.trim()) {
            Some(amount) => Ok(vec![amount_fact(key, amount)]),
            None => not_a_number(label, &value),
        },
        Key::Unclear | Key::Unknown => {
            refuse!(
                label.line,
                "the field {name} is not known, and may change the puzzle: remove or rename it"
            )
        }
        _ => match (value.kind == Kind::Data).then(|| tables.take(Some(key), size)) {
            Some(Err(error)) => Err(error),
            _ if is_in_value(&tables.pieces.peek(0)) => {
                refuse!(
                    value.line,
                    "the field {name} is not one board, or one list of pairs"
                )
            }
            Some(Ok(Table::Facts(facts))) => match (key, &facts[..]) {
                (Key::Blocked(_), [Fact::Blocked(_)]) | (Key::Diagonals, [Fact::Diagonals(_)]) => {
                    Ok(facts)
                }
                (Key::Blocked(_) | Key::Diagonals, _) | (_, []) => not_squares(label),
                _ => Ok(facts),
            },
            _ => refuse!(
                value.line,
                "the field {name} cannot be {}",
                quote(&value.text)
            ),
        },
    };
    while is_in_value(&tables.pieces.peek(0)) {
        let row = tables.pieces.take();
        if !matches!(key, Key::Harmless | Key::Id) && !std::rc::Rc::ptr_eq(&row, &value) {
            facts = facts.and(refuse!(row.line, "{} is not a field", quote(&row.text)));
        }
    }
    facts
}
