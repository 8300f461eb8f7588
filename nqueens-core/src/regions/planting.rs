//! Joins the queens of an answer in groups, each the *core* from which a region will grow.

use std::collections::VecDeque;

use super::geometry::beside;
use crate::random::Random;
use crate::{Placement, Square};

/// After this many groups in a row that came to nothing, a neighbouring core makes way.
const TRIES_PER_GROUP: usize = 4;

/// The answer is given up after this many tries for each row of the board.
const TRIES_PER_ROW: usize = 40;

/// For each region, its queens and the paths that join them. `None` if they were not found soon.
pub(super) fn cores(
    answer: &Placement,
    stars: usize,
    random: &mut Random,
) -> Option<Vec<Vec<Square>>> {
    let size = answer.size();
    let mut queens: Vec<Square> = answer.queens().collect();
    random.shuffle(&mut queens);
    if stars == 1 {
        return Some(queens.into_iter().map(|queen| vec![queen]).collect());
    }
    let mut ground = Ground {
        answer,
        is_taken: vec![false; size * size],
    };
    let (mut cores, mut failures) = (Vec::<Vec<Square>>::new(), 0);
    for _ in 0..TRIES_PER_ROW * size {
        let Some(&start) = queens.iter().find(|&&queen| !ground.is_taken(queen)) else {
            return Some(cores);
        };
        let mut core = vec![start];
        ground.mark(&core, true);
        let is_joined = (1..stars).all(|_| ground.extend(&mut core, random));
        if is_joined && ground.can_be_shared_out(stars) {
            cores.push(core);
            failures = 0;
            continue;
        }
        ground.mark(&core, false);
        failures += 1;
        if failures % TRIES_PER_GROUP == 0 {
            let near = core[random.below(core.len())];
            let distance = |at: &Square| at.row.abs_diff(near.row) + at.col.abs_diff(near.col);
            let nearest = (0..cores.len()).min_by_key(|&it| cores[it].iter().map(distance).min());
            ground.mark(&nearest.map_or(Vec::new(), |it| cores.remove(it)), false);
            random.shuffle(&mut queens);
        }
    }
    None
}

/// The squares that the cores have taken so far.
struct Ground<'a> {
    answer: &'a Placement,
    is_taken: Vec<bool>,
}

impl Ground<'_> {
    fn index(&self, square: Square) -> usize {
        square.row * self.answer.size() + square.col
    }

    fn is_taken(&self, square: Square) -> bool {
        self.is_taken[self.index(square)]
    }

    fn mark(&mut self, squares: &[Square], is_taken: bool) {
        for &square in squares {
            let index = self.index(square);
            self.is_taken[index] = is_taken;
        }
    }

    /// Adds a shortest path over spare squares to another queen, and tells whether there is one.
    fn extend(&mut self, core: &mut Vec<Square>, random: &mut Random) -> bool {
        let mut is_seen = self.is_taken.clone();
        let mut paths: VecDeque<_> = core.iter().map(|&at| (at, Vec::new())).collect();
        random.shuffle(paths.make_contiguous());
        while let Some((end, path)) = paths.pop_front() {
            let mut onward: Vec<Square> = beside(end, self.answer.size()).collect();
            random.shuffle(&mut onward);
            for next in onward {
                if !std::mem::replace(&mut is_seen[self.index(next)], true) {
                    let longer = [&path[..], &[next]].concat();
                    if self.answer.has_queen(next) {
                        self.mark(&longer, true);
                        core.extend(longer);
                        return true;
                    }
                    paths.push_back((next, longer));
                }
            }
        }
        false
    }

    /// Whether the queens in each piece of the spare ground make a whole number of groups.
    fn can_be_shared_out(&self, stars: usize) -> bool {
        let mut is_seen = self.is_taken.clone();
        self.answer.queens().all(|start| {
            let (mut pending, mut queens) = (vec![start], 0usize);
            while let Some(square) = pending.pop() {
                if !std::mem::replace(&mut is_seen[self.index(square)], true) {
                    queens += usize::from(self.answer.has_queen(square));
                    pending.extend(beside(square, self.answer.size()));
                }
            }
            queens.is_multiple_of(stars)
        })
    }
}
