use nqueens_demo::game::{Draft, Paint, Saved, Sketch};
use nqueens_demo::worker::{Answer, Task, Verdict};

use crate::{REGIONS, answer_to};

fn verdict(draft: &str) -> Verdict {
    match answer_to(Task::Grade(draft.parse().unwrap())) {
        Answer::Grade(verdict) => verdict,
        other => panic!("{other:?}"),
    }
}

fn read(text: &str) -> Result<String, String> {
    read_with_stars(text, 1)
}

fn read_with_stars(text: &str, stars: usize) -> Result<String, String> {
    let text = text.into();
    match answer_to(Task::Read { text, stars }) {
        Answer::Draft(draft, _) => Ok(draft.to_string()),
        Answer::Refusal(why) => Err(why),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_draft_has_no_answer_one_or_several() {
    assert_eq!(verdict("n=4&given=a4"), Verdict::None);
    assert_eq!(verdict("n=4&regions=ABCCCCCCCCCCDDDD"), Verdict::None);
    for one in ["n=4&given=b4", REGIONS] {
        assert!(
            matches!(verdict(one), Verdict::Reasoned(_, Some(1..))),
            "{one}"
        );
    }
    for several in ["n=4", "n=4&regions=AAAABBBBCCCCDDDD"] {
        let Verdict::Several(mut answers) = verdict(several) else {
            panic!("{several}");
        };
        answers.sort();
        assert_eq!(
            answers,
            [
                [(0, 1), (1, 3), (2, 0), (3, 2)],
                [(0, 2), (1, 0), (2, 3), (3, 1)]
            ]
        );
    }
}

#[test]
fn a_draft_gets_back_what_another_shape_put_out_of_sight() {
    let draft = REGIONS.parse::<Draft>().unwrap();
    let mut sketch = Sketch::new(draft.clone());
    let mut reshape = |size, stars| {
        sketch.set(sketch.reshaped(size, stars));
        sketch = Sketch::from_save(&sketch.to_save()).unwrap();
        sketch.draft().clone()
    };
    assert_eq!(
        reshape(Some(4), Some(1)).to_string(),
        "n=4&stars=1&regions=AABBADBCDD00DD00"
    );
    assert!(reshape(None, None).is_blank());
    reshape(Some(9), None);
    assert_eq!(reshape(None, Some(2)).size(), 4);
    assert_eq!(reshape(Some(6), Some(1)), draft);

    // What the player erased or cleared stays away.
    let mut erased = draft.clone();
    erased.set((5, 5).into(), Paint::Nothing);
    for after in [erased, Draft::blank(6, Some(1))] {
        sketch.set(after.clone());
        sketch.set(sketch.reshaped(Some(4), Some(1)));
        sketch.set(sketch.reshaped(Some(6), Some(1)));
        assert_eq!(*sketch.draft(), after);
    }
}

#[test]
fn pasted_text_becomes_a_draft_or_is_refused_with_the_cause() {
    assert_eq!(
        read(".Q..\n....\n...#\n....").as_deref(),
        Ok("n=4&given=b4&blocked=d2")
    );
    let too_large = format!("{}\n", ".".repeat(17)).repeat(17);
    assert!(read(&too_large).unwrap_err().contains("sizes from 4 to 16"));
    for unreadable in ["", ".Q..\n...\n....\n...."] {
        assert!(
            read(unreadable)
                .unwrap_err()
                .starts_with("That could not be read: ")
        );
    }
}

#[test]
fn pasted_regions_take_the_editors_stars_where_they_fit() {
    let small = "AABBCC\nADBCCC\nDDEECF\nDDEEFF\nDDDDFF\nDDDFFF";
    assert_eq!(read(small).as_deref(), Ok(REGIONS));
    assert_eq!(read_with_stars(small, 2).as_deref(), Ok(REGIONS));
    let stripes = ["A", "B", "C", "D", "E", "F", "G", "H"].map(|label| label.repeat(8));
    assert_eq!(
        read_with_stars(&stripes.join("\n"), 2),
        Ok(format!("n=8&stars=2&regions={}", stripes.concat()))
    );
}

#[test]
fn what_is_said_of_a_paste_names_no_flag_of_the_command_line() {
    let titled = "A puzzle with 2 stars\nAABB\nAABB\nCCDD\nCCDD";
    let stated = "https://puzz.link/p?starbattle/6/6/1/asba24ab88o4";
    for (text, ending) in [
        (".Q..\n....\n....\n....", "4 × 4."),
        (stated, "6 × 6."),
        (titled, "at least 8."),
        (".X..\n....\n...*\n....", "for a free one."),
        ("1111\n1011\n1111\n1111", "for a free one."),
        ("(0, 1), (4, 2)", "\"size\" field."),
        ("a10 c9", "`n = 10` first."),
        ("n = 10\na10 c9", "10 × 10."),
    ] {
        let (text, stars) = (text.into(), 2);
        let (Answer::Draft(_, words) | Answer::Refusal(words)) =
            answer_to(Task::Read { text, stars })
        else {
            panic!("{ending}");
        };
        assert!(words.ends_with(ending) && !words.contains("--"), "{words}");
    }
}

#[test]
fn each_version_of_a_saved_draft_loads() {
    let first = Sketch::from_save(include_str!("../fixtures/draft-v1.txt")).unwrap();
    assert_eq!(
        first.draft().all(Paint::Region(1)),
        [(0, 2).into(), (1, 2).into()]
    );

    let save = include_str!("../fixtures/draft-v2.txt").replace('\r', "");
    let mut second = Sketch::from_save(&save).unwrap();
    assert_eq!(second.to_save(), save);
    assert_eq!(
        second.draft().to_string(),
        "n=4&stars=1&regions=AAB0AAB0CC000000&blocked=d1"
    );
    assert!(second.history.redo() && second.draft().to_string() == "n=5&given=a1");
    for end in 4..save.len() {
        assert!(Sketch::from_save(&save[..end]).is_err(), "{end}");
    }
}
