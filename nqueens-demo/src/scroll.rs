//! Scrolling a list that may be taller than a browser lets an element be.

/// Well under the lowest limit of any browser, which is Firefox's 17 million pixels.
const TALLEST: f64 = 8_000_000.0;

/// Maps a scroll bar onto a list. Small movements scroll the list pixel for pixel, whatever its
/// length, and a drag of the bar goes to the same fraction of the list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// The height of the whole list.
    list: f64,
    /// The height that can be seen at once.
    pub window: f64,
    /// The scroll bar's position: the element's `scrollTop`.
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
        (self.list, self.window) = (list, window);
        self.top = self.top.min(self.last_top());
    }

    /// Follows the scroll bar.
    pub fn follow(&mut self, bar: f64) {
        let moved = bar - self.bar;
        let is_at_an_end = bar < 1.0 || bar > self.last_bar() - 1.0;
        let top = if is_at_an_end || moved.abs() > 4.0 * self.window {
            bar * self.scale()
        } else {
            self.top + moved
        };
        (self.bar, self.top) = (bar, top.clamp(0.0, self.last_top()));
    }

    /// Goes to a place in the list. The element's `scrollTop` must then be set to `bar`.
    pub fn jump(&mut self, top: f64) {
        self.top = top.clamp(0.0, self.last_top());
        // Near either end the bar needs room to scroll what is left, pixel for pixel.
        let room = TALLEST / 100.0;
        let least = self.top.min(room);
        let most = self.last_bar() - (self.last_top() - self.top).min(room);
        self.bar = (self.top / self.scale()).max(least).min(most).round();
    }

    fn last_top(&self) -> f64 {
        (self.list - self.window).max(0.0)
    }

    fn last_bar(&self) -> f64 {
        (self.height() - self.window).max(0.0)
    }

    fn scale(&self) -> f64 {
        self.last_top().max(1.0) / self.last_bar().max(1.0)
    }
}
