//! Tells a tap from a long press and from a drag.

use nqueens_core::Square;

/// What the player did on a board.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A click, a tap, Enter or Space.
    Press(Square),
    /// A right click, a long press or X.
    Cross(Square),
    /// A drag has begun on this square. One that goes on from a long press has its `Cross`
    /// in place of this.
    DragFrom(Square),
    /// The drag has passed over these squares, for the first time.
    DragOver(Vec<Square>),
}

/// A press that slips less than this part of a square is still a tap, even across an edge.
const SLIP: f64 = 0.4;
/// Looks for squares along a drag this many times a square.
const SAMPLES: f64 = 4.0;

/// One press of a pointer. A point is (x, y), in squares from the board's top left corner.
#[derive(Debug)]
pub struct Gesture {
    size: usize,
    start: Square,
    /// Where the press began or, in a drag, where it last was.
    point: (f64, f64),
    dragged: Vec<Square>,
    is_held: bool,
}

impl Gesture {
    pub fn new(size: usize, start: Square, point: (f64, f64)) -> Self {
        Self {
            size,
            start,
            point,
            dragged: Vec::new(),
            is_held: false,
        }
    }

    /// Whether it has become a long press or a drag.
    pub fn is_spent(&self) -> bool {
        self.is_held || !self.dragged.is_empty()
    }

    /// The click that follows the release, which after a drag or a long press means nothing.
    pub fn click(&self) -> Option<Input> {
        (!self.is_spent()).then_some(Input::Press(self.start))
    }

    /// The press has become a long one. A timer and the browser's menu may both say so.
    pub fn hold(&mut self) -> Option<Input> {
        let input = (!self.is_spent()).then_some(Input::Cross(self.start));
        self.is_held |= input.is_some();
        input
    }

    pub fn move_to(&mut self, point: (f64, f64)) -> Vec<Input> {
        let (from, mut inputs) = (self.point, Vec::new());
        let (dx, dy) = (point.0 - from.0, point.1 - from.1);
        let distance = dx.abs().max(dy.abs());
        let known = self.dragged.len();
        if known == 0 {
            if distance < SLIP || self.square(point) == Some(self.start) {
                return inputs;
            }
            inputs.extend((!self.is_held).then_some(Input::DragFrom(self.start)));
            self.dragged.push(self.start);
        }
        // A quick pointer is reported only every few squares.
        let steps = (distance * SAMPLES) as usize + 1;
        for step in 1..=steps {
            let part = step as f64 / steps as f64;
            let square = self.square((from.0 + dx * part, from.1 + dy * part));
            self.dragged
                .extend(square.filter(|one| !self.dragged.contains(one)));
        }
        self.point = point;
        if self.dragged.len() > known {
            inputs.push(Input::DragOver(self.dragged[known..].to_vec()));
        }
        inputs
    }

    fn square(&self, (x, y): (f64, f64)) -> Option<Square> {
        let side = 0.0..self.size as f64;
        (side.contains(&x) && side.contains(&y)).then(|| Square::new(y as usize, x as usize))
    }
}
