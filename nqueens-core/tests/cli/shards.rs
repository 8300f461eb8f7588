use crate::harness::{Folder, run, run_on};
use crate::oracle::TWO_WAYS;

fn shard(size: usize, shard: &str) -> String {
    run(&format!("count {size} --shard {shard} --json")).answer()
}

#[test]
fn the_numbers_of_the_shards_add_up() {
    for (size, shards, total) in [(1, 3, 1), (3, 2, 0), (6, 40, 4), (13, 5, 73_712)] {
        let part = |index| run(&format!("count {size} --shard {index}/{shards}")).number();
        assert_eq!((0..shards).map(part).sum::<u128>(), total);
    }
}

#[test]
fn results_and_checkpoints_merge_in_any_order_and_grouping() {
    let folder = Folder::new();
    let with_crlf = shard(12, "0/4").replace('\n', "\r\n\r\n");
    folder.write("two", with_crlf + shard(12, "3/4").trim());
    folder.run("count 12 --shard 1/4 --checkpoint c").answer();
    let merge = |flags| folder.run_on(&shard(12, "2/4"), &format!("merge c - two {flags}"));
    assert_eq!(merge("").number(), 14200);
    assert_eq!(merge("--unique").number(), 1787);
    assert_eq!(merge("--json").json()["count"], "14200");
}

#[test]
fn a_wrong_set_of_shards_is_refused() {
    let [first, second, third] = ["0/3", "1/3", "2/3"].map(|part| shard(12, part));
    let edited = third.replace("\"count\":\"", "\"count\":\"1");
    let unique = run("count 12 --unique --json").answer();
    for (last, cause) in [
        ("", "missing"),
        (&(third.clone() + &second), "line 4: shard 1/3 is repeated"),
        (&shard(11, "2/3"), "size"),
        (&shard(12, "2/4"), "2/4"),
        (&edited, "line 3: it is damaged: the checksum"),
        (&third[..40], "line 3: it is damaged"),
        ("4733\n", "--json"),
        (&unique, "--json"),
    ] {
        run_on(&format!("{first}{second}{last}"), "merge -").refuses(cause);
    }
    run_on("", "merge -").refuses("empty");
    run("merge nowhere").refuses("nowhere: cannot read");
}

#[test]
fn missing_shards_are_named_briefly() {
    let some = shard(12, "0/1000000") + &shard(12, "500000/1000000");
    let ended = run_on(&some, "merge -");
    for bound in ["499999", "500001", "999999"] {
        assert!(ended.stderr.contains(bound), "{ended:?}");
    }
    assert!(ended.stderr.len() < 300);
    ended.refuses("missing");
}

#[test]
fn results_merge_as_windows_saves_them() {
    let folder = Folder::new();
    let marked = |part| format!("\u{feff}{}\r\n", shard(12, part).trim());
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    folder.write("utf8", marked("0/4"));
    folder.write("big", utf16(marked("1/4"), u16::to_be_bytes));
    folder.write(
        "little",
        utf16(marked("2/4") + &marked("3/4"), u16::to_le_bytes),
    );
    assert_eq!(folder.run("merge utf8 big little").number(), 14200);
}

#[test]
fn the_shards_of_a_puzzle_merge_only_with_their_own_board() {
    let folder = Folder::new();
    folder.write("puzzle", TWO_WAYS);
    folder.write("other", "- - - 1 - - - -");
    let first = folder.run("count puzzle --shard 0/2 --json").answer();
    let merged = |board| {
        let name = format!("{board}.checkpoint");
        let second = format!("count {board} --shard 1/2 --checkpoint {name}");
        folder.run(&second).answer();
        folder.run_on(&first, &format!("merge - {name}"))
    };
    assert_eq!(merged("puzzle").number(), 2);
    merged("other").refuses("another board");
    merged("8").refuses("another board");
    let unique = folder.run_on(&first, "merge - puzzle.checkpoint --unique");
    unique.refuses("empty board");
    let wrong = folder.run("count other --shard 1/2 --checkpoint puzzle.checkpoint");
    wrong.refuses("another board");

    let whole = folder.run("count puzzle --json").answer();
    assert_eq!(run_on(&whole, "merge -").number(), 2);
}
