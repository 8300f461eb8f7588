//! A grid in a picture, with the colour of each square and the weight of each edge.

use super::grid::{Edge, Grid};
use super::image::{Colour, Image, Ink, brightness, difference, median, median_colour, quantile};

/// A square's colour is sampled on two rings this far inside it: past the walls, and around a mark.
const INSETS: [f32; 2] = [0.15, 0.21];
/// The samples on each side of a square.
const SAMPLES: usize = 8;
/// Samples that are no further apart are of one colour.
const ALIKE: f32 = 14.0;
/// How far from its line a wall may reach, as a share of a square.
const WALL_REACH: f32 = 0.16;
/// Ink does not show on a square whose brightness is closer to its own.
const LEAST_CONTRAST: f32 = 32.0;

pub(super) struct Board<'a> {
    pub image: &'a Image<'a>,
    pub grid: &'a Grid,
    /// The colour of each square, under any mark.
    pub grounds: Vec<Colour>,
}

impl<'a> Board<'a> {
    /// `None` if the squares are too busy to be a board's, as those of a page of text are.
    pub fn new(image: &'a Image<'a>, grid: &'a Grid) -> Option<Self> {
        let grounds = (0..grid.squares()).map(|square| ground(image, grid, square));
        let (grounds, shares): (Vec<Colour>, Vec<f32>) = grounds.unzip();
        // On a board, some squares are empty or have only a small mark.
        let is_plain = median(shares.clone()) >= 0.5 && quantile(shares, 0.85) >= 0.9;
        is_plain.then_some(Self {
            image,
            grid,
            grounds,
        })
    }

    /// How far a brightness is on the way from a square's ground, at 0, to pure ink, at 1.
    pub fn inked(&self, square: usize, ink: Ink, level: f32) -> f32 {
        let ground = ink.distance(brightness(self.grounds[square]).into());
        1.0 - ink.distance(level) / ground.max(1.0)
    }

    /// The ink on an edge, as the thickness in pixels of a pure black or white line with as much.
    /// Unlike its thickness, that stays in proportion when a picture is blurred or scaled.
    ///
    /// It is `None` if a square beside the edge would hide such ink.
    pub fn weight(&self, edge: Edge, ink: Ink) -> Option<f32> {
        let Self { image, grid, .. } = self;
        let [one, other] =
            (grid.beside(edge)).map(|square| ink.distance(brightness(self.grounds[square]).into()));
        let ground = one.min(other);
        let (position, reach) = (
            grid.lines(edge.direction).0[edge.line],
            WALL_REACH * grid.pitch(),
        );
        let across = image.pixels(edge.direction.other(), position - reach..position + reach);
        let weights = grid.thirds(image, edge).map(|along| {
            let levels = image.section(edge.direction, along, across.clone());
            let inked = |&level: &f32| (1.0 - ink.distance(level) / ground).max(0.0);
            levels.iter().map(inked).sum()
        });
        (ground >= LEAST_CONTRAST).then(|| median(weights))
    }
}

/// The commonest colour around a square's middle, and the share of samples that have it. A large
/// queen or a letter may cover half of them.
fn ground(image: &Image, grid: &Grid, square: usize) -> (Colour, f32) {
    // Scaling leaves a halo of a few pixels along each line.
    let least_inset = (4.0 / grid.pitch()).min(0.25);
    let places = (0..SAMPLES).flat_map(|index| {
        let near = INSETS[index % 2].max(least_inset);
        let (far, on) = (
            1.0 - near,
            (1.0 - 2.0 * near) * index as f32 / SAMPLES as f32,
        );
        [
            [near + on, near],
            [far, near + on],
            [far - on, far],
            [near, far - on],
        ]
    });
    let sample = |place: [f32; 2]| {
        let (columns, rows) = grid.patch(image, square, place.map(|at| at - 0.02..at + 0.02));
        image.mean_colour(columns, rows)
    };
    let samples: Vec<Colour> = places.map(sample).collect();
    let like = |colour: Colour| {
        (samples.iter().copied()).filter(move |&other| difference(colour, other) <= ALIKE)
    };
    let commonest = samples.iter().max_by_key(|&&colour| like(colour).count());
    let alike = like(commonest.copied().unwrap_or_default());
    let share = alike.clone().count() as f32 / samples.len() as f32;
    (median_colour(alike), share)
}
