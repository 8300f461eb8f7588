//! Days, each written as the number YYYYMMDD.

use std::iter;

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

pub fn day_before(day: u32) -> Option<u32> {
    let (year, month) = match (day / 10_000, day / 100 % 100) {
        _ if day % 100 > 1 => return Some(day - 1),
        (year, ..=1) => (year.checked_sub(1)?, 12),
        (year, month) => (year, month - 1),
    };
    Some(year * 10_000 + month * 100 + days_in(year, month))
}

/// `day`, the one before it, and so on.
pub fn back_from(day: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(day), |&day| day_before(day))
}

/// An index into [`WEEKDAYS`].
pub fn weekday(day: u32) -> usize {
    let year = day / 10_000;
    let years = year.saturating_sub(1);
    let months: u32 = (1..day / 100 % 100).map(|month| days_in(year, month)).sum();
    // The first day of year 1 was a Monday, and a year is 52 weeks and a day, or two.
    ((years + years / 4 - years / 100 + years / 400 + months + day % 100 + 6) % 7) as usize
}
