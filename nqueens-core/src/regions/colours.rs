//! A colour for each region, with the most alike kept apart.

use super::geometry::beside;
use super::puzzle::RegionPuzzle;
use crate::limits::MAX_REGION_SIZE;

/// Light enough for a dark queen to show. The earlier a colour, the more it differs from those
/// before it.
const PALETTE: [u32; MAX_REGION_SIZE] = [
    0xff8a7a, 0x8fbcff, 0xffe866, 0x9bdc8c, 0xc3a0ec, 0xffb866, 0xe9e9ec, 0x7fe3dc, 0xffb3d9,
    0xb8a58c, 0xd3f58a, 0x5fb8a5, 0xe87fc0, 0xa3adb8, 0xc2b84f, 0x55c3f0, 0xffdcc0, 0x9494f5,
    0xc9f7da, 0xd98f5c, 0xdcd2ff, 0x6fbf5f, 0xcf96a3, 0xbfe6ff, 0xfff8c4, 0x9fb583,
];

/// Even the smallest board chooses among this many colours.
const LEAST_CHOICE: usize = 9;

impl RegionPuzzle {
    /// A light colour for each region, as red, green and blue. No two are the same, and
    /// neighbouring regions get ones that clearly differ.
    pub fn colours(&self) -> Vec<[u8; 3]> {
        let mut borders = Vec::new();
        for square in self.all_squares() {
            let pairs = beside(square, self.size())
                .filter_map(|next| self.region(square).zip(self.region(next)));
            borders.extend(pairs.filter(|(first, second)| first < second));
        }
        borders.sort_unstable();
        borders.dedup();
        let clash = |colours: &[[u8; 3]]| -> u64 {
            let pairs = borders.iter();
            (pairs.map(|&(first, second)| likeness(colours[first], colours[second]))).sum()
        };

        // Swap two colours for as long as that helps. Those past the last region are spare.
        let choice = &PALETTE[..self.size().max(LEAST_CHOICE)];
        let channels = |rgb: &u32| [16, 8, 0].map(|shift| (rgb >> shift) as u8);
        let mut colours: Vec<[u8; 3]> = choice.iter().map(channels).collect();
        let (mut least, mut before) = (clash(&colours), u64::MAX);
        while least < before {
            before = least;
            for first in 0..self.size() {
                for second in first + 1..colours.len() {
                    colours.swap(first, second);
                    match clash(&colours) {
                        lower if lower < least => least = lower,
                        _ => colours.swap(first, second),
                    }
                }
            }
        }
        colours.truncate(self.size());
        colours
    }
}

/// Rises so steeply as two colours near each other that the worst border decides a sum.
fn likeness(first: [u8; 3], second: [u8; 3]) -> u64 {
    let apart = |channel: usize| u64::from(first[channel].abs_diff(second[channel])).pow(2);
    // The eye is keenest on green, and on red among light colours.
    let squared_distance = 3 * apart(0) + 4 * apart(1) + 2 * apart(2);
    (1 << 56) / (squared_distance / 16 + 1).pow(3)
}
