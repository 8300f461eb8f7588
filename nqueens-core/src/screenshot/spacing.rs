//! Picks out, from all the lines of one direction, the sets that are evenly spaced.

use std::collections::BTreeSet;
use std::ops::Range;

use super::image::median;
use super::lines::Line;

/// In a narrower square, in pixels, neither walls nor marks can be told apart.
pub(super) const LEAST_PITCH: f32 = 10.0;
/// How far a line may be from where it is expected, as a share of the pitch.
const TOLERANCE: f32 = 0.1;
/// The smallest board has this many inner lines.
const FEWEST_LINES: usize = 3;
/// More than any board has. With the next limit, it bounds the work on a picture full of lines.
const MOST_LINES: usize = 40;
/// The most lines of other things that may lie between a set's first two.
const MOST_BETWEEN: usize = 16;

/// Evenly spaced positions, in rising order. There are at least two.
#[derive(Clone, Debug)]
pub(super) struct Ruler(pub Vec<f32>);

impl Ruler {
    /// The distance from one position to the next.
    pub fn pitch(&self) -> f32 {
        let Range { start, end } = self.span();
        (end - start) / self.gaps() as f32
    }

    pub fn span(&self) -> Range<f32> {
        self.0[0]..self.0[self.gaps()]
    }

    pub fn gaps(&self) -> usize {
        self.0.len() - 1
    }

    /// A part of one gap, given as shares of its width.
    pub fn within(&self, gap: usize, shares: Range<f32>) -> Range<f32> {
        let (start, width) = (self.0[gap], self.0[gap + 1] - self.0[gap]);
        start + shares.start * width..start + shares.end * width
    }

    /// With each position that is out of step put where the others say. Text or a row of marks
    /// beside a faint line may have been taken for it.
    pub fn evened(&self) -> Self {
        let steps = self.0.len() / 2;
        let spans = self.0.iter().zip(&self.0[steps..]);
        let pitch = median(spans.map(|(start, end)| (end - start) / steps as f32));
        let offsets = (0..self.0.len()).map(|index| index as f32 * pitch);
        let start = median(offsets.clone().zip(&self.0).map(|(offset, at)| at - offset));
        let even = |(offset, &at): (f32, &f32)| match (start + offset - at).abs() > 0.08 * pitch {
            true => start + offset,
            false => at,
        };
        Self(offsets.zip(&self.0).map(even).collect())
    }

    /// With one more position at each end.
    pub fn extended(&self) -> Self {
        let (span, pitch) = (self.span(), self.pitch());
        Self([&[span.start - pitch], &self.0[..], &[span.end + pitch]].concat())
    }
}

/// The evenly spaced sets among these lines, the one with the most ink first.
pub(super) fn rulers(lines: &[Line]) -> Vec<Ruler> {
    let mut found = Vec::new();
    let mut used_pairs = BTreeSet::new();
    for first in 0..lines.len() {
        for second in (first + 1..lines.len()).take(MOST_BETWEEN) {
            let pitch = lines[second].position - lines[first].position;
            let can_start = [first, second].iter().all(|&at| suits(lines[at], pitch));
            if pitch < LEAST_PITCH || !can_start || used_pairs.contains(&(first, second)) {
                continue;
            }
            let (ruler, members) = follow(lines, first, second);
            if members.len() >= FEWEST_LINES {
                used_pairs.extend(members.windows(2).map(|pair| (pair[0], pair[1])));
                // A board's lines are no longer than it is wide.
                let width = ruler.pitch() * ruler.0.len() as f32;
                let ink: f32 = members.iter().map(|&at| lines[at].length.min(width)).sum();
                found.push((ink, ruler));
            }
        }
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    found.into_iter().map(|(_, ruler)| ruler).collect()
}

/// Goes on from two lines in steps of their distance, and gives also the lines that it met.
fn follow(lines: &[Line], first: usize, second: usize) -> (Ruler, Vec<usize>) {
    let mut members = vec![first, second];
    let mut ruler = Ruler(vec![lines[first].position, lines[second].position]);
    while ruler.0.len() < MOST_LINES {
        let (last, pitch) = (ruler.span().end, ruler.pitch());
        // A line that is all wall may be too thick to have been found.
        let may_skip = ruler.0.len() == members.len();
        let next = line_near(lines, last + pitch, pitch).or_else(|| {
            let after = line_near(lines, last + 2.0 * pitch, pitch).filter(|_| may_skip)?;
            ruler.0.push((last + lines[after].position) / 2.0);
            Some(after)
        });
        let Some(next) = next else { break };
        members.push(next);
        ruler.0.push(lines[next].position);
    }
    (ruler, members)
}

fn line_near(lines: &[Line], position: f32, pitch: f32) -> Option<usize> {
    let slack = (TOLERANCE * pitch).max(1.5);
    let start = lines.partition_point(|line| line.position < position - slack);
    let end = lines.partition_point(|line| line.position <= position + slack);
    let error = |&at: &usize| (lines[at].position - position).abs();
    let suitable = (start..end).filter(|&at| suits(lines[at], pitch));
    suitable.min_by(|one, other| error(one).total_cmp(&error(other)))
}

fn suits(line: Line, pitch: f32) -> bool {
    line.length >= 1.5 * pitch
}
