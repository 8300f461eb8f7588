//! The genetic operators. Each keeps a genome a permutation of the free columns.

use std::ops::Range;

use crate::Stopped;
use crate::random::Random;
use crate::solve::conflicts::Conflicts;
use crate::solve::meter::Meter;
use crate::solve::remainder::Remainder;

/// Swaps that a queen in conflict tries during repair.
const REPAIR_TRIES: usize = 4;

/// Makes and scores genomes, one at a time.
#[derive(Clone, Debug)]
pub(super) struct Breeder {
    pub(super) remainder: Remainder,
    pub(super) random: Random,
    /// The conflicts of the given queens alone.
    given: Conflicts,
    /// The conflicts of the genome being scored.
    conflicts: Conflicts,
    /// During crossover, the slot that holds each column.
    slot_of: Vec<u32>,
}

impl Breeder {
    pub(super) fn new(remainder: Remainder, given: Conflicts, seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            conflicts: given.clone(),
            given,
            slot_of: vec![0; remainder.size()],
            remainder,
        }
    }

    /// Partially mapped crossover: the child takes a random run of rows from the donor, and each
    /// column that this displaces goes to the row that would otherwise repeat one.
    /// Returns the slots of the run.
    pub(super) fn cross(&mut self, child: &mut [u32], donor: &[u32]) -> Range<usize> {
        for (slot, &col) in (0..).zip(&*child) {
            self.slot_of[col as usize] = slot;
        }
        let cuts = [(); 2].map(|()| self.random.below(child.len() + 1));
        let run = cuts[0].min(cuts[1])..cuts[0].max(cuts[1]);
        for slot in run.clone() {
            let other = self.slot_of[donor[slot] as usize];
            self.slot_of[child[slot] as usize] = other;
            child.swap(slot, other as usize);
        }
        run
    }

    /// Has two random queens trade columns, and returns their slots.
    pub(super) fn mutate(&mut self, genome: &mut [u32]) -> Option<[usize; 2]> {
        (genome.len() > 1).then(|| {
            let slot = self.random.below(genome.len());
            let other = self.random.below_except(genome.len(), slot);
            genome.swap(slot, other);
            [slot, other]
        })
    }

    /// The genome's conflicts.
    pub(super) fn score(&mut self, genome: &[u32]) -> u64 {
        self.conflicts.reset_to(&self.given);
        for queen in self.remainder.squares(genome) {
            self.conflicts.add(&self.remainder, queen);
        }
        self.conflicts.total()
    }

    /// Lets each queen in conflict try a few random swaps, keeping those that do no harm.
    /// Returns the conflicts that are left.
    pub(super) fn repair(&mut self, genome: &mut [u32], meter: &mut Meter) -> Result<u64, Stopped> {
        let conflicts = self.score(genome);
        if genome.len() < 2 {
            return Ok(conflicts);
        }
        for slot in 0..genome.len() {
            for _ in 0..REPAIR_TRIES {
                let queen = self.remainder.square(slot, genome[slot]);
                if !self.conflicts.is_in_conflict(&self.remainder, queen) {
                    break;
                }
                meter.tick(1)?;
                let other = self.random.below_except(genome.len(), slot);
                let partner = self.remainder.square(other, genome[other]);
                let before = self.conflicts.total();
                let moved = self.conflicts.swap(&self.remainder, [queen, partner]);
                if self.conflicts.total() <= before {
                    genome.swap(slot, other);
                } else {
                    self.conflicts.swap(&self.remainder, moved);
                }
            }
        }
        Ok(self.conflicts.total())
    }
}
