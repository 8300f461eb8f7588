//! `trace`, and `solve --stats`.

use serde_json::{Value, json};

use crate::harness::{Ended, run, run_on};
use crate::oracle::{BLOCKED, DEAD_END, hopeless, safe_queens};

fn events(output: &str) -> Vec<Value> {
    let lines = output.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn stats(ended: &Ended) -> Value {
    let stats = events(ended.stderr.lines().last().unwrap()).remove(0);
    assert!(stats["seconds"].is_f64() && stats["steps"].is_u64());
    stats
}

#[test]
fn backtracking_is_the_default_and_has_knuths_figures() {
    let output = run("trace 8").answer();
    assert!(output.starts_with(
        "{\"event\":\"place\",\"square\":[0,0]}\n\
         {\"event\":\"reject\",\"square\":[1,0],\"attacker\":[0,0]}\n"
    ));
    let events = events(&output);
    let named = |name: &'static str| events.iter().filter(move |one| one["event"] == name);
    let in_row = |row| named("place").filter(|one| one["square"][0] == row).count();
    assert!((0..8).map(in_row).eq([8, 42, 140, 344, 568, 550, 312, 92]));
    assert_eq!(
        (named("solved").count(), named("take_back").count()),
        (92, 2056)
    );

    let ended = run("solve 8 --method backtrack --format columns --stats");
    assert_eq!(stats(&ended)["steps"], 113);
    assert_eq!(ended.exits(0, "backtrack"), "0 4 7 5 2 6 1 3\n");
}

#[test]
fn a_trace_has_the_steps_that_stats_count() {
    for (method, step, uncounted) in [
        ("min-conflicts", "move", 0),
        ("anneal", "propose", 0),
        ("local", "swap", 0),
        ("evolve --population 6 --no-repair", "generation", 1),
    ] {
        let flags = format!("10 --method {method} --seed 3");
        let events = events(&run(&format!("trace {flags}")).answer());
        assert_eq!(events.last().unwrap()["event"], "solved");
        let steps = events.iter().filter(|one| one["event"] == step).count();
        let ended = run(&format!("solve {flags} --stats --format columns"));
        assert_eq!(stats(&ended)["steps"], steps - uncounted, "{method}");
        assert!(method.starts_with(stats(&ended)["method"].as_str().unwrap()));
        assert_eq!(safe_queens(&ended.stdout).len(), 10);
    }
}

#[test]
fn evolution_shows_each_child() {
    let events = events(&run("trace 20 --method evolve --limit 6").answer());
    let names: Vec<_> = events.iter().map(|one| &one["event"]).collect();
    assert_eq!(
        names,
        [
            "generation",
            "select",
            "cross",
            "mutate",
            "repair",
            "select"
        ]
    );
    assert_eq!(events[0]["conflicts"], events[0]["best_conflicts"]);
    assert_eq!(events[2]["columns"].as_array().unwrap().len(), 20);
}

#[test]
fn a_trace_streams_and_stops() {
    assert_eq!(run("trace 1000 --limit 7").answer().lines().count(), 7);
    assert_eq!(run("trace 8 --limit 0").answer(), "");
    assert!(run_on(BLOCKED, "trace -").answer().contains("\"blocked\""));
    let output = run("trace 3 --method min-conflicts").exits(3, "gave up");
    assert_eq!(events(&output).pop(), Some(json!({"event": "gave_up"})));
    #[cfg(unix)]
    {
        let endless = crate::harness::Folder::new().shell("nqueens trace 100 | head -n 2");
        assert_eq!(endless.answer().lines().count(), 2);
    }
}

#[test]
fn stats_come_last_however_the_search_ends() {
    let hopeless = hopeless();
    for (input, arguments, code, method, outcome) in [
        ("", "100", 0, "construct", "found"),
        ("", "100 --seed 1", 0, "local", "found"),
        ("", "3", 1, "exact", "impossible"),
        ("", "3 --method backtrack", 1, "backtrack", "impossible"),
        (
            "",
            "3 --method min-conflicts",
            3,
            "min-conflicts",
            "gave_up",
        ),
        ("", "3 --method anneal", 3, "anneal", "gave_up"),
        (
            "",
            "3 --method evolve --generations 2 --fitness",
            3,
            "evolve",
            "gave_up",
        ),
        (DEAD_END, "- --queens max", 0, "exact", "found"),
        ("0 - 2 -", "- --method local", 1, "local", "impossible"),
        (
            &hopeless,
            "- --method evolve --timeout 0.2",
            3,
            "evolve",
            "gave_up",
        ),
    ] {
        let ended = run_on(input, &format!("solve {arguments} --stats"));
        let stats = stats(&ended);
        assert_eq!([&stats["method"], &stats["outcome"]], [method, outcome]);
        ended.exits(code, "");
    }
}

#[test]
fn what_cannot_apply_is_refused() {
    for (command, cause) in [
        ("trace 1001", "limit of 1000"),
        ("trace 8 --method exact", "min-conflicts"),
        ("trace 8 --seed 1", "--seed cannot"),
        ("trace 8 --method anneal --population 5", "--method evolve"),
        ("solve 8 --method backtrack --seed 1", "--seed cannot"),
        (
            "solve 8 --method anneal --queens 3",
            "only the methods auto and exact",
        ),
        ("solve 10001 --method anneal --stats", "limit of 10000"),
    ] {
        run(command).refuses(cause);
    }
}
