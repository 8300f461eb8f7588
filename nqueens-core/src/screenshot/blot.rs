//! Finds the ink in the middle of a square, and measures its shape.

use super::board::Board;
use super::image::{brightness, difference};

/// A mark comes at least this near to the centre.
const CORE: f32 = 0.17;
/// The disc is sampled at no more than this many points across.
const MOST_ACROSS: usize = 48;

/// A patch of ink. Lengths and areas are in squares.
pub(super) struct Blot {
    /// Its greatest difference from the ground, in levels of brightness.
    pub contrast: f32,
    pub width: f32,
    pub height: f32,
    pub area: f32,
    /// How far it is from the square's centre.
    pub offset: f32,
    /// The area of all other ink in the disc.
    pub stray: f32,
    /// The contrast of each sample in the rectangle around it, and 0 where it has no ink.
    samples: Vec<Vec<f32>>,
}

impl Blot {
    /// The ink within `radius` that reaches the middle of the square, which may be none. What
    /// differs from the ground by less than `faintest` is not ink.
    pub fn new(board: &Board, square: usize, radius: f32, faintest: f32) -> Self {
        let Disc {
            mut contrasts,
            core,
            step,
        } = Disc::new(board, square, radius);
        let (columns, rows) = (contrasts[0].len(), contrasts.len());
        let contrast = core
            .iter()
            .map(|&(x, y)| contrasts[y][x])
            .fold(0.0, f32::max);
        let least = faintest.max(0.35 * contrast);

        let mut joined = vec![vec![0.0; columns]; rows];
        let [mut left, mut right, mut top, mut bottom] = [columns, 0, rows, 0];
        let mut pending = core;
        while let Some((x, y)) = pending.pop() {
            if contrasts[y][x] >= least {
                joined[y][x] = std::mem::take(&mut contrasts[y][x]);
                (left, right) = (left.min(x), right.max(x + 1));
                (top, bottom) = (top.min(y), bottom.max(y + 1));
                for y in y.saturating_sub(1)..rows.min(y + 2) {
                    pending.extend((x.saturating_sub(1)..columns.min(x + 2)).map(|x| (x, y)));
                }
            }
        }
        let area = |samples: &[Vec<f32>]| {
            let inked = samples.iter().flatten().filter(|&&sample| sample >= least);
            inked.count() as f32 * step * step
        };
        let (across, down) = (left.min(right)..right, top.min(bottom)..bottom);
        let twice_offset = (left + right)
            .abs_diff(columns)
            .max((top + bottom).abs_diff(rows));
        Self {
            contrast,
            width: across.len() as f32 * step,
            height: down.len() as f32 * step,
            area: area(&joined),
            offset: twice_offset as f32 * step / 2.0,
            stray: area(&contrasts),
            samples: joined[down]
                .iter()
                .map(|row| row[across.clone()].to_vec())
                .collect(),
        }
    }

    /// The samples along its shorter side: the fewer, the less its shape can tell.
    pub fn detail(&self) -> usize {
        self.samples
            .first()
            .map_or(0, Vec::len)
            .min(self.samples.len())
    }

    /// The mean contrast at some places, where the rectangle around it reaches from -1 to 1.
    pub fn strength(&self, places: &[[f32; 2]]) -> f32 {
        let index = |place: f32, count: usize| ((place + 1.0) / 2.0 * count as f32) as usize;
        let sample = |&[x, y]: &[f32; 2]| {
            let row = self.samples.get(index(y, self.samples.len()))?;
            row.get(index(x, row.len()))
        };
        places.iter().filter_map(sample).sum::<f32>() / places.len() as f32
    }

    /// The share of its ink that lies on ink again, when it is mirrored from left to right.
    pub fn mirror_symmetry(&self) -> f32 {
        self.overlap(self.samples.iter().flat_map(|row| row.iter().rev()))
    }

    /// The same, when it is turned upside down.
    pub fn turn_symmetry(&self) -> f32 {
        self.overlap(self.samples.iter().flatten().rev())
    }

    /// Like [`mirror_symmetry`](Self::mirror_symmetry), but of its shape filled in: the thin lines
    /// of an outline seldom meet their mirror image.
    pub fn outline_symmetry(&self) -> f32 {
        let (mut all, mut mirrored) = (0, 0);
        for row in &self.samples {
            let left = row.iter().take_while(|&&sample| sample == 0.0).count();
            let right = row
                .iter()
                .rev()
                .take_while(|&&sample| sample == 0.0)
                .count();
            all += row.len().saturating_sub(left + right);
            mirrored += row.len().saturating_sub(2 * left.max(right));
        }
        mirrored as f32 / all.max(1) as f32
    }

    /// The share of its ink that is near the diagonals of the rectangle around it.
    pub fn share_on_diagonals(&self) -> f32 {
        let from_middle =
            |at: usize, count: usize| ((2 * at + 1) as f32 / count as f32 - 1.0).abs();
        let (mut all, mut near) = (0.0, 0.0);
        for (y, row) in self.samples.iter().enumerate() {
            for (x, sample) in row.iter().enumerate() {
                let apart = from_middle(x, row.len()) - from_middle(y, self.samples.len());
                all += sample;
                near += sample * f32::from(apart.abs() < 0.3);
            }
        }
        near / f32::max(all, 1.0)
    }

    fn overlap<'a>(&self, moved: impl Iterator<Item = &'a f32>) -> f32 {
        let pairs = self.samples.iter().flatten().zip(moved);
        let inked = pairs.filter(|&(&own, _)| own > 0.0);
        let (all, on_ink) = inked.fold((0.0, 0.0), |(all, on_ink), (_, &moved)| {
            (all + 1.0, on_ink + f32::from(moved > 0.0))
        });
        on_ink / f32::max(all, 1.0)
    }
}

/// The middle of a square, sampled in rows and columns.
struct Disc {
    /// How much each sample differs from the square's ground, and 0 outside the disc.
    contrasts: Vec<Vec<f32>>,
    /// The column and row of each sample within [`CORE`] of the centre.
    core: Vec<(usize, usize)>,
    /// The distance from one sample to the next.
    step: f32,
}

impl Disc {
    fn new(board: &Board, square: usize, radius: f32) -> Self {
        let Board { image, grid, .. } = board;
        let middle = 0.5 - radius..0.5 + radius;
        let (across, down) = grid.patch(image, square, [middle.clone(), middle]);
        let stride = across.len().min(down.len()).div_ceil(MOST_ACROSS);
        let (columns, rows) = (across.len() / stride, down.len() / stride);
        let step = stride as f32 / grid.pitch();
        let is_within = |(x, y): (usize, usize), radius: f32| {
            let [x, y] =
                [(x, columns), (y, rows)].map(|(at, all)| at as f32 + 0.5 - all as f32 / 2.0);
            (x * x + y * y).sqrt() * step <= radius
        };
        let ground = board.grounds[square];
        let contrast = |x: usize, y: usize| {
            if !is_within((x, y), radius) {
                return 0.0;
            }
            let (x, y) = (across.start + x * stride, down.start + y * stride);
            let colour = image.mean_colour(x..x + stride, y..y + stride);
            // JPEG smears colour, so it counts for less than brightness does.
            let in_brightness = brightness(colour).abs_diff(brightness(ground));
            f32::from(in_brightness).max(difference(colour, ground) / 2.5)
        };
        let places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        Self {
            contrasts: (0..rows)
                .map(|y| (0..columns).map(|x| contrast(x, y)).collect())
                .collect(),
            core: places.filter(|&place| is_within(place, CORE)).collect(),
            step,
        }
    }
}
