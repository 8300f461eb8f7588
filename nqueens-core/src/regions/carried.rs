//! Carried facts. A region, a line or a pair of lines that has just room for its queens must have one
//! in each of several small spots. If a unit holds as many such spots as it needs queens, and they do
//! not overlap, the rest of it is out.

use std::ops::Range;

use super::board::Board;
use super::layout::{self, Cells, FIRST_COLUMN, UNITS};
use super::room::room;
use crate::Rule;
use crate::reason::{Focus, Study};

/// One of the cells, which lie in a 2×2 block, holds a queen, or else the units have no room.
struct Fact {
    units: Range<usize>,
    cells: Cells,
}

impl Board<'_> {
    /// The facts of regions and single lines come before those of pairs, which are harder to see.
    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for region in self.open_regions() {
            let (own, need) = (self.free_in(region), self.need[region].into());
            if room(&own, need + 1) == need {
                let corners = own.iter().flat_map(layout::blocks_at);
                for cells in corners.map(|block| own.and(&block)) {
                    let is_known = |fact: &Fact| fact.cells.without(&cells).is_empty();
                    if room(&own.without(&cells), need) < need && !facts.iter().any(is_known) {
                        let units = region..region + 1;
                        facts.push(Fact { units, cells });
                    }
                }
            }
        }
        for (width, first_line) in [(1, 0), (1, FIRST_COLUMN), (2, 0), (2, FIRST_COLUMN)] {
            for first in first_line..=first_line + self.layout.size - width {
                let units = first..first + width;
                if self.spare_room(units.clone()) == Some(0) {
                    facts.extend(self.slots(units.clone()).map(|cells| Fact {
                        units: units.clone(),
                        cells,
                    }));
                }
            }
        }
        facts
    }

    /// Facts that account for all the queens of a unit, and the cells that this leaves out.
    fn filling<'f>(&self, unit: usize, facts: &'f [Fact]) -> Option<(Vec<&'f Fact>, Cells)> {
        let own = self.free_in(unit);
        let is_within = |fact: &&Fact| fact.cells.without(&own).is_empty();
        let within: Vec<&Fact> = facts.iter().filter(is_within).collect();
        pick(&within, self.need[unit].into(), own)
    }

    pub(super) fn filled_by_facts(&self) -> Vec<Focus> {
        let facts = self.facts();
        (0..UNITS)
            .filter(|&unit| self.need[unit] > 0 && self.filling(unit, &facts).is_some())
            .map(Focus::Carried)
            .collect()
    }

    pub(super) fn study_carried(&self, unit: usize) -> Study {
        let out = self.filling(unit, &self.facts()).map(|it| it.1);
        Study::crossing(out.unwrap_or_default().iter().collect())
    }

    pub(super) fn explain_carried(&self, unit: usize) -> Rule {
        let facts = self.facts();
        let (picked, _) = self.filling(unit, &facts).unwrap_or_default();
        let share = |fact: &Fact| self.share(fact.units.clone(), &fact.cells, 1);
        Rule::Carried {
            unit: layout::unit(unit),
            facts: picked.into_iter().rev().map(share).collect(),
        }
    }
}

/// So many facts on cells of the `rest`, no two overlapping, and the cells that they leave: some.
fn pick<'f>(facts: &[&'f Fact], count: usize, rest: Cells) -> Option<(Vec<&'f Fact>, Cells)> {
    if count == 0 {
        return (!rest.is_empty()).then(|| (Vec::new(), rest));
    }
    let mut fitting = facts.to_vec();
    fitting.retain(|fact| fact.cells.without(&rest).is_empty());
    (0..(fitting.len() + 1).saturating_sub(count)).find_map(|index| {
        let (fact, later) = (fitting[index], &fitting[index + 1..]);
        let (mut picked, out) = pick(later, count - 1, rest.without(&fact.cells))?;
        picked.push(fact);
        Some((picked, out))
    })
}
