//! Draws boards as games do, with none of the library's own drawing.

use std::f32::consts::TAU;
use std::ops::Range;

use nqueens_core::Marks;
use nqueens_core::regions::RegionPuzzle;

pub type Colour = [u8; 3];

pub const WHITE: Colour = [255; 3];
const PASTELS: [Colour; 12] = [
    [190, 160, 225],
    [255, 200, 145],
    [150, 190, 255],
    [180, 225, 160],
    [222, 222, 222],
    [255, 125, 95],
    [230, 240, 135],
    [185, 175, 155],
    [225, 160, 190],
    [160, 210, 215],
    [100, 240, 235],
    [255, 150, 245],
];

/// Lengths are shares of a square.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub paper: Colour,
    pub ink: Colour,
    /// The brightness of the regions' colours, or `None` if the squares are bare paper.
    pub tint: Option<f32>,
    pub line: f32,
    pub wall: f32,
    pub frame: f32,
    /// Stars and dots, or else crowns and crosses.
    pub has_stars: bool,
}

impl Style {
    pub const COLOURS_AND_WALLS: Self = Self {
        paper: WHITE,
        ink: [0; 3],
        tint: Some(1.0),
        line: 0.025,
        wall: 0.07,
        frame: 0.1,
        has_stars: false,
    };
    pub const COLOURS: Self = Self {
        wall: 0.025,
        ..Self::COLOURS_AND_WALLS
    };
    pub const WALLS: Self = Self {
        tint: None,
        wall: 0.1,
        has_stars: true,
        ..Self::COLOURS_AND_WALLS
    };
    pub const ALL: [Self; 6] = [
        Self::COLOURS_AND_WALLS,
        Self::COLOURS,
        Self::WALLS,
        Self {
            paper: [28, 30, 36],
            ..Self::COLOURS_AND_WALLS
        },
        Self {
            paper: [28, 30, 36],
            ink: [235; 3],
            ..Self::WALLS
        },
        Self {
            paper: [15; 3],
            ink: [235; 3],
            tint: Some(0.45),
            ..Self::COLOURS
        },
    ];

    pub fn ground(&self, region: usize) -> Colour {
        let tinted = |tint| PASTELS[region].map(|level| (f32::from(level) * tint) as u8);
        self.tint.map_or(self.paper, tinted)
    }

    /// A board with squares of `pitch` pixels, and a margin of one square.
    pub fn draw(&self, puzzle: &RegionPuzzle, marks: &Marks, pitch: f32) -> Canvas {
        let side = ((puzzle.size() + 2) as f32 * pitch) as usize;
        Canvas::new(side, side, |x, y| {
            // Four samples a pixel give the soft edges that a screen has.
            let samples = [[0.1, 0.4], [0.4, 0.9], [0.6, 0.1], [0.9, 0.6]].map(|[right, down]| {
                let place = [x as f32 + right, y as f32 + down].map(|at| at / pitch - 1.0);
                self.colour_at(puzzle, marks, place)
            });
            [0, 1, 2].map(|channel| samples.iter().map(|colour| colour[channel] / 4).sum())
        })
    }

    fn colour_at(&self, puzzle: &RegionPuzzle, marks: &Marks, [x, y]: [f32; 2]) -> Colour {
        let middle = puzzle.size() as f32 / 2.0;
        let outside = (x - middle).abs().max((y - middle).abs()) - middle;
        if outside > self.frame / 2.0 {
            return self.paper;
        } else if outside >= -self.frame / 2.0 {
            return self.ink;
        }
        let region = |x: f32, y: f32| puzzle.region((y as usize, x as usize));
        let reach = self.wall / 2.0;
        let is_wall = region(x - reach, y - reach) != region(x + reach, y + reach)
            || region(x + reach, y - reach) != region(x - reach, y + reach);
        let (square, within) = ((y as usize, x as usize), [x.fract() - 0.5, y.fract() - 0.5]);
        let is_inked = is_wall
            || within.iter().any(|at| at.abs() > 0.5 - self.line / 2.0)
            || marks.has_queen(square) && self.is_in_queen(within)
            || marks.has_cross(square) && self.is_in_cross(within);
        match region(x, y) {
            Some(region) if !is_inked => self.ground(region),
            _ => self.ink,
        }
    }

    fn is_in_queen(&self, [x, y]: [f32; 2]) -> bool {
        let zigzag = |phase: f32| 2.0 * (phase - phase.round()).abs();
        match self.has_stars {
            true => x.hypot(y) < 0.33 - 0.2 * zigzag(5.0 * x.atan2(-y) / TAU).sqrt(),
            false => x.abs() < 0.24 && (-0.22 + 0.22 * zigzag(x / 0.22)..0.2).contains(&y),
        }
    }

    fn is_in_cross(&self, [x, y]: [f32; 2]) -> bool {
        match self.has_stars {
            true => x.hypot(y) < 0.08,
            false => x.hypot(y) < 0.16 && (x.abs() - y.abs()).abs() < 0.035,
        }
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..width * height).map(|at| colour(at % width, at / width));
        let rgba = pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]);
        Self {
            width,
            height,
            rgba: rgba.collect(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        [0, 1, 2].map(|channel| self.rgba[4 * (y * self.width + x) + channel])
    }

    pub fn crop(&self, across: Range<usize>, down: Range<usize>) -> Self {
        Self::new(across.len(), down.len(), |x, y| {
            self.at(across.start + x, down.start + y)
        })
    }

    /// In the middle of a phone's screen, between a title bar and lines of "text".
    pub fn on_a_page(&self) -> Self {
        let (paper, top) = (self.at(0, 0), self.height / 2 + 3);
        Self::new(self.width, 2 * self.height, |x, y| {
            let is_letter = y % 23 < 9 && x % 7 < 2 && (x / 7 + y / 23) % 6 != 0;
            match y.checked_sub(top) {
                Some(y) if y < self.height => self.at(x, y),
                _ if y < 40 => [10, 100, 190],
                _ if is_letter => [128; 3],
                _ => paper,
            }
        })
    }
}
