//! Lists every way to fill one half of a piece, each as its diagonals into the other half.
//!
//! ```text
//! for each stem: the rows nearest the midline, by backtracking
//!     for each way to share the remaining columns between the outer and the middle band
//!         for each middle band that fits the stem
//!             fits = the outer bands that use none of their diagonals     (a few ORs of bitsets)
//!             for each of those: emit stem | middle | outer
//! ```

use std::hint::select_unpredictable;

use fearless_simd::{SimdBase, u64x2};

use super::Halt;
use super::backend::Backend;
use super::geometry::Diagonals;
use super::tables::{MIDDLE_ROWS, MiddleBand, OuterGroup, Tables};
use super::verdicts::{COUNTED, DROPPED, UP_TO_OUTER_BAND, Verdicts};
use crate::Control;
use crate::count::columns::{bits_of, columns_of};
use crate::count::pieces::{Half, marked_columns};

/// Halves written at a time: a few more than a middle band usually has, which is fewer under a stem.
const BURST: usize = 8;
const STEM_BURST: usize = 6;
/// A power of two past what one group can add: 64 outer bands for each of 24 middle ones.
const GROUP_OUTPUT: usize = 2048;
/// How much longer than its halves the list of whole ones must be.
pub(super) const SLACK: usize = GROUP_OUTPUT + BURST;

/// The rows between the midline and the middle band.
#[derive(Clone, Copy, Default)]
struct Stem {
    unused: u32,
    own: Diagonals,
    /// With those of the other half's fixed queens.
    taken: Diagonals,
    marks: u32,
    innermost: Option<u32>,
}

/// What stays the same while one half is listed.
struct Builder<'a, B> {
    backend: B,
    size: u32,
    tables: &'a Tables,
    /// The outer and the middle band's rows together.
    band_rows: u32,
    verdicts: Verdicts,
    control: &'a Control,
}

/// The lists of whole and of tied halves, and how much of each is filled.
struct Output<'a> {
    lists: [&'a mut [u64]; 2],
    lens: [usize; 2],
}

/// Writes the whole and the tied halves into `lists`, and returns the parts that they fill.
pub(super) fn build<'a, B: Backend>(
    backend: B,
    tables: &Tables,
    [half, other]: [&Half; 2],
    lists: [&'a mut [u64]; 2],
    control: &Control,
) -> Result<[&'a mut [u64]; 2], Halt> {
    let (size, outer_rows) = (tables.size(), tables.outer_rows());
    let band_rows = half.unused().count_ones().min(outer_rows + MIDDLE_ROWS);
    let verdicts = Verdicts::new(size, half, outer_rows, band_rows);
    let builder = Builder {
        backend,
        size,
        tables,
        band_rows,
        verdicts,
        control,
    };
    let mut out = Output {
        lists,
        lens: [0; 2],
    };
    if let Some(stem) = builder.fixed_stem(half, other) {
        builder.grow(&stem, &mut out)?;
    }
    let [whole, tied] = out.lists;
    Ok([&mut whole[..out.lens[0]], &mut tied[..out.lens[1]]])
}

impl<B: Backend> Builder<'_, B> {
    /// The fixed queens of both halves, if they can stand.
    fn fixed_stem(&self, half: &Half, other: &Half) -> Option<Stem> {
        let mut stem = Stem {
            unused: half.columns,
            ..Stem::default()
        };
        for (row, &col) in (half.columns.count_ones()..).zip(&other.fixed) {
            stem.taken = stem.taken | Diagonals::of(row, col);
        }
        half.fixed
            .iter()
            .try_fold(stem, |stem, &col| self.extended(&stem, col))
    }

    /// The stem with a queen in its next row, unless she is attacked or breaks the rule.
    fn extended(&self, stem: &Stem, col: u32) -> Option<Stem> {
        let row = stem.unused.count_ones() - 1;
        let queen = Diagonals::of(row, col);
        let marks = stem.marks | (marked_columns(self.size) >> col & 1) << row;
        let innermost = stem.innermost.unwrap_or(col);
        let can_stand =
            !stem.taken.meet(queen) && self.verdicts.standing(innermost, marks, row).is_le();
        can_stand.then_some(Stem {
            unused: stem.unused ^ 1 << col,
            own: stem.own | queen,
            taken: stem.taken | queen,
            marks,
            innermost: Some(innermost),
        })
    }

    fn grow(&self, stem: &Stem, out: &mut Output) -> Result<(), Halt> {
        if stem.unused.count_ones() == self.band_rows {
            return self.backend.enable(
                #[inline(always)]
                || {
                    // Up to size 18 there is no stem, and a copy that knows it is much shorter.
                    if stem.taken == Diagonals::default() {
                        self.add_bands::<false>(
                            &Stem {
                                unused: stem.unused,
                                ..Stem::default()
                            },
                            out,
                        )
                    } else {
                        self.add_bands::<true>(stem, out)
                    }
                },
            );
        }
        self.control.check()?;
        let mut longer = columns_of(stem.unused).filter_map(|col| self.extended(stem, col));
        longer.try_for_each(|stem| self.grow(&stem, out))
    }

    /// Emits the halves that grow from a whole stem.
    #[inline(always)]
    fn add_bands<const HAS_QUEENS: bool>(&self, stem: &Stem, out: &mut Output) -> Result<(), Halt> {
        let verdicts = self
            .verdicts
            .under(stem.innermost, stem.marks, self.band_rows);
        let gates = |row: u32| {
            if HAS_QUEENS {
                stem.taken.gates(self.size, row)
            } else {
                0
            }
        };
        let (into_middle, into_outer) = (gates(self.band_rows), gates(self.tables.outer_rows()));
        let stem_crossings = stem.own.crossings(self.size);
        let [whole, tied] = &mut out.lists;
        let [mut whole_len, mut tied_len] = out.lens;

        self.tables.for_each_share(
            stem.unused,
            #[inline(always)]
            |group, middles| {
                // Two bits for each middle band, gathered first so that no branch depends on one.
                let all_verdicts = middles.iter().rev().fold(0, |all, middle| {
                    let fits_stem = middle.inward & into_middle == 0;
                    all * 4
                        + u64::from(select_unpredictable(
                            fits_stem,
                            verdicts.on(middle),
                            DROPPED,
                        ))
                });
                let middles_with = |verdict: u8| {
                    let chosen = all_verdicts & (0x5555_5555_5555_5555 * u64::from(verdict));
                    bits_of(chosen).map(|bit| &middles[bit as usize / 2])
                };
                let open = bits_of(into_outer)
                    .fold(group.all(), |open, gate| open & !group.users(gate as u8));
                let fitting = |middle: &MiddleBand| {
                    open & !middle
                        .outward
                        .iter()
                        .fold(0, |clashes, &gate| clashes | group.users(gate))
                };

                let list = whole[whole_len..].first_chunk_mut().ok_or(Halt::Full)?;
                let mut added = 0;
                for middle in middles_with(COUNTED) {
                    let inner = stem_crossings | middle.crossings;
                    added = self.emit::<HAS_QUEENS>(list, added, inner, group, fitting(middle));
                }
                for middle in middles_with(UP_TO_OUTER_BAND) {
                    let innermost = stem.innermost.unwrap_or(middle.innermost());
                    let [counted, level] = self.verdicts.on_outer_bands(innermost, group);
                    let (inner, fits) = (stem_crossings | middle.crossings, fitting(middle));
                    added = self.emit::<HAS_QUEENS>(list, added, inner, group, fits & counted);
                    for band in bits_of(fits & level) {
                        *tied.get_mut(tied_len).ok_or(Halt::Full)? =
                            inner | group.crossings[band as usize];
                        tied_len += 1;
                    }
                }
                whole_len += added;
                Ok(())
            },
        )?;
        out.lens = [whole_len, tied_len];
        Ok(())
    }

    /// Appends `inner` with each of the outer `bands`, and returns the new length. It writes whole
    /// bursts, whose surplus is overwritten next: a loop of the exact length would be mispredicted
    /// nearly every time.
    #[inline(always)]
    fn emit<const HAS_QUEENS: bool>(
        &self,
        list: &mut [u64; SLACK],
        len: usize,
        inner: u64,
        group: OuterGroup,
        mut bands: u64,
    ) -> usize {
        let burst = if HAS_QUEENS { STEM_BURST } else { BURST };
        let new_len = len + bands.count_ones() as usize;
        let mut start = len;
        loop {
            for slots in list[start % GROUP_OUTPUT..][..burst].as_chunks_mut::<2>().0 {
                let mut outer = [0; 2];
                for crossings in &mut outer {
                    *crossings = group.crossings[bands.trailing_zeros() as usize];
                    bands &= bands.wrapping_sub(1);
                }
                (u64x2::load_array(self.backend.token(), outer) | inner).store_array(slots);
            }
            if bands == 0 {
                return new_len;
            }
            start += burst;
        }
    }
}
