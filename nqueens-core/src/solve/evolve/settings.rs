use crate::Error;
use crate::limits::check_size;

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
    pub fn check(&self, size: usize) -> Result<(), Error> {
        let (population, most) = (self.population, Self::MAX_POPULATION);
        if !(1..=most).contains(&population) {
            let cause = format!("the population must be from 1 to {most}, not {population}");
            return Err(Error::invalid(cause));
        }
        for (name, rate) in [
            ("crossover", self.crossover_rate),
            ("mutation", self.mutation_rate),
        ] {
            if !(0.0..=1.0).contains(&rate) {
                let cause = format!("the {name} rate must be from 0 to 1, not {rate}");
                return Err(Error::invalid(cause));
            }
        }
        check_size(size, Self::MAX_SIZE, "evolution")?;
        if population.saturating_mul(size) > Self::MAX_GENES {
            return Err(Error::limit(format_args!(
                "a population of {population} on a board of size {size} needs too much memory: \
                 their product may be at most {}",
                Self::MAX_GENES
            )));
        }
        Ok(())
    }
}

impl Default for Evolution {
    fn default() -> Self {
        Self::new()
    }
}
