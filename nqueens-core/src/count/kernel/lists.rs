//! Lists of halves, and the stack of spare room that new lists are cut from.

use super::Halt;
use super::backend::Backend;
use super::narrow::Narrowing;
use super::sieve::{self, Mask, SLACK};

/// Halves as masks of their diagonals into the other half.
#[derive(Clone, Copy)]
pub(super) struct Halves<'a, M> {
    pub(super) whole: &'a [M],
    /// Those on the edge of their rule, which are worth half.
    pub(super) tied: &'a [M],
}

/// Takes the first `len` of `room`.
#[inline(always)]
pub(super) fn take<'a, M>(room: &mut &'a mut [M], len: usize) -> Result<&'a mut [M], Halt> {
    room.split_off_mut(..len).ok_or(Halt::Full)
}

impl<'h, M: Mask> Halves<'h, M> {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.whole.len() + self.tied.len()
    }

    /// The longer of the two lists, to stand for both.
    #[inline(always)]
    pub(super) fn most(self) -> &'h [M] {
        if self.whole.len() >= self.tied.len() {
            self.whole
        } else {
            self.tied
        }
    }

    #[inline(always)]
    pub(super) fn union(self) -> M {
        sieve::union(self.whole) | sieve::union(self.tied)
    }

    /// Copies the halves that do not use the diagonal into `room`.
    pub(super) fn without<'a, B: Backend>(
        self,
        backend: B,
        bit: M,
        room: &mut &'a mut [M],
    ) -> Result<Halves<'a, M>, Halt> {
        let out = room.get_mut(..self.len() + SLACK).ok_or(Halt::Full)?;
        let mut lens = [0; 2];
        backend.enable(
            #[inline(always)]
            || {
                let mut start = 0;
                for (list, len) in [self.whole, self.tied].into_iter().zip(&mut lens) {
                    *len = sieve::partition::<B, M, false>(
                        backend,
                        list,
                        bit,
                        &mut out[start..],
                        &mut [],
                    );
                    start = *len;
                }
            },
        );
        Ok(Halves {
            whole: take(room, lens[0])?,
            tied: take(room, lens[1])?,
        })
    }

    /// Copies the halves that do not use the diagonal into `room`, and the others into `far_room`.
    pub(super) fn split<'a, 'b, B: Backend>(
        self,
        backend: B,
        bit: M,
        room: &mut &'a mut [M],
        far_room: &mut &'b mut [M],
    ) -> Result<(Halves<'a, M>, Halves<'b, M>), Halt> {
        let without = room.get_mut(..self.len() + SLACK).ok_or(Halt::Full)?;
        let with = far_room.get_mut(..self.len() + SLACK).ok_or(Halt::Full)?;
        let mut lens = [0; 2];
        backend.enable(
            #[inline(always)]
            || {
                let mut starts = (0, 0);
                for (list, len) in [self.whole, self.tied].into_iter().zip(&mut lens) {
                    *len = sieve::partition::<B, M, true>(
                        backend,
                        list,
                        bit,
                        &mut without[starts.0..],
                        &mut with[starts.1..],
                    );
                    starts = (*len, list.len() - *len);
                }
            },
        );
        Ok((
            Halves {
                whole: take(room, lens[0])?,
                tied: take(room, lens[1])?,
            },
            Halves {
                whole: take(far_room, self.whole.len() - lens[0])?,
                tied: take(far_room, self.tied.len() - lens[1])?,
            },
        ))
    }
}

impl Halves<'_, u64> {
    pub(super) fn narrowed<'a, B: Backend>(
        self,
        backend: B,
        narrowing: &Narrowing,
        room: &mut &'a mut [u32],
    ) -> Result<Halves<'a, u32>, Halt> {
        let out = room.get_mut(..self.len() + SLACK).ok_or(Halt::Full)?;
        backend.enable(
            #[inline(always)]
            || {
                for (list, start) in [(self.whole, 0), (self.tied, self.whole.len())] {
                    narrowing.apply(backend, list, &mut out[start..]);
                }
            },
        );
        Ok(Halves {
            whole: take(room, self.whole.len())?,
            tied: take(room, self.tied.len())?,
        })
    }
}
