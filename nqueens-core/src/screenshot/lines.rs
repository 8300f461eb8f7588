//! Finds the long straight lines of a picture.
//!
//! The picture is cut into strips that cross the lines, and each strip is averaged into one row of
//! values. That brings out a faint or dashed line, and evens out the noise of JPEG. A line is then
//! a place that stands out from both its sides in strip after strip.

use std::cmp::Reverse;
use std::ops::Range;

use super::image::{Direction, Image, Ink};

/// The thickness of a strip, in pixels.
const STRIP: usize = 8;
/// A line differs by this many levels of brightness from both its sides...
const CONTRAST: i16 = 4;
/// ...at one of these distances, which suit thin lines and thick ones.
const SIDES: [usize; 3] = [2, 5, 12];
/// A shorter line, in pixels, is no part of a board.
const SHORTEST: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// Where its middle is, across it. Pixel 0 reaches from 0.0 to 1.0.
    pub position: f32,
    pub length: f32,
}

/// A picture, ready to be searched for lines of one direction.
pub(super) struct Strips {
    /// The length of a strip, which lies across the lines.
    breadth: usize,
    /// Strip after strip, the brightness summed over its thickness.
    sums: Vec<i16>,
}

impl Strips {
    pub fn new(image: &Image, direction: Direction) -> Self {
        let breadth = image.length(direction.other());
        let mut sums = vec![0; image.length(direction) / STRIP * breadth];
        match direction {
            Direction::Vertical => {
                let mut rows = image.rows();
                for strip in sums.chunks_exact_mut(breadth) {
                    for row in rows.by_ref().take(STRIP) {
                        let pixels = strip.iter_mut().zip(row);
                        pixels.for_each(|(sum, &level)| *sum += i16::from(level));
                    }
                }
            }
            Direction::Horizontal => {
                for (y, row) in image.rows().enumerate() {
                    for (strip, levels) in row.as_chunks::<STRIP>().0.iter().enumerate() {
                        sums[strip * breadth + y] = levels.map(i16::from).iter().sum();
                    }
                }
            }
        }
        Self { breadth, sums }
    }

    /// The lines of this ink, in order of position, as far as they lie in a stretch along them.
    pub fn lines(&self, ink: Ink, along: Range<f32>) -> Vec<Line> {
        let strips = self.sums.chunks_exact(self.breadth);
        let strips = (strips.take(along.end as usize / STRIP)).skip(along.start as usize / STRIP);
        // In halves of a strip. A gap costs half of what a line earns, so dashes add up to a line
        // and scattered text does not.
        let (mut runs, mut longest) = (vec![0u32; self.breadth], vec![0; self.breadth]);
        let mut is_on_line = vec![false; self.breadth];
        for strip in strips {
            mark_lines(strip, ink, &mut is_on_line);
            for ((run, longest), &is_on) in runs.iter_mut().zip(&mut longest).zip(&is_on_line) {
                *run = (*run + 3 * u32::from(is_on)).saturating_sub(1);
                *longest = (*run).max(*longest);
            }
        }
        let lengths = longest.into_iter().map(|run| run as usize * STRIP / 2);
        peaks(&lengths.collect::<Vec<_>>())
    }
}

fn mark_lines(strip: &[i16], ink: Ink, is_on_line: &mut [bool]) {
    let sign = if ink == Ink::Dark { 1 } else { -1 };
    is_on_line.fill(false);
    for side in SIDES.into_iter().filter(|side| 2 * side < strip.len()) {
        let triples = strip.iter().zip(&strip[side..]).zip(&strip[2 * side..]);
        for (is_on, ((before, middle), after)) in is_on_line[side..].iter_mut().zip(triples) {
            let contrast = (sign * (before - middle)).min(sign * (after - middle));
            *is_on |= contrast >= CONTRAST * STRIP as i16;
        }
    }
}

/// A line is several pixels thick. This gives one for each peak of the lengths, at its middle.
fn peaks(lengths: &[usize]) -> Vec<Line> {
    let mut longest_first: Vec<usize> = (0..lengths.len()).collect();
    longest_first.retain(|&at| lengths[at] >= SHORTEST);
    longest_first.sort_by_key(|&at| Reverse(lengths[at]));
    let mut is_taken = vec![false; lengths.len()];
    let mut lines = Vec::new();
    for top in longest_first {
        if is_taken[top] {
            continue;
        }
        let is_high = |at: &usize| !is_taken[*at] && 4 * lengths[*at] >= 3 * lengths[top];
        let start = top - (0..top).rev().take_while(is_high).count();
        let end = top + (top..lengths.len()).take_while(is_high).count();
        let mut around = start.saturating_sub(1)..(end + 1).min(lengths.len());
        let is_slope_of_another = around.any(|at| is_taken[at]);
        if !is_slope_of_another {
            lines.push(Line {
                position: (start + end) as f32 / 2.0,
                length: lengths[top] as f32,
            });
        }
        is_taken[start..end].fill(true);
    }
    lines.sort_by(|one, other| one.position.total_cmp(&other.position));
    lines
}
