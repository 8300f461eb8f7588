//! Band counts. A *band* is some neighbouring rows, or columns, and its queens come from the regions
//! that meet it. A region can put in at most what its cells inside have room for, and must put in at
//! least what its cells outside cannot take.
//!
//! Where the upper bounds barely add up to the band's need, each region has a *share* that it must
//! put inside. Where the lower bounds nearly do, each has a share that it must keep outside.

use std::ops::Range;

use super::board::Board;
use super::layout::{self, Cells, FIRST_COLUMN};
use super::room::room;
use crate::Rule;
use crate::limits::MAX_REGION_SIZE;
use crate::reason::{Band, DeadEnd, Focus, Part, Study};

/// A band whose bounds miss its need by more than this leaves shares too loose to decide anything.
const MOST_LEEWAY: usize = 1;

/// The queens that one region, or all together, can put in a band.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: u8,
    most: u8,
}

impl Band {
    fn lines(self) -> Range<usize> {
        self.first..self.first + self.width
    }
}

impl Board<'_> {
    /// The parts of bands, up to a width, that are tight enough to study. Narrow bands come first.
    pub(super) fn tight_bands(&self, widest: usize) -> Vec<Focus> {
        let (size, mut found) = (self.layout.size, Vec::new());
        let mut tables = [0, FIRST_COLUMN].map(|first_line| Table::new(*self, first_line));
        for width in 1..=widest.min(size - 1) {
            for table in &mut tables {
                for first in table.first_line..=table.first_line + size - width {
                    // A band with a full line at its edge says what the narrower one did.
                    if self.need[first] > 0 && self.need[first + width - 1] > 0 {
                        let focus = |part| Focus::Band(Band { first, width, part });
                        table.tight_parts(first..first + width, |part| found.push(focus(part)));
                    }
                }
            }
        }
        found
    }

    fn bounds(&self, region: usize, band: &Cells) -> Bounds {
        let (cells, need) = (self.free_in(region), self.need[region].into());
        Bounds {
            least: (need - room(&cells.without(band), need)) as u8,
            most: room(&cells.and(band), need) as u8,
        }
    }

    /// Each region that has a free cell in the band, and its bounds.
    fn members(&self, band: Cells) -> impl Iterator<Item = (usize, Bounds)> {
        let inside = self.free.and(&band);
        self.open_regions()
            .filter(move |&region| !inside.and(&self.layout.members[region]).is_empty())
            .map(move |region| (region, self.bounds(region, &band)))
    }

    /// The cells of the region's share, and the queens that they must hold.
    fn share_of(&self, band: Band, region: usize) -> (Cells, usize) {
        let (cells, need) = (Cells::of_lines(band.lines()), self.needs(band.lines()));
        let (own, others) = (self.free_in(region), self.members(cells));
        let others = total(others.filter(|it| it.0 != region).map(|it| it.1));
        match band.part {
            Part::Inside(_) => (own.and(&cells), need.saturating_sub(others.most.into())),
            _ => {
                let due = usize::from(self.need[region] + others.least);
                (own.without(&cells), due.saturating_sub(need))
            }
        }
    }

    pub(super) fn study_band(&self, band: Band) -> Result<Study, DeadEnd> {
        let (cells, need) = (Cells::of_lines(band.lines()), self.needs(band.lines()));
        let crossing = |cells: Cells| Study::crossing(cells.iter().collect());
        if let Part::Inside(region) | Part::Outside(region) = band.part {
            return Ok(match self.share_of(band, region) {
                (_, 0) => Study::default(),
                // The whole band is a dead end, which is easier to show.
                (_, queens) if queens > self.need[region].into() => Study::default(),
                (own, queens) => self.study(&own, queens).unwrap_or_else(|| crossing(own)),
            });
        }
        let members: Vec<_> = self.members(cells).collect();
        let all = total(members.iter().map(|it| it.1));
        if !(all.least.into()..=all.most.into()).contains(&need) {
            return Err(DeadEnd(band.first));
        }
        let mut out = Cells::default();
        if need == all.least.into() {
            for (region, _) in members.into_iter().filter(|it| it.1.least == 0) {
                out = out.or(&self.free_in(region).and(&cells));
            }
        }
        Ok(crossing(out))
    }

    pub(super) fn explain_band(&self, band: Band) -> Rule {
        let (cells, queens) = (Cells::of_lines(band.lines()), self.needs(band.lines()));
        let (subject, is_crowded) = match band.part {
            Part::Inside(region) => (Some(region), false),
            Part::Outside(region) => (Some(region), true),
            Part::Whole => {
                let all = total(self.members(cells).map(|it| it.1));
                (None, queens <= all.most.into())
            }
        };
        let others = self.members(cells).filter(|it| Some(it.0) != subject);
        let others = others.filter_map(|(region, bounds)| {
            let (part, bound) = match is_crowded {
                true => (self.free_in(region).without(&cells), bounds.least),
                false => (self.free_in(region).and(&cells), bounds.most),
            };
            (bound > 0).then(|| self.share(region..region + 1, &part, bound.into()))
        });
        Rule::Band {
            lines: band.lines().map(layout::unit).collect(),
            queens,
            is_crowded,
            others: others.collect(),
            share: subject.map(|region| {
                let (own, queens) = self.share_of(band, region);
                self.share(region..region + 1, &own, queens)
            }),
        }
    }
}

fn total(bounds: impl Iterator<Item = Bounds>) -> Bounds {
    bounds.fold(Bounds::default(), |sum, one| Bounds {
        least: sum.least + one.least,
        most: sum.most + one.most,
    })
}

/// The bounds for all bands of rows, or of columns. Many bands cut a region in the same way.
struct Table<'a> {
    board: Board<'a>,
    first_line: usize,
    /// Each open region, and a mask of the lines in which it has a free cell.
    regions: Vec<(usize, u32)>,
    /// For each of those, by the first and the last of its lines that are in the band.
    known: Vec<[[Option<Bounds>; MAX_REGION_SIZE]; MAX_REGION_SIZE]>,
    members: Vec<(usize, Bounds)>,
}

impl<'a> Table<'a> {
    fn new(board: Board<'a>, first_line: usize) -> Self {
        let lines = |region| match first_line {
            0 => (region, board.free_in(region).rows()),
            _ => (region, board.free_in(region).columns()),
        };
        let regions: Vec<_> = board.open_regions().map(lines).collect();
        Self {
            board,
            first_line,
            known: vec![Default::default(); regions.len()],
            regions,
            members: Vec::new(),
        }
    }

    fn tight_parts(&mut self, lines: Range<usize>, mut found: impl FnMut(Part)) {
        let mask = ((1 << lines.len()) - 1) << (lines.start - self.first_line);
        self.members.clear();
        for (&(region, own), known) in self.regions.iter().zip(&mut self.known) {
            if let Some(last) = (own & mask).checked_ilog2() {
                let known = &mut known[(own & mask).trailing_zeros() as usize][last as usize];
                let find = || self.board.bounds(region, &Cells::of_lines(lines.clone()));
                self.members.push((region, *known.get_or_insert_with(find)));
            }
        }
        let need = self.board.needs(lines);
        let all = total(self.members.iter().map(|it| it.1));
        let leeways =
            (usize::from(all.most).checked_sub(need)).zip(need.checked_sub(all.least.into()));
        let Some((above, below)) = leeways else {
            return found(Part::Whole);
        };
        if below == 0 && self.members.iter().any(|it| it.1.least == 0) {
            found(Part::Whole);
        }
        for &(region, bounds) in &self.members {
            // A share that is no more than the region's own bound tells nothing new.
            let range = usize::from(bounds.most.saturating_sub(bounds.least));
            if above <= MOST_LEEWAY && above < range {
                found(Part::Inside(region));
            }
            if below <= MOST_LEEWAY && below < range {
                found(Part::Outside(region));
            }
        }
    }
}
