//! A draft with its history, and the text that saves both.

use super::{Draft, History, Paint, Saved, squares};
use crate::fields::{Fields, Problem};
use crate::notation::{pack, unpack};

/// Version 1 is one line, with the fields of a single draft.
const VERSION_FIELD: &str = "v=2&";

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// Each draft, with the line of the save that leads to it.
    pub history: History<(String, Draft)>,
    order: u64,
}

impl Sketch {
    pub fn new(start: Draft) -> Self {
        let history = History::new((start.to_string(), start));
        Self { history, order: 0 }
    }

    pub fn draft(&self) -> &Draft {
        &self.history.now().1
    }

    /// Whether it is a blank board that has never been anything else.
    pub fn is_unused(&self) -> bool {
        (self.history.states().iter()).all(|(_, draft)| draft.is_blank())
    }

    /// Tells whether the draft is another than before.
    pub fn set(&mut self, draft: Draft) -> bool {
        let is_new = draft != *self.draft();
        if is_new {
            let line = stroke(self.draft(), &draft).unwrap_or_else(|| draft.to_string());
            self.history.push((line, draft));
        }
        is_new
    }

    /// The draft at another size or for another game. What an earlier change of that sort put out
    /// of sight comes back, as far as it fits, unless the board has been cleared since.
    pub fn reshaped(&self, size: Option<usize>, stars: Option<usize>) -> Draft {
        let is_same_game = |draft: &Draft| draft.stars().is_some() == stars.is_some();
        let blank = Draft::blank(*Draft::sizes(stars).end(), stars);
        let (mut remembered, mut before) = (blank.clone(), &blank);
        let mut last_size = None;
        for (_, draft) in &self.history.states()[..=self.history.made()] {
            if is_same_game(draft) {
                let is_painting = is_same_game(before) && before.size() == draft.size();
                if is_painting && draft.is_blank() && !before.is_blank() {
                    remembered = blank.clone();
                }
                for square in squares(draft.size()) {
                    let paint = draft.at(square);
                    if paint != Paint::Nothing || (is_painting && paint != before.at(square)) {
                        remembered.set(square, paint);
                    }
                }
                last_size = (!draft.is_blank()).then_some(draft.size());
            }
            before = draft;
        }
        let size = size.or(last_size).unwrap_or(self.draft().size());
        Draft::painted(size, stars, |square| remembered.at(square))
    }
}

/// The line for a change that put one paint on some squares: the paint's number, and the squares.
fn stroke(before: &Draft, after: &Draft) -> Option<String> {
    let is_changed = |&square: &_| before.at(square) != after.at(square);
    let changed: Vec<_> = squares(after.size()).filter(is_changed).collect();
    let paint = after.at(*changed.first()?);
    let number = numbered_paints().position(|one| one == paint)?;
    let line = format!("{number}:{}", pack(changed, after.size()));
    (after_stroke(before, &line).as_ref() == Some(after)).then_some(line)
}

fn after_stroke(before: &Draft, line: &str) -> Option<Draft> {
    let (number, names) = line.split_once(':')?;
    let paint = numbered_paints().nth(number.parse().ok()?)?;
    let mut draft = before.clone();
    for square in unpack(names, draft.size())? {
        draft.set(square, paint);
    }
    Some(draft)
}

fn numbered_paints() -> impl Iterator<Item = Paint> {
    let regions = (0..*super::REGION_SIZES.end()).map(Paint::Region);
    ([Paint::Nothing, Paint::Given, Paint::Blocked].into_iter()).chain(regions)
}

impl Saved for Sketch {
    const KEY: &str = "nqueens.draft";

    fn from_save(save: &str) -> Result<Self, Problem> {
        let Some(mut lines) = save.strip_prefix(VERSION_FIELD).map(str::lines) else {
            return save.parse().map(Self::new);
        };
        let header = Fields::parse(
            lines.next().unwrap_or_default(),
            &["moves", "made", "order"],
        )?;
        let mut sketch = Self::new(lines.next().unwrap_or_default().parse()?);
        for line in lines {
            let draft = after_stroke(sketch.draft(), line).map_or_else(|| line.parse(), Ok)?;
            sketch.history.push((line.into(), draft));
        }
        sketch.history.rewind(&header, save)?;
        sketch.order = header.number("order")?.unwrap_or(0);
        Ok(sketch)
    }

    /// A header, the first draft, and a line for each change.
    fn to_save(&self) -> String {
        (self.history).to_save(VERSION_FIELD, &format!("&order={}", self.order))
    }

    fn order(&self) -> u64 {
        self.order
    }

    fn set_order(&mut self, order: u64) {
        self.order = order;
    }

    fn absorb(&mut self, other: &Self) -> bool {
        self.history.absorb(&other.history)
    }
}
