//! How `colours-3` cuts a split into boxes of orbits. Stored counts depend on all of this.

use super::split::Split;
use crate::count::colours::board::Axis::{self, EvenColumns, EvenRows, OddColumns, OddRows};
use crate::count::colours::tile::{Axes, Tile};

/// Boxes that hold every orbit with a weight, and have at most `shape` necklaces on each axis.
///
/// 1. The even rows take only the necklaces that [lead](Split::leads).
/// 2. An orbit's columns must not rank below their mirror image. So the columns come in two sorts:
///    first those in which neither necklace ranks below its mirror image, and then those in which
///    the even one ranks above and the odd one below.
/// 3. For each sort, cut the even rows into tiles, from the highest rank down. On the other axes a
///    tile takes the ranks up to its own highest, or on the odd lines of an odd board all ranks.
pub(in crate::count::colours) fn tiles(split: &Split, shape: [usize; 4]) -> [(Axes, Vec<Tile>); 2] {
    let ranks = |axis: Axis, keeps: &dyn Fn(usize, usize) -> bool| {
        let all = split.on(axis).iter().enumerate();
        let kept = all.filter(|(rank, necklace)| keeps(*rank, necklace.mirror));
        Vec::from_iter(kept.map(|(rank, _)| rank as u16))
    };
    let columns = [
        [EvenColumns, OddColumns].map(|axis| ranks(axis, &|rank, mirror| rank >= mirror)),
        [
            ranks(EvenColumns, &|rank, mirror| rank > mirror),
            ranks(OddColumns, &|rank, mirror| rank < mirror),
        ],
    ];
    columns.map(|[even, odd]| {
        let leaders = ranks(EvenRows, &|rank, _| split.leads(rank));
        let axes = [leaders, ranks(OddRows, &|_, _| true), even, odd];
        let tile = |end: usize| {
            let spans = Axis::ALL.map(|axis| match (axis, &axes[axis as usize]) {
                (EvenRows, _) => end.saturating_sub(shape[0])..end,
                (OddRows | OddColumns, ranks) if split.board.size % 2 == 1 => 0..ranks.len(),
                (_, ranks) => 0..ranks.partition_point(|&rank| rank <= axes[0][end - 1]),
            });
            let cuts = std::array::from_fn(|axis| spans[axis].len().div_ceil(shape[axis]));
            Tile { spans, cuts }
        };
        let tiles = (1..=axes[0].len()).rev().step_by(shape[0]).map(tile);
        let tiles = tiles.collect();
        (axes, tiles)
    })
}
