//! The bands that halves are made of, in the form in which they are quickest to combine.

use super::Halt;
use super::bands::{Band, Bands, MAX_BANDS, PerSet};
use super::prefetch::prefetch;
use super::shares::{MAX_SHARES, Shares};
use crate::count::columns::{binomial, bits_of};

/// The most rows in the outer band, at a half's edge.
const OUTER_ROWS: u32 = 5;
/// The most rows in the middle band, next to the outer one.
pub(super) const MIDDLE_ROWS: u32 = 4;
/// The values that the marks of a middle band can take.
pub(super) const MIDDLE_MARKS: usize = 1 << MIDDLE_ROWS;
const OUTER_MARKS: usize = 1 << OUTER_ROWS;

/// The tables for the column sets within one `universe` of columns.
pub(super) struct Tables {
    size: u32,
    universe: u32,
    outer_rows: u32,
    /// The words of the groups: see [`OuterGroup`].
    outer: PerSet<u64>,
    /// By the number of rows in the band.
    middles: Vec<PerSet<MiddleBand>>,
}

/// Up to 64 outer bands on the same columns, in the order of their marks.
///
/// Its words are a bitset of bands for each gate, a byte for each value of the marks, and each
/// band's crossings. The views run on past them, so that an index needs no bounds check.
#[derive(Clone, Copy)]
pub(super) struct OuterGroup<'a> {
    users: &'a [u64; 256],
    /// How many bands have marks up to each value.
    marked_up_to: &'a [u64; MARK_WORDS],
    /// Each band's diagonals into the other half, and then anything.
    pub(super) crossings: &'a [u64; 65],
}

const MARK_WORDS: usize = OUTER_MARKS / 8;
/// How far a group's views may run. The table ends in this much padding.
const VIEW: usize = 512;
/// Gates start at 2. Slot 0 stays empty, to stand for no gate, and this one has every band.
const ALL: u8 = 1;

/// One way to fill the middle band.
pub(super) struct MiddleBand {
    /// Its gates into the outer band, padded with 0.
    pub(super) outward: [u8; 2 * MIDDLE_ROWS as usize],
    /// The set of its gates into the rows further in.
    pub(super) inward: u64,
    pub(super) crossings: u64,
    /// Its innermost column times [`MIDDLE_MARKS`], plus its marks.
    pub(super) key: u16,
}

impl<'a> OuterGroup<'a> {
    #[inline(always)]
    fn new(words: &'a [u64], gates: u8) -> Option<Self> {
        let (words, gates) = (words.first_chunk::<VIEW>()?, usize::from(gates));
        Some(Self {
            users: words.first_chunk()?,
            marked_up_to: words[gates..].first_chunk()?,
            crossings: words[gates + MARK_WORDS..].first_chunk()?,
        })
    }

    #[inline(always)]
    pub(super) fn all(self) -> u64 {
        self.users(ALL)
    }

    /// The bands that use a gate into the middle band.
    #[inline(always)]
    pub(super) fn users(self, gate: u8) -> u64 {
        self.users[usize::from(gate)]
    }

    /// The bands with lower marks, and those with marks that are no higher.
    #[inline(always)]
    pub(super) fn split_at(self, marks: u32) -> [u64; 2] {
        let up_to = |marks: usize| {
            let count = self.marked_up_to[marks / 8 % MARK_WORDS] >> (marks % 8 * 8) & 127;
            if count < 64 {
                (1 << count) - 1
            } else {
                u64::MAX
            }
        };
        [
            (marks as usize).checked_sub(1).map_or(0, up_to),
            up_to(marks as usize),
        ]
    }
}

impl Tables {
    pub(super) fn new(size: u32, universe: u32) -> Self {
        // The innermost queen decides a half's rule, so it stays out of the outer band.
        let outer_rows = (size / 2).saturating_sub(1).min(OUTER_ROWS);
        let outer = outer_table(size, universe, outer_rows);
        let middle_rows = MIDDLE_ROWS.min(size.div_ceil(2) - outer_rows);
        let mut bands = Bands::empty(size, universe, outer_rows);
        let mut middles = Vec::new();
        for rows in 0..=middle_rows {
            if rows > 0 {
                bands = bands.higher();
            }
            middles.push(
                bands
                    .lists
                    .map(|band| MiddleBand::new(band, size, outer_rows, rows)),
            );
        }
        Self {
            size,
            universe,
            outer_rows,
            outer,
            middles,
        }
    }

    /// The most memory that tables over this many columns take, while they are built too.
    pub(super) fn bytes(size: u32, columns: u32) -> u64 {
        let outer = binomial(columns, OUTER_ROWS) * (8 * outer_words_per_set(size) as u64 + 4);
        let middle = 24 * (size_of::<MiddleBand>() + size_of::<Band>()) as u64 + 8;
        outer
            + middle
                * (0..=MIDDLE_ROWS)
                    .map(|rows| binomial(columns, rows))
                    .sum::<u64>()
    }

    pub(super) fn size(&self) -> u32 {
        self.size
    }

    pub(super) fn outer_rows(&self) -> u32 {
        self.outer_rows
    }

    /// Calls `visit` for each way to share `columns` between the two bands, with the middle bands
    /// and each group of outer ones.
    #[inline(always)]
    pub(super) fn for_each_share(
        &self,
        columns: u32,
        mut visit: impl FnMut(OuterGroup, &[MiddleBand]) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        // A share's entries are asked for this many shares early.
        const AHEAD: usize = 2;
        let middle_rows = columns.count_ones() - self.outer_rows;
        let middles = &self.middles[middle_rows as usize];
        let shares = Shares::new(self.universe, columns);
        let ranks = shares.ranks(self.outer_rows, middle_rows);
        let mut spans = [[0; 4]; MAX_SHARES + AHEAD];
        let spans = &mut spans[..ranks.len() + AHEAD];
        for (spans, (&outer, &middle)) in spans.iter_mut().zip(ranks) {
            let (outer, middle) = (
                self.outer.span(outer as usize),
                middles.span(middle as usize),
            );
            *spans = [outer.start, outer.end, middle.start, middle.end].map(|at| at as u32);
        }

        let gates = 2 * self.size as u8;
        for window in spans.windows(AHEAD + 1) {
            let [next_outer, _, next_middle, _] = window[AHEAD].map(|at| at as usize);
            prefetch(&self.outer.items, next_outer, 12);
            if middle_rows == MIDDLE_ROWS {
                prefetch(&middles.items, next_middle, 8);
            } else {
                prefetch(&middles.items, next_middle, 2);
            }
            let [mut start, end, first, last] = window[0].map(|at| at as usize);
            while start < end
                && let Some(group) = OuterGroup::new(&self.outer.items[start..], gates)
            {
                visit(group, &middles.items[first..last])?;
                start += usize::from(gates) + MARK_WORDS + 64;
            }
        }
        Ok(())
    }
}

impl MiddleBand {
    /// The column of the queen in its innermost row.
    #[inline(always)]
    pub(super) fn innermost(&self) -> u32 {
        u32::from(self.key) / MIDDLE_MARKS as u32
    }

    fn new(band: &Band, size: u32, first_row: u32, rows: u32) -> Self {
        let mut gates = bits_of(band.diagonals.gates(size, first_row));
        Self {
            outward: std::array::from_fn(|_| gates.next().unwrap_or(0) as u8),
            inward: band.diagonals.gates(size, first_row + rows),
            crossings: band.diagonals.crossings(size),
            key: u16::from(band.innermost) * MIDDLE_MARKS as u16 + u16::from(band.marks),
        }
    }
}

fn outer_words_per_set(size: u32) -> usize {
    MAX_BANDS.div_ceil(64) * (2 * size as usize + MARK_WORDS) + MAX_BANDS
}

fn outer_table(size: u32, universe: u32, rows: u32) -> PerSet<u64> {
    let sets = binomial(universe.count_ones(), rows) as usize;
    let mut table = PerSet::with_capacity(sets, sets * outer_words_per_set(size) + VIEW);
    let mut sorted = [Band::default(); MAX_BANDS];
    let mut add_set = |bands: &[Band]| {
        let mut ends = marked_up_to(bands);
        for band in bands {
            let end = &mut ends[usize::from(band.marks) % OUTER_MARKS];
            *end -= 1;
            sorted[usize::from(*end)] = *band;
        }
        for group in sorted[..bands.len()].chunks(64) {
            add_group(&mut table.items, group, size, rows);
        }
        table.end_set();
    };
    let empty = Bands::empty(size, universe, 0);
    match rows {
        0 => add_set(&empty.lists.items),
        _ => (1..rows)
            .fold(empty, |bands, _| bands.higher())
            .for_each_higher(add_set),
    }
    table.items.extend([0; VIEW]);
    table
}

fn marked_up_to(bands: &[Band]) -> [u8; OUTER_MARKS] {
    let mut counts = [0; OUTER_MARKS];
    for band in bands {
        counts[usize::from(band.marks) % OUTER_MARKS] += 1;
    }
    let mut sum = 0;
    counts.map(|count| {
        sum += count;
        sum
    })
}

fn add_group(words: &mut Vec<u64>, bands: &[Band], size: u32, rows: u32) {
    let mut matrix = [0; 64];
    for (gates, band) in matrix.iter_mut().zip(bands) {
        *gates = band.diagonals.gates(size, rows) | 1 << ALL;
    }
    transpose(&mut matrix);
    words.extend(&matrix[..2 * size as usize]);
    words.extend(
        marked_up_to(bands)
            .as_chunks()
            .0
            .iter()
            .map(|&counts| u64::from_le_bytes(counts)),
    );
    words.extend(bands.iter().map(|band| band.diagonals.crossings(size)));
}

/// Swaps the off-diagonal quarters of ever smaller squares of the bit matrix.
fn transpose(matrix: &mut [u64; 64]) {
    fn swap_quarters<const WIDTH: usize>(matrix: &mut [u64; 64]) {
        let low = u64::MAX / ((1 << WIDTH) + 1);
        for square in matrix.chunks_exact_mut(2 * WIDTH) {
            let (upper, lower) = square.split_at_mut(WIDTH);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> WIDTH ^ *lower) & low;
                *upper ^= differing << WIDTH;
                *lower ^= differing;
            }
        }
    }
    swap_quarters::<32>(matrix);
    swap_quarters::<16>(matrix);
    swap_quarters::<8>(matrix);
    swap_quarters::<4>(matrix);
    swap_quarters::<2>(matrix);
    swap_quarters::<1>(matrix);
}
