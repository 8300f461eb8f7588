use nqueens_demo::game::{Draft, Paint};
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
        assert!(matches!(verdict(one), Verdict::Reasoned(_)), "{one}");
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
fn a_draft_keeps_the_paint_that_fits_a_new_shape() {
    let draft = REGIONS.parse::<Draft>().unwrap();
    assert_eq!(
        draft.reshaped(4, Some(1)).to_string(),
        "n=4&stars=1&regions=AABBADBCDD00DD00"
    );
    assert_eq!(draft.reshaped(9, Some(2)).reshaped(6, Some(1)), draft);
    assert_eq!(draft.reshaped(6, None).all(Paint::Nothing).len(), 36);
    assert_eq!(Draft::blank(20, Some(1)).reshaped(20, None).size(), 16);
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
        (titled, "`stars = 2`."),
        (".X..\n....\n...*\n....", "for a free one."),
        ("1111\n1011\n1111\n1111", "for a free one."),
        ("(0, 1), (4, 2)", "above them."),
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
fn version_1_of_the_saved_draft_loads() {
    let save = include_str!("../fixtures/draft-v1.txt");
    let draft = save.parse::<Draft>().unwrap();
    assert_eq!(draft.all(Paint::Region(1)), [(0, 2).into(), (1, 2).into()]);
    assert_eq!(draft.to_save(), save);
}
