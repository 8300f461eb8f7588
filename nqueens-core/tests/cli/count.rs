use crate::harness::{Folder, run, run_on};
use crate::oracle::{BLOCKED, DEAD_END, TWO_WAYS};

#[test]
fn sizes_give_the_published_counts() {
    for (size, total, unique) in [
        (1, 1, 1),
        (2, 0, 0),
        (3, 0, 0),
        (8, 92, 12),
        (11, 2680, 341),
    ] {
        assert_eq!(run(&format!("count {size}")).number(), total);
        assert_eq!(run(&format!("count {size} --unique")).number(), unique);
    }
}

#[test]
fn a_simd_level_counts_or_is_refused() {
    let mut refused = 0;
    for level in ["avx512", "avx2", "neon", "portable"] {
        let ended = run(&format!("count 12 --simd {level} --threads 3 --json"));
        if ended.code == Some(2) && level != "portable" {
            ended.refuses(level);
            run_on(TWO_WAYS, &format!("count - --simd {level}")).refuses(level);
            refused += 1;
        } else {
            let report = ended.json();
            assert_eq!(report["count"], "14200");
            assert_eq!(report["simd"], level);
        }
    }
    assert!(refused > 0, "no processor has both NEON and AVX2");
}

#[test]
fn json_has_the_promised_members() {
    for (input, arguments, count) in [
        ("", "8", "92"),
        ("", "8 --unique", "12"),
        (TWO_WAYS, "-", "2"),
    ] {
        let report = run_on(input, &format!("count {arguments} --threads 1 --json")).json();
        assert_eq!(report["size"], 8);
        assert_eq!(report["count"], count);
        assert_eq!(report["threads"], 1);
        assert!(report["simd"].is_string() && report["seconds"].is_f64());
    }
}

#[test]
fn puzzles_are_counted() {
    for (puzzle, count) in [(TWO_WAYS, 2), (DEAD_END, 0), (BLOCKED, 1), ("0 1 - -", 0)] {
        assert_eq!(run_on(puzzle, "count -").number(), count, "{puzzle}");
    }
    assert_eq!(run_on(TWO_WAYS, "count - --threads 2").number(), 2);
    let wide = run("solve 40 --format columns").answer();
    let noted = run_on(&wide, "count - --threads 2").exits(0, "one thread");
    assert_eq!(noted, "1\n");
}

#[test]
fn an_open_puzzle_gets_threads_a_memory_cap_and_an_estimate() {
    // 365,596 solutions, less the 11,892 with a queen in the corner (OEIS A059963).
    let board = r#"{"size": 14, "queens": [], "blocked": [[0, 0]]}"#;
    let report = run_on(board, "count - --threads 2 --max-memory 64MiB --json").json();
    assert!(
        report["count"] == "353704" && report["threads"] == 2,
        "{report}"
    );
    let report = run_on(board, "count - --estimate --sample-time 100 --json").json();
    assert_eq!(report["estimate"]["solutions"], 353_704.0);
}

#[test]
fn digits_are_a_size_even_where_a_file_has_that_name() {
    let folder = Folder::new();
    folder.write("8", TWO_WAYS);
    assert_eq!(folder.run("count 8").number(), 92);
    assert_eq!(folder.run("count ./8").number(), 2);
}

#[test]
fn a_blank_file_goes_to_the_fast_counter() {
    let report = run_on(&"............\n".repeat(12), "count - --json").json();
    assert_eq!(report["count"], "14200");
    assert_eq!(report["scheme"], run("count 12 --json").json()["scheme"]);
    run_on(&"- ".repeat(33), "count -").refuses("limit of 32");
}

#[test]
fn a_memory_cap_that_is_too_small_names_the_least_that_works() {
    let ended = run("count 14 --max-memory 1KiB");
    let least = ended.stderr.split_whitespace().last().unwrap().to_owned();
    ended.refuses("least");
    let count = run(&format!("count 14 --max-memory {least}")).number();
    assert_eq!(count, 365_596);
}

#[cfg(target_os = "linux")]
#[test]
fn the_process_stays_under_the_least_cap() {
    // A debug build has twice the code, so only its data is measured.
    const RELEASE_CODE_KIB: u64 = 6 << 10;
    let folder = Folder::new();
    for job in [
        "17 --shard 0/10",
        "18 --shard 0/60",
        "20 --shard 1/30",
        "22 --shard 0/50000 --scheme halves-1",
    ] {
        let refusal = run(&format!("count {job} --max-memory 1")).stderr;
        let least = refusal.split_whitespace().last().unwrap();
        let mut running = folder.start(&format!("count {job} --max-memory {least}"));
        let (status, mut peak) = (format!("/proc/{}/status", running.0.id()), 0);
        crate::harness::wait_for("the end", || {
            let status = std::fs::read_to_string(&status).unwrap();
            if let Some((_, rest)) = status.split_once("RssAnon:") {
                peak = peak.max(rest.split_whitespace().next().unwrap().parse().unwrap());
            }
            running.has_ended().then_some(())
        });
        assert_eq!(
            running.end().number(),
            run(&format!("count {job}")).number()
        );
        let kibibytes = least.trim_end_matches("MiB").parse::<u64>().unwrap() << 10;
        let for_data = kibibytes - RELEASE_CODE_KIB;
        assert!((1..=for_data).contains(&peak), "{job}: {peak} KiB");
    }
}

#[test]
fn an_estimate_cannot_be_taken_for_a_count() {
    let text = run("count 13 --estimate --sample-time 0.2").answer();
    assert!(text.starts_with("Estimate") && text.contains('±'), "{text}");
    assert!(text.lines().all(|line| line.parse::<f64>().is_err()));

    // With this much time, the sample is the whole board.
    let report = run("count 12 --estimate --sample-time 100 --json").json();
    assert!(report["count"].is_null());
    let estimate = report["estimate"]["solutions"].as_f64().unwrap();
    assert!((estimate / 14200.0 - 1.0).abs() < 0.2, "{report}");
}
