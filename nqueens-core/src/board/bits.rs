/// A set of numbers below a fixed bound. At a bit each, it stays in cache even on huge boards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub(crate) fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    /// The indices at which the text has this byte.
    pub(crate) fn places_of(byte: u8, text: &[u8]) -> Self {
        let word = |bytes: &[u8]| {
            (bytes.iter().rev()).fold(0, |word, &it| word << 1 | u64::from(it == byte))
        };
        Self(text.chunks(64).map(word).collect())
    }

    #[inline]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 != 0
    }

    /// Tells whether the member is new.
    #[inline]
    pub(crate) fn insert(&mut self, member: usize) -> bool {
        let is_new = !self.contains(member);
        self.0[member / 64] |= 1 << (member % 64);
        is_new
    }

    #[inline]
    pub(crate) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    /// The least member from `start` on. There must be one.
    #[inline]
    pub(crate) fn first_from(&self, start: usize) -> usize {
        let (mut index, mut word) = (start / 64, self.0[start / 64] & u64::MAX << (start % 64));
        while word == 0 {
            index += 1;
            word = self.0[index];
        }
        index * 64 + word.trailing_zeros() as usize
    }

    /// The number of members, and a function that counts those below a number in constant time.
    pub(crate) fn ranks(&self) -> (usize, impl Fn(usize) -> usize) {
        let mut count = 0;
        let mut before_word = Vec::with_capacity(self.0.len());
        for word in &self.0 {
            before_word.push(count);
            count += word.count_ones();
        }
        let rank = move |number: usize| {
            let in_word = self.0[number / 64] & ((1 << (number % 64)) - 1);
            (before_word[number / 64] + in_word.count_ones()) as usize
        };
        (count as usize, rank)
    }
}
