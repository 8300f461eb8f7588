//! Random access to the steps of one of the core's traces, by bookmarks in it.

mod frame;
mod narration;
mod playhead;
mod plot;
mod start;

pub use start::puzzle_clues;

use nqueens_core::Event;

use super::film::{Film, Frame, Overview};
use super::protocol::Result;
use playhead::Playhead;
use plot::Plot;

/// Steps between bookmarks: a few milliseconds of replay at most.
const STRIDE: u32 = 1024;

pub struct Timeline {
    pub film: Film,
    /// The playhead at each multiple of the stride.
    bookmarks: Vec<Playhead>,
}

impl Timeline {
    pub fn record(film: Film) -> Result<(Self, Overview)> {
        let mut head = Playhead::new(&film)?;
        let (mut bookmarks, mut solutions) = (Vec::new(), Vec::new());
        let mut plot = Plot::default();
        loop {
            if head.step.is_multiple_of(STRIDE) {
                bookmarks.push(head.clone());
            }
            if head.event == Some(Event::Solved) {
                solutions.push(head.step);
            }
            plot.sample(&head);
            if !head.advance() {
                break;
            }
        }
        let (series, uphill) = plot.finish(&head);
        let overview = Overview {
            version: head.trace.version(),
            last_step: head.step,
            is_cut: head.search_goes_on(),
            solutions,
            series,
            uphill,
        };
        Ok((Self { film, bookmarks }, overview))
    }

    /// The frame of `step`, or the last if there are not so many.
    pub fn frame(&self, step: u32) -> Frame {
        let index = ((step / STRIDE) as usize).min(self.bookmarks.len() - 1);
        let mut head = self.bookmarks[index].clone();
        while head.step < step && head.advance() {}
        frame::draw(&head)
    }
}
