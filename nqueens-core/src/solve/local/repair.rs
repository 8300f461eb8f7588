//! The moves of local search. Each has a loose queen trade columns with a partner.

use super::state::LocalSearch;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::{Square, Stopped};

/// Partners tried for a *gain*, a swap that leaves fewer queens loose, before one that leaves as
/// many will do.
const TRIES_FOR_GAIN: usize = 64;
/// Of those, at most this many are loose queens, with whom a gain is much more likely.
const LOOSE_TRIES: usize = 32;

/// The work without a new low after which a move is forced. Where few squares are open a gain
/// takes many swaps, and forcing sooner would set queens loose faster than they settle.
fn work_before_forcing(slots: usize) -> u64 {
    let slots = slots as u64;
    (slots * slots).min(1_000_000).max(4 * slots)
}

/// The line of a loose queen on which a move means to settle a queen.
#[derive(Clone, Copy)]
enum Line {
    Row,
    Column,
}

impl Line {
    /// The slot whose queen ends up on this line of `slot` after a swap, then the other one.
    fn roles(self, slot: usize, partner: usize) -> [usize; 2] {
        match self {
            Self::Row => [slot, partner],
            Self::Column => [partner, slot],
        }
    }
}

impl LocalSearch {
    /// Makes a move for a loose queen. If it is a swap, returns where its two queens stood.
    pub(super) fn repair(
        &mut self,
        slot: usize,
        meter: &mut Meter,
    ) -> Result<Option<[Square; 2]>, Halt> {
        let line = [Line::Row, Line::Column][self.random.below(2)];
        let is_stuck = meter.work() - self.stuck_since > work_before_forcing(self.columns.len());
        if !is_stuck && let Some(partner) = self.find_partner(slot, line, meter)? {
            return Ok(Some(self.swap(line.roles(slot, partner))));
        }
        let swap = self.force(slot, line, meter)?;
        self.stuck_since = meter.work();
        Ok(swap)
    }

    /// Every slot, from a random one on.
    fn all_slots(&mut self) -> impl Iterator<Item = usize> + use<> {
        let first = self.random.below(self.columns.len());
        (first..self.columns.len()).chain(0..first)
    }

    /// A partner with whom a swap leaves fewer queens loose, or failing that, no more.
    fn find_partner(
        &mut self,
        slot: usize,
        line: Line,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stopped> {
        let all_slots = self.all_slots();
        let (before, after) = self.loose.split_at(self.random.below(self.loose.len()));
        let loose = after.iter().chain(before).take(LOOSE_TRIES);
        let loose = loose
            .map(|&other| other as usize)
            .filter(|&other| self.is_loose.contains(other));
        let mut sideways = None;
        for (tries, partner) in loose.chain(all_slots).enumerate() {
            meter.tick(1)?;
            if tries >= TRIES_FOR_GAIN && sideways.is_some() {
                break;
            }
            let [mover, other] = line.roles(slot, partner);
            let target = self.remainder.square(mover, self.columns[other]);
            if partner == slot || !self.is_open(target) {
                continue;
            }
            let other_target = self.remainder.square(other, self.columns[mover]);
            if self.is_loose.contains(partner)
                || self.is_open(other_target) && !other_target.attacks(target)
            {
                return Ok(Some(partner));
            }
            sideways = sideways.or(Some(partner));
        }
        Ok(sideways)
    }

    /// The way out of a local minimum: settles a queen on an allowed square of the line whatever
    /// it costs, and sets her attackers loose.
    fn force(
        &mut self,
        slot: usize,
        line: Line,
        meter: &mut Meter,
    ) -> Result<Option<[Square; 2]>, Halt> {
        let [mover, other] = self.choose_forced(slot, line, meter)?;
        let target = self.remainder.square(mover, self.columns[other]);
        for attacker in 0..self.columns.len() {
            meter.tick(1)?;
            if self.diagonals.attacks_on(target) == 0 {
                break;
            }
            let is_bystander = attacker != mover && attacker != other;
            if is_bystander
                && self.queen(attacker).attacks(target)
                && !self.is_loose.contains(attacker)
            {
                self.lift(attacker);
                self.mark_loose(attacker);
            }
        }
        if mover != other {
            return Ok(Some(self.swap([mover, other])));
        }
        self.lift(slot);
        self.put_down(slot);
        Ok(None)
    }

    /// The roles in a random swap that puts a queen on an allowed square of the line. Mostly it
    /// is a square with a single attacker, but any can come up, so no position is a trap.
    fn choose_forced(
        &mut self,
        slot: usize,
        line: Line,
        meter: &mut Meter,
    ) -> Result<[usize; 2], Halt> {
        let tolerated = if self.random.below(16) == 0 { 2 } else { 1 };
        let mut chosen = None;
        for partner in self.all_slots() {
            meter.tick(1)?;
            let [mover, other] = line.roles(slot, partner);
            let target = self.remainder.square(mover, self.columns[other]);
            if self.remainder.allows(target) {
                chosen = Some([mover, other]);
                if self.diagonals.attacks_on(target) <= tolerated {
                    break;
                }
            }
        }
        chosen.ok_or(Halt::Contradiction)
    }

    /// Has two queens trade columns, and returns where they stood. The first settles first.
    fn swap(&mut self, slots: [usize; 2]) -> [Square; 2] {
        let before = slots.map(|slot| self.queen(slot));
        slots.into_iter().for_each(|slot| self.lift(slot));
        self.columns.swap(slots[0], slots[1]);
        slots.into_iter().for_each(|slot| self.put_down(slot));
        before
    }
}
