//! Tells a picture from text, and decodes it for the library to read.

use std::error::Error;
use std::io::{BufRead, BufReader, Cursor, Read};

use nqueens_core::{Control, Screenshot, Setting};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

/// More than a picture within the library's limits needs, at four bytes a pixel.
const MOST_BYTES: u64 = 256 << 20;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a file holds.
pub enum Contents {
    Text(Box<dyn Read>),
    Picture(PictureFile),
}

pub struct PictureFile {
    kind: Kind,
    file: Box<dyn Read>,
}

#[derive(Clone, Copy)]
enum Kind {
    Png,
    Jpeg,
    /// A format that phones and browsers save, but which is not decoded here.
    Other(&'static str),
}

impl Contents {
    /// Judges by the first bytes. It waits for no more than a line, which may be all that a pipe
    /// has so far.
    pub fn of(file: Box<dyn Read>) -> std::io::Result<Self> {
        let (mut file, mut start) = (BufReader::new(file), Vec::new());
        (&mut file).take(12).read_until(b'\n', &mut start)?;
        let kind = match (&start[..], start.get(4..).unwrap_or_default()) {
            ([0x89, b'P', b'N', b'G', ..], _) => Some(Kind::Png),
            ([0xff, 0xd8, 0xff, ..], _) => Some(Kind::Jpeg),
            ([b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..], _) => Some(Kind::Other("GIF")),
            (_, [_, _, _, _, b'W', b'E', b'B', b'P']) => Some(Kind::Other("WebP")),
            (_, [b'f', b't', b'y', b'p', ..]) => Some(Kind::Other("HEIC or AVIF")),
            _ => None,
        };
        let file = Box::new(Cursor::new(start).chain(file));
        Ok(match kind {
            Some(kind) => Self::Picture(PictureFile { kind, file }),
            None => Self::Text(file),
        })
    }
}

impl PictureFile {
    pub fn read(self, stars: Option<usize>) -> Result<Screenshot> {
        let decode = match self.kind {
            Kind::Png => decode_png,
            Kind::Jpeg => decode_jpeg,
            Kind::Other(name) => Err(format!("it is a {name} file: save it as PNG or JPEG"))?,
        };
        let mut bytes = Vec::new();
        if self.file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
            Err(format!(
                "a picture's file has a limit of {} MiB",
                MOST_BYTES >> 20
            ))?;
        }
        let pixels = decode(&bytes).map_err(|error| match error.is::<nqueens_core::Error>() {
            true => error.to_string(),
            false => format!(
                "the picture is damaged or cut short ({})",
                error.to_string().trim()
            ),
        })?;
        let Pixels {
            rgba,
            width,
            height,
        } = pixels;
        Screenshot::read(&rgba, width, height, stars, &Control::new()).map_err(|error| match error
            .setting()
        {
            Some(Setting::Stars(_)) => format!("{error}, with --stars").into(),
            _ => error.into(),
        })
    }
}

struct Pixels {
    rgba: Vec<u8>,
    width: usize,
    height: usize,
}

fn decode_png(bytes: &[u8]) -> Result<Pixels> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info()?;
    let (width, height) = (header.width as usize, header.height as usize);
    Screenshot::check_size(width, height)?;
    // This leaves grey or colour, of eight bits, with alpha.
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    if reader.next_frame(&mut rgba)?.color_type == png::ColorType::GrayscaleAlpha {
        let pixels = rgba.as_chunks().0.iter();
        rgba = (pixels.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])).collect();
    }
    reader.finish()?;
    Ok(Pixels {
        rgba,
        width,
        height,
    }
    .upright(reader.info().exif_metadata.as_deref()))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Pixels> {
    // Unless it is strict, the decoder fills in what a cut file lacks.
    let options = (DecoderOptions::default().set_strict_mode(true))
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers()?;
    let header = decoder.info().ok_or("it has no header")?;
    let (width, height) = (header.width.into(), header.height.into());
    Screenshot::check_size(width, height)?;
    let rgba = decoder.decode()?;
    Ok(Pixels {
        rgba,
        width,
        height,
    }
    .upright(decoder.exif().map(Vec::as_slice)))
}

impl Pixels {
    /// Turned and mirrored as the Exif orientation tag says. Viewers ignore one that is unreadable.
    fn upright(self, exif: Option<&[u8]>) -> Self {
        let tag = exif.and_then(|exif| {
            let (fields, _) = exif::parse_exif(exif).ok()?;
            let field = fields.iter().find(|it| it.tag == exif::Tag::Orientation)?;
            field.value.get_uint(0)
        });
        let Some(tag @ 2..=8) = tag else { return self };
        let (is_transposed, flips_x, flips_y) = (
            tag >= 5,
            matches!(tag, 2 | 3 | 7 | 8),
            matches!(tag, 3 | 4 | 6 | 7),
        );
        let swap = |x, y| if is_transposed { (y, x) } else { (x, y) };
        let (width, height) = swap(self.width, self.height);
        let stored = self.rgba.as_chunks::<4>().0;
        let mut rgba = Vec::with_capacity(self.rgba.len());
        for y in 0..height {
            for (x, y) in (0..width).map(|x| swap(x, y)) {
                let x = if flips_x { self.width - 1 - x } else { x };
                let y = if flips_y { self.height - 1 - y } else { y };
                rgba.extend(stored[y * self.width + x]);
            }
        }
        Self {
            rgba,
            width,
            height,
        }
    }
}
