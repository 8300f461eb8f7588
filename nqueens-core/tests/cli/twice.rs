//! `merge --twice`, and the `run` that tells a second count from a copy.

use serde_json::{Value, json};

use crate::harness::{Folder, run, run_on};

/// The results of one run of each of these shards, among four of size 12.
fn results(shards: &[u32]) -> String {
    let count = |index| run(&format!("count 12 --shard {index}/4 --json")).answer();
    shards.iter().map(count).collect()
}

/// What a faulty machine would give: a wrong count, with the checksum that docs/clusters.md defines.
fn miscounted(shard: u32) -> String {
    let mut record: Value = serde_json::from_str(&results(&[shard])).unwrap();
    let members = record.as_object_mut().unwrap();
    members.retain(|name, _| name != "checksum" && name != "seconds");
    members["count"] = json!("7");
    let lines = members
        .iter()
        .map(|(name, value)| format!("{name}={value}\n"));
    let checksum = crc32fast::hash(String::from_iter(lines).as_bytes());
    record["checksum"] = json!(format!("{checksum:08x}"));
    format!("{record}\n")
}

#[test]
fn two_runs_that_agree_give_the_total() {
    let both = results(&[0, 1, 2, 3, 3, 1, 0, 2]);
    assert_eq!(run_on(&both, "merge --twice -").number(), 14200);
    let report = run_on(&both.repeat(2), "merge --twice - --unique --json").json();
    assert_eq!(
        (&report["count"], &report["shards"]),
        (&json!("1787"), &json!(4))
    );
    run_on(&both, "merge -").refuses("repeated");
}

#[test]
fn shards_that_differ_or_lack_a_result_are_named() {
    let once = results(&[0, 1, 2, 3]);
    let lack = "shards lack a second result from a separate run";
    let other_job = run("count 11 --shard 0/4 --json").answer();
    for (more, cause) in [
        (once.clone(), &format!("4 of 4 {lack}: 0-3")[..]),
        (results(&[1]), &format!("3 of 4 {lack}: 0, 2-3")),
        (
            results(&[0, 1]) + &miscounted(2),
            &format!("1 of 4 {lack}: 3"),
        ),
        (miscounted(2), "1 of 4 shards differ:\n  shard 2/4 has"),
        (miscounted(2), " and 7 (standard input: line 5)"),
        (
            results(&[0, 1, 2, 3]) + &miscounted(1) + &miscounted(1),
            "shard 1/4 has",
        ),
        (
            results(&[0, 1, 2, 3]) + &other_job,
            "line 9: shard 0/4 of size 11",
        ),
    ] {
        run_on(&(once.clone() + &more), "merge --twice -").refuses(cause);
    }
    run_on(&results(&[0, 0, 1, 1, 3, 3]), "merge --twice -").refuses(&format!("{lack}: 2"));
}

#[test]
fn a_third_run_settles_a_difference_and_the_odd_one_is_named() {
    let all = miscounted(2) + &results(&[0, 1, 2, 3, 0, 1, 2, 3]);
    let ended = run_on(&all, "merge --twice -");
    assert_eq!(
        ended.exits(0, "shard 2/4 has 7 (standard input: line 1)"),
        "14200\n"
    );
}

#[test]
fn a_checkpoint_and_its_copies_and_results_are_one_run() {
    let folder = Folder::new();
    // The first was written with a `run`, and the second before there was any.
    for checkpoint in [
        include_str!("fixtures/16-shard-0-of-2-with-run.checkpoint"),
        include_str!("fixtures/16-shard-0-of-2.checkpoint"),
    ] {
        let mut copies = String::new();
        for name in ["c", "copy"] {
            folder.write(name, checkpoint);
            copies += &folder
                .run(&format!("count 16 --shard 0/2 --json --checkpoint {name}"))
                .answer();
        }
        let run_of = |line: &str| serde_json::from_str::<Value>(line).unwrap()["run"].clone();
        assert!(
            copies
                .lines()
                .all(|line| run_of(line) == run_of(checkpoint))
        );

        let count = |shard| {
            folder
                .run(&format!(
                    "count 16 --shard {shard}/2 --json --scheme halves-1"
                ))
                .answer()
        };
        folder.write(
            "rest",
            count(1) + include_str!("fixtures/16-shard-1-of-2.json"),
        );
        let merge = |input| folder.run_on(input, "merge --twice c copy rest -");
        merge(&copies).refuses("1 of 2 shards lack a second result from a separate run: 0");
        assert_eq!(merge(&count(0)).number(), 14_772_512);
    }
}
