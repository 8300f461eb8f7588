use std::collections::BTreeSet;

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{
    Action, Advice, Control, Difficulty, Generator, Grade, Marks, Names, Placement, Puzzle, Rule,
    Square, Step, Unit, generate,
};

use crate::boards::{Dice, board, drawn, rows_as_regions};
use crate::oracle;
use crate::player::Player;

type Answer = Vec<Square>;

/// A puzzle of either kind.
enum Game {
    Classic(Puzzle),
    Regions(RegionPuzzle),
}

impl Game {
    /// One near a generated puzzle, with no answer, one or a few.
    fn random(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let grade = Difficulty::ALL[dice.below(3)];
        let (size, stars) = match seed % 8 {
            0 => (9, 2),
            1..=3 => {
                let size = 5 + dice.below(4);
                let made = generate(size, grade, seed).unwrap().puzzle;
                let given = made.given().queens().skip(usize::from(dice.below(4) == 0));
                let fewer = Puzzle::new(size).unwrap().with_queens(given).unwrap();
                let fewer = fewer.with_blocked(made.blocked()).unwrap();
                let blocked = fewer.clone().with_blocked([dice.square(size)]);
                return Self::Classic(blocked.unwrap_or(fewer));
            }
            _ => (5 + dice.below(4), 1),
        };
        let generator = Generator::new(size).stars(stars).difficulty(grade);
        let made = generator.seed(seed).generate().unwrap().puzzle;
        let moves = dice.below(3) * 8;
        Self::Regions(dice.stirred(&made, moves))
    }

    fn start(&self) -> Marks {
        Marks::new(match self {
            Self::Classic(puzzle) => puzzle.given().clone(),
            Self::Regions(puzzle) => board(puzzle.size(), &[]),
        })
    }

    fn answers(&self) -> Vec<Answer> {
        match self {
            Self::Classic(puzzle) => oracle::classic_answers(puzzle),
            Self::Regions(puzzle) => oracle::answers(puzzle),
        }
    }

    fn advice(&self, marks: &Marks) -> Advice {
        match self {
            Self::Classic(puzzle) => puzzle.next_step(marks, &Control::new()).unwrap(),
            Self::Regions(puzzle) => puzzle.next_step(marks, &Control::new()).unwrap(),
        }
    }

    fn grade(&self) -> Grade {
        match self {
            Self::Classic(puzzle) => puzzle.grade(&Control::new()).unwrap(),
            Self::Regions(puzzle) => puzzle.grade(&Control::new()).unwrap(),
        }
    }

    fn closest(&self, queens: &Placement) -> Option<Placement> {
        match self {
            Self::Classic(puzzle) => puzzle.closest_answer(queens, 1, &Control::new()).unwrap(),
            Self::Regions(puzzle) => puzzle.closest_answer(queens, 1, &Control::new()).unwrap(),
        }
    }

    fn player(&self, marks: &Marks) -> Player<'_> {
        match self {
            Self::Classic(puzzle) => Player::of_classic(puzzle, marks),
            Self::Regions(puzzle) => Player::of_regions(puzzle, marks),
        }
    }
}

fn agreeing(answers: &[Answer], queens: &[Square], crosses: &[Square]) -> usize {
    let agrees = |answer: &&Answer| {
        queens.iter().all(|at| answer.contains(at)) && !crosses.iter().any(|at| answer.contains(at))
    };
    answers.iter().filter(agrees).count()
}

fn reachable(answers: &[Answer], marks: &Marks) -> usize {
    let queens: Vec<Square> = marks.queens().queens().collect();
    agreeing(answers, &queens, &marks.crosses().collect::<Vec<_>>())
}

fn kind(step: &Step) -> String {
    let rule = format!("{:?}", step.rule);
    format!("{:?} {}", step.action, rule.split(' ').next().unwrap())
}

#[test]
fn no_step_removes_an_answer_and_the_hardest_step_is_the_grade() {
    let mut kinds = BTreeSet::new();
    for seed in 0..240 {
        let game = Game::random(seed);
        let (answers, mut marks) = (game.answers(), game.start());
        let mut hardest = Some(Difficulty::Easy);
        while let Advice::Step(step) = game.advice(&marks) {
            game.player(&marks).audit(&step);
            let before = reachable(&answers, &marks);
            marks.apply(&step);
            let after = reachable(&answers, &marks);
            assert!(
                after > 0 && (after < before) == (step.rule == Rule::Try),
                "{seed}: {step}"
            );
            let longest = step
                .to_string()
                .lines()
                .map(|line| line.split(' ').count())
                .max();
            assert!(longest <= Some(30), "{step}");
            let is_named = |square: &Square| step.to_string().contains(&square.to_string());
            assert!(step.squares.iter().all(is_named), "{step}");
            hardest = hardest
                .zip(step.difficulty())
                .map(|(one, other)| one.max(other));
            kinds.insert(kind(&step));
        }
        let is_answer = |queens: &Placement| answers.contains(&queens.queens().collect());
        match game.grade() {
            Grade::NoAnswer => assert!(answers.is_empty()),
            Grade::Several(one, other) => {
                assert!(one != other && is_answer(&one) && is_answer(&other));
            }
            grade => {
                assert_eq!(answers.len(), 1);
                assert_eq!(grade, hardest.map_or(Grade::Search, Grade::Reasoned));
            }
        }
        match game.advice(&marks) {
            Advice::Solved => assert!(is_answer(marks.queens())),
            _ => assert!(answers.is_empty()),
        }
    }
    let expected = "Cross Confinement, Cross Elimination, Cross LookAhead, \
                    Place LastFree, Place Needed, Place Try";
    assert!(
        expected.split(", ").all(|it| kinds.contains(it)),
        "{kinds:?}"
    );
}

/// Past the reach of brute force, an answer is planted, and a plain player checks each argument.
#[test]
fn no_step_contradicts_a_planted_answer_and_each_count_adds_up() {
    let (control, mut kinds) = (Control::new(), BTreeSet::new());
    let planted = (0..18).map(|seed| {
        let (size, stars) = [(10, 2), (10, 2), (13, 3)][seed as usize % 3];
        let made = Generator::new(size).stars(stars).seed(seed);
        let made = made.generate().unwrap();
        let puzzle = Dice::new(seed).worn(&made.puzzle, &made.answer, 3);
        (puzzle, made.answer)
    });
    // Too hard for the generator: its look-aheads need counts, as links and as dead ends.
    let fierce = drawn(
        "AAADBBCCCC/ADDDDBCCCC/AADADBBCBC/AAAADEBBBB/AFAAHEEEEE/\
         AFFHHEEHHG/AFHHHHHHGG/AFFHFHJGGG/AIFFFJJJJJ/IIIIIIIJJJ",
        2,
    );
    let answer = fierce.solve(&control).unwrap().unwrap();
    for (puzzle, answer) in planted.chain([(fierce, answer)]) {
        assert_eq!(puzzle.check(&answer), Ok(()));
        let (mut marks, mut hardest) = (puzzle.start(), Some(Difficulty::Easy));
        while let Advice::Step(step) = puzzle.next_step(&marks, &control).unwrap()
            && step.rule != Rule::Try
        {
            Player::of_regions(&puzzle, &marks).follow(&step);
            let agrees = |&at| answer.has_queen(at) == (step.action == Action::Place);
            assert!(step.squares.iter().all(agrees), "{puzzle}\n{step}");
            assert!(!step.to_string().contains(" 0 more"), "{step}");
            if let Rule::LookAhead { chain, count, .. } = &step.rule {
                kinds.extend(
                    chain
                        .iter()
                        .map(|link| format!("{} link", link.rule.name())),
                );
                kinds.extend(count.iter().map(|count| format!("{} ending", count.name())));
            }
            #[cfg(feature = "serde")]
            {
                let json = serde_json::to_value(&step).unwrap();
                let (rule, name) = (&json["rule"], step.rule.name());
                assert!(rule == name || rule[name].is_object(), "{json}");
                assert_eq!(serde_json::from_value::<Step>(json).unwrap(), step);
            }
            kinds.insert(step.rule.name().into());
            hardest = hardest.zip(step.difficulty()).map(|(a, b)| a.max(b));
            marks.apply(&step);
        }
        let (rating, grade) = (
            puzzle.rate(&control).unwrap(),
            puzzle.grade(&control).unwrap(),
        );
        assert_eq!(rating.grade, grade);
        assert_eq!(rating.score.is_some(), *marks.queens() == answer);
        assert!(rating.score.is_none() || grade == hardest.map_or(Grade::Search, Grade::Reasoned));
    }
    let expected =
        "band, band ending, band link, carried, line_pair, line_pair ending, line_pair link";
    assert!(
        expected.split(", ").all(|it| kinds.contains(it)),
        "{kinds:?}"
    );
}

#[test]
fn scores_rise_with_the_grade_in_both_games() {
    for stars in [None, Some(1), Some(2)] {
        let totals = Difficulty::ALL.map(|grade| {
            let series = Generator::any(9, stars).difficulty(grade).series().unwrap();
            series.take(4).map(|made| made.unwrap().score).sum::<u32>()
        });
        assert!(totals.is_sorted_by(|a, b| a < b), "{stars:?}: {totals:?}");
    }
}

#[test]
fn a_wrong_position_is_taken_back_a_mark_at_a_time() {
    let mut kinds = BTreeSet::new();
    for seed in 0..200 {
        let (game, mut dice) = (Game::random(seed), Dice::new(!seed));
        let (answers, mut queens) = (game.answers(), game.start().queens().clone());
        let size = queens.size();
        for _ in 0..dice.below(4) {
            queens.place(dice.square(size)).unwrap();
        }
        let kept = |answer: &Answer| answer.iter().filter(|&&at| queens.has_queen(at)).count();
        let closest: Option<Answer> = game.closest(&queens).map(|one| one.queens().collect());
        assert!(closest.iter().all(|one| answers.contains(one)));
        assert_eq!(closest.as_ref().map(kept), answers.iter().map(kept).max());

        let crosses: Vec<Square> = (0..2 * size).map(|_| dice.square(size)).collect();
        let mut marks = Marks::new(queens).with_crosses(crosses).unwrap();
        while !answers.is_empty() && reachable(&answers, &marks) == 0 {
            let Advice::Step(step) = game.advice(&marks) else {
                panic!("{seed}: no step back");
            };
            let (square, before) = (step.squares[0], marks.clone());
            let is_queen = step.action == Action::RemoveQueen;
            assert!(is_queen || step.action == Action::RemoveCross);
            assert!(answers.len() > 1 || answers[0].contains(&square) != is_queen);
            if let Rule::DeadEnd {
                mut queens,
                mut crosses,
                ..
            } = step.rule.clone()
            {
                assert!(agreeing(&answers, &queens, &crosses) > 0);
                if is_queen { &mut queens } else { &mut crosses }.push(square);
                assert_eq!(agreeing(&answers, &queens, &crosses), 0);
            }
            marks.apply(&step);
            assert_ne!(marks, before);
            kinds.insert(kind(&step));
        }
    }
    let expected = "RemoveCross DeadEnd, RemoveQueen Attacked, RemoveQueen Blocked, \
                    RemoveQueen Crowded, RemoveQueen DeadEnd";
    assert_eq!(Vec::from_iter(kinds).join(", "), expected);
}

#[test]
fn classic_puzzles_keep_their_grades_in_short_steps() {
    for size in 4..=16 {
        for wanted in Difficulty::ALL {
            let made = generate(size, wanted, 3).unwrap();
            let game = Game::Classic(made.puzzle);
            assert_eq!(game.grade(), Grade::Reasoned(made.difficulty));
            let (mut marks, mut hardest) = (game.start(), Difficulty::Easy);
            while let Advice::Step(step) = game.advice(&marks) {
                assert!(step.to_string().split_whitespace().count() <= 80, "{step}");
                hardest = hardest.max(step.difficulty().unwrap());
                marks.apply(&step);
            }
            assert_eq!(hardest, made.difficulty);
            assert_eq!(*marks.queens(), made.answer.clone());
        }
    }
}

#[test]
fn a_puzzle_past_the_rules_is_graded_search() {
    let blank = Puzzle::new(10).unwrap();
    let game = Game::Classic(blank.with_queens([(5, 7), (8, 6), (9, 1)]).unwrap());
    let (mut marks, mut rules) = (game.start(), Vec::new());
    while let Advice::Step(step) = game.advice(&marks) {
        marks.apply(&step);
        rules.push(step.rule);
    }
    assert!(rules.contains(&Rule::EveryAnswer));
    assert_eq!(game.grade(), Grade::Search);
}

#[test]
fn open_boards_get_a_step_too() {
    let classic = Game::Classic(Puzzle::new(100).unwrap());
    for game in [classic, Game::Regions(rows_as_regions(26, 1))] {
        assert!(matches!(game.advice(&game.start()), Advice::Step(step) if step.rule == Rule::Try));
        assert_eq!(game.grade().to_string(), "several");
    }
}

struct ChessNames;

impl Names for ChessNames {
    fn square(&self, square: Square) -> String {
        format!("{}{}", self.unit(Unit::Column(square.col)), 4 - square.row)
    }

    fn unit(&self, unit: Unit) -> String {
        match unit {
            Unit::Column(col) => "abcd"[col..=col].into(),
            _ => "blue".into(),
        }
    }
}

#[test]
fn steps_name_regions_by_their_own_labels_or_as_a_program_likes() {
    let game = Game::Regions(drawn("YBRR/YYRR/YYGR/YGGG", 1));
    let Advice::Step(step) = game.advice(&game.start()) else {
        panic!("a region has one square");
    };
    assert_eq!(
        step.to_string(),
        "Put a queen on (0, 1): it is the last free square of region B."
    );
    assert_eq!(
        step.summary(&ChessNames),
        "Put a queen on b4: it is the last free square of region blue."
    );
    let say = |queens| game.advice(&Marks::new(board(4, queens))).to_string();
    assert_eq!(
        say(&[(0, 1), (1, 2)]),
        "Take back the queen on (1, 2): the queen on (0, 1) touches it."
    );
    assert_eq!(
        say(&[(2, 0), (0, 0)]),
        "Take back the queen on (0, 0): column 0 already has a queen on (2, 0)."
    );
}

#[test]
fn errors_name_their_cause() {
    let (puzzle, control) = (rows_as_regions(8, 1), Control::new());
    let error = puzzle.next_step(&Marks::new(board(9, &[])), &control);
    assert!(
        error
            .unwrap_err()
            .to_string()
            .contains("size 9, but the puzzle has size 8")
    );
    assert!(Marks::new(board(8, &[])).with_crosses([(8, 0)]).is_err());
    control.stop();
    assert!(puzzle.grade(&control).unwrap_err().is_stopped());
}
