//! The library as its front page shows it: the same verbs for both games, one error, one way to
//! stop, and what a game's author needs.

mod blocked;
mod errors;
mod ids;
mod marks;
mod pictures;
#[cfg(feature = "serde")]
mod serde;
mod traits;
mod verbs;

use nqueens_core::AnyPuzzle;

const CLASSIC: &str = ".Q...\n....#\n.....\n.....\n.....";
/// One answer, which the small regions force.
const REGIONS: &str = "ABBBB\nBBBCB\nBDBBB\nBBBBE\nBBBBB";
const WITH_HOLES: &str = "AAB#\nACBB\nCCDB\n#DDD";

fn both_games() -> [AnyPuzzle; 3] {
    let regions = |text: &str| {
        let rows = text.lines().map(str::chars);
        nqueens_core::regions::RegionPuzzle::new(rows, 1)
            .unwrap()
            .into()
    };
    [
        CLASSIC.parse().unwrap(),
        regions(REGIONS),
        regions(WITH_HOLES),
    ]
}
