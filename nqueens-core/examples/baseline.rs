//! What `cargo xtask bench` measures against: the textbook bitmask backtracker, with no symmetry.
//!
//! `baseline 14` counts with it, and `baseline 14 iterate` walks the library's iterator instead.

use std::hint::black_box;

fn backtrack(unused: u32, leftward: u32, rightward: u32) -> u64 {
    if unused == 0 {
        return 1;
    }
    let mut count = 0;
    let mut untried = unused & !(leftward | rightward);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        count += backtrack(
            unused ^ queen,
            (leftward | queen) >> 1,
            (rightward | queen) << 1,
        );
    }
    count
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let size = args.first().and_then(|size| size.parse().ok());
    let count = match (size, args.get(1).map(String::as_str)) {
        (Some(size @ 1..=32), None) => backtrack(u32::MAX >> (32 - size), 0, 0),
        (Some(size), Some("iterate")) => {
            nqueens_core::solutions(size)?.map(black_box).count() as u64
        }
        _ => return Err("usage: baseline SIZE [iterate], with a size from 1 to 32".into()),
    };
    println!("{count}");
    Ok(())
}
