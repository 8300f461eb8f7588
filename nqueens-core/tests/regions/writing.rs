use std::collections::HashSet;

use nqueens_core::regions::Generator;
use nqueens_core::{Difficulty, Format, Formatted, Sheet, generate};
use serde_json::{Value, json};

use crate::boards::{Dice, board, drawn, rows_as_regions, squares};

#[test]
fn grids_and_json_use_letters_and_give_the_stars() {
    assert_eq!(drawn("rR/rR", 1).to_string(), "AB\nAB");
    assert_eq!(drawn("YG/YG", 1).to_string(), "YG\nYG");
    let two_stars = rows_as_regions(8, 2);
    assert!(two_stars.to_string().starts_with("stars = 2\nAAAAAAAA\nB"));
    let parsed = |text: Result<Formatted, _>| {
        serde_json::from_str::<Value>(&text.unwrap().to_string()).unwrap()
    };
    assert_eq!(
        parsed(drawn("01/01", 1).display(Format::Json)),
        json!({"version": 2, "size": 2, "regions": [["A", "B"], ["A", "B"]]})
    );
    assert_eq!(parsed(two_stars.display(Format::Json))["stars"], 2);
}

#[test]
fn an_address_pads_each_string_of_walls_on_its_own() {
    let address = |rows| {
        drawn(rows, 1)
            .display("PuzzLink".parse().unwrap())
            .map(|it| it.to_string())
    };
    // Upright walls 01 11 00, and level ones 010 101, each padded to ten bits.
    let expected = "https://puzz.link/p?starbattle/3/3/1/e0ag";
    assert_eq!(address("AAB/ACB/CCC").as_deref(), Ok(expected));
    assert!(
        address("AB/BA")
            .unwrap_err()
            .to_string()
            .contains("several pieces")
    );
    assert!(address("AB/A#").unwrap_err().to_string().contains("holes"));
    assert!(
        board(4, &[])
            .display(Format::PuzzLink)
            .unwrap_err()
            .to_string()
            .contains("only a region puzzle")
    );
    assert!(
        drawn("AB/AB", 1)
            .display(Format::Columns)
            .unwrap_err()
            .to_string()
            .contains("cannot show regions")
    );
}

#[test]
fn a_picture_has_a_wall_at_each_border_and_letters_only_for_split_regions() {
    let picture = drawn("AAB/ACB/CCC", 1)
        .picture(&board(9, &[(2, 1), (8, 8)]))
        .to_string();
    let walls = picture.lines().find(|line| line.contains("\"0.09\""));
    // Six inner walls, and the six pieces of the right and lower edges.
    let walls = walls.unwrap();
    assert_eq!(
        (walls.matches("v1").count(), walls.matches("h1").count()),
        (6, 6)
    );
    assert_eq!(picture.matches("d=\"M1 2m").count(), 1);
    assert!(!picture.contains("M8 8") && !picture.contains("<text"));
    let split = drawn("AB/BA", 1).display(Format::Svg).unwrap().to_string();
    assert_eq!(split.matches("<text").count(), 4);
}

#[test]
fn neighbours_get_clearly_different_colours() {
    let generated = (5..=14).map(|size| Generator::new(size).generate().unwrap().puzzle);
    let largest = Dice::new(0).stirred(&rows_as_regions(26, 1), 200);
    for puzzle in generated.chain([largest]) {
        let colours = puzzle.colours();
        assert_eq!(colours.iter().collect::<HashSet<_>>().len(), puzzle.size());
        for at in squares(puzzle.size()) {
            let own = puzzle.region(at).unwrap();
            let others = [(at.row + 1, at.col), (at.row, at.col + 1)].map(|at| puzzle.region(at));
            for other in others.into_iter().flatten().filter(|&other| other != own) {
                let apart =
                    |channel: usize| colours[own][channel].abs_diff(colours[other][channel]);
                assert!((0..3).map(apart).max() >= Some(48), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_sheet_keeps_text_as_text_and_gives_each_page_its_rules() {
    let mut sheet = Sheet::new("<script> & co").footer("<b>");
    let classic = generate(8, Difficulty::Easy, 1).unwrap();
    let (puzzle, answer) = (classic.puzzle.into(), classic.answer.clone());
    for _ in 0..5 {
        sheet.add(&puzzle, &answer, "<i>").unwrap();
    }
    let regions = rows_as_regions(8, 2);
    let answer = regions
        .solve(&nqueens_core::Control::new())
        .unwrap()
        .unwrap();
    let regions = regions.into();
    sheet.add(&regions, &answer, "").unwrap();
    assert!(sheet.add(&regions, &board(9, &[]), "").is_err());

    let html = sheet.to_string();
    assert!(html.contains("&lt;script> &amp; co") && !html.contains("<i>"));
    let pages = html.split("<section").skip(1);
    let boards: Vec<usize> = pages.map(|page| page.matches("<svg").count()).collect();
    assert_eq!(boards, [4, 2, 6]);
    assert_eq!(html.matches("until every row has one").count(), 2);
    assert_eq!(html.matches("put 2 stars in every row").count(), 1);
    let ids: Vec<_> = (html.split(" id=").skip(1))
        .map(|rest| rest.split(' ').next())
        .collect();
    assert_eq!(HashSet::<_>::from_iter(&ids).len(), ids.len());
}
