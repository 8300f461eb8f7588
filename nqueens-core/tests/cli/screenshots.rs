//! A picture in place of a board.

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../screenshot/draw.rs"]
mod draw;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Marks, Puzzle};
use png::{BitDepth, ColorType};

use self::draw::{Canvas, Style};
use crate::harness::Folder;

const PUZZLE: &str = "AAAAA\nBBBAA\nCCBDA\nCEBDD\nEEBDD\n";
const POSITION: &str = "..#..\n....#\nQ....\n.....\n.....\n";

fn shot(rows: &str, style: Style) -> Canvas {
    let puzzle = RegionPuzzle::new(rows.lines().map(str::chars), 1).unwrap();
    let marks = Marks::from(&POSITION.parse::<Puzzle>().unwrap());
    style.draw(&puzzle, &marks, 48.0).on_a_page()
}

fn png_of(canvas: &Canvas, colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.width as u32, canvas.height as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fastest);
    if colour == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..=255).flat_map(|grey| [grey; 3])));
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    file
}

fn png(canvas: &Canvas) -> Vec<u8> {
    png_of(canvas, ColorType::Rgba, BitDepth::Eight, &canvas.rgba)
}

fn jpeg(canvas: &Canvas, orientation: u8, is_progressive: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 60);
    encoder.set_progressive(is_progressive);
    // A TIFF header, and a folder of one entry: tag 0x112, which is one short.
    let start = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    let exif = [&start[..], &[orientation], &[0; 6]].concat();
    encoder.add_app_segment(1, exif).unwrap();
    let (width, height) = (canvas.width as u16, canvas.height as u16);
    (encoder.encode(&canvas.rgba, width, height, jpeg_encoder::ColorType::Rgba)).unwrap();
    file
}

fn folder_with(picture: &[u8]) -> Folder {
    let folder = Folder::new();
    folder.write("puzzle.txt", PUZZLE);
    folder.write("position.txt", POSITION);
    folder.write("shot", picture);
    folder
}

#[track_caller]
fn assert_shows_the_puzzle(picture: &[u8]) {
    let folder = folder_with(picture);
    let shown = |name| folder.run(&format!("show {name}")).answer();
    assert_eq!(shown("shot"), shown("puzzle.txt"));
}

#[test]
fn hint_starts_from_the_marks_and_the_other_commands_take_the_puzzle_alone() {
    let canvas = shot(PUZZLE, Style::COLOURS_AND_WALLS);
    for picture in [
        png(&canvas),
        jpeg(&canvas, 1, false),
        jpeg(&canvas, 1, true),
    ] {
        let folder = folder_with(&picture);
        let run = |arguments: &str| folder.run(arguments).answer();
        let hints = run("hint puzzle.txt --position position.txt --all");
        assert_ne!(hints, run("hint puzzle.txt --all"));
        assert_eq!(run("hint shot --all"), hints);
        for command in ["show", "solve", "count", "grade"] {
            let [shot, text] = ["shot", "puzzle.txt"].map(|name| run(&format!("{command} {name}")));
            assert_eq!(shot, text);
        }
        #[cfg(unix)]
        assert_eq!(
            folder.shell("cat shot | nqueens hint - --all").answer(),
            hints
        );
    }
}

#[test]
fn each_kind_of_png_is_read() {
    let canvas = shot(PUZZLE, Style::WALLS);
    for (colour, depth, bytes) in [
        (ColorType::Grayscale, BitDepth::Eight, 1),
        (ColorType::Indexed, BitDepth::Eight, 1),
        (ColorType::Grayscale, BitDepth::Sixteen, 2),
        (ColorType::Rgb, BitDepth::Sixteen, 6),
    ] {
        let greys = canvas.rgba.iter().step_by(4);
        let data: Vec<u8> = greys.flat_map(|&grey| vec![grey; bytes]).collect();
        assert_shows_the_puzzle(&png_of(&canvas, colour, depth, &data));
    }
    // Black ink on nothing.
    let inked = canvas.rgba.iter().step_by(4).flat_map(|grey| [0, !grey]);
    let data: Vec<u8> = inked.collect();
    assert_shows_the_puzzle(&png_of(
        &canvas,
        ColorType::GrayscaleAlpha,
        BitDepth::Eight,
        &data,
    ));
}

#[test]
fn the_orientation_tag_is_obeyed() {
    let seen = shot(PUZZLE, Style::COLOURS);
    // From the Exif standard: the sides on which the stored row 0 and column 0 are seen.
    let sides = [
        ("top", "right"),
        ("bottom", "right"),
        ("bottom", "left"),
        ("left", "top"),
        ("right", "top"),
        ("right", "bottom"),
        ("left", "bottom"),
    ];
    for (tag, (first_row, first_column)) in (2..).zip(sides) {
        let from = |side, distance| match side {
            "right" => seen.width - 1 - distance,
            "bottom" => seen.height - 1 - distance,
            _ => distance,
        };
        let stored = match first_row {
            "top" | "bottom" => Canvas::new(seen.width, seen.height, |x, y| {
                seen.at(from(first_column, x), from(first_row, y))
            }),
            _ => Canvas::new(seen.height, seen.width, |x, y| {
                seen.at(from(first_row, y), from(first_column, x))
            }),
        };
        assert_shows_the_puzzle(&jpeg(&stored, tag, false));
    }
}

#[test]
fn a_cut_or_damaged_file_is_refused() {
    let canvas = shot(PUZZLE, Style::COLOURS);
    let refuse = |file: &[u8]| (folder_with(file).run("show shot")).refuses("damaged or cut short");
    for file in [
        png(&canvas),
        jpeg(&canvas, 1, false),
        jpeg(&canvas, 1, true),
    ] {
        for length in [4, 20, file.len() / 2, file.len() - 40] {
            refuse(&file[..length]);
        }
    }
    let mut file = png(&canvas);
    file[500] ^= 1;
    refuse(&file);
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 10_000, 5001).write_header());
    (folder_with(&file).run("show shot")).refuses("past the limit of 50 megapixels");

    let mut file = jpeg(&Canvas::new(8, 8, |_, _| draw::WHITE), 1, false);
    let frame = file.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].fill(0x80);
    (folder_with(&file).run("show shot")).refuses("32896×32896 pixels is past the limit");
}

#[test]
fn a_refusal_says_what_to_do() {
    let stripes = shot("AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE", Style::WALLS);
    let folder = folder_with(&png(&stripes));
    folder.run("count shot").refuses("with --stars");
    // The orders of five columns with no two neighbours side by side: OEIS A002464.
    assert_eq!(folder.run("count shot --stars 1").number(), 14);
    folder.run("check shot").refuses("only for a puzzle");
    folder.write("shot", b"RIFF\x20\0\0\0WEBPVP8 ");
    folder.run("show shot").refuses("save it as PNG or JPEG");
}

#[test]
fn only_hint_minds_an_unclear_mark() {
    let clean = shot(PUZZLE, Style::COLOURS);
    // A bar across the middle of the board.
    let (x, y) = (clean.width / 2, clean.height / 2);
    let folder = folder_with(&png(&Canvas::new(
        clean.width,
        clean.height,
        |at, down| match at.abs_diff(x) < 14 && down.abs_diff(y) < 3 {
            true => [200, 0, 0],
            false => clean.at(at, down),
        },
    )));
    folder.run("hint shot").refuses("row 3, column 3");
    let hint = |name| folder.run(&format!("hint {name} --position position.txt"));
    assert_eq!(hint("shot").answer(), hint("puzzle.txt").answer());
}
