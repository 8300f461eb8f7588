//! The GNU parallel one-liner of docs/clusters.md.

use crate::harness::{Folder, LADDER, Running, wait_for};

fn one_liner(size: usize) -> String {
    format!(
        "parallel nqueens count {size} --shard {{}}/4 --threads 1 --json \
         --checkpoint {{}}.checkpoint ::: {{0..3}} | nqueens merge -"
    )
}

#[test]
fn the_one_liner_survives_a_killed_shard() {
    for (size, count) in LADDER {
        let folder = Folder::new();
        // The folder is the home too, so that no settings are read or left behind.
        let script = format!("export HOME=$PWD; {}", one_liner(size));
        let mut first = Running::start(folder.program("bash").args(["-c", &script]));
        wait_for("shard 1 to advance", || {
            let has_advanced = folder.progress("1.checkpoint").is_some_and(|at| at.0 > 0);
            (has_advanced || first.has_ended()).then_some(())
        });
        if let Some(shard) = descendant(first.0.id(), "1/4") {
            folder.shell(&format!("kill -s KILL {shard}"));
        }
        let first = first.end();
        if first.code == Some(0) {
            assert_eq!(first.stdout, format!("{count}\n"));
            continue;
        }
        first.refuses("missing");
        assert_eq!(folder.shell(&script).exits(0, ""), format!("{count}\n"));
        return;
    }
    panic!("no count lasted long enough to be killed");
}

/// The process below `ancestor` that has this argument.
fn descendant(ancestor: u32, argument: &str) -> Option<u32> {
    let mut ps = std::process::Command::new("ps");
    let table = ps.args(["-A", "-ww", "-o", "pid=,ppid=,args="]).output();
    let table = String::from_utf8_lossy(&table.unwrap().stdout).into_owned();
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    let mut family = vec![ancestor];
    while let Some(parent) = family.pop() {
        for row in rows.iter().filter(|row| row[1] == parent.to_string()) {
            let child = row[0].parse().unwrap();
            if row[2] == "nqueens" && row.contains(&argument) {
                return Some(child);
            }
            family.push(child);
        }
    }
    None
}
