//! Diagonals as bits. Rows are numbered from a half's own edge towards the midline.

/// A queen, as one half sees it. The other half's queens are in rows past the midline.
#[derive(Clone, Copy, Debug)]
pub(super) struct Queen {
    pub(super) row: u32,
    pub(super) col: u32,
}

impl Queen {
    /// The columns at which its two diagonals, rightward and leftward, meet `row`.
    #[inline(always)]
    fn columns_in(self, row: u32) -> [u32; 2] {
        let distance = row.wrapping_sub(self.row);
        [
            self.col.wrapping_add(distance),
            self.col.wrapping_sub(distance),
        ]
    }

    /// Its diagonals among all of the board's.
    #[inline(always)]
    pub(super) fn diagonals(self) -> u128 {
        1 << (self.row + self.col) | 1 << (64 + 31 + self.row - self.col)
    }

    /// Numbers its diagonals by where they cross the line above `row`: from 2 to 63, or 0 for one
    /// that leaves the board first. Queens on opposite sides attack only through equal numbers.
    #[inline(always)]
    pub(super) fn gates(self, size: u32, row: u32) -> [u8; 2] {
        let [right, left] = self.columns_in(row);
        let gate = |gap: u32, way: u32| {
            if gap < size - 1 {
                (2 * gap + 2 + way) as u8
            } else {
                0
            }
        };
        [gate(right.wrapping_sub(1), 0), gate(left, 1)]
    }

    /// Its [`gates`](Self::gates) as a set.
    #[inline(always)]
    pub(super) fn gate_set(self, size: u32, row: u32) -> u64 {
        let [right, left] = self.gates(size, row);
        (1 << right | 1 << left) & !1
    }

    /// Its diagonals that reach the other half: the rightward in the low word, the leftward in
    /// the high one. Seen from the other half, the two words are swapped.
    #[inline(always)]
    pub(super) fn crossings(self, size: u32) -> u64 {
        let [right, left] = self.columns_in(size / 2);
        // An odd board's halves meet on a row, and an even board's between two.
        let between = 1 - size % 2;
        let bit = |place: u32| {
            if place < size - between {
                1u64 << place
            } else {
                0
            }
        };
        bit(right.wrapping_sub(between)) | bit(left) << 32
    }
}
