//! Files that an earlier build wrote. Every later release must finish and merge them, so once they
//! have been released they are never made again.

use crate::harness::{Ended, Folder};

const CHECKPOINT: &str = include_str!("fixtures/16-shard-0-of-2.checkpoint");
const RESULT: &str = include_str!("fixtures/16-shard-1-of-2.json");

#[test]
fn an_old_checkpoint_is_finished_and_merged_with_an_old_result() {
    let folder = Folder::new();
    folder.write("c", CHECKPOINT);
    folder.write("result", RESULT);
    let (done, all) = folder.progress("c").unwrap();
    assert!(0 < done && done < all);

    folder.run("count 16 --shard 0/2 --checkpoint c").answer();
    assert_eq!(folder.run("merge c result").number(), 14_772_512);
}

#[test]
fn saved_parts_of_colours_1_and_3_are_finished_and_merged() {
    let folder = Folder::new();
    let clues = r#"{"size":17,"queens":[[2,5]],"blocked":[[0,1],[9,9]]}"#;
    folder.write("clues", clues);
    for (job, checkpoint, results, total) in [
        (
            "18 --shard 0/8",
            include_str!("fixtures/colours-18-shard-0-of-8.checkpoint"),
            include_str!("fixtures/colours-18-other-shards.json"),
            666_090_624,
        ),
        (
            "20 --shard 0/16",
            include_str!("fixtures/colours-3-20-shard-0-of-16.checkpoint"),
            include_str!("fixtures/colours-3-20-other-shards.json"),
            39_029_188_884,
        ),
        // Exact search gives the same total.
        (
            "clues --shard 0/2",
            include_str!("fixtures/colours-clues-shard-0-of-2.checkpoint"),
            include_str!("fixtures/colours-clues-shard-1-of-2.json"),
            5_442_737,
        ),
    ] {
        folder.write("c", checkpoint);
        folder.write("results", results);
        let (done, all) = folder.progress("c").unwrap();
        assert!(0 < done && done < all);

        folder.run(&format!("count {job} --checkpoint c")).answer();
        assert_eq!(folder.run("merge c results").number(), total);
    }
}

#[test]
fn a_saved_part_of_colours_2_is_finished_and_agrees_with_a_saved_result() {
    let folder = Folder::new();
    folder.write(
        "c",
        include_str!("fixtures/colours-2-21-shard-0-of-100.checkpoint"),
    );
    folder.write(
        "r",
        include_str!("fixtures/colours-2-21-shard-0-of-100.json"),
    );
    assert_eq!(folder.progress("c"), Some((1, 2)));
    let resumed = folder.run("count 21 --shard 0/100 --checkpoint c");
    assert_eq!(resumed.number(), 1_182_213_088);
    folder.run("merge r").refuses("missing");
}

#[test]
fn a_checkpoint_is_not_moved_to_another_scheme() {
    let folder = Folder::new();
    folder.write("c", CHECKPOINT);
    let ended = folder.run("count 16 --shard 0/2 --checkpoint c --scheme colours-1");
    ended.refuses("its scheme is halves-1");
    assert_eq!(folder.read("c"), CHECKPOINT);
}

#[test]
fn merge_names_the_command_that_finishes_an_old_job() {
    let folder = Folder::new();
    folder.write("old", RESULT);
    folder.write("new", folder.run("count 16 --shard 0/2 --json").answer());
    let commands = |ended: Ended| -> Vec<String> {
        assert_eq!(ended.code, Some(2));
        let quoted = ended.stderr.split('`').skip(1).step_by(2);
        quoted
            .map(|command| command.replace("nqueens ", ""))
            .collect()
    };
    let merged_with = |file, command: &str| {
        let result = folder.run(command).answer();
        folder.run_on(&result, &format!("merge {file} -")).number()
    };
    let mixed = commands(folder.run("merge old new"));
    assert_eq!(merged_with("old", &mixed[0]), 14_772_512);
    assert_eq!(merged_with("new", &mixed[1]), 14_772_512);
    assert_eq!(commands(folder.run("merge old")), mixed[..1]);
}
