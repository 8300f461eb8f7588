//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! ```text
//! join(X, Y):
//!     if both are short: count them in blocks
//!     pick a diagonal that many of X and many of Y use
//!     join(X that use it, Y that do not) + join(X that do not, Y)
//! ```
//! The pairs that both use the diagonal are never looked at, and it is dead in both parts.

use fearless_simd::SimdBase;

use super::backend::Backend;
use super::block::Block;
use super::sieve::{self, Mask};
use super::{Halt, Halves, tune};
use crate::Control;

/// Lists this long are worth a look at the [`Control`].
const LONG: usize = 1 << 14;

pub(super) struct Join<'a, B> {
    pub(super) backend: B,
    pub(super) block: &'a mut Block,
    pub(super) control: &'a Control,
    pub(super) narrow_bits: u32,
}

impl<B: Backend> Join<'_, B> {
    /// The points of the fitting pairs: 1 where either half is tied, and otherwise 2.
    pub(super) fn wide<'x>(
        &mut self,
        mut x: Halves<'x, u64>,
        mut y: Halves<'x, u64>,
        spare: &mut [u64],
        narrow_spare: &mut [u32],
    ) -> Result<u64, Halt> {
        let backend = self.backend;
        backend.enable(
            #[inline(always)]
            || {
                let mut points = 0;
                loop {
                    let live = x.union() & y.union();
                    if live.count_ones() <= self.narrow_bits {
                        let steps = sieve::narrowing_steps(live);
                        let mut room = &mut *narrow_spare;
                        let x = x.narrowed(backend, live, &steps, &mut room)?;
                        let y = y.narrowed(backend, live, &steps, &mut room)?;
                        let live = ((1u64 << live.count_ones()) - 1) as u32;
                        return Ok(points + self.narrow(x, y, live, room)?);
                    }
                    self.control.check()?;
                    if x.len() < y.len() {
                        (x, y) = (y, x);
                    }
                    let mut room = &mut *spare;
                    let bit = best_bit(backend, &x, &y, live);
                    let users = x.extract(backend, bit, &mut room)?;
                    let others = y.filter(backend, bit, &mut room)?;
                    points += self.wide(users, others, room, narrow_spare)?;
                }
            },
        )
    }

    fn narrow<'x>(
        &mut self,
        mut x: Halves<'x, u32>,
        mut y: Halves<'x, u32>,
        mut live: u32,
        spare: &mut [u32],
    ) -> Result<u64, Halt> {
        let backend = self.backend;
        let block = 32 * B::Slice::LEN;
        backend.enable(
            #[inline(always)]
            || {
                let mut points = 0;
                loop {
                    if x.len() < y.len() {
                        (x, y) = (y, x);
                    }
                    if y.len() == 0 {
                        return Ok(points);
                    }
                    if x.len() <= tune(0) || (y.len() <= block && x.len() <= tune(1)) || live == 0 {
                        return Ok(points + self.short(&x, &y, live));
                    }
                    if x.len() >= LONG {
                        self.control.check()?;
                    }
                    if y.len() > block && x.len() <= tune(2) {
                        (x, y) = (y, x);
                    }
                    let mut room = &mut *spare;
                    let bit = best_bit(backend, &x, &y, live.into());
                    live ^= bit;
                    let users = x.extract(backend, bit, &mut room)?;
                    let others = y.filter(backend, bit, &mut room)?;
                    points += self.narrow(users, others, live, room)?;
                }
            },
        )
    }

    #[inline(never)]
    fn short<'x>(&mut self, x: &Halves<'x, u32>, y: &Halves<'x, u32>, live: u32) -> u64 {
        let backend = self.backend;
        backend.enable(
            #[inline(always)]
            || {
                let live = live & x.union() & y.union();
                let cost = |sliced: &Halves<u32>, streamed: &Halves<u32>| {
                    let (full, short) = (32 * B::Slice::LEN, 32 * B::ShortSlice::LEN);
                    let len = sliced.whole.len();
                    (len.div_ceil(short) * tune(3) + len.div_ceil(full) * 10)
                        * (streamed.len() + tune(4))
                };
                let (sliced, streamed) = if cost(x, y) <= cost(y, x) {
                    (x, y)
                } else {
                    (y, x)
                };
                let streams = [&*streamed.whole, &*streamed.tied];
                let [whole, tied] = self.block.pairs(backend, sliced.whole, streams, live);
                let sliced_tied: u64 = if sliced.tied.len() > tune(5) {
                    self.block
                        .pairs(backend, sliced.tied, streams, live)
                        .iter()
                        .sum()
                } else {
                    sieve::disjoint_pairs(sliced.tied, streams[0])
                        + sieve::disjoint_pairs(sliced.tied, streams[1])
                };
                2 * whole + tied + sliced_tied
            },
        )
    }
}

/// The live diagonal that rules out the most pairs.
#[inline(never)]
fn best_bit<B: Backend, M: Mask>(backend: B, x: &Halves<M>, y: &Halves<M>, live: u64) -> M {
    backend.enable(
        #[inline(always)]
        || {
            let sample = ((x.len() + y.len()) / tune(6)).clamp(tune(7), 255);
            let (in_x, in_y) = (
                sieve::bit_shares(x.most(), sample),
                sieve::bit_shares(y.most(), sample),
            );
            let mut best = 0;
            for bit in 0..8 * M::BYTES {
                let score = (in_x[bit] * in_y[bit] * 65536.0 + 8388609.0).to_bits();
                let is_live = (live >> bit & 1) as u32;
                best = best.max((score << 6 | bit as u32) & is_live.wrapping_neg());
            }
            M::bit(best % 64)
        },
    )
}

/// Takes the first `len` of `room`.
#[inline(always)]
fn take<'a, M>(room: &mut &'a mut [M], len: usize) -> Result<&'a mut [M], Halt> {
    room.split_off_mut(..len).ok_or(Halt::Full)
}

impl<M: Mask> Halves<'_, M> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.whole.len() + self.tied.len()
    }

    #[inline(always)]
    fn most(&self) -> &[M] {
        if self.whole.len() >= self.tied.len() {
            self.whole
        } else {
            self.tied
        }
    }

    #[inline(always)]
    fn union(&self) -> M {
        sieve::union(self.whole) | sieve::union(self.tied)
    }

    /// Copies the halves that do not use the diagonal into `room`.
    #[inline(never)]
    fn filter<'a, B: Backend>(
        &self,
        backend: B,
        bit: M,
        room: &mut &'a mut [M],
    ) -> Result<Halves<'a, M>, Halt> {
        if room.len() < self.len() {
            return Err(Halt::Full);
        }
        backend.enable(
            #[inline(always)]
            || {
                let kept = sieve::filter(backend, self.whole, bit, room);
                let whole = take(room, kept)?;
                let kept = sieve::filter(backend, self.tied, bit, room);
                Ok(Halves {
                    whole,
                    tied: take(room, kept)?,
                })
            },
        )
    }

    /// Moves the halves that use the diagonal into `room`.
    #[inline(never)]
    fn extract<'a, B: Backend>(
        &mut self,
        backend: B,
        bit: M,
        room: &mut &'a mut [M],
    ) -> Result<Halves<'a, M>, Halt> {
        if room.len() < self.len() {
            return Err(Halt::Full);
        }
        backend.enable(
            #[inline(always)]
            || {
                let mut parts: [&mut [M]; 2] = [&mut [], &mut []];
                for (list, part) in [&mut self.whole, &mut self.tied]
                    .into_iter()
                    .zip(&mut parts)
                {
                    let moved = sieve::extract(backend, list, bit, room);
                    let left = list.len() - moved;
                    *list = take(list, left)?;
                    *part = take(room, moved)?;
                }
                let [whole, tied] = parts;
                Ok(Halves { whole, tied })
            },
        )
    }
}

impl Halves<'_, u64> {
    #[inline(never)]
    fn narrowed<'a, B: Backend>(
        &self,
        backend: B,
        live: u64,
        steps: &[u64; 6],
        room: &mut &'a mut [u32],
    ) -> Result<Halves<'a, u32>, Halt> {
        let (whole, tied) = (take(room, self.whole.len())?, take(room, self.tied.len())?);
        backend.enable(
            #[inline(always)]
            || {
                sieve::narrow(self.whole, live, steps, whole);
                sieve::narrow(self.tied, live, steps, tied);
            },
        );
        Ok(Halves { whole, tied })
    }
}
