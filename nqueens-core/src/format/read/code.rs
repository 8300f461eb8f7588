//! Boards that are packed into one word: a FEN, a puzz.link address, and Star Battle Lab's SBN.

use super::row::quote;
use super::{Parsed, regions};
use crate::limits::{MAX_REGION_SIZE, MAX_SIZE};
use crate::regions::RegionPuzzle;
use crate::{ParseError, Placement, Square};

const SBN_DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

pub enum Code {
    Fen(Placement),
    /// With its stars.
    Regions(RegionPuzzle, usize),
}

/// The board in a word, if the word is a code.
pub fn read(word: &str, line: usize) -> Option<Parsed<Code>> {
    let address = ["?starbattle", "&starbattle"].map(|start| word.split_once(start));
    match word.as_bytes() {
        _ if word.contains(['/', '%']) => match address.into_iter().flatten().next() {
            Some((_, rest)) => Some(puzz_link(rest, line)),
            None => is_fen(word).then(|| fen(word, line)),
        },
        &[size, again, stars @ b'1'..=b'9', b'W' | b'e', ..] if size == again && word.len() > 7 => {
            let size = SBN_DIGITS.find(char::from(size))?;
            Some(sbn(size, (stars - b'0').into(), &word[4..], line))
        }
        _ => sized_letters(word, line),
    }
}

fn is_fen(word: &str) -> bool {
    let is_rank = |rank: &str| {
        !rank.is_empty() && rank.chars().all(|it| "0123456789pnbrqkPNBRQK".contains(it))
    };
    // With fewer slashes it may be a date or a score.
    word.split('/').all(is_rank) && (word.matches('/').count() > 2 || word.contains(['Q', 'q']))
}

fn fen(word: &str, line: usize) -> Parsed<Code> {
    let (size, mut queens) = (word.split('/').count(), Vec::new());
    for (row, rank) in word.split('/').enumerate() {
        let (mut col, mut gap) = (0usize, 0usize);
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = (10 * gap + digit as usize).min(MAX_SIZE);
            } else if symbol.eq_ignore_ascii_case(&'q') {
                queens.push(Square::new(row, col + gap));
                (col, gap) = ((col + gap + 1).min(MAX_SIZE), 0);
            } else {
                return refuse!(
                    line,
                    "`{symbol}` is not a queen: a FEN may hold no other piece"
                );
            }
        }
        if col + gap != size {
            let (rank, width) = (quote(rank), col + gap);
            return refuse!(
                line,
                "the FEN has {size} ranks, but {rank} has {width} squares"
            );
        }
    }
    Ok(Code::Fen(Placement::from_sorted(size, queens)))
}

/// Reads `/COLS/ROWS/STARS/WALLS`. The walls are five bits to a character: first those between left
/// and right neighbours, then, from a new character, those between upper and lower ones.
fn puzz_link(text: &str, line: usize) -> Parsed<Code> {
    let text = text
        .replace("%2F", "/")
        .replace("%2f", "/")
        .replace("%3A", ":");
    let is_part = |it: char| it.is_ascii_alphanumeric() || "/:_".contains(it);
    let parts = text
        .split(|it| !is_part(it))
        .next()
        .unwrap_or_default()
        .split('/');
    let mut parts = parts.skip(1).skip_while(|&part| part == "v:");
    let numbers = [(); 3].map(|()| parts.next()?.parse::<usize>().ok());
    let [Some(cols), Some(size), Some(stars)] = numbers else {
        let form = "`starbattle/COLS/ROWS/STARS/WALLS`";
        return refuse!(
            line,
            "the address is cut short, or has other rules: it must end {form}"
        );
    };
    if cols != size {
        return refuse!(
            line,
            "a region puzzle is square, but this one is {size} high and {cols} wide"
        );
    }
    let (half, walls) = (
        wall_count(size, line)?.div_ceil(5),
        parts.next().unwrap_or_default(),
    );
    let Some(digits) = walls
        .chars()
        .map(|it| it.to_digit(32))
        .collect::<Option<Vec<_>>>()
    else {
        return refuse!(line, "the address's walls may hold only 0 to 9 and a to v");
    };
    if digits.len() != 2 * half {
        let fault = if digits.len() < 2 * half {
            "cut short"
        } else {
            "too long"
        };
        let cause = format!("size {size} needs {} characters of walls", 2 * half);
        return refuse!(
            line,
            "the address is {fault}: {cause}, not {}",
            digits.len()
        );
    }
    let bit = |at: usize| digits[at / 5] >> (4 - at % 5) & 1 == 1;
    let right = |row, col| bit(row * (size - 1) + col);
    let below = |row, col| bit(5 * half + row * size + col);
    flood(size, stars, line, right, below)
}

/// Reads the walls, six bits to a character and padded at the front: first those between left and
/// right neighbours, row by row, then those between upper and lower ones, column by column.
fn sbn(size: usize, stars: usize, walls: &str, line: usize) -> Parsed<Code> {
    let half = wall_count(size, line)?;
    let length = (2 * half).div_ceil(6);
    // A player's marks may follow.
    let digits = Vec::from_iter(
        walls
            .chars()
            .take(length)
            .map_while(|it| SBN_DIGITS.find(it)),
    );
    if digits.len() < length {
        return refuse!(
            line,
            "the SBN is cut short: size {size} needs {length} characters of walls"
        );
    }
    let bit = |at: usize| {
        let at = at + 6 * length - 2 * half;
        digits[at / 6] >> (5 - at % 6) & 1 == 1
    };
    let right = |row, col| bit(row * (size - 1) + col);
    let below = |row, col| bit(half + col * (size - 1) + row);
    flood(size, stars, line, right, below)
}

/// Reads `10x2.AAAB…`: the size, the stars and a letter for each square.
fn sized_letters(word: &str, line: usize) -> Option<Parsed<Code>> {
    let (size, rest) = word.split_once('x')?;
    let (stars, letters) = rest.split_once('.')?;
    let (size, stars): (usize, _) = (size.parse().ok()?, stars.parse().ok()?);
    let letters = Vec::from_iter(letters.split('.').next()?.split_inclusive(|_| true));
    let rows = (size > 0 && letters.len() >= size).then(|| letters.chunks(size))?;
    let puzzle = regions::puzzle(&Vec::from_iter(rows.map(<[_]>::to_vec)));
    Some(
        puzzle
            .map(|it| Code::Regions(it, stars))
            .map_err(|error| ParseError::new(line, error)),
    )
}

/// The places for a wall in one direction.
fn wall_count(size: usize, line: usize) -> Parsed<usize> {
    match size {
        1..=MAX_REGION_SIZE => Ok(size * (size - 1)),
        _ => refuse!(
            line,
            "a region puzzle has a size from 1 to the limit of {MAX_REGION_SIZE}, not {size}"
        ),
    }
}

/// The regions that the walls to the right of squares and below them enclose.
fn flood(
    size: usize,
    stars: usize,
    line: usize,
    right: impl Fn(usize, usize) -> bool,
    below: impl Fn(usize, usize) -> bool,
) -> Parsed<Code> {
    let (mut regions, mut found) = (vec![None; size * size], 0);
    while let Some(seed) = regions.iter().position(Option::is_none) {
        let mut pending = vec![seed];
        while let Some(square) = pending.pop() {
            if regions[square].replace(found).is_none() {
                let (row, col) = (square / size, square % size);
                pending.extend((col > 0 && !right(row, col - 1)).then(|| square - 1));
                pending.extend((col + 1 < size && !right(row, col)).then(|| square + 1));
                pending.extend((row > 0 && !below(row - 1, col)).then(|| square - size));
                pending.extend((row + 1 < size && !below(row, col)).then(|| square + size));
            }
        }
        found += 1;
    }
    match RegionPuzzle::new(regions.chunks(size).map(|row| row.iter().flatten()), 1) {
        Ok(puzzle) => Ok(Code::Regions(puzzle.lettered(), stars)),
        Err(error) => Err(ParseError::new(line, error)),
    }
}
