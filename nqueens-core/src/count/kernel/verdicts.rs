//! A half's [`Rule`](crate::count::pieces::Rule), applied as early as its rows allow.
//!
//! Marks compare from the innermost row outwards. So the stem may settle the rule, or else the
//! middle band, and only where both are level with the limit does the outer band matter.

use std::cmp::Ordering;

use super::tables::{MIDDLE_MARKS, MiddleBand, OuterGroup};
use crate::count::columns::{all_columns, columns_of};
use crate::count::pieces::{Cut, Half};

/// What the rule says once the middle band is known, in two bits.
pub(super) const DROPPED: u8 = 0;
pub(super) const COUNTED: u8 = 1;
pub(super) const UP_TO_OUTER_BAND: u8 = 2;

/// The keys that a middle band can have. As many entries again, all [`COUNTED`], follow them.
const KEYS: usize = 32 * MIDDLE_MARKS;

pub(super) struct Verdicts {
    outer_rows: u32,
    /// By the innermost queen's column.
    cuts: [Cut; 32],
    /// By a middle band's key, under no stem or one that is level with its limit.
    by_key: [u8; 2 * KEYS],
}

/// The part of the verdicts that holds under one stem.
#[derive(Clone, Copy)]
pub(super) struct StemVerdicts<'a> {
    by_key: &'a [u8; 2 * KEYS],
    base: usize,
    key_bits: usize,
}

impl Verdicts {
    /// `band_rows` is the outer and the middle band's rows together.
    pub(super) fn new(size: u32, half: &Half, outer_rows: u32, band_rows: u32) -> Self {
        let has_stem = band_rows < half.columns.count_ones();
        let middle_part = |marks: u32| (marks & all_columns(band_rows)) >> outer_rows;
        let mut verdicts = Self {
            outer_rows,
            cuts: [Cut::default(); 32],
            by_key: [COUNTED; _],
        };
        for col in columns_of(half.columns) {
            let cut = half.rule.cut(size, col);
            verdicts.cuts[col as usize] = cut;
            let limit = if has_stem {
                middle_part(cut.limit)
            } else {
                cut.limit >> outer_rows
            };
            // In bytes and without branches, so that a row is a few vector instructions.
            let (flip, limit) = (middle_part(cut.flip) as u8, limit.min(u8::MAX.into()) as u8);
            let row: [u8; MIDDLE_MARKS] = std::array::from_fn(|marks| {
                let marks = marks as u8 ^ flip;
                u8::from(marks < limit) * COUNTED + u8::from(marks == limit) * UP_TO_OUTER_BAND
            });
            verdicts.by_key[col as usize * MIDDLE_MARKS..][..MIDDLE_MARKS].copy_from_slice(&row);
        }
        verdicts
    }

    /// How the marks of a stem with `rows_left` rows outside it compare with the limit so far.
    #[inline(always)]
    pub(super) fn standing(&self, innermost: u32, marks: u32, rows_left: u32) -> Ordering {
        let cut = self.cuts[innermost as usize];
        ((marks ^ cut.flip) >> rows_left).cmp(&(cut.limit >> rows_left))
    }

    /// For a stem that is not above its limit. One of no rows has no `innermost` queen.
    #[inline(always)]
    pub(super) fn under(
        &self,
        innermost: Option<u32>,
        marks: u32,
        rows_left: u32,
    ) -> StemVerdicts<'_> {
        let (base, key_bits) = match innermost {
            None => (0, KEYS - 1),
            Some(col) if self.standing(col, marks, rows_left).is_lt() => (KEYS, 0),
            Some(col) => (col as usize % 32 * MIDDLE_MARKS, MIDDLE_MARKS - 1),
        };
        StemVerdicts {
            by_key: &self.by_key,
            base,
            key_bits,
        }
    }

    /// Where it is up to the outer band: those that are counted, and those that are tied.
    #[inline(always)]
    pub(super) fn on_outer_bands(&self, innermost: u32, group: OuterGroup) -> [u64; 2] {
        let cut = self.cuts[innermost as usize % 32];
        let [below, up_to] = group.split_at((cut.limit ^ cut.flip) & all_columns(self.outer_rows));
        [if cut.flip == 0 { below } else { !up_to }, up_to ^ below]
    }
}

impl StemVerdicts<'_> {
    #[inline(always)]
    pub(super) fn on(self, middle: &MiddleBand) -> u8 {
        self.by_key[self.base | usize::from(middle.key) & self.key_bits]
    }
}
