//! The pixels, and the ways in which the other steps look at them.

use std::borrow::Cow;
use std::ops::Range;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

/// The direction in which a line runs. The steps are written once for both: a position is *along*
/// such a line or *across* it, so for a vertical line along is y and across is x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Vertical,
    Horizontal,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    pub fn other(self) -> Self {
        match self {
            Self::Vertical => Self::Horizontal,
            Self::Horizontal => Self::Vertical,
        }
    }

    /// As x and y, or as column and row.
    pub fn xy(self, along: usize, across: usize) -> (usize, usize) {
        match self {
            Self::Vertical => (across, along),
            Self::Horizontal => (along, across),
        }
    }
}

/// Whether lines are darker or lighter than the squares between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Dark,
    Light,
}

impl Ink {
    pub const BOTH: [Self; 2] = [Self::Dark, Self::Light];

    /// How far a brightness is from pure black or pure white, whichever this ink is.
    pub fn distance(self, brightness: f32) -> f32 {
        match self {
            Self::Dark => brightness,
            Self::Light => 255.0 - brightness,
        }
    }
}

/// A picture that is at least one pixel wide and high. What is transparent in it counts as white.
pub(super) struct Image<'a> {
    pub width: usize,
    pub height: usize,
    rgba: Cow<'a, [[u8; 4]]>,
    brightness: Vec<u8>,
}

impl<'a> Image<'a> {
    /// `None` unless there are four bytes for each pixel, and at least one pixel.
    pub fn new(rgba: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let bytes = width.checked_mul(height)?.checked_mul(4)?;
        let is_whole = bytes > 0 && bytes == rgba.len();
        is_whole.then(|| Self::of(rgba.as_chunks().0.into(), width, height))
    }

    fn of(rgba: Cow<'a, [[u8; 4]]>, width: usize, height: usize) -> Self {
        let pixels = rgba.iter();
        let brightness = pixels.map(|&pixel| over_white(brightness(opaque(pixel)), pixel[3]));
        Self {
            width,
            height,
            brightness: brightness.collect(),
            rgba,
        }
    }

    /// The picture at half its width and height, which must both be at least 2.
    pub fn halved(&self) -> Image<'static> {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut rgba = Vec::with_capacity(width * height);
        for y in (0..height).map(|y| 2 * y) {
            rgba.extend((0..width).map(|x| 2 * x).map(|x| {
                let [red, green, blue] = self.mean_colour(x..x + 2, y..y + 2);
                [red, green, blue, u8::MAX]
            }));
        }
        Image::of(rgba.into(), width, height)
    }

    /// The length of a line that crosses the whole picture.
    pub fn length(&self, direction: Direction) -> usize {
        match direction {
            Direction::Vertical => self.height,
            Direction::Horizontal => self.width,
        }
    }

    /// The brightness of each pixel, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.brightness.chunks_exact(self.width)
    }

    /// The pixels that a stretch along a line covers: at least one, and all in the picture.
    pub fn pixels(&self, direction: Direction, stretch: Range<f32>) -> Range<usize> {
        let length = self.length(direction);
        let start = (stretch.start.round() as usize).min(length - 1);
        start..(stretch.end.round() as usize).clamp(start + 1, length)
    }

    /// The mean colour of a rectangle of pixels.
    #[inline]
    pub fn mean_colour(&self, columns: Range<usize>, rows: Range<usize>) -> Colour {
        let count = columns.len() * rows.len();
        let mut sums = [0; 3];
        for y in rows {
            for pixel in &self.rgba[y * self.width..][columns.clone()] {
                for channel in 0..3 {
                    sums[channel] += usize::from(over_white(pixel[channel], pixel[3]));
                }
            }
        }
        sums.map(|sum| ((sum + count / 2) / count) as u8)
    }

    /// A cross-section of a line: for each pixel across it, the mean brightness along it.
    pub fn section(
        &self,
        direction: Direction,
        along: Range<usize>,
        across: Range<usize>,
    ) -> Vec<f32> {
        let mean = |across| {
            let pixels = along.clone().map(|along| direction.xy(along, across));
            let levels = pixels.map(|(x, y)| usize::from(self.brightness[y * self.width + x]));
            levels.sum::<usize>() as f32 / along.len() as f32
        };
        across.map(mean).collect()
    }
}

/// The luma of JPEG, which keeps it sharper than it keeps colour.
pub(super) fn brightness(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

/// The straight distance between two colours.
pub(super) fn difference(first: Colour, second: Colour) -> f32 {
    let squared = |channel: usize| f32::from(first[channel].abs_diff(second[channel])).powi(2);
    (squared(0) + squared(1) + squared(2)).sqrt()
}

/// The middle value, or 0 if there is none.
pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The value that has this share of the values below it, or 0 if there is none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    let rank = (values.len() as f32 * share) as usize;
    values.get(rank).copied().unwrap_or(0.0)
}

/// The median of each channel.
pub(super) fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|channel| median(colours.clone().map(|colour| colour[channel].into())) as u8)
}

fn opaque([red, green, blue, _]: [u8; 4]) -> Colour {
    [red, green, blue]
}

fn over_white(level: u8, alpha: u8) -> u8 {
    u8::MAX - (u16::from(u8::MAX - level) * u16::from(alpha) / 255) as u8
}
