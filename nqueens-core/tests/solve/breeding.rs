//! Evolution a child at a time: the events must account for every board of every generation.

use nqueens_core::{Event, Evolution, Placement, Trace};
use proptest::prelude::*;

use crate::oracle::{cases, conflicts, small_puzzles};

fn columns(board: &Placement) -> Vec<usize> {
    board.queens().map(|queen| queen.col).collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_events_make_each_generation(puzzle in small_puzzles(), seed in any::<u64>(), repair in any::<bool>()) {
        let settings = Evolution::new().population(5).generations(6).repair(repair);
        let mut trace = Trace::breeding(&puzzle, seed, settings).unwrap();
        let (mut children, mut donor, mut outline) = (Vec::<Vec<usize>>::new(), Vec::new(), Vec::new());
        while let Some(event) = trace.next() {
            let (boards, scores): (Vec<_>, Vec<_>) = trace.population().into_iter().unzip();
            prop_assert!(boards.iter().map(|board| conflicts(&puzzle, board)).eq(scores.iter().copied()));
            let (boards, shown): (Vec<_>, _) = (boards.iter().map(columns).collect(), columns(&trace.board()));
            match event {
                Event::Select { child, parents, tournaments, .. } => {
                    prop_assert_eq!(child, children.len());
                    for (parent, entrants) in parents.into_iter().zip(tournaments) {
                        prop_assert!(entrants.contains(&parent));
                        prop_assert!(entrants.iter().all(|&rival| scores[parent] <= scores[rival]));
                    }
                    children.push(boards[parents[0]].clone());
                    donor = boards[parents[1]].clone();
                }
                Event::Cross { rows, .. } => {
                    let child = children.last_mut().unwrap();
                    for row in rows.into_iter().flat_map(|[first, last]| first..=last) {
                        let holder = child.iter().position(|&col| col == donor[row]).unwrap();
                        child.swap(row, holder);
                    }
                    prop_assert_eq!(&*child, &shown);
                }
                Event::Mutate { rows, .. } => {
                    let child = children.last_mut().unwrap();
                    if let Some([first, second]) = rows {
                        child.swap(first, second);
                    }
                    prop_assert_eq!(&*child, &shown);
                }
                Event::Repair => {
                    prop_assert!(repair);
                    *children.last_mut().unwrap() = shown;
                }
                Event::Survive { parent, .. } => children[0] = boards[parent].clone(),
                Event::Generation(generation) => {
                    if generation.number > 0 {
                        prop_assert_eq!(std::mem::take(&mut children), boards);
                    }
                    outline.push(event);
                }
                _ => outline.push(event),
            }
        }
        prop_assert!(Trace::evolution(&puzzle, seed, settings).unwrap().eq(outline));
    }
}
