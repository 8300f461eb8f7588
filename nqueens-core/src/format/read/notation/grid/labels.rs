//! The numbers or letters beside the rows of a diagram.

use crate::format::read::error::Parsed;
use crate::format::read::marks::Marks;
use crate::format::read::records::Records;
use crate::format::read::row::Row;
use crate::format::read::shapes;
use crate::format::read::text::Text;
use crate::format::read::token::{Kind, Token};

/// How many records are searched for the first three rows.
const LOOKAHEAD: usize = 8;

/// The sides on which rows are labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides {
    pub(super) left: bool,
    pub(super) right: bool,
}

impl Sides {
    /// Looks at the rows below the heading, if there is one. A label of 0 or 1 may as well be a cell, so
    /// the labels must count on to 2, unless the columns are numbered too.
    pub(super) async fn find(
        records: &mut Records,
        heading: Option<usize>,
        marks: Marks,
    ) -> Parsed<Self> {
        for (left, right) in [(true, true), (true, false), (false, true)] {
            let (sides, mut labels) = (Self { left, right }, Vec::new());
            for ahead in usize::from(heading.is_some())..LOOKAHEAD {
                let Some(record) = records.peek(ahead).await? else {
                    break;
                };
                if shapes::rule(&record).is_some() {
                    continue;
                }
                let Some((label, cells)) = sides.strip(&record) else {
                    break;
                };
                let width = Row::of(&cells, marks).map_or(0, |row| row.width) as u64;
                let is_next = labels
                    .last()
                    .is_none_or(|last: &u64| last.abs_diff(label) == 1);
                if width < label.max(2) || !is_next || labels.contains(&label) {
                    break;
                }
                labels.push(label);
                if label > 1 || heading == Some(2) && labels.len() == 2 && width == 2 {
                    return Ok(sides);
                }
            }
        }
        Ok(Self::default())
    }

    pub(super) fn any(self) -> bool {
        self.left || self.right
    }

    /// The row's label, and the text without it and the separator beside it.
    pub(super) fn strip(self, row: &Text) -> Option<(u64, Text)> {
        let (mut label, mut cells) = (None, row.clone());
        if self.left {
            let first = row.items().next()?;
            let glued = first
                .digit_runs()
                .next()
                .filter(|digits| digits.start == first.start);
            let name = Some(first)
                .filter(|name| {
                    name.position().is_some() || name.text.ends_with('.') && name.number().is_some()
                })
                .or(glued)?;
            cells = shapes::index(row)
                .filter(|_| name.end() == first.end())
                .map_or_else(|| row.starting_at(name.end()), |(_, rest)| rest);
            let mut after = cells.tokens().skip_while(|token| token.kind == Kind::Quote);
            let gap = after
                .next()
                .filter(|gap| matches!(gap.kind, Kind::Separator | Kind::Sign));
            (label, cells) = (
                name.number().or(name.position()),
                gap.map_or(cells.clone(), |gap| cells.starting_at(gap.end())),
            );
        }
        if self.right {
            let last = cells.items().last()?;
            let name = last
                .digit_runs()
                .last()
                .filter(|digits| digits.end() == last.end())?;
            label =
                Some(label.unwrap_or(name.number()?)).filter(|&left| name.number() == Some(left));
            let before = cells.ending_at(name.start);
            let gap = before
                .tokens()
                .filter(|token| token.kind != Kind::Quote)
                .last();
            let gap = gap.filter(|gap: &Token| gap.kind == Kind::Separator);
            cells = gap.map_or(before.clone(), |gap| before.ending_at(gap.start));
        }
        Some((label?, cells))
    }
}
