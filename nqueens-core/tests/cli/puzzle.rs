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

#[test]
fn a_region_puzzle_reads_back_with_the_grade_asked_for() {
    for (flags, grade, format) in [("7", "easy", "grid"), ("8", "hard", "grid")] {
        let command = format!("puzzle {flags} --regions --seed 3 --difficulty {grade}");
        let puzzle = run(&format!("{command} --format {format}")).answer();
        assert_eq!(run_on(&puzzle, "grade -").answer().trim(), grade);
    }
    let two_stars = run("puzzle 9 --regions --stars 2 --seed 3").answer();
    assert!(two_stars.starts_with("stars = 2\nA") && two_stars.lines().count() == 10);
    run("puzzle 15 --regions").refuses("5 to 14");
    run("puzzle 9 --stars 2").refuses("--regions");
    run("puzzle 9 --regions --format columns").refuses("cannot show regions");
    run("puzzle 9 --format puzzlink").refuses("only a region puzzle");
}

#[test]
fn several_puzzles_begin_with_the_seeds_own_and_may_run_out() {
    for kind in ["8", "6 --regions"] {
        let puzzle = |flags: &str| run(&format!("puzzle {kind} --seed 5 {flags}")).answer();
        let three = puzzle("--count 3");
        assert!(three.starts_with(&puzzle("")) && three.split("\n\n").count() == 3);
        assert_eq!(puzzle("--count 3 --format json").lines().count(), 3);
        assert_eq!(
            puzzle("--count 3 --format svg").matches("<title>").count(),
            3
        );
        let sheet = puzzle("--count 3 --format html");
        let (puzzles, answers) = sheet.split_once("Answers").unwrap();
        assert!(puzzles.matches("<svg").count() == 3 && answers.matches("<svg").count() == 3);
    }
    let few = run("puzzle 4 --difficulty easy --count 9 --format json");
    assert_eq!(few.exits(0, "only 1 of the 9").lines().count(), 1);
}

#[test]
fn the_puzzles_are_the_same_on_any_threads() {
    // The small sizes meet repeats, and the last runs out.
    for kind in ["7 --regions --count 12", "6 --count 25", "4 --count 40"] {
        let made =
            |threads| run(&format!("puzzle {kind} --seed 2 --details {threads}")).exits(0, "");
        let one = made("--threads 1");
        assert!(made("") == one && made("--threads 5") == one, "{kind}");
        let ids = one
            .lines()
            .map(|line| line.split("\"id\"").nth(1).map(|rest| &rest[..34]));
        assert_eq!(
            std::collections::HashSet::<_>::from_iter(ids).len(),
            one.lines().count()
        );
    }
}
