use nqueens_core::{Event, Evolution, Puzzle, Trace};
use nqueens_demo::route::{LAST_STEP, Route, Scene};
use nqueens_demo::worker::{
    Algorithm, Branch, Film, Frame, Mood, Overview, Reply, Request, Service,
};

use crate::ask;
use crate::links::LINKS;

fn open(film: Film) -> (Overview, impl FnMut(u32) -> Frame) {
    let mut service = Service::new(|| 0.0);
    let mut request = move |step| {
        let film = film.clone();
        ask(&mut service, Request::Frame { film, step }).remove(0)
    };
    let Reply::Overview(overview) = request(0) else {
        panic!("no overview");
    };
    let frame = move |step| match request(step) {
        Reply::Frame(frame) => *frame,
        other => panic!("{other:?}"),
    };
    (overview, frame)
}

fn scene(query: &str) -> Scene {
    Scene::from_query(query).unwrap()
}

fn film(query: &str) -> Film {
    scene(query).film
}

fn with_each_method(query: &str) -> [Film; 5] {
    Algorithm::ALL.map(|algorithm| Film {
        algorithm,
        ..film(query)
    })
}

fn counter(frame: &Frame, name: &str) -> String {
    let found = frame.counters.iter().find(|counter| counter.0 == name);
    found.unwrap().1.clone()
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
    assert_eq!(frame(LAST_STEP).step, overview.last_step);
    assert_eq!(counter(&frame(overview.solutions[0]), "Placed"), "113");
    assert_eq!(counter(&frame(LAST_STEP), "Placed"), "2,056");
}

#[test]
fn the_finished_tree_holds_the_known_solutions_for_each_first_square() {
    let (overview, mut frame) = open(Film::default());
    let expected = [4, 8, 16, 18, 18, 16, 8, 4].map(|solutions| Branch::Closed { solutions });
    assert_eq!(frame(overview.last_step).tree, [expected]);
}

#[test]
fn every_run_says_that_it_has_finished_and_how() {
    for (query, backtracking, others) in [
        ("n=6", "found 4 solutions", "Solved!"),
        (
            "n=6&given=b6&blocked=a6f1&queens=d5",
            "found 1 solution",
            "Solved!",
        ),
        ("n=4&given=a4", "there is no solution", "Gave up"),
        ("n=4&given=a4c4", "a4 and c4 attack", "a4 and c4 attack"),
    ] {
        for film in with_each_method(query) {
            let result = if film.algorithm == Algorithm::Backtracking {
                backtracking
            } else {
                others
            };
            let (overview, mut frame) = open(film.clone());
            let last = frame(LAST_STEP);
            assert!(
                last.caption.contains("Finished") && last.caption.contains(result),
                "{film:?}: {}",
                last.caption
            );
            assert_eq!(last.mood == Mood::Failed, overview.solutions.is_empty());
            assert!(
                film.clues
                    .given
                    .iter()
                    .chain(&film.clues.queens)
                    .all(|queen| last.queens.contains(queen))
            );
            for step in 0..overview.last_step.min(150) {
                let Frame { caption, line, .. } = frame(step);
                assert!(
                    !caption.contains("Finished") && caption.chars().count() <= 130,
                    "{caption}"
                );
                assert!(line < film.algorithm.pseudocode().len());
            }
        }
    }
}

#[test]
fn any_position_can_be_watched_to_its_end() {
    for clues in [
        "queens=b4d3a2c1",
        "given=b4d3a2c1",
        "given=b4d3a2",
        "given=b4&queens=b4",
        "given=b4&queens=c4c3",
        "queens=a4b4c4d4a3b3",
        "blocked=a4b4c4d4",
        "blocked=a4a3a2a1",
        "blocked=a4b4c4d4&queens=a1a2",
    ] {
        for film in with_each_method(&format!("n=4&population=2&{clues}")) {
            let (overview, mut frame) = open(film.clone());
            for step in 0..overview.last_step.min(40) {
                assert!(!frame(step).caption.is_empty(), "{film:?}, step {step}");
            }
            assert!(frame(LAST_STEP).caption.contains("Finished"), "{film:?}");
        }
    }
}

#[test]
fn a_chart_runs_from_the_first_full_board_to_the_last_in_few_points() {
    for film in &with_each_method("n=8")[1..] {
        let (overview, mut frame) = open(film.clone());
        let points = &overview.series[0].points;
        let (best, height) = match film.algorithm {
            Algorithm::Evolution => ("28", 1000),
            _ => ("0", 0),
        };
        // Annealing first takes a step to place each queen.
        let first = if film.algorithm == Algorithm::Annealing {
            8
        } else {
            0
        };
        assert_eq!(
            (points[0].0, points[points.len() - 1]),
            (first, (overview.last_step, height))
        );
        assert!(points.len() <= 601 && points.is_sorted());
        assert_eq!(frame(LAST_STEP).readings[0], best);
    }
}

#[test]
fn min_conflicts_repairs_a_position_and_shows_the_conflicts_along_the_row() {
    // Whichever queen is picked from one column, each square of her row has its own count.
    let (_, mut frame) = open(film("method=min-conflicts&n=4&queens=a4a3a2a1b1"));
    assert_eq!(frame(0).queens, [(0, 0), (1, 0), (2, 0), (3, 0)]);
    let picked = frame(1);
    let counts: Vec<_> = picked
        .row_conflicts
        .iter()
        .map(|&(_, count)| count)
        .collect();
    let by_row = [[3, 1, 1, 1], [3, 2, 1, 0], [3, 2, 1, 0], [3, 1, 1, 1]];
    assert_eq!(counts, by_row[picked.touched[0].0]);
    assert_eq!(frame(2).row_conflicts, picked.row_conflicts);
    assert_eq!(frame(LAST_STEP).mood, Mood::Solved);
}

#[test]
fn annealing_counts_the_uphill_moves_that_it_accepts() {
    let trace = Trace::annealing(&Puzzle::new(8).unwrap(), 1).unwrap();
    let is_uphill = |event: &Event| {
        matches!(
            event,
            Event::Propose {
                change: 1..,
                accepted: true,
                ..
            }
        )
    };
    let uphill: Vec<_> = (1..)
        .zip(trace)
        .filter(|(_, event)| is_uphill(event))
        .collect();
    let (overview, mut frame) = open(film("method=annealing&n=8"));
    let first = frame(uphill[0].0);
    assert_eq!(
        (first.mood, counter(&first, "Temperature")),
        (Mood::Uphill, "2".into())
    );
    assert_eq!(
        counter(&frame(LAST_STEP), "Uphill moves"),
        uphill.len().to_string()
    );
    assert!(!overview.uphill.is_empty());
}

#[test]
fn a_link_to_a_generation_shows_the_solvers_generation_of_that_number() {
    let query = "method=evolution&n=10&seed=3&population=6&mutation=50";
    let settings = Evolution::new()
        .population(6)
        .mutation_rate(0.5)
        .repair(false);
    let mut trace = Trace::evolution(&Puzzle::new(10).unwrap(), 3, settings).unwrap();
    let (_, mut frame) = open(film(query));
    for number in 0..30 {
        assert!(matches!(trace.next(), Some(Event::Generation(now)) if now.number == number));
        let step = scene(&format!("{query}&generation={number}")).step;
        let shown = frame(step);
        assert_eq!(counter(&shown, "Generation"), number.to_string());
        assert!(shown.caption.contains(&format!("eneration {number}:")));
        let conflicts = trace.population().into_iter().map(|member| member.1);
        assert!(conflicts.eq(shown.population.iter().map(|member| member.conflicts)));
        assert_eq!(
            [1, 2, 3, 4].map(|later| frame(step + later).line),
            [2, 3, 4, 2]
        );
    }
}

#[test]
fn a_link_can_name_the_last_step_and_refuses_bad_settings() {
    for method in ["backtracking", "evolution"] {
        for step in ["last", "4294967295"] {
            let scene = scene(&format!("method={method}&n=8&step={step}"));
            assert!(scene.step == LAST_STEP && scene.to_query().ends_with("step=last"));
        }
    }
    for (query, fault) in [
        ("population=1", "from 2 to 50"),
        ("mutation=101", "from 0 to 100"),
        ("given=a9", "“a9”"),
        ("queens=a1&blocked=a1", "blocked square"),
    ] {
        assert!(
            Scene::from_query(&format!("n=8&{query}"))
                .unwrap_err()
                .contains(fault)
        );
    }
}

#[test]
fn the_links_for_teachers_open_at_the_sentences_beside_them() {
    let page = include_str!("../../../docs/teaching.md");
    let rows: Vec<_> = page
        .lines()
        .filter(|row| row.contains("/#/watch"))
        .collect();
    assert!(rows.len() >= 10);
    for row in rows {
        let link = row[row.find("#/watch").unwrap()..]
            .split(')')
            .next()
            .unwrap();
        let (Route::Watch(scene), None) = Route::parse(link) else {
            panic!("{link}");
        };
        let quoted = row.split(['“', '”']).nth(1).unwrap();
        let frame = open(scene.film).1(scene.step);
        let (caption, child) = (&frame.caption, frame.queens.iter().map(|queen| queen.1));
        for parent in frame
            .family
            .iter()
            .filter(|it| it.has_child)
            .flat_map(|it| it.parents)
        {
            let parent = frame.population[parent].columns.iter().copied();
            assert!(child.clone().ne(parent), "{link}: the child is a copy");
        }
        assert!(caption.starts_with(quoted), "{link}: {caption}");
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

#[test]
fn a_swap_that_gains_nothing_says_why() {
    let (overview, mut frame) = open(film("method=local&n=8&seed=1"));
    let conflicts = |frame: &Frame| counter(frame, "Conflicts").parse::<u32>().unwrap();
    let frames: Vec<_> = (0..overview.last_step).map(&mut frame).collect();
    assert_eq!(frames[6].mood, Mood::Uphill);
    for pair in frames.windows(2) {
        let is_explained = pair[1].caption.contains("one queen at a time");
        assert_eq!(
            is_explained,
            conflicts(&pair[1]) >= conflicts(&pair[0]),
            "{:?}",
            pair[1]
        );
    }
}

#[test]
fn a_restart_does_not_look_like_a_solution() {
    for method in ["min-conflicts", "annealing"] {
        let (overview, mut frame) = open(film(&format!("method={method}&n=4&blocked=b4c4")));
        let restart = (0..overview.last_step)
            .map(&mut frame)
            .find(|one| one.caption.contains("start again"));
        assert_eq!(counter(&restart.unwrap(), "Conflicts"), "–");
        assert!(
            overview.series[0]
                .points
                .iter()
                .all(|&(_, height)| height > 0),
            "{method}"
        );
    }
}
