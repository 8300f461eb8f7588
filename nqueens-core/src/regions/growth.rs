//! Grows the regions of a partial puzzle over the board, a square at a time.
//!
//! A square joins a region only if the wanted reasoning still finds the answer, so the answer is
//! the only one throughout, and the puzzle gets harder as it fills. Where no region can take a
//! square, the area around it is cleared, which never makes a puzzle harder, and grown again.

use std::ops::RangeInclusive;

use super::geometry::{all_squares, beside};
use super::layout::ones;
use super::partial::PartialPuzzle;
use super::puzzle::RegionPuzzle;
use super::shape::Shape;
use crate::random::Random;
use crate::{Control, Difficulty, Placement, Square, Stopped};

/// An attempt is given up after this many clearings for each row of the board.
const CLEARINGS_PER_ROW: usize = 6;

/// Or after this many that bring no gain, if there are paths between queens. A path is never cleared,
/// and can leave a square that no region will ever take.
const PATIENCE: usize = 12;

/// The most squares that are taken from their regions to make way for one.
const MOST_RIVALS: usize = 3;

/// The sizes at which puzzles with so many stars are grown.
pub(crate) fn generated_sizes(stars: usize) -> Option<RangeInclusive<usize>> {
    match stars {
        1 => Some(5..=14),
        2 => Some(9..=12),
        3 => Some(12..=15),
        4..=6 => Some(4 * stars + 1..=4 * stars + 1),
        _ => None,
    }
}

/// A puzzle of the `wanted` grade and its answer, by as many attempts as it takes.
pub(crate) fn grow(
    size: usize,
    stars: usize,
    wanted: Difficulty,
    random: &mut Random,
    control: &Control,
) -> Result<(RegionPuzzle, Placement), Stopped> {
    // The searches inside would report their own nodes.
    let outer = control.clone();
    let quiet = Control::new().stop_when(move || outer.is_stopped());
    let mut attempts = 0;
    loop {
        control.report(attempts, None);
        attempts += 1;
        if let Some(partial) = PartialPuzzle::plant(size, stars, random, &quiet)?
            && let Some(partial) = Growth::new(partial, wanted, random, &quiet).run()?
            && let Some(puzzle) = partial.puzzle()
        {
            return Ok((puzzle, partial.answer));
        }
    }
}

struct Growth<'a> {
    partial: PartialPuzzle,
    wanted: Difficulty,
    /// The fewest squares in a region.
    least_area: usize,
    /// By region.
    shapes: Vec<Shape>,
    /// For each square, a mask of the regions that could not take it.
    refusals: Vec<u32>,
    random: &'a mut Random,
    control: &'a Control,
}

impl<'a> Growth<'a> {
    fn new(
        partial: PartialPuzzle,
        wanted: Difficulty,
        random: &'a mut Random,
        control: &'a Control,
    ) -> Self {
        let size = partial.size;
        let allows_pairs = wanted == Difficulty::Easy || size < 7;
        Self {
            partial,
            wanted,
            least_area: if allows_pairs { 2 } else { 3 },
            shapes: (0..size).map(|_| Shape::random(random)).collect(),
            refusals: vec![0; size * size],
            random,
            control,
        }
    }

    /// A full board of the wanted grade, or `None` if this attempt comes to nothing.
    fn run(mut self) -> Result<Option<PartialPuzzle>, Stopped> {
        if self.partial.grade(self.wanted, self.control)?.is_none() {
            return Ok(None);
        }
        // Look-ahead is allowed only late: it is slow, and a puzzle full of it is a chore.
        if self.wanted == Difficulty::Hard {
            self.fill(Difficulty::Medium)?;
        }
        let has_paths = self.partial.stars > 1;
        let (mut fewest_flaws, mut last_gain) = (usize::MAX, 0);
        for clearing in 0..CLEARINGS_PER_ROW * self.partial.size {
            self.fill(self.wanted)?;
            let mut flaws = self.flaws();
            if flaws.len() < fewest_flaws {
                (fewest_flaws, last_gain) = (flaws.len(), clearing);
            } else if has_paths && clearing - last_gain > PATIENCE {
                break;
            }
            if flaws.is_empty() {
                if self.harden()? {
                    return Ok(Some(self.partial));
                }
                flaws = all_squares(self.partial.size).collect();
            }
            let centre = flaws[self.random.below(flaws.len())];
            if !(has_paths && self.make_way(centre)?) {
                self.partial.clear_around(centre, 2 + self.random.below(2));
            }
        }
        Ok(None)
    }

    /// Grows the regions for as long as reasoning up to `limit` still finds the answer.
    fn fill(&mut self, limit: Difficulty) -> Result<(), Stopped> {
        self.refusals.fill(0);
        while let Some((square, region)) = self.next_offer() {
            self.partial.set(square, Some(region));
            if !self.partial.is_still_solved(square, limit, self.control)? {
                self.partial.set(square, None);
                self.refusals[self.partial.index(square)] |= 1 << region;
            }
        }
        Ok(())
    }

    /// A spare square, and a region beside it that has not refused it. Regions that are still too
    /// small go first.
    fn next_offer(&mut self) -> Option<(Square, usize)> {
        let partial = &self.partial;
        let mut offers = Vec::new();
        for square in all_squares(partial.size).filter(|&at| partial.region(at).is_none()) {
            let regions = regions_beside(partial, square, self.refusals[partial.index(square)]);
            offers.extend(regions.map(|region| (square, region)));
        }
        let areas = partial.areas();
        let is_too_small = |&(_, region): &(Square, usize)| areas[region] < self.least_area;
        if offers.iter().any(is_too_small) {
            offers.retain(is_too_small);
        }
        let mut speeds = vec![0; partial.size];
        for &(_, region) in &offers {
            speeds[region] = self.shapes[region].speed;
        }
        let region = draw(speeds, self.random)?;
        offers.retain(|offer| offer.1 == region);
        let weight = |offer: &(Square, _)| self.shapes[region].weight(partial, region, offer.0);
        Some(offers[draw(offers.iter().map(weight).collect(), self.random)?])
    }

    /// Gives a spare square to a region at the cost of a few others, and tells whether it could. On a
    /// large board the squares that share a second answer with it are often too far away to be cleared.
    fn make_way(&mut self, square: Square) -> Result<bool, Stopped> {
        let regions: Vec<usize> = regions_beside(&self.partial, square, 0).collect();
        let region = self.random.choose(regions.into_iter());
        let (None, Some(region)) = (self.partial.region(square), region) else {
            return Ok(false);
        };
        let mut changed = self.partial.clone();
        changed.set(square, Some(region));
        for _ in 0..MOST_RIVALS {
            let rivals = changed.rivals(square, self.control)?;
            let Some(rival) = self.random.choose(rivals.into_iter()) else {
                break;
            };
            changed.clear_around(rival, 0);
            if changed.region(square).is_none() {
                break;
            } else if changed.is_still_solved(square, self.wanted, self.control)? {
                self.partial = changed;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The squares that have no region, or too small a one.
    fn flaws(&self) -> Vec<Square> {
        let (partial, areas) = (&self.partial, self.partial.areas());
        let is_flaw =
            |&at: &Square| (partial.region(at)).is_none_or(|it| areas[it] < self.least_area);
        all_squares(partial.size).filter(is_flaw).collect()
    }

    /// Tries to bring a full board up to the wanted grade, and tells whether it has it now.
    fn harden(&mut self) -> Result<bool, Stopped> {
        let mut grade = self.partial.grade(self.wanted, self.control)?;
        while let Some(too_easy) = grade.filter(|&grade| grade < self.wanted) {
            grade = self.move_one_square(too_easy)?;
        }
        Ok(grade.is_some())
    }

    /// Hands one square to another region, if that raises the grade, and gives the new grade.
    fn move_one_square(&mut self, before: Difficulty) -> Result<Option<Difficulty>, Stopped> {
        let (full, areas) = (&self.partial, self.partial.areas());
        let mut squares: Vec<Square> = all_squares(full.size).collect();
        self.random.shuffle(&mut squares);
        for square in squares {
            let Some(own) = (full.region(square)).filter(|&it| areas[it] > self.least_area) else {
                continue;
            };
            let mut changed = full.clone();
            changed.clear_around(square, 0);
            // The square may be needed to hold its region together.
            if changed.areas()[own] != areas[own] - 1 {
                continue;
            }
            for region in regions_beside(full, square, 1 << own) {
                changed.set(square, Some(region));
                let grade = changed.regrade(square, self.wanted, self.control)?;
                if grade > Some(before) {
                    self.partial = changed;
                    return Ok(grade);
                }
            }
        }
        Ok(None)
    }
}

/// Each region that has a square beside this one, but for those in the mask `except`.
fn regions_beside(
    partial: &PartialPuzzle,
    square: Square,
    except: u32,
) -> impl Iterator<Item = usize> + use<> {
    let regions = beside(square, partial.size).filter_map(|at| partial.region(at));
    ones(regions.fold(0, |mask, region| mask | 1 << region) & !except)
}

/// An index, drawn in proportion to its weight. `None` if all are 0.
fn draw(weights: Vec<usize>, random: &mut Random) -> Option<usize> {
    let (ticket, mut total) = (random.below(weights.iter().sum()), 0);
    weights.into_iter().position(|weight| {
        total += weight;
        total > ticket
    })
}
