//! Follows a supposed queen to a dead end, and keeps only the links that this rests on.
//!
//! A *link* is one rule applied once. The links are found in rounds, each of all that the position
//! shows, so the first dead end is one of the nearest.

use super::field::{Cell, DeadEnd, Family, Field, Focus};
use super::needless::try_drop_needless;
use super::step::Action;
use crate::{Control, Stopped};

/// A rule's place to look, and which of its findings to act on.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub focus: Focus,
    pub action: Action,
    /// The cells to act on, if not all that it finds.
    pub only: Option<Vec<Cell>>,
}

impl Link {
    /// Acts, and adds the cells to `done`. A dead end is given as the place where it shows.
    pub(super) fn apply(&self, field: &mut impl Field, done: &mut Vec<Cell>) -> Result<(), Focus> {
        let study = field.look(self.focus).map_err(|_| self.focus)?;
        for cell in study.of(self.action) {
            if field.is_free(cell) && self.only.as_ref().is_none_or(|only| only.contains(&cell)) {
                done.push(cell);
                match self.action {
                    Action::Place => field.place(cell).map_err(in_unit)?,
                    _ => field.cross(cell).map_err(in_unit)?,
                }
            }
        }
        Ok(())
    }
}

fn in_unit(DeadEnd(unit): DeadEnd) -> Focus {
    Focus::Unit(unit)
}

/// A queen on `cell`, and then the `links`, lead to a dead end that shows at `ending`.
#[derive(Clone)]
pub(super) struct Chain {
    pub cell: Cell,
    pub links: Vec<Link>,
    pub ending: Focus,
}

/// The links that were applied, each with the moment before it.
type Trail<F> = Vec<(<F as Field>::Moment, Link)>;

/// Where a dead end shows within so many `rounds` of a queen on `cell`. It leaves the field there.
pub(super) fn follow<F: Field>(
    field: &mut F,
    cell: Cell,
    rules: &[Family],
    rounds: usize,
    trail: &mut Trail<F>,
) -> Result<(), Focus> {
    field.place(cell).map_err(in_unit)?;
    for round in 0..=rounds {
        let mut links = Vec::new();
        for &family in [Family::LastFree].iter().chain(rules) {
            for focus in field.foci(family) {
                let study = field.look(focus).map_err(|_| focus)?;
                let action = match (study.needed.len(), study.eliminated.len()) {
                    (0, 0) => continue,
                    (0, _) => Action::Cross,
                    _ => Action::Place,
                };
                links.push(Link {
                    focus,
                    action,
                    only: None,
                });
            }
        }
        if links.is_empty() || round == rounds {
            break;
        }
        for link in links {
            let (before, mut done) = (field.now(), Vec::new());
            let ending = link.apply(field, &mut done);
            trail.extend((!done.is_empty()).then_some((before, link)));
            ending?;
        }
    }
    Ok(())
}

impl Chain {
    /// A chain of up to `longest` links from a queen on the cell, if one is found.
    pub(super) fn find(
        field: &mut impl Field,
        cell: Cell,
        rules: &[Family],
        longest: usize,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        control.check()?;
        let (start, mut trail) = (field.now(), Vec::new());
        let ending = follow(field, cell, rules, longest, &mut trail).err();
        let mut links = Vec::new();
        // From the last link back, keep those without which the later ones reach no dead end. A few
        // of them may yet prove needless.
        let is_hopeless = |links: &[Link]| links.len() > longest.saturating_add(2);
        while let Some((ending, (before, link))) = ending.zip(trail.pop())
            && !is_hopeless(&links)
        {
            control.check()?;
            field.go_back(before);
            if replay(field, &links, ending).is_ok() {
                links.insert(0, link);
            }
        }
        field.go_back(start);
        let Some(ending) = ending.filter(|_| !is_hopeless(&links)) else {
            return Ok(None);
        };
        try_drop_needless(&mut links, |links| {
            control.check()?;
            Ok(dead_end(field, cell, links, ending).is_some())
        })?;
        let ending = dead_end(field, cell, &links, ending).filter(|_| links.len() <= longest);
        Ok(ending.map(|ending| Self {
            cell,
            links,
            ending,
        }))
    }

    /// Narrows each link to the cells that the dead end rests on.
    pub(super) fn narrow(
        &mut self,
        field: &mut impl Field,
        control: &Control,
    ) -> Result<(), Stopped> {
        self.record(field);
        for index in (0..self.links.len()).rev() {
            let mut cells = self.links[index].only.take().unwrap_or_default();
            try_drop_needless(&mut cells, |cells| {
                control.check()?;
                self.links[index].only = Some(cells.to_vec());
                let ending = dead_end(field, self.cell, &self.links, self.ending);
                self.ending = ending.unwrap_or(self.ending);
                Ok(ending.is_some())
            })?;
            self.links[index].only = Some(cells);
        }
        self.record(field);
        Ok(())
    }

    /// Ties each link to the cells that it decides, and drops any that decides none.
    fn record(&mut self, field: &mut impl Field) {
        let start = field.now();
        let mut is_alive = field.place(self.cell).is_ok();
        self.links.retain_mut(|link| {
            let mut done = Vec::new();
            is_alive = is_alive && link.apply(field, &mut done).is_ok();
            !link.only.insert(done).is_empty()
        });
        field.go_back(start);
    }

    /// Puts a single unit in place of a pair or a band, wherever one shows as much. Trimming can
    /// leave a count that has become a roundabout way to say so.
    pub(super) fn simplify(&mut self, field: &mut impl Field) {
        let start = field.now();
        let _ = field.place(self.cell);
        for link in &mut self.links {
            if let (Focus::Pair(_) | Focus::Band(_), Some(cells)) = (link.focus, &link.only) {
                let units = field.foci(Family::Unit);
                let shows_all = |focus: &Focus| {
                    let found = field.look(*focus).unwrap_or_default().of(link.action);
                    cells.iter().all(|cell| found.contains(cell))
                };
                link.focus = units.into_iter().find(shows_all).unwrap_or(link.focus);
            }
            let _ = link.apply(field, &mut Vec::new());
        }
        field.go_back(start);
    }
}

/// Where a dead end shows after a queen on the cell and the links. The field is left as it was.
fn dead_end(field: &mut impl Field, cell: Cell, links: &[Link], suspect: Focus) -> Option<Focus> {
    let start = field.now();
    let ending = (field.place(cell).map_err(in_unit)).and_then(|()| replay(field, links, suspect));
    field.go_back(start);
    ending.err()
}

/// Applies the links. If they meet no dead end on the way, only the `suspect` is looked at for one.
fn replay(field: &mut impl Field, links: &[Link], suspect: Focus) -> Result<(), Focus> {
    let mut done = Vec::new();
    (links.iter()).try_for_each(|link| link.apply(field, &mut done))?;
    field.look(suspect).map(drop).map_err(|_| suspect)
}
