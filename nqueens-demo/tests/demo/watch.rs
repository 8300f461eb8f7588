use nqueens_core::{Puzzle, Trace};
use nqueens_demo::route::Route;
use nqueens_demo::worker::{Algorithm, Branch, Film, Frame, Overview, Reply, Request, Service};

use crate::ask;
use crate::links::LINKS;

fn open(film: Film) -> (Overview, impl FnMut(u32) -> Frame) {
    let mut service = Service::new(|| 0.0);
    let Reply::Overview(overview) = ask(&mut service, Request::Frame { film, step: 0 }).remove(0)
    else {
        panic!("no overview");
    };
    let frame = move |step| match ask(&mut service, Request::Frame { film, step }).remove(0) {
        Reply::Frame(frame) => frame,
        other => panic!("{other:?}"),
    };
    (overview, frame)
}

#[test]
fn any_step_shows_the_board_that_the_trace_has_there() {
    let (overview, mut frame) = open(Film::default());
    assert_eq!((overview.solutions.len(), overview.is_cut), (92, false));
    for step in [9000, 1025, 1024, 1023, 1, overview.last_step] {
        let mut trace = Trace::backtracking(&Puzzle::new(8).unwrap()).unwrap();
        trace.nth(step as usize - 1);
        let shown = frame(step).queens.into_iter().map(Into::into);
        assert!(trace.board().queens().eq(shown), "step {step}");
    }
    assert_eq!(frame(u32::MAX).step, overview.last_step);
}

#[test]
fn the_finished_tree_holds_the_known_solutions_for_each_first_square() {
    let (overview, mut frame) = open(Film::default());
    let expected = [4, 8, 16, 18, 18, 16, 8, 4].map(|solutions| Branch::Closed { solutions });
    assert_eq!(frame(overview.last_step).tree, [expected]);
}

#[test]
fn the_heuristics_plot_every_step_and_end_at_their_best() {
    for (algorithm, first, best) in [
        (Algorithm::LocalSearch, 28, 0),
        (Algorithm::Evolution, 0, 280),
    ] {
        let (overview, mut frame) = open(Film {
            algorithm,
            ..Film::default()
        });
        let plotted: Vec<_> = overview.samples.iter().map(|sample| sample.best).collect();
        assert_eq!(plotted.len() as u32, overview.last_step + 1);
        assert_eq!((plotted[0], plotted[plotted.len() - 1]), (first, best));
        assert!(frame(overview.last_step).is_solved);
    }
}

/// If this fails, old links show other steps: raise the version of the trace or of links.
#[test]
fn version_1_links_open_at_the_same_steps() {
    let mut seen = Vec::new();
    for link in LINKS.lines() {
        if let (Route::Watch(scene), _) = Route::parse(link) {
            let (overview, mut frame) = open(scene.film);
            assert_eq!(Some(overview.version), scene.trace_version);
            let Frame {
                caption, queens, ..
            } = frame(scene.step);
            let columns: String = queens.iter().map(|(_, col)| col.to_string()).collect();
            seen.push(format!("{columns} {caption}"));
        }
    }
    assert_eq!(
        seen,
        [
            "0 Reject b3: the queen on a4 attacks it along a diagonal.",
            "03274561 Swap the columns of h1 and b5: 13 conflicts left.",
            "73064152 Generation 1: the fittest board has 1 conflict.",
        ]
    );
}
