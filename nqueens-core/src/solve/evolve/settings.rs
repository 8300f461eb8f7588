use crate::SizeError;

/// The settings of the genetic algorithm, [`Method::Evolve`](crate::Method::Evolve).
///
/// ```
/// use nqueens_core::{Evolution, Method, Puzzle, Solver};
///
/// let evolution = Evolution::new().population(50).mutation_rate(0.9).repair(false);
/// let solver = Solver::new()
///     .method(Method::Evolve)
///     .evolution(evolution)
///     .on_generation(|now| println!("{} {}", now.best_fitness, now.mean_fitness));
/// assert!(solver.solve(&Puzzle::new(20)?)?.into_solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Evolution {
    pub(super) population: usize,
    pub(super) crossover_rate: f64,
    pub(super) mutation_rate: f64,
    pub(super) repair: bool,
    pub(super) generations: usize,
}

impl Evolution {
    /// The largest board size.
    pub const MAX_SIZE: usize = 1_000_000;
    /// The largest population.
    pub const MAX_POPULATION: usize = 1_000_000;
    /// The largest product of the population and the board size. Each gene takes 8 bytes.
    pub const MAX_GENES: usize = 100_000_000;

    /// The default settings.
    pub const fn new() -> Self {
        Self {
            population: 100,
            crossover_rate: 0.7,
            mutation_rate: 0.8,
            repair: true,
            generations: 10_000,
        }
    }

    /// The number of boards in each generation, at least 1. The default is 100.
    pub const fn population(mut self, boards: usize) -> Self {
        self.population = boards;
        self
    }

    /// The chance, from 0 to 1, that a child has two parents and not one. The default is 0.7.
    pub const fn crossover_rate(mut self, rate: f64) -> Self {
        self.crossover_rate = rate;
        self
    }

    /// The chance, from 0 to 1, that two random queens of a child trade columns. The default
    /// is 0.8.
    pub const fn mutation_rate(mut self, rate: f64) -> Self {
        self.mutation_rate = rate;
        self
    }

    /// Whether each queen of a child that is in conflict tries a few swaps. The default is true.
    pub const fn repair(mut self, repair: bool) -> Self {
        self.repair = repair;
        self
    }

    /// The budget: how many generations may follow the first, random one. The default is 10,000.
    pub const fn generations(mut self, generations: usize) -> Self {
        self.generations = generations;
        self
    }

    /// Checks the settings for a board of this size, as every run does first.
    pub fn check(&self, size: usize) -> Result<(), EvolutionError> {
        let population = self.population;
        if !(1..=Self::MAX_POPULATION).contains(&population) {
            return Err(EvolutionError::Population(population));
        }
        if !(0.0..=1.0).contains(&self.crossover_rate) {
            return Err(EvolutionError::CrossoverRate(self.crossover_rate));
        }
        if !(0.0..=1.0).contains(&self.mutation_rate) {
            return Err(EvolutionError::MutationRate(self.mutation_rate));
        }
        SizeError::check(size, Self::MAX_SIZE)?;
        if population.saturating_mul(size) > Self::MAX_GENES {
            return Err(EvolutionError::TooManyGenes { population, size });
        }
        Ok(())
    }
}

impl Default for Evolution {
    fn default() -> Self {
        Self::new()
    }
}

/// Why evolution cannot run with some settings.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum EvolutionError {
    /// The board is too large.
    #[error("{0} for evolution")]
    Size(SizeError),
    /// The population is 0, or past [`Evolution::MAX_POPULATION`].
    #[error("the population must be from 1 to {most}, not {0}", most = Evolution::MAX_POPULATION)]
    Population(usize),
    /// The crossover rate is not a number from 0 to 1.
    #[error("the crossover rate must be from 0 to 1, not {0}")]
    CrossoverRate(f64),
    /// The mutation rate is not a number from 0 to 1.
    #[error("the mutation rate must be from 0 to 1, not {0}")]
    MutationRate(f64),
    /// The population times the size is past [`Evolution::MAX_GENES`].
    #[error(
        "a population of {population} on a board of size {size} needs too much memory: their \
         product may be at most {}",
        Evolution::MAX_GENES
    )]
    TooManyGenes {
        /// The population.
        population: usize,
        /// The board's size.
        size: usize,
    },
}

impl From<SizeError> for EvolutionError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}
