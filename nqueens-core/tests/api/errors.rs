use nqueens_core::{
    AnyPuzzle, Control, Counter, Error, ErrorKind, Exact, Generator, Method, Placements, Puzzle,
    Setting, Solver, solutions,
};

use crate::both_games;

#[test]
fn every_long_call_reports_a_stop_in_the_same_way() {
    let control = Control::new();
    control.stop();
    let blank = Puzzle::new(12).unwrap();
    let exact = Exact::new(&blank).unwrap().control(control.clone());
    let counter = Counter::new().control(control.clone());
    let mut stops: Vec<Option<Error>> = vec![
        exact.first().err(),
        exact.count().err(),
        exact.solutions().next().unwrap().err(),
        counter.count(12).err(),
        counter.count_placements(&blank, 7).err(),
        solutions(8)
            .unwrap()
            .control(control.clone())
            .next()
            .unwrap()
            .err(),
        Placements::of(&blank, 3)
            .unwrap()
            .control(control.clone())
            .next()
            .unwrap()
            .err(),
        Generator::new(8).control(control.clone()).generate().err(),
        Generator::classic(8)
            .control(control.clone())
            .generate()
            .err(),
    ];
    for puzzle in both_games().into_iter().chain([blank.into()]) {
        let mut list = puzzle.solutions(&control);
        stops.extend([
            puzzle.solve(&control).err(),
            puzzle.count(&control).err(),
            list.next().unwrap().err(),
            puzzle.grade(&control).err(),
            puzzle.next_step(&puzzle.start(), &control).err(),
            puzzle.closest_answer(&puzzle.start(), 0, &control).err(),
            puzzle.random_answer(0, &control).err(),
            puzzle.per_square(&counter).err(),
        ]);
        assert_eq!(list.next(), None);
    }
    for (index, stop) in stops.iter().enumerate() {
        assert_eq!(
            stop.as_ref().map(Error::kind),
            Some(ErrorKind::Stopped),
            "call {index}"
        );
    }
}

#[test]
fn an_error_has_a_kind_and_names_its_cure() {
    let facts = |error: Error| (error.kind(), error.setting());
    let too_large = nqueens_core::count(33).unwrap_err();
    assert_eq!(
        too_large.to_string(),
        "size 33 is past the limit of 32 for counting"
    );
    assert_eq!(facts(too_large), (ErrorKind::Limit, None));

    let tight = Counter::new().max_memory(1).count(8).unwrap_err();
    assert_eq!(facts(tight), (ErrorKind::Memory, Some(Setting::MaxMemory)));

    let [_, regions, _] = both_games();
    let local = regions
        .solve_with(&Solver::new().method(Method::Local))
        .unwrap_err();
    assert_eq!(facts(local), (ErrorKind::Invalid, Some(Setting::Method)));

    let unread = Error::from("Q..\n.K.\n...".parse::<AnyPuzzle>().unwrap_err());
    let place = unread.parse_error().map(|it| (it.line(), it.column()));
    assert_eq!(
        (unread.kind(), place),
        (ErrorKind::Parse, Some((2, Some(2))))
    );
}
