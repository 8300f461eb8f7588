//! Files that an earlier build wrote. Every later release must finish and merge them, so once they
//! have been released they are never made again.

use crate::harness::Folder;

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
