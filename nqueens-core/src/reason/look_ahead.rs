//! Look-ahead: a cell is out if a queen there, and then a chain of simpler rules, lead to a dead end.

use std::cmp::Reverse;

use super::chain::{Chain, follow};
use super::field::{Cell, Family, Field};
use super::rules::{deduce, families, settle};
use crate::{Control, Difficulty, Stopped};

/// The most links that a person can be asked to keep in mind.
pub(crate) const SHORT_CHAIN: usize = 6;

/// The very shortest chain often rules out a square that does not matter, and a dozen such hints in
/// a row are a chore. So one after which the simpler rules are still stuck counts as this much longer.
const STUCK_PENALTY: usize = 2;

/// The rules that serve as links where the easy ones give no short chain.
const COUNTING_LINKS: &[Family] = &[Family::Unit, Family::Pair, Family::NarrowBand];

/// How far a look-ahead may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// So many rounds of easy links.
    Rounds(usize),
    /// Any number of easy links.
    Easy,
    /// Any number of any links, as in a hint.
    Full,
}

/// The chain that makes the best hint.
pub(super) fn best<F: Field>(field: &mut F, control: &Control) -> Result<Option<Chain>, Stopped> {
    if field.is_wide_open() {
        return Ok(None);
    }
    let mut best = Best::default();
    best.look(field, families::<F>(Difficulty::Easy), control)?;
    if F::HAS_COUNTS && best.longest() > SHORT_CHAIN {
        best.look(field, COUNTING_LINKS, control)?;
    }
    let Some((_, mut chain)) = best.0 else {
        return Ok(None);
    };
    chain.narrow(field, control)?;
    chain.simplify(field);
    Ok(Some(chain))
}

/// Whether the chain is long; its links and penalty; and the other cells that it lets rules decide.
type Cost = (bool, usize, Reverse<usize>);

#[derive(Default)]
struct Best(Option<(Cost, Chain)>);

impl Best {
    /// The most links that a better chain can have.
    fn longest(&self) -> usize {
        match self.0 {
            Some(((true, links, _), _)) => links,
            Some(((false, links, _), _)) => links.min(SHORT_CHAIN),
            None => usize::MAX,
        }
    }

    fn look(
        &mut self,
        field: &mut impl Field,
        rules: &[Family],
        control: &Control,
    ) -> Result<(), Stopped> {
        let (start, cells) = (field.now(), field.free_cells());
        for &cell in &cells {
            let Some(chain) = Chain::find(field, cell, rules, self.longest(), control)? else {
                continue;
            };
            let _ = (field.cross(cell)).and_then(|()| deduce(field, Difficulty::Medium));
            let decided = cells.len() - 1 - field.free_cells().len();
            field.go_back(start);
            let (links, penalty) = (chain.links.len(), STUCK_PENALTY * usize::from(decided == 0));
            let cost = (links > SHORT_CHAIN, links + penalty, Reverse(decided));
            if self.0.as_ref().is_none_or(|best| cost < best.0) {
                self.0 = Some((cost, chain));
            }
        }
        Ok(())
    }
}

fn is_refuted<F: Field>(field: &mut F, cell: Cell, reach: Reach) -> bool {
    let (start, easy) = (field.now(), families::<F>(Difficulty::Easy));
    let is_out = match reach {
        Reach::Rounds(rounds) => follow(field, cell, easy, rounds, &mut Vec::new()).is_err(),
        Reach::Easy => field.place(cell).is_err() || settle(field, easy).is_err(),
        Reach::Full => field.place(cell).is_err() || settle(field, COUNTING_LINKS).is_err(),
    };
    field.go_back(start);
    is_out
}

/// The easiest reasoning, up to `limit`, that finishes the position. If there is any, the position
/// has exactly one answer.
pub(crate) fn play_out<F: Field>(
    field: &mut F,
    limit: Difficulty,
    reach: Reach,
    control: &Control,
) -> Result<Option<Difficulty>, Stopped> {
    let Ok(mut hardest) = deduce(field, limit) else {
        return Ok(None);
    };
    // Counting is slow, so it waits until the easy links are stuck.
    let reaches = match reach {
        Reach::Full if F::HAS_COUNTS => &[Reach::Easy, Reach::Full][..],
        Reach::Full => &[Reach::Easy],
        _ => &[reach],
    };
    let mut stuck = 0;
    while !field.is_solved() {
        if limit < Difficulty::Hard || stuck == reaches.len() || field.is_wide_open() {
            return Ok(None);
        }
        let reach = reaches[stuck];
        (hardest, stuck) = (Difficulty::Hard, stuck + 1);
        for cell in field.free_cells() {
            control.check()?;
            if field.is_free(cell) && is_refuted(field, cell, reach) {
                stuck = 0;
                if field.cross(cell).is_err() || deduce(field, limit).is_err() {
                    return Ok(None);
                }
            }
        }
    }
    Ok(Some(hardest))
}
