//! Every method against a brute force.

use nqueens_core::{Evolution, Method, Outcome};
use proptest::prelude::*;

use crate::oracle::{METHODS, blank, brute_force, cases, conflicts, small_puzzles, solver};

#[test]
fn the_brute_force_finds_the_published_counts() {
    let counts: Vec<_> = (1..=8).map(|n| brute_force(&blank(n)).len()).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92]);
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn every_method_agrees_with_brute_force(
        puzzle in small_puzzles(),
        seed in any::<Option<u64>>(),
        repair in any::<bool>(),
    ) {
        let all = brute_force(&puzzle);
        let evolution = Evolution::new().population(10).generations(20).repair(repair);
        for method in METHODS {
            let mut solver = solver(method).evolution(evolution);
            if let Some(seed) = seed {
                solver = solver.seed(seed);
            }
            let outcome = solver.solve(&puzzle).unwrap();
            prop_assert_eq!(&outcome, &solver.solve(&puzzle).unwrap());
            match outcome {
                Outcome::Found(found) => prop_assert!(all.contains(&found.columns().collect())),
                Outcome::Impossible => {
                    prop_assert!(all.is_empty());
                    prop_assert!(!matches!(method, Method::Local | Method::Evolve));
                }
                Outcome::GaveUp { best, .. } => {
                    prop_assert!(!matches!(method, Method::Auto | Method::Exact));
                    // Local search proves nothing, but on boards this small it should not miss.
                    prop_assert!(method != Method::Local || all.is_empty());
                    if let Some(best) = best {
                        prop_assert!(conflicts(&puzzle, &best) > 0);
                        prop_assert_eq!(best.queens().len(), puzzle.size());
                        prop_assert!(puzzle.given().queens().all(|queen| best.has_queen(queen)));
                    }
                }
            }
        }
    }
}
