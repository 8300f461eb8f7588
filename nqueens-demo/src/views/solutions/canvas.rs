//! Painting part of a solution of any size, in time that depends on the rows in sight.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::browse::Viewport;
use crate::browser;

/// With more queens than this in sight, they are shown as a density and not one by one.
const MOST_DOTS: usize = 20_000;
/// The smallest squares, in CSS pixels, that are checkered, and that hold a drawn queen.
const LEAST_SQUARE: f64 = 4.0;
const LEAST_QUEEN: f64 = 7.0;
/// The corners of a bold crown, in a square of 100 by 100. A theme's queen is too faint here.
const CROWN: [(u8, u8); 7] = [
    (20, 88),
    (5, 21),
    (33, 43),
    (50, 8),
    (67, 43),
    (95, 21),
    (80, 88),
];
const INK: [u8; 3] = [0x17, 0x21, 0x2b];

/// The queens in sight, as (row, column).
pub fn queens_in(columns: &[u32], view: &Viewport) -> impl Iterator<Item = (usize, usize)> {
    let cols = view.cols();
    let queens = view.rows().map(|row| (row, columns[row] as usize));
    queens.filter(move |(_, col)| cols.contains(col))
}

/// The canvas is left clear where the board is light: its background shows there.
pub fn paint(canvas: &HtmlCanvasElement, columns: &[u32], view: &Viewport) -> Option<()> {
    let window = browser::window();
    let density = between(window.device_pixel_ratio(), 1.0, 2.0);
    let side = (f64::from(canvas.client_width()) * density).max(1.0) as u32;
    canvas.set_width(side);
    canvas.set_height(side);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();

    let queens: Vec<_> = queens_in(columns, view).take(MOST_DOTS + 1).collect();
    if queens.len() > MOST_DOTS {
        return paint_density(&pen, side, columns, view);
    }
    let square = f64::from(side) / view.span;
    let x = |col: usize| (col as f64 - view.left) * square;
    let y = |row: usize| (row as f64 - view.top) * square;
    if square >= LEAST_SQUARE * density {
        let style = window.get_computed_style(canvas).ok()??;
        pen.set_fill_style_str(&style.get_property_value("--dark-square").ok()?);
        pen.set_global_alpha(0.42);
        for row in view.rows() {
            for col in view.cols().filter(|col| (row + col) % 2 == 1) {
                let (left, top) = (x(col).round(), y(row).round());
                pen.fill_rect(
                    left,
                    top,
                    x(col + 1).round() - left,
                    y(row + 1).round() - top,
                );
            }
        }
    }
    pen.set_global_alpha(1.0);
    let [red, green, blue] = INK;
    pen.set_fill_style_str(&format!("rgb({red},{green},{blue})"));
    // The fewer the dots, the larger, so that a lone queen can still be found.
    let dot = density * between(90.0 / (queens.len() as f64).sqrt(), 1.0, 6.0);
    let dot = dot.max(0.8 * square);
    for (row, col) in queens {
        if square >= LEAST_QUEEN * density {
            let part = |hundredths| f64::from(hundredths) * square / 100.0;
            pen.begin_path();
            for (right, down) in CROWN {
                pen.line_to(x(col) + part(right), y(row) + part(down));
            }
            pen.fill();
        } else {
            let inset = (square - dot) / 2.0;
            pen.fill_rect(x(col) + inset, y(row) + inset, dot, dot);
        }
    }
    Some(())
}

/// Each queen darkens the pixel that she falls in.
fn paint_density(
    pen: &CanvasRenderingContext2d,
    side: u32,
    columns: &[u32],
    view: &Viewport,
) -> Option<()> {
    let width = side as usize;
    let scale = f64::from(side) / view.span;
    let queens_in_a_pixel = 1.0 / (scale * scale * columns.len() as f64);
    let darkening = between(70.0 / queens_in_a_pixel, 1.0, 220.0) as u8;
    let pixel = |line: usize, from: f64| (((line as f64 - from) * scale) as usize).min(width - 1);
    let mut pixels = [INK[0], INK[1], INK[2], 0].repeat(width * width);
    for (row, col) in queens_in(columns, view) {
        let alpha = &mut pixels[4 * (pixel(row, view.top) * width + pixel(col, view.left)) + 3];
        *alpha = alpha.saturating_add(darkening);
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), side).ok()?;
    pen.put_image_data(&image, 0.0, 0.0).ok()
}

/// `f64::clamp` can panic with a message that formats floats, which adds 8 KB to the first view.
fn between(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}
