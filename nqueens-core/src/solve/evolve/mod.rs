//! A genetic algorithm: permutation genomes, tournaments, crossover, mutation and repair.

mod breed;
mod settings;

use std::mem;

pub use settings::Evolution;

use super::conflicts::Conflicts;
use super::meter::Meter;
use super::remainder::Remainder;
use crate::{Placement, Square, Stopped};
use breed::Breeder;

/// A parent is the fittest of this many random boards.
const TOURNAMENT: usize = 3;

/// How good one generation is.
///
/// A *conflict* is a pair of queens that attack each other, or a queen on a blocked square.
/// *Fitness* is the number of pairs of queens less the conflicts: 28 for a solution of size 8.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Generation {
    /// Counts from 0, the random generation.
    pub number: usize,
    /// The fitness of the fittest board. It never falls.
    pub best_fitness: f64,
    /// The mean fitness.
    pub mean_fitness: f64,
    /// The conflicts of the fittest board: 0 for a solution.
    pub best_conflicts: u64,
    /// The mean number of conflicts.
    pub mean_conflicts: f64,
}

/// The boards of one generation.
#[derive(Clone, Debug, Default)]
struct Boards {
    /// Their genomes, end to end.
    genes: Vec<u32>,
    conflicts: Vec<u64>,
}

impl Boards {
    fn genome(&self, board: usize, slots: usize) -> &[u32] {
        &self.genes[board * slots..][..slots]
    }

    /// The genome that was added last.
    fn newest(&mut self, slots: usize) -> &mut [u32] {
        let start = self.genes.len() - slots;
        &mut self.genes[start..]
    }

    /// Ties go to the last, so that a child replaces an equally fit parent and the search moves on.
    fn fittest(&self) -> usize {
        let boards = (0..self.conflicts.len()).rev();
        boards
            .min_by_key(|&board| self.conflicts[board])
            .unwrap_or(0)
    }
}

/// An evolution in progress.
#[derive(Clone, Debug)]
pub(crate) struct Population {
    settings: Evolution,
    breeder: Breeder,
    number: usize,
    boards: Boards,
    /// The next generation so far. A child that is being made has genes, but no conflicts yet.
    children: Boards,
}

impl Population {
    /// The memory that a run takes: two generations, the breeder, and the fittest board.
    pub(super) fn bytes(settings: &Evolution, size: usize) -> u64 {
        let (boards, size) = (settings.population as u64, size as u64);
        8 * boards * (size + 2) + 96 * size
    }

    /// The random generation, for settings that have passed their check.
    pub(crate) fn new(
        remainder: Remainder,
        given: &Placement,
        settings: Evolution,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let size = remainder.size();
        let mut genome: Vec<u32> = remainder.free_columns(0..size).collect();
        let given = Conflicts::new(&remainder, given.queens());
        let mut breeder = Breeder::new(remainder, given, seed);
        let [mut boards, children] = [(); 2].map(|()| Boards {
            genes: Vec::with_capacity(settings.population * genome.len()),
            conflicts: Vec::with_capacity(settings.population),
        });
        for _ in 0..settings.population {
            meter.tick(size)?;
            breeder.random.shuffle(&mut genome);
            boards.conflicts.push(breeder.score(&genome));
            boards.genes.extend(&genome);
        }
        Ok(Self {
            settings,
            breeder,
            number: 0,
            boards,
            children,
        })
    }

    pub(crate) fn generation(&self) -> Generation {
        let size = self.breeder.remainder.size() as u64;
        let pairs = (size * (size - 1) / 2) as f64;
        let conflicts = &self.boards.conflicts;
        let best_conflicts = conflicts[self.boards.fittest()];
        let mean_conflicts = conflicts.iter().sum::<u64>() as f64 / conflicts.len() as f64;
        Generation {
            number: self.number,
            best_fitness: pairs - best_conflicts as f64,
            mean_fitness: pairs - mean_conflicts,
            best_conflicts,
            mean_conflicts,
        }
    }

    pub(crate) fn is_out_of_budget(&self) -> bool {
        self.number >= self.settings.generations
    }

    pub(super) fn best_genome(&self) -> &[u32] {
        let slots = self.breeder.remainder.slots();
        self.boards.genome(self.boards.fittest(), slots)
    }

    /// The fittest board.
    pub(crate) fn best(&self, given: &Placement) -> Placement {
        self.board(self.best_genome(), given)
    }

    /// Each board, with its conflicts.
    pub(crate) fn members(&self, given: &Placement) -> Vec<(Placement, u64)> {
        let slots = self.breeder.remainder.slots();
        let member = |(index, &conflicts)| {
            let genome = self.boards.genome(index, slots);
            (self.board(genome, given), conflicts)
        };
        self.boards
            .conflicts
            .iter()
            .enumerate()
            .map(member)
            .collect()
    }

    /// The child that was begun last.
    pub(crate) fn child(&self, given: &Placement) -> Placement {
        let genes = &self.children.genes;
        self.board(
            &genes[genes.len() - self.breeder.remainder.slots()..],
            given,
        )
    }

    fn board(&self, genome: &[u32], given: &Placement) -> Placement {
        let evolved = self.breeder.remainder.squares(genome);
        let mut queens: Vec<Square> = given.queens().chain(evolved).collect();
        queens.sort();
        Placement::from_sorted(given.size(), queens)
    }

    /// Breeds the next generation. If stopped, the present one stays.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        meter.set_progress(self.number, self.settings.generations);
        while !self.has_all_children() {
            meter.tick(self.breeder.remainder.size())?;
            let ([_, second_parent], _) = self.select();
            self.cross(second_parent);
            self.mutate();
            self.finish_child(meter)?;
        }
        self.keep_elite();
        self.replace_with_children();
        Ok(())
    }

    /// The number of finished children.
    pub(crate) fn children(&self) -> usize {
        self.children.conflicts.len()
    }

    pub(crate) fn has_all_children(&self) -> bool {
        self.children() == self.settings.population
    }

    pub(crate) fn repairs(&self) -> bool {
        self.settings.repair
    }

    /// Begins a child as a copy of its first parent. Returns the parents, and their tournaments.
    pub(crate) fn select(&mut self) -> ([usize; 2], [[usize; TOURNAMENT]; 2]) {
        let conflicts = &self.boards.conflicts;
        let mut draw = |()| self.breeder.random.below(conflicts.len());
        let tournaments = [(); 2].map(|()| [(); TOURNAMENT].map(&mut draw));
        let parents = tournaments.map(|entrants| {
            let winner = entrants.into_iter().min_by_key(|&board| conflicts[board]);
            winner.unwrap_or(0)
        });
        let genome = self
            .boards
            .genome(parents[0], self.breeder.remainder.slots());
        self.children.genes.extend(genome);
        (parents, tournaments)
    }

    /// Returns the first and the last row that the child takes from the parent, if it takes any.
    pub(crate) fn cross(&mut self, parent: usize) -> Option<[usize; 2]> {
        if !self.breeder.random.chance(self.settings.crossover_rate) {
            return None;
        }
        let slots = self.breeder.remainder.slots();
        let donor = self.boards.genome(parent, slots);
        let run = self.breeder.cross(self.children.newest(slots), donor);
        (!run.is_empty()).then(|| self.rows([run.start, run.end - 1]))
    }

    /// Returns the rows of the child's queens that trade columns, if any do.
    pub(crate) fn mutate(&mut self) -> Option<[usize; 2]> {
        if !self.breeder.random.chance(self.settings.mutation_rate) {
            return None;
        }
        let child = self.children.newest(self.breeder.remainder.slots());
        let slots = self.breeder.mutate(child)?;
        Some(self.rows(slots))
    }

    fn rows(&self, slots: [usize; 2]) -> [usize; 2] {
        slots.map(|slot| self.breeder.remainder.square(slot, 0).row)
    }

    /// Repairs the child, if the settings say so, and scores it.
    pub(crate) fn finish_child(&mut self, meter: &mut Meter) -> Result<(), Stopped> {
        let child = self.children.newest(self.breeder.remainder.slots());
        let conflicts = if self.settings.repair {
            self.breeder.repair(child, meter)?
        } else {
            self.breeder.score(child)
        };
        self.children.conflicts.push(conflicts);
        Ok(())
    }

    /// If no child is as fit as the fittest parent, that parent takes the first child's place,
    /// and is returned.
    pub(crate) fn keep_elite(&mut self) -> Option<usize> {
        let elite = self.boards.fittest();
        let conflicts = self.boards.conflicts[elite];
        (conflicts < self.children.conflicts[self.children.fittest()]).then(|| {
            let genome = self.boards.genome(elite, self.breeder.remainder.slots());
            self.children.genes[..genome.len()].copy_from_slice(genome);
            self.children.conflicts[0] = conflicts;
            elite
        })
    }

    pub(crate) fn replace_with_children(&mut self) {
        mem::swap(&mut self.boards, &mut self.children);
        self.children.genes.clear();
        self.children.conflicts.clear();
        self.number += 1;
    }
}
