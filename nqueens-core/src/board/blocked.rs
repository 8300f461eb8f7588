//! A puzzle's blocked squares, in whichever form is the smaller: a list, or a bit for each square.

use super::{Bits, Square};

/// The form depends only on the squares, so equal sets are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blocked {
    size: usize,
    count: usize,
    form: Form,
}

/// Both hold `row * size + col` for each square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    List(Vec<u64>),
    Map(Bits),
}

impl Blocked {
    pub(crate) fn len(&self) -> usize {
        self.count
    }

    /// For a square of the board.
    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        let number = number(square, self.size);
        match &self.form {
            Form::List(list) => list.binary_search(&number).is_ok(),
            Form::Map(map) => map.contains(number as usize),
        }
    }

    /// [`contains`](Self::contains) for the columns of one row, which is quicker for a whole row.
    pub(crate) fn in_row(&self, row: usize) -> impl Fn(usize) -> bool {
        let start = number(Square::new(row, 0), self.size);
        let listed = match &self.form {
            Form::List(list) => {
                let before = |end: u64| list.partition_point(|&number| number < end);
                &list[before(start)..before(start + self.size as u64)]
            }
            Form::Map(_) => &[],
        };
        move |col| match &self.form {
            Form::List(_) => listed.binary_search(&(start + col as u64)).is_ok(),
            Form::Map(map) => map.contains(start as usize + col),
        }
    }

    /// The squares, in reading order.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        let (size, mut unseen) = (self.size as u64, 0);
        (0..self.count).map(move |index| {
            let number = match &self.form {
                Form::List(list) => list[index],
                Form::Map(map) => map.first_from(unseen) as u64,
            };
            unseen = (number as usize).wrapping_add(1);
            Square::new((number / size) as usize, (number % size) as usize)
        })
    }
}

fn number(square: Square, size: usize) -> u64 {
    square.row as u64 * size as u64 + square.col as u64
}

/// Blocked squares that are still being gathered, in any order and with repeats.
#[derive(Clone, Debug)]
pub(crate) struct Blocking(Blocked);

impl Blocking {
    pub(crate) fn new(size: usize) -> Self {
        let (count, form) = (0, Form::List(Vec::new()));
        Self(Blocked { size, count, form })
    }

    /// For a square of the board.
    #[inline]
    pub(crate) fn add(&mut self, square: Square) {
        let (number, longest) = (number(square, self.0.size), self.longest_list());
        match &mut self.0.form {
            Form::Map(map) => self.0.count += usize::from(map.insert(number as usize)),
            Form::List(list) => {
                list.push(number);
                if list.len() / 2 > longest {
                    self.settle();
                }
            }
        }
    }

    /// A longer list would take more room than a map.
    fn longest_list(&self) -> usize {
        let squares = self.0.size.checked_mul(self.0.size);
        squares.map_or(usize::MAX, |squares| squares / 64)
    }

    /// Drops the repeats of a list, and makes a map of it if it is still long.
    fn settle(&mut self) {
        let longest = self.longest_list();
        let Blocked { size, count, form } = &mut self.0;
        let Form::List(list) = form else { return };
        list.sort_unstable();
        list.dedup();
        *count = list.len();
        if *count > longest {
            let mut map = Bits::new(*size * *size);
            for &number in list.iter() {
                map.insert(number as usize);
            }
            *form = Form::Map(map);
        }
    }

    pub(crate) fn finish(mut self) -> Blocked {
        self.settle();
        self.0
    }
}

impl From<Blocked> for Blocking {
    fn from(blocked: Blocked) -> Self {
        Self(blocked)
    }
}
