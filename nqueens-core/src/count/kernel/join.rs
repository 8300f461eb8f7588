//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! ```text
//! join(X, Y):
//!     if both are short: count them in blocks
//!     pick a diagonal that many of X and many of Y use
//!     join(X that use it, Y that do not) + join(X that do not, Y)
//! ```
//! The pairs that both use the diagonal are never looked at, and it is dead in both parts.

use super::Halt;
use super::backend::Backend;
use super::block::Block;
use super::lists::Halves;
use super::narrow::Narrowing;
use super::sieve::{self, Mask};
use crate::Control;

/// Lists up to this length are not worth splitting, and a list up to twice as long is not either
/// when the other fits one block. Measured: the optimum is flat.
const SHORT: usize = 1280;
const ONE_BLOCK: usize = 512;
/// Up to this many tied halves are quicker to test one by one than to make a block of.
const FEW: usize = 24;
/// Lists this long are worth a look at the [`Control`].
const LONG: usize = 1 << 14;

/// Two stacks of spare room. A join keeps its own lists on the first, and puts those of the part
/// that it calls on the second, where they are free again afterwards.
pub(super) type Rooms<'a, M> = [&'a mut [M]; 2];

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
        [mut room, far_room]: Rooms<'x, u64>,
        narrow_rooms: &mut Rooms<u32>,
    ) -> Result<u64, Halt> {
        let backend = self.backend;
        let mut points = 0;
        let mut live = backend.enable(
            #[inline(always)]
            || x.union() & y.union(),
        );
        while live.count_ones() > self.narrow_bits {
            self.control.check()?;
            if x.len() < y.len() {
                (x, y) = (y, x);
            }
            let bit = best_bit(backend, x, y, live);
            live ^= bit;
            let mut far_room = &mut *far_room;
            let users;
            (x, users) = x.split(backend, bit, &mut room, &mut far_room)?;
            let others = y.without(backend, bit, &mut far_room)?;
            points += self.wide(users, others, [far_room, room], narrow_rooms)?;
        }
        let narrowing = Narrowing::new(live);
        let [mut room, far_room] = narrow_rooms.each_mut().map(|room| &mut **room);
        let x = x.narrowed(backend, &narrowing, &mut room)?;
        let y = y.narrowed(backend, &narrowing, &mut room)?;
        Ok(points + self.narrow(x, y, narrowing.live, [room, far_room])?)
    }

    fn narrow<'x>(
        &mut self,
        mut x: Halves<'x, u32>,
        mut y: Halves<'x, u32>,
        mut live: u32,
        [mut room, far_room]: Rooms<'x, u32>,
    ) -> Result<u64, Halt> {
        let backend = self.backend;
        let mut points = 0;
        loop {
            if x.len() < y.len() {
                (x, y) = (y, x);
            }
            if y.len() == 0 {
                return Ok(points);
            }
            let longest = if y.len() <= ONE_BLOCK {
                2 * SHORT
            } else {
                SHORT
            };
            if x.len() <= longest || live == 0 {
                return Ok(points + self.short(x, y, live));
            }
            if x.len() >= LONG {
                self.control.check()?;
            }
            let bit = best_bit(backend, x, y, live.into());
            live ^= bit;
            let mut far_room = &mut *far_room;
            let users;
            (x, users) = x.split(backend, bit, &mut room, &mut far_room)?;
            let others = y.without(backend, bit, &mut far_room)?;
            points += self.narrow(users, others, live, [far_room, room])?;
        }
    }

    /// The points of two lists that are split no further.
    fn short(&mut self, x: Halves<u32>, y: Halves<u32>, live: u32) -> u64 {
        let backend = self.backend;
        let cost = |sliced: Halves<u32>, streamed: Halves<u32>| {
            Block::cost::<B>(sliced.whole.len(), streamed.len())
        };
        let (sliced, streamed) = if cost(x, y) <= cost(y, x) {
            (x, y)
        } else {
            (y, x)
        };
        let streams = [streamed.whole, streamed.tied];
        let [both_whole, streamed_tied] = self.block.pairs(backend, sliced.whole, streams, live);
        let sliced_tied = if sliced.tied.len() > FEW {
            self.block.pairs(backend, sliced.tied, streams, live)
        } else {
            streams.map(|stream| {
                backend.enable(
                    #[inline(always)]
                    || sieve::disjoint_pairs(backend, sliced.tied, stream),
                )
            })
        };
        2 * both_whole + streamed_tied + sliced_tied[0] + sliced_tied[1]
    }
}

/// The live diagonal that rules out the most pairs, to judge from a sample.
fn best_bit<B: Backend, M: Mask>(backend: B, x: Halves<M>, y: Halves<M>, live: u64) -> M {
    let sample = ((x.len() + y.len()) / 64).clamp(32, 255);
    backend.enable(
        #[inline(always)]
        || {
            let (in_x, in_y) = (
                sieve::bit_counts(x.most(), sample),
                sieve::bit_counts(y.most(), sample),
            );
            // The bit rides below its score, so that a plain maximum finds it.
            let mut best = 0;
            for bit in 0..8 * M::BYTES {
                let score = u32::from(in_x[bit]) * u32::from(in_y[bit]) + 1;
                let is_live = (live >> bit & 1) as u32;
                best = best.max((score << 6 | bit as u32) & is_live.wrapping_neg());
            }
            M::bit(best % 64)
        },
    )
}
