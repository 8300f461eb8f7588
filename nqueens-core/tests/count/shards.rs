use nqueens_core::counting::{MergeError, Scheme};
use nqueens_core::{Counter, Error, ErrorKind, Puzzle, Shard, Tally};

use crate::total;

fn shard(index: u64, count: u64) -> Shard {
    Shard::new(index, count).unwrap()
}

fn begun(scheme: Scheme, size: usize, shard: Shard) -> Tally {
    Tally::begin(&Puzzle::new(size).unwrap(), scheme, shard).unwrap()
}

fn finished(size: usize, index: u64, count: u64) -> Tally {
    finished_in(Scheme::default(), size, index, count)
}

fn finished_in(scheme: Scheme, size: usize, index: u64, count: u64) -> Tally {
    let mut tally = begun(scheme, size, shard(index, count));
    Counter::new().resume(&mut tally).unwrap();
    tally
}

fn restored_halves(size: usize, shard: Shard, done: u128, subtotal: u128) -> Result<Tally, Error> {
    Tally::begin(&Puzzle::new(size)?, Scheme::Halves1, shard)?.restore(shard, done, subtotal)
}

#[test]
fn shards_add_up_however_many_there_are() {
    for (size, count) in [(1, 3), (8, 1), (8, 100), (11, 7), (13, 16)] {
        for &scheme in Scheme::ALL {
            let tallies: Vec<_> = (0..count)
                .rev()
                .map(|index| finished_in(scheme, size, index, count))
                .collect();
            assert_eq!(Tally::merge(&tallies), Ok(total(size)));
        }
    }
}

/// Saved tallies depend on these. If one changes, the scheme needs a new name, and the old one
/// must stay. The pieces themselves are checked against a plain search in the unit tests.
#[test]
fn halves_1_divides_the_work_as_it_always_has() {
    let sizes = [1, 8, 13, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32];
    let pieces = sizes.map(|size| begun(Scheme::Halves1, size, Shard::WHOLE).pieces());
    let shards = [
        (12, 1, 5),
        (13, 3, 7),
        (17, 5, 500),
        (18, 7, 1000),
        (21, 3, 34645),
        (23, 2, 350_000),
        (27, 2, 1_000_000_000),
    ];
    let subtotals = shards
        .map(|(size, index, count)| finished_in(Scheme::Halves1, size, index, count).subtotal());
    assert_eq!(
        pieces,
        [
            8,
            40,
            1392,
            352720,
            1058148,
            1352078,
            52731042,
            878850700,
            2839363800,
            51108548400,
            2299884678000,
            3420341316000,
            164176383168000,
            3392978585472000
        ]
    );
    assert_eq!(
        subtotals,
        [3974, 10854, 267852, 881304, 1547132, 6388504, 39197160]
    );
}

/// Saved tallies depend on these too.
#[test]
fn colours_1_divides_the_work_as_it_always_has() {
    let pieces: Vec<_> = (16..=32)
        .map(|size| begun(Scheme::Colours1, size, Shard::WHOLE).pieces())
        .collect();
    assert_eq!(
        pieces,
        [
            19,
            17,
            52,
            81,
            262,
            607,
            2413,
            8883,
            40801,
            185681,
            929393,
            6913646,
            100996605,
            1334382074,
            34326520518,
            975032975972,
            25428171846553
        ]
    );
    for (size, index, count, subtotal) in [
        (12, 1, 5, 6084),
        (13, 3, 7, 12600),
        (16, 3, 7, 1272442),
        (19, 7, 81, 55893596),
        (20, 9, 262, 144858272),
        (23, 3, 8883, 35648001),
    ] {
        let tally = finished_in(Scheme::Colours1, size, index, count);
        assert_eq!(tally.subtotal(), subtotal, "size {size}");
    }
}

#[test]
fn colours_2_divides_the_work_as_it_always_has() {
    let begin = |size| begun(Scheme::Colours2, size, Shard::WHOLE);
    assert_eq!(begin(20), begun(Scheme::Colours1, 20, Shard::WHOLE));
    let pieces = Vec::from_iter((21..=32).map(|size| begin(size).pieces()));
    assert_eq!(
        pieces,
        [
            247,
            589,
            1391,
            5391,
            21606,
            86745,
            618025,
            4609606,
            45205640,
            1140183204,
            9025051890,
            349648149261
        ]
    );
    for (size, index, count, subtotal) in [(21, 0, 247, 5584), (21, 1, 247, 1182207504)] {
        let tally = finished_in(Scheme::Colours2, size, index, count);
        assert_eq!(tally.subtotal(), subtotal, "shard {index}");
    }
}

#[test]
fn colours_3_divides_the_work_as_it_always_has() {
    let begin = |size| begun(Scheme::Colours3, size, Shard::WHOLE);
    assert_eq!(begin(19), begun(Scheme::Colours1, 19, Shard::WHOLE));
    for (size, scheme) in [(20, Scheme::Colours1), (21, Scheme::Colours2)] {
        let clues = Puzzle::new(size).unwrap().with_blocked([(0, 0)]).unwrap();
        let tally = Tally::begin(&clues, Scheme::Colours3, Shard::WHOLE).unwrap();
        assert_eq!(tally.scheme(), scheme);
    }
    let pieces = Vec::from_iter((20..=32).map(|size| begin(size).pieces()));
    assert_eq!(
        pieces,
        [
            67,
            81,
            900,
            767,
            1054,
            6948,
            15617,
            230545,
            1548310,
            20139843,
            451539638,
            3673707826,
            140223354016
        ]
    );
    for (size, index, count, subtotal) in [
        (20, 0, 67, 3451772),
        (20, 1, 67, 167531496),
        (20, 2, 67, 271256),
        (20, 3, 67, 225517000),
        (21, 1, 81, 767031216),
        (22, 1, 900, 7865598120),
        (22, 2, 900, 83873944),
    ] {
        let tally = finished_in(Scheme::Colours3, size, index, count);
        assert_eq!(tally.subtotal(), subtotal, "size {size}, shard {index}");
    }
}

#[test]
fn sums_pass_32_and_64_bits() {
    let part = |size, index, subtotal| {
        let pieces = begun(Scheme::Halves1, size, shard(index, 2)).pieces();
        restored_halves(size, shard(index, 2), pieces, subtotal).unwrap()
    };
    assert_eq!(
        Tally::merge(&[part(19, 0, 2_500_000_000), part(19, 1, 2_468_057_848)]),
        Ok(4_968_057_848)
    );
    assert_eq!(
        Tally::merge(&[part(30, 0, 1 << 64), part(30, 1, 1 << 64)]),
        Ok(1 << 65)
    );

    // The running sum of a count crosses 2^32 too.
    let last = finished_in(Scheme::Halves1, 19, 299, 300);
    let done = begun(Scheme::Halves1, 19, Shard::WHOLE).pieces() - last.pieces();
    let mut tally = restored_halves(19, Shard::WHOLE, done, u32::MAX.into()).unwrap();
    assert!(last.subtotal() > 0);
    assert_eq!(
        Counter::new().resume(&mut tally),
        Ok(u128::from(u32::MAX) + last.subtotal())
    );
}

#[test]
fn merge_names_what_is_wrong() {
    let message = |tallies: &[Tally]| Tally::merge(tallies).unwrap_err().to_string();
    assert_eq!(Tally::merge(&[]), Err(MergeError::Empty));
    assert_eq!(
        message(&[finished(8, 2, 9), finished(8, 4, 9)]),
        "7 of 9 shards missing: 0, 1, 3, 5-8"
    );
    assert_eq!(
        message(&[finished(8, 0, 2), finished(8, 0, 2)]),
        "shard 0/2 is repeated"
    );
    assert_eq!(
        message(&[
            finished(8, 0, 2),
            Tally::begin(&Puzzle::new(8).unwrap(), Scheme::default(), shard(1, 2)).unwrap()
        ]),
        "shard 1/2 is unfinished"
    );
    assert!(
        message(&[finished(8, 0, 2), finished_in(Scheme::Halves1, 8, 1, 2)])
            .ends_with("its scheme is halves-1, not colours-1")
    );
    for other in [finished(9, 1, 2), finished(8, 1, 3)] {
        assert!(message(&[finished(8, 0, 2), other]).contains("not from the same count"));
    }
    assert!(
        message(&[finished(8, u64::MAX - 1, u64::MAX)])
            .ends_with("missing: 0-18446744073709551613")
    );
}

#[test]
fn impossible_tallies_and_shards_are_refused() {
    let too_large = restored_halves(33, Shard::WHOLE, 0, 0);
    assert_eq!(too_large.unwrap_err().kind(), ErrorKind::Limit);
    for (done, subtotal) in [(0, 1), (1 << 64, 0), (1, u128::MAX)] {
        let refusal = restored_halves(8, Shard::WHOLE, done, subtotal).unwrap_err();
        assert!(refusal.to_string().contains("impossible"));
    }
    assert!(Shard::new(0, 0).is_err() && Shard::new(3, 3).is_err());
}

#[test]
fn a_tally_keeps_its_scheme_whatever_the_counter_prefers() {
    let mut tally = restored_halves(16, shard(0, 2), 256, 689_864).unwrap();
    let counter = Counter::new().scheme(Scheme::Colours1);
    counter.resume(&mut tally).unwrap();
    let other = finished_in(Scheme::Halves1, 16, 1, 2);
    assert_eq!(Tally::merge(&[tally, other]), Ok(total(16)));
}
