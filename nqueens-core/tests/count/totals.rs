use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use nqueens_core::counting::{Scheme, Simd};
use nqueens_core::{Counter, ErrorKind, Setting, count, count_unique};

use crate::{KNOWN, total};

const LEVELS: [Simd; 5] = [
    Simd::Avx512,
    Simd::Avx2,
    Simd::Neon,
    Simd::Simd128,
    Simd::Portable,
];

#[test]
fn every_level_and_thread_count_gives_the_known_counts() {
    for level in LEVELS {
        if !level.is_available() {
            assert!(
                Counter::new()
                    .simd(level)
                    .count(8)
                    .unwrap_err()
                    .to_string()
                    .contains("this CPU lacks")
            );
            continue;
        }
        let by_halves = Counter::new().simd(level).scheme(Scheme::Halves1);
        for size in 1..=14 {
            assert_eq!(by_halves.count(size), Ok(total(size)), "{level}");
        }
        for threads in [1, 2, 5] {
            let counter = Counter::new().simd(level).threads(threads);
            for (size, known) in (1..).zip(KNOWN) {
                let total = counter.count(size).unwrap();
                let unique = counter.unique(size, total).unwrap();
                assert_eq!(
                    (total, unique),
                    known,
                    "size {size}, {level}, {threads} threads"
                );
            }
        }
    }
}

#[test]
fn the_one_line_forms_agree() {
    for (size, (total, unique)) in (1..=10).zip(KNOWN) {
        assert_eq!((count(size), count_unique(size)), (Ok(total), Ok(unique)));
    }
    assert_eq!((count(0), count_unique(0)), (Ok(0), Ok(0)));
}

#[test]
fn bad_settings_are_refused() {
    for size in [33, usize::MAX] {
        for refusal in [
            count(size),
            count_unique(size),
            Counter::new().unique(size, 0),
        ] {
            assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Limit);
        }
    }
    for threads in [0, 4097, usize::MAX] {
        let refusal = Counter::new().threads(threads).count(8).unwrap_err();
        assert_eq!(refusal.setting(), Some(Setting::Threads));
    }
    for wrong in [93, u128::MAX] {
        assert!(
            Counter::new()
                .unique(8, wrong)
                .unwrap_err()
                .to_string()
                .contains("not the board's total")
        );
    }
}

#[test]
fn the_least_memory_named_is_enough_and_a_byte_less_is_not() {
    // In MiB, the caps that sizes 0 to 32 have always worked in.
    let promised = [
        9, 9, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 11, 11, 15, 15, 17, 17, 18, 18, 20,
        20, 23, 23, 26, 27, 32, 32, 39, 39,
    ];
    for &scheme in Scheme::ALL {
        for (size, promised) in promised.into_iter().enumerate() {
            let capped = |bytes| Counter::new().scheme(scheme).threads(4).max_memory(bytes);
            let refusal = capped(0).check(size).unwrap_err().to_string();
            let least = refusal.trim_matches(|symbol: char| !symbol.is_ascii_digit());
            let least = least.parse::<u64>().unwrap() << 20;
            assert!(least <= promised << 20, "size {size} needs {least} bytes");
            assert!(capped(least - 1).check(size).is_err());
            assert_eq!(capped(least).check(size), Ok(1));
            if (1..=15).contains(&size) {
                assert_eq!(capped(least).count(size), Ok(total(size)));
            }
        }
    }
}

#[cfg(feature = "parallel")]
#[test]
fn many_threads_do_not_starve_a_large_count_of_memory() {
    let threads = |size| Counter::new().threads(4096).check(size).unwrap();
    // The default cap is 1 GiB, and an orbit of size 22 needs about 10 MiB.
    assert!((64..=100).contains(&threads(22)), "{}", threads(22));
    assert!(threads(19) > 200, "{}", threads(19));
}

#[test]
fn an_estimate_is_near_the_count_and_scales_its_clock() {
    // Each look at this clock takes a millisecond, so the sample is the same on every machine.
    let estimate = |scheme, size, milliseconds| {
        let looks = AtomicU64::new(0);
        let clock = || Duration::from_millis(looks.fetch_add(1, Ordering::Relaxed));
        let budget = Duration::from_millis(milliseconds);
        (Counter::new().scheme(scheme).estimate(size, budget, clock)).unwrap()
    };
    // This scheme has 6,440 pieces of a small board.
    let sampled = estimate(Scheme::Halves1, 16, 1600);
    let miss = (sampled.count - total(16) as f64).abs();
    assert!(
        miss <= sampled.count_error && miss < 0.1 * sampled.count,
        "{sampled:?}"
    );
    assert!(sampled.count_error < 0.25 * sampled.count, "{sampled:?}");
    assert_eq!(sampled.samples, 1600);
    assert!((sampled.core_seconds - 6.44).abs() < 1e-6, "{sampled:?}");

    // Here most of the solutions are in one split, and each split is sampled apart.
    let sampled = estimate(Scheme::Colours1, 18, 26);
    let miss = (sampled.count - 666_090_624.0).abs();
    assert!(miss <= sampled.count_error, "{sampled:?}");
    assert!(sampled.count_error < 0.3 * sampled.count, "{sampled:?}");
    assert_eq!(sampled.samples, 26);
    assert!((sampled.core_seconds - 0.052).abs() < 1e-9, "{sampled:?}");

    for &scheme in Scheme::ALL {
        for (size, total) in [(0, 0.0), (3, 0.0), (10, 724.0), (15, 2_279_184.0)] {
            let whole = estimate(scheme, size, 100_000);
            assert_eq!((whole.count, whole.count_error), (total, 0.0));
        }
    }
}
