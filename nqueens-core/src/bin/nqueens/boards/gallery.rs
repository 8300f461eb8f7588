//! Several boards in one picture, since an SVG file has room for only one.

use std::fmt;

use crate::failure::{Failure, Result};

/// The gallery's size comes first in the file, so its boards cannot be streamed.
const MAX_BOARDS: usize = 1000;
const BOARD_PIXELS: usize = 240;
const GAP_PIXELS: usize = 16;

pub struct Gallery {
    pictures: Vec<String>,
    /// The flag that limits the number of boards.
    flag: &'static str,
}

impl Gallery {
    pub fn new(flag: &'static str) -> Self {
        let pictures = Vec::new();
        Self { pictures, flag }
    }

    pub fn add(&mut self, picture: impl fmt::Display) -> Result {
        let (index, flag) = (self.pictures.len(), self.flag);
        if index == MAX_BOARDS {
            return Err(Failure::Refused(format!(
                "a picture holds at most {MAX_BOARDS} boards, and there are more: use {flag}"
            )));
        }
        // A document's ids must be distinct.
        let picture = picture.to_string().replace("nq-", &format!("nq{index}-"));
        self.pictures.push(picture);
        Ok(())
    }
}

impl fmt::Display for Gallery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let across = self.pictures.len().saturating_sub(1).isqrt() + 1;
        let offset = |boards: usize| GAP_PIXELS + boards * (BOARD_PIXELS + GAP_PIXELS);
        let (width, height) = (offset(across), offset(self.pictures.len().div_ceil(across)));
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">"
        )?;
        for (index, picture) in self.pictures.iter().enumerate() {
            let (x, y) = (offset(index % across), offset(index / across));
            let pixels = width_of(picture).expect("the library's pictures have a width");
            writeln!(
                f,
                "<svg x=\"{x}\" y=\"{y}\" width=\"{BOARD_PIXELS}\" height=\"{BOARD_PIXELS}\" \
                 viewBox=\"0 0 {pixels} {pixels}\">\n{picture}</svg>"
            )?;
        }
        f.write_str("</svg>\n")
    }
}

fn width_of(picture: &str) -> Option<usize> {
    let (_, value) = picture.split_once(" width=\"")?;
    value.split('"').next()?.parse().ok()
}
