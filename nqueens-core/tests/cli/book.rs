use crate::harness::{Folder, run};
use crate::oracle::{DEAD_END, TWO_WAYS};

#[test]
fn a_book_goes_from_easy_to_hard_and_ends_with_the_answers() {
    let folder = Folder::new();
    let made = |kind| run(&format!("puzzle {kind} --seed 1")).answer();
    folder.write("hard", made("7 --regions --difficulty hard --count 2"));
    let mixed =
        made("9 --regions --stars 2 --format json") + &made("12 --difficulty easy --format json");
    folder.write(
        "mixed",
        mixed + &made("6 --regions --difficulty easy --format json"),
    );
    let book = folder.run("book hard mixed --title <i>Club</i>").answer();
    assert!(book.contains("<h1>&lt;i>Club") && !book.contains("<i>"));

    let captions = |part: &str| -> Vec<String> {
        let opened = part.split("<figcaption><b>").skip(1);
        opened
            .map(|it| it.split("</fig").next().unwrap().replace("</b>", ""))
            .collect()
    };
    let (puzzles, answers) = book.split_once("<h2>Answers").unwrap();
    assert_eq!(captions(puzzles), captions(answers));
    let captions = captions(puzzles);
    assert!(
        captions[..2].iter().all(|it| it.ends_with("easy")),
        "{captions:?}"
    );
    assert_eq!(
        captions[2..],
        ["3. 9×9, 2 stars, medium", "4. 7×7, hard", "5. 7×7, hard"]
    );

    let pages = book.matches("<section").count();
    assert!((1..=pages).all(|page| book.contains(&format!("Page {page} of {pages}"))));
    let first_answers = puzzles.matches("<section").count();
    assert!(puzzles.contains(&format!("begin on page {first_answers}.")));
}

#[test]
fn every_puzzle_without_one_answer_is_refused_by_name() {
    let folder = Folder::new();
    folder.write("good", "1 - - -");
    folder.write("two", TWO_WAYS);
    folder.write("none", DEAD_END);
    folder.write("empty", "");
    folder.write("large", "n = 5000");
    folder.write(
        "set",
        "{\"size\":1}\n{\"size\":4,\"id\":\"Monday\"}\n{\"size\":4,\"queens\":[[4,4]]}",
    );
    let ended = folder.run("book two good none empty large set");
    for fault in [
        "two: puzzle 1, line 1: it has several answers",
        "none: puzzle 1, line 1: it has no answer",
        "empty: ",
        "large: puzzle 1, line 1: its size is past",
        "set: puzzle 2, line 2, id \"Monday\": it has several",
        "set: puzzle 3: line 3",
    ] {
        assert!(ended.stderr.contains(fault), "{fault}: {}", ended.stderr);
    }
    assert!(!ended.stderr.contains("good"));
    ended.refuses("error: ");
}
