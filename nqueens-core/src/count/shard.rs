use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::{Error, ErrorKind};

/// One of several parts of a count, for a machine of its own. The parts add up to the total.
///
/// ```
/// use nqueens_core::{Counter, Puzzle, Shard, Tally};
///
/// let mut total = 0;
/// for index in 0..3 {
///     let mut tally = Tally::begin(&Puzzle::new(10)?, Default::default(), Shard::new(index, 3)?)?;
///     total += Counter::new().resume(&mut tally)?;
/// }
/// assert_eq!(total, 724);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The whole count: shard 0 of 1.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Shard `index` of `count`, numbered from 0.
    pub fn new(index: u64, count: u64) -> Result<Self, Error> {
        match count {
            0 => Err(Error::invalid("the number of shards must be at least 1")),
            _ if index >= count => Err(Error::invalid(format_args!(
                "there is no shard {index} of {count}: they run from 0 to {}",
                count - 1
            ))),
            _ => Ok(Self { index, count }),
        }
    }

    /// Which shard this is, from 0.
    pub fn index(self) -> u64 {
        self.index
    }

    /// How many shards there are.
    pub fn count(self) -> u64 {
        self.count
    }

    /// The positions of this shard's pieces, out of `pieces` in all.
    pub(super) fn positions(self, pieces: u64) -> Range<u64> {
        let start =
            |index: u64| (u128::from(index) * u128::from(pieces) / u128::from(self.count)) as u64;
        start(self.index)..start(self.index + 1)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// Reads `index/count`, as it is displayed.
///
/// ```
/// use nqueens_core::Shard;
///
/// assert_eq!("3/16".parse(), Shard::new(3, 16));
/// ```
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)));
        let wanted = "a shard must be I/K, two whole numbers, as in 0/16";
        let (index, count) = numbers.ok_or_else(|| Error::new(ErrorKind::Parse, wanted))?;
        Self::new(index, count)
    }
}

/// An order in which any stretch is an even sample of the cheap and the costly pieces, which
/// balances shards and keeps the pace of progress steady. It takes steps of about the length over
/// the golden ratio. Stored counts depend on it.
#[derive(Clone, Copy)]
pub(crate) struct Shuffle {
    len: u64,
    stride: u64,
}

impl Shuffle {
    pub(crate) fn new(len: u64) -> Self {
        fn gcd(a: u64, b: u64) -> u64 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        let mut stride = ((u128::from(len) * 0x9E37_79B9_7F4A_7C15) >> 64) as u64;
        while gcd(stride, len) != 1 {
            stride += 1;
        }
        Self { len, stride }
    }

    /// The order that undoes this one.
    pub(crate) fn inverse(self) -> Self {
        // Euclid's algorithm, keeping each remainder as a multiple of the stride.
        let len = i128::from(self.len);
        let (mut remainders, mut multiples) = ((len, i128::from(self.stride)), (0, 1));
        while remainders.1 != 0 {
            let times = remainders.0 / remainders.1;
            remainders = (remainders.1, remainders.0 - times * remainders.1);
            multiples = (multiples.1, multiples.0 - times * multiples.1);
        }
        let stride = multiples.0.rem_euclid(len) as u64;
        Self { stride, ..self }
    }

    /// The index that stands at a position below the length.
    pub(crate) fn at(&self, position: u64) -> u64 {
        (u128::from(position) * u128::from(self.stride) % u128::from(self.len)) as u64
    }
}
