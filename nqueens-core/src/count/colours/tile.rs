//! A box of a split that is cut evenly into pieces. Stored counts depend on their order.

use std::ops::Range;

/// All that a split can take on each [`Axis`](super::board::Axis), in order.
pub(super) type Axes = [Vec<u16>; 4];

pub(super) struct Tile {
    /// What it takes of each axis.
    pub spans: [Range<usize>; 4],
    /// Into how many equal runs each span is cut.
    pub cuts: [usize; 4],
}

impl Tile {
    pub fn pieces(&self) -> u64 {
        self.cuts.iter().map(|&cuts| cuts as u64).product()
    }

    /// A piece's run of each axis. The first axis changes fastest.
    pub fn piece<'a>(&self, axes: &'a Axes, mut nth: u64) -> [&'a [u16]; 4] {
        std::array::from_fn(|axis| {
            let (span, cuts) = (&axes[axis][self.spans[axis].clone()], self.cuts[axis]);
            let run = (nth % cuts as u64) as usize;
            nth /= cuts as u64;
            &span[run * span.len() / cuts..(run + 1) * span.len() / cuts]
        })
    }
}
