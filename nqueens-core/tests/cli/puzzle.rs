use crate::harness::{Folder, run, run_on};

#[test]
fn a_puzzle_has_one_solution_which_checks_against_it() {
    let folder = Folder::new();
    for (grade, format) in [("easy", "grid"), ("medium", "json"), ("hard", "grid")] {
        let command = format!("puzzle 9 --seed 3 --difficulty {grade} --format {format}");
        folder.write("puzzle", run(&command).answer());
        assert_eq!(folder.run("count puzzle").number(), 1);
        let answer = folder.run("solve puzzle").answer();
        folder.run_on(&answer, "check - --against puzzle").answer();
    }
}

#[test]
fn the_reported_seed_repeats_the_puzzle() {
    let picked = run("puzzle 10");
    let seed = picked.stderr.trim().strip_prefix("seed: ").unwrap();
    let again = run(&format!("puzzle 10 --seed {seed}")).answer();
    assert_eq!(again, picked.stdout);
    let mut others = (0..3).map(|_| run("puzzle 10").stderr);
    assert!(others.any(|other| other != picked.stderr));
}

#[test]
fn a_grade_that_the_size_lacks_is_owned_up_to() {
    let puzzle = run("puzzle 4 --seed 1 --difficulty hard")
        .exits(0, "size 4 has no hard puzzles; this one is medium");
    assert_eq!(
        run("puzzle 6 --seed 2").stderr,
        "",
        "no grade was asked for"
    );
    assert_eq!(run_on(&puzzle, "count -").number(), 1);
    run("puzzle 3").refuses("4 to 16");
    run("puzzle 17").refuses("4 to 16");
}

#[test]
fn columns_are_refused_just_when_squares_are_blocked() {
    let mut seen = [false; 2];
    let grades = ["easy", "medium", "hard"].into_iter().cycle();
    for (seed, grade) in (0..60).zip(grades) {
        let command = format!("puzzle {} --seed {seed} --difficulty {grade}", 4 + seed % 5);
        let is_blocked = run(&command).stdout.contains('#');
        let columns = run(&format!("{command} --format columns"));
        if is_blocked {
            columns.refuses("blocked squares");
        } else {
            assert_eq!(run_on(&columns.exits(0, ""), "count -").number(), 1);
        }
        seen[usize::from(is_blocked)] = true;
        if seen == [true; 2] {
            return;
        }
    }
    panic!("only one kind of puzzle came up: {seen:?}");
}
