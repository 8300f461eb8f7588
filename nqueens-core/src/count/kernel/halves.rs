//! Lists every way to fill one half of a piece, each as its diagonals into the other half.
//!
//! ```text
//! for each stem: the rows nearest the midline, by backtracking
//!     for each way to share the remaining columns between the outer and the middle band
//!         for each middle band that fits the stem
//!             fits = the outer bands that use none of their diagonals     (a few ORs of bitsets)
//!             for each of those: emit stem | middle | outer
//! ```

use super::backend::Backend;
use super::geometry::Queen;
use super::tables::{MIDDLE_ROWS, OuterGroup, Tables};
use super::{Halt, Halves};
use crate::Control;
use crate::count::columns::{bits_of, columns_of, subsets};
use crate::count::pieces::{Cut, Half, marked_columns};

/// Outer bands emitted in one go. Too many are written, and the surplus is overwritten next.
const BURST: usize = 4;
/// Bundles gathered before they are emitted.
const QUEUE: usize = 256;

/// The rows between the midline and the middle band, with the other half's fixed queens.
#[derive(Clone, Copy, Default)]
struct Stem {
    unused: u32,
    diagonals: u128,
    into_middle: u64,
    into_outer: u64,
    crossings: u64,
    marks: u32,
    innermost: Option<u32>,
}

/// Halves that differ only in their outer band.
#[derive(Clone, Copy)]
struct Bundle<'a> {
    outer: &'a [u64; 65],
    fits: u64,
    inner: u64,
}

struct Builder<'a, 'b> {
    size: u32,
    tables: &'a Tables,
    /// The outer and the middle band's rows together.
    band_rows: u32,
    cuts: [Cut; 32],
    queue: [Bundle<'a>; QUEUE],
    queued: usize,
    lists: [&'b mut [u64]; 2],
    lens: [usize; 2],
    control: &'a Control,
}

const WHOLE: usize = 0;
const TIED: usize = 1;

/// Writes the halves into `room`, and returns the parts of it that they fill.
pub(super) fn build<'b, B: Backend>(
    backend: B,
    tables: &Tables,
    size: u32,
    [half, other]: [&Half; 2],
    room: Halves<'b, u64>,
    control: &Control,
) -> Result<Halves<'b, u64>, Halt> {
    let free_rows = half.columns.count_ones() - half.fixed.len() as u32;
    let mut cuts = [Cut::default(); 32];
    for col in 0..size {
        cuts[col as usize] = half.rule.cut(size, col);
    }
    let mut builder = Builder {
        size,
        tables,
        band_rows: free_rows.min(tables.outer_rows() + MIDDLE_ROWS),
        cuts,
        queue: [Bundle {
            outer: &[0; 65],
            fits: 0,
            inner: 0,
        }; QUEUE],
        queued: 0,
        lists: [room.whole, room.tied],
        lens: [0; 2],
        control,
    };
    if let Some(stem) = builder.fixed_stem(half, other) {
        builder.grow(backend, stem)?;
        backend.enable(
            #[inline(always)]
            || builder.flush(),
        )?;
    }
    let Builder {
        lists: [whole, tied],
        lens,
        ..
    } = builder;
    Ok(Halves {
        whole: &mut whole[..lens[WHOLE]],
        tied: &mut tied[..lens[TIED]],
    })
}

impl<'a> Builder<'a, '_> {
    /// The fixed queens of both halves, unless they attack each other.
    fn fixed_stem(&self, half: &Half, other: &Half) -> Option<Stem> {
        let mut stem = Stem {
            unused: half.columns,
            ..Stem::default()
        };
        for (row, &col) in (half.columns.count_ones()..).zip(&other.fixed) {
            stem = self.attacked_by(stem, Queen { row, col })?;
        }
        half.fixed
            .iter()
            .try_fold(stem, |stem, &col| self.extended(stem, col))
    }

    fn attacked_by(&self, stem: Stem, queen: Queen) -> Option<Stem> {
        (stem.diagonals & queen.diagonals() == 0).then(|| Stem {
            diagonals: stem.diagonals | queen.diagonals(),
            into_middle: stem.into_middle | queen.gate_set(self.size, self.band_rows),
            into_outer: stem.into_outer | queen.gate_set(self.size, self.tables.outer_rows()),
            ..stem
        })
    }

    /// The stem with a queen in its next row, if that square is safe.
    fn extended(&self, stem: Stem, col: u32) -> Option<Stem> {
        let queen = Queen {
            row: stem.unused.count_ones() - 1,
            col,
        };
        Some(Stem {
            unused: stem.unused ^ 1 << col,
            crossings: stem.crossings | queen.crossings(self.size),
            marks: stem.marks | (marked_columns(self.size) >> col & 1) << queen.row,
            innermost: stem.innermost.or(Some(col)),
            ..self.attacked_by(stem, queen)?
        })
    }

    fn grow<B: Backend>(&mut self, backend: B, stem: Stem) -> Result<(), Halt> {
        let rows = stem.unused.count_ones();
        if let Some(col) = stem.innermost {
            let cut = self.cuts[col as usize];
            if (stem.marks ^ cut.flip) >> rows > cut.limit >> rows {
                return Ok(());
            }
        }
        if rows == self.band_rows {
            return backend.enable(
                #[inline(always)]
                || self.add_bands(&stem),
            );
        }
        self.control.check()?;
        for col in columns_of(stem.unused) {
            if let Some(longer) = self.extended(stem, col) {
                self.grow(backend, longer)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_bands(&mut self, stem: &Stem) -> Result<(), Halt> {
        let tables = self.tables;
        let outer_rows = tables.outer_rows();
        for outer_columns in subsets(stem.unused, outer_rows) {
            let middles = tables.middle(stem.unused ^ outer_columns);
            for group in tables.outer(outer_columns) {
                if self.queued + middles.len() > QUEUE {
                    self.flush()?;
                }
                let attacked = |gate: u32| group.users[gate as usize % 64];
                let open =
                    bits_of(stem.into_outer).fold(group.all, |open, gate| open & !attacked(gate));
                let mut queued = self.queued;
                for middle in middles {
                    let clashes = middle
                        .outward
                        .iter()
                        .fold(0, |all, &gate| all | attacked(gate.into()));
                    let is_open = middle.inward & stem.into_middle == 0;
                    let fits = open & !clashes & u64::from(is_open).wrapping_neg();
                    let inner = stem.crossings | middle.crossings;
                    let mut bundle = Bundle {
                        outer: &group.crossings,
                        fits,
                        inner,
                    };

                    let innermost = stem.innermost.unwrap_or(middle.innermost.into());
                    let cut = self.cuts[innermost as usize % 32];
                    let marks = ((stem.marks | middle.marks) ^ cut.flip) >> outer_rows;
                    let limit = cut.limit >> outer_rows;
                    if marks == limit {
                        bundle.fits = self.cut_outer_bands(group, bundle, cut)?;
                    }
                    self.queue[queued % QUEUE] = bundle;
                    queued += usize::from((bundle.fits != 0) & (marks <= limit));
                }
                self.queued = queued;
            }
        }
        Ok(())
    }

    /// Where the outer band decides the rule: emits the tied halves, and returns the counted ones.
    #[inline(always)]
    fn cut_outer_bands(
        &mut self,
        group: &OuterGroup,
        bundle: Bundle,
        cut: Cut,
    ) -> Result<u64, Halt> {
        let patterns = 1 << self.tables.outer_rows();
        let tie = (cut.limit ^ cut.flip) & (patterns - 1);
        for band in bits_of(bundle.fits & group.marked(tie..tie + 1)) {
            let slot = self.lists[TIED]
                .get_mut(self.lens[TIED])
                .ok_or(Halt::Full)?;
            *slot = bundle.inner | bundle.outer[band as usize];
            self.lens[TIED] += 1;
        }
        Ok(bundle.fits
            & group.marked(if cut.flip == 0 {
                0..tie
            } else {
                tie + 1..patterns
            }))
    }

    /// Emits the queued bundles a burst at a time, in rounds, so that no branch depends on a
    /// bundle's length.
    #[inline(always)]
    fn flush(&mut self) -> Result<(), Halt> {
        let mut len = self.lens[WHOLE];
        let list = &mut *self.lists[WHOLE];
        while self.queued > 0 {
            let mut unfinished = 0;
            for index in 0..self.queued {
                let mut bundle = self.queue[index % QUEUE];
                let slots = list.get_mut(len..len + BURST).ok_or(Halt::Full)?;
                len += BURST.min(bundle.fits.count_ones() as usize);
                for slot in slots {
                    *slot = bundle.inner | bundle.outer[bundle.fits.trailing_zeros() as usize];
                    bundle.fits &= bundle.fits.wrapping_sub(1);
                }
                self.queue[unfinished % QUEUE] = bundle;
                unfinished += usize::from(bundle.fits != 0);
            }
            self.queued = unfinished;
        }
        self.lens[WHOLE] = len;
        Ok(())
    }
}
