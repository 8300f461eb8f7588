//! The rules that count queens over several units, in English: line pairs, bands and carried facts.

use super::{Writer, joined, listed, plural};
use crate::reason::{Action, Rule, Share, Step};
use crate::{Square, Unit};

/// A sentence on a band names up to this many regions. The details have the rest.
const MOST_REGIONS: usize = 8;

impl Writer<'_> {
    /// The sentences that lead up to a step or a dead end, if the rule is one of these.
    pub(super) fn count(&self, rule: &Rule) -> Option<Vec<String>> {
        Some(match rule {
            Rule::LinePair {
                lines,
                queens,
                slots,
                ..
            } => self.pair(lines, *queens, slots),
            Rule::Band {
                lines,
                queens,
                is_crowded,
                others,
                share,
            } => {
                let mut sentences = vec![format!("{}.", self.needs(lines, *queens))];
                let given = others.iter().map(|other| other.queens).sum();
                sentences.push(self.others(others, given, *is_crowded, share.is_some()));
                sentences.extend(share.as_ref().map(|share| {
                    let (region, due) = (self.units(&share.units), share.queens);
                    let there = self.these(lines);
                    match (is_crowded, queens.saturating_sub(given)) {
                        (false, _) => format!("So {region} must put at least {due} in {there}."),
                        (true, 0) => format!("So {region} must put its {due} outside {there}."),
                        (true, left) => format!(
                            "So {region} can put only {left} in {there}, and needs {due} outside."
                        ),
                    }
                }));
                sentences
            }
            Rule::Carried { facts, .. } => (facts.chunk_by(|one, next| one.units == next.units))
                .flat_map(|of_one_source| self.facts(of_one_source))
                .collect(),
            _ => return None,
        })
    }

    /// Why the step follows from its count.
    pub(super) fn upshot(&self, step: &Step) -> String {
        let is_placing = step.action == Action::Place;
        match &step.rule {
            Rule::LinePair { .. } if is_placing => "one of those has no other square".into(),
            Rule::LinePair { .. } => {
                let slot = self.either(&step.evidence());
                format!("a queen there would leave no square for the one on {slot}")
            }
            Rule::Band {
                share: Some(share), ..
            } => {
                let those = plural(share.queens, "that queen", "those queens");
                let region = self.units(&share.units);
                match is_placing {
                    true => format!("without it, {region} has no room for {those}"),
                    false => format!("a queen there would leave {region} no room for {those}"),
                }
            }
            Rule::Band { lines, .. } => {
                format!("no other region gets a queen in {}", self.these(lines))
            }
            Rule::Carried { unit, facts } => match facts.len() {
                1 => format!(
                    "that is the one queen that {} still needs",
                    self.unit(*unit)
                ),
                all => format!(
                    "those are the {all} queens that {} still needs",
                    self.unit(*unit)
                ),
            },
            _ => String::new(),
        }
    }

    /// What is wrong at the end of a look-ahead, to follow "would leave".
    pub(super) fn miscount(&self, count: &Rule) -> String {
        match count {
            Rule::Band {
                lines, is_crowded, ..
            } => {
                let amount = if *is_crowded { "many" } else { "few" };
                format!("{} with too {amount} queens", self.lines(lines))
            }
            Rule::LinePair { lines, .. } => format!("{} no room", self.lines(lines)),
            _ => "no room".into(),
        }
    }

    /// Why each region of a band has its bound, where that is not just its need.
    pub(super) fn bounds(&self, rule: &Rule) -> Vec<String> {
        let Rule::Band {
            lines,
            is_crowded,
            others,
            ..
        } = rule
        else {
            return Vec::new();
        };
        let there = self.these(lines);
        let bound = |other: &Share| {
            let (needs, bound) = (self.needs(&other.units, other.need), other.queens);
            match (is_crowded, other.need.saturating_sub(bound)) {
                (_, 0) if others.len() <= MOST_REGIONS => None,
                (true, 0) => Some(format!("{needs}, and has no free square outside {there}.")),
                (false, 0) => Some(format!("{needs}.")),
                (true, room) => Some(format!("{needs}, but only {room} can fit outside {there}.")),
                (false, _) => Some(format!("{needs}, but only {bound} can fit in {there}.")),
            }
        };
        others.iter().filter_map(bound).collect()
    }

    fn pair(&self, lines: &[Unit; 2], queens: usize, slots: &[Vec<Square>]) -> Vec<String> {
        let across = |at: &Square| match lines[0] {
            Unit::Row(_) => Unit::Column(at.col),
            _ => Unit::Row(at.row),
        };
        let noun = across(&Square::new(0, 0)).noun();
        let need = format!(
            "{}, no two of them in the same or neighbouring {noun}s.",
            self.needs(lines, queens)
        );
        if slots.len() < queens {
            return vec![need, format!("Only {} can fit.", slots.len())];
        }
        let place = |slot: &Vec<Square>| {
            let mut units: Vec<Unit> = slot.iter().map(across).collect();
            units.sort_unstable();
            units.dedup();
            self.names(&units).join("/")
        };
        let places = listed(slots.iter().map(place).collect());
        vec![
            need,
            format!("They only just fit: one each in {noun}s {places}."),
        ]
    }

    /// "The other regions can put at most 5 there: 2 each from A and B, and 1 from C."
    fn others(&self, others: &[Share], given: usize, is_crowded: bool, are_other: bool) -> String {
        let bound = match is_crowded {
            true => format!("must put at least {given} there"),
            false => format!("can put at most {given} there"),
        };
        let who = match (are_other, is_crowded) {
            (true, true) => "Other regions",
            (true, false) => "The other regions",
            (false, true) => "Some regions",
            (false, false) => "The regions",
        };
        match others {
            [] if are_other => return "Only one region has a free square there.".into(),
            [] => return "No square there is free.".into(),
            [only] if is_crowded => {
                return capital(format!("{} {bound}.", self.units(&only.units)));
            }
            [only] if are_other => {
                let region = self.units(&only.units);
                return format!(
                    "Of the others, only {region} reaches there, with at most {given}."
                );
            }
            _ if others.len() > MOST_REGIONS => return format!("{who} {bound}."),
            _ => {}
        }
        let mut others: Vec<&Share> = others.iter().collect();
        others.sort_by_key(|other| std::cmp::Reverse(other.queens));
        let groups = others.chunk_by(|one, next| one.queens == next.queens);
        let groups: Vec<String> = groups
            .map(|group| {
                let regions: Vec<Unit> = group.iter().flat_map(|it| it.units.clone()).collect();
                let (queens, each) = (group[0].queens, plural(group.len(), "", " each"));
                format!("{queens}{each} from {}", listed(self.names(&regions)))
            })
            .collect();
        format!("{who} {bound}: {}.", groups.join("; "))
    }

    fn facts(&self, facts: &[Share]) -> Vec<String> {
        let sentence = |(index, fact): (usize, &Share)| {
            let (need, squares) = (
                self.needs(&fact.units, fact.need),
                self.either(&fact.squares),
            );
            match (index, fact.need) {
                (1.., _) => format!("Another must be on {squares}."),
                (_, 1) => format!("{need}, on {squares}."),
                _ => format!("{need}, which fit only if one is on {squares}."),
            }
        };
        facts.iter().enumerate().map(sentence).collect()
    }

    fn either(&self, squares: &[Square]) -> String {
        joined(squares.iter().map(|&at| self.0.square(at)).collect(), "or")
    }

    /// "Rows 3 to 5 need 4 more queens".
    fn needs(&self, units: &[Unit], queens: usize) -> String {
        let (verb, noun) = (
            plural(units.len(), "needs", "need"),
            plural(queens, "queen", "queens"),
        );
        capital(format!("{} {verb} {queens} more {noun}", self.lines(units)))
    }

    /// Neighbouring units: "rows 3 to 5".
    fn lines(&self, lines: &[Unit]) -> String {
        match &self.names(lines)[..] {
            [first, _, .., last] => format!("{}s {first} to {last}", lines[0].noun()),
            _ => self.units(lines),
        }
    }

    fn these(&self, lines: &[Unit]) -> String {
        match lines {
            [first, _, ..] => format!("those {}s", first.noun()),
            _ => self.units(lines),
        }
    }
}

/// The text starts with one of our own words.
fn capital(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}
