//! Scrolling a list that may be taller than a browser lets an element be.

/// Well under the lowest limit of any browser, which is Firefox's 17 million pixels.
const TALLEST: f64 = 8_000_000.0;
/// This much of the bar, at each end, always matches the list pixel for pixel.
const END_ZONE: f64 = 40_000.0;

/// Maps a scroll bar onto a list. Small movements scroll the list pixel for pixel, whatever its
/// length, and a drag of the bar goes to the same fraction of the list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// The height of the whole list.
    list: f64,
    /// The height that can be seen at once.
    pub window: f64,
    /// The scroll bar's position. After each change, the element's `scrollTop` must be set to it.
    pub bar: f64,
    /// How far down the list the top of the window is.
    pub top: f64,
}

impl Scroll {
    /// The height to give the element that is scrolled.
    pub fn height(&self) -> f64 {
        self.list.min(TALLEST)
    }

    pub fn resize(&mut self, list: f64, window: f64) {
        if (list, window) != (self.list, self.window) {
            (self.list, self.window) = (list, window);
            self.jump(self.top);
        }
    }

    /// Follows the scroll bar.
    pub fn follow(&mut self, bar: f64) {
        let moved = bar - self.bar;
        let top = if moved.abs() > 4.0 * self.window {
            stretched(bar, self.last_bar(), self.last_top())
        } else {
            self.top + moved
        };
        (self.bar, self.top) = (bar, top.min(self.last_top()).max(0.0));
        // Small movements take the bar further than they take the list. It is put back before it
        // can run into an end with some of the list still to come.
        let is_near_an_end = bar.min(self.last_bar() - bar) < END_ZONE / 2.0;
        if is_near_an_end && self.list > TALLEST && (self.bar_at_rest() - bar).abs() > 2.0 {
            self.bar = self.bar_at_rest();
        }
    }

    /// Goes to a place in the list.
    pub fn jump(&mut self, top: f64) {
        self.top = top.min(self.last_top()).max(0.0);
        self.bar = self.bar_at_rest();
    }

    fn bar_at_rest(&self) -> f64 {
        stretched(self.top, self.last_top(), self.last_bar()).round()
    }

    fn last_top(&self) -> f64 {
        (self.list - self.window).max(0.0)
    }

    fn last_bar(&self) -> f64 {
        (self.height() - self.window).max(0.0)
    }
}

/// Takes a place in `0..=from` to one in `0..=to`, stretching only what is between the end zones.
fn stretched(place: f64, from: f64, to: f64) -> f64 {
    if place <= END_ZONE {
        place
    } else if from - place <= END_ZONE {
        to - (from - place)
    } else {
        END_ZONE + (place - END_ZONE) * ((to - 2.0 * END_ZONE) / (from - 2.0 * END_ZONE))
    }
}
