//! Puzzles of either game as one HTML file, made to be printed: a sheet, or a whole book.

mod layout;

use std::collections::BTreeSet;
use std::fmt;

use crate::solving::Rating;
use crate::{AnyPuzzle, AsMarks, Control, Error, Grade};
use layout::{Page, Tile};

/// A title of more characters is set in small type, to leave the boards their room.
const LONGEST_LARGE_TITLE: usize = 44;

/// HTML that needs no other file, and prints on numbered pages of A4 or Letter: the puzzles with
/// their rules, and then their answers. Games and sizes may be mixed.
///
/// ```
/// use nqueens_core::{AnyPuzzle, Control, Sheet};
///
/// let (mut book, control) = (Sheet::new("Friday's puzzles"), Control::new());
/// for text in ["ABCC\nAACC\nAADC\nADDD", "1 - - -"] {
///     let puzzle: AnyPuzzle = text.parse()?;
///     book.add_rated(&puzzle, &puzzle.rate(&control)?, &control)?;
/// }
/// assert_eq!(book.to_string().matches("<svg").count(), 4);
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: String,
    footer: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    size: usize,
    /// The stars of a region puzzle, or `None` for a classic one.
    stars: Option<usize>,
    caption: String,
    /// Its grade as a number, and its score, if it was rated.
    hardness: Option<(u8, u32)>,
    /// As SVG.
    puzzle: String,
    answer: String,
}

impl Sheet {
    /// A sheet with no puzzles yet. Like all text on it, the title is never read as HTML.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            footer: String::new(),
            entries: Vec::new(),
        }
    }

    /// Sets a line of small print, under the last answers.
    #[must_use]
    pub fn footer(self, footer: impl Into<String>) -> Self {
        let footer = footer.into();
        Self { footer, ..self }
    }

    /// Adds a puzzle at the end, with a few words for after its number. A wrong answer is refused.
    pub fn add(
        &mut self,
        puzzle: &AnyPuzzle,
        answer: &impl AsMarks,
        caption: impl fmt::Display,
    ) -> Result<(), Error> {
        puzzle.check(answer)?;
        let (start, number) = (puzzle.start(), 2 * self.entries.len());
        self.entries.push(Entry {
            size: puzzle.size(),
            stars: puzzle.as_regions().map(|it| it.stars()),
            caption: caption.to_string(),
            hardness: None,
            puzzle: puzzle.picture(&start).numbered(number).to_string(),
            answer: puzzle.picture(answer).numbered(number + 1).to_string(),
        });
        Ok(())
    }

    /// Adds a puzzle to a book: with its size and grade, and before the harder ones that were added
    /// so. It finds the answer, and refuses a puzzle whose [rating](AnyPuzzle::rate) shows none or
    /// several.
    pub fn add_rated(
        &mut self,
        puzzle: &AnyPuzzle,
        rating: &Rating,
        control: &Control,
    ) -> Result<(), Error> {
        let no_answer = || Error::invalid("it has no answer");
        let (grade, word) = match rating.grade {
            Grade::Reasoned(difficulty) => (difficulty as u8, difficulty.name()),
            Grade::Search => (u8::MAX, "needs search"),
            Grade::Several(..) => return Err(Error::invalid("it has several answers")),
            Grade::NoAnswer => return Err(no_answer()),
        };
        let answer = puzzle.solve(control)?.ok_or_else(no_answer)?;
        let caption = match (puzzle.size(), puzzle.stars()) {
            (size, 1) => format!("{size}×{size}, {word}"),
            (size, stars) => format!("{size}×{size}, {stars} stars, {word}"),
        };
        self.add(puzzle, &answer, caption)?;

        let hardness = Some((grade, rating.score.unwrap_or(0)));
        let last = self.entries.len() - 1;
        self.entries[last].hardness = hardness;
        let place = self.entries.iter().position(|it| it.hardness > hardness);
        self.entries[place.unwrap_or(last)..].rotate_right(1);
        Ok(())
    }

    /// The pages of the puzzles, and those of the answers.
    fn pages(&self) -> (Vec<Page>, Vec<Page>) {
        let entries = || self.entries.iter().enumerate();
        let puzzles = entries().map(|(entry, it)| Tile {
            entry,
            side: layout::puzzle_side(it.size, self.entries.len()),
            rules: [it.stars.is_none(), it.stars.is_some()],
        });
        let answers = entries().map(|(entry, it)| Tile {
            entry,
            side: layout::answer_side(it.size),
            rules: [false; 2],
        });
        (layout::pages(puzzles), layout::pages(answers))
    }

    fn write_rules(&self, f: &mut fmt::Formatter<'_>, page: &Page) -> fmt::Result {
        let on_page = page.iter().flatten().map(|it| self.entries[it.entry].stars);
        let mut games = BTreeSet::from_iter(on_page);
        let is_mixed = games.len() > 1;
        if games.remove(&None) {
            let opening = if is_mixed {
                "On a chessboard, add"
            } else {
                "Add"
            };
            writeln!(
                f,
                "<p>{opening} queens until every row has one. No two may share a row, a column or \
                 a diagonal, and none may stand on a crossed square.</p>"
            )?;
        }
        let (pieces, noun) = match Vec::from_iter(games.into_iter().flatten())[..] {
            [] => return Ok(()),
            [1] => ("one queen".into(), "queens"),
            [stars] => (format!("{stars} stars"), "stars"),
            _ => ("one star, or as many as its caption says,".into(), "stars"),
        };
        let opening = if is_mixed {
            "On a board with regions, put"
        } else {
            "Put"
        };
        writeln!(
            f,
            "<p>{opening} {pieces} in every row, every column and every outlined region. No two \
             {noun} may touch, not even at a corner.</p>"
        )
    }

    fn write_boards(
        &self,
        f: &mut fmt::Formatter<'_>,
        page: &Page,
        picture: impl Fn(&Entry) -> &str,
    ) -> fmt::Result {
        for row in page {
            f.write_str("<div>\n")?;
            for &Tile { entry, side, .. } in row {
                let (number, entry) = (entry + 1, &self.entries[entry]);
                writeln!(
                    f,
                    "<figure class=\"{}\" style=\"width: {side}mm\">\
                     <figcaption><b>{number}.</b> {}</figcaption>\n{}</figure>",
                    entry.stars.map_or("classic", |_| "regions"),
                    escaped(&entry.caption),
                    picture(entry)
                )?;
            }
            f.write_str("</div>\n")?;
        }
        Ok(())
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, style) = (escaped(&self.title), include_str!("style.css"));
        writeln!(
            f,
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{style}</style>"
        )?;
        let is_long = self.title.chars().count() > LONGEST_LARGE_TITLE;
        let class = if is_long { " class=\"long\"" } else { "" };
        let (puzzles, answers) = self.pages();
        let (first_answers, last) = (puzzles.len() + 1, puzzles.len() + answers.len());
        for (number, page) in (1..).zip(puzzles.iter().chain(&answers)) {
            let small_print = if number < first_answers {
                writeln!(f, "<section>\n<h1{class}>{title}</h1>")?;
                self.write_rules(f, page)?;
                self.write_boards(f, page, |entry| &entry.puzzle)?;
                format!("The answers begin on page {first_answers}.")
            } else {
                writeln!(f, "<section class=\"answers\">\n<h2>Answers</h2>")?;
                self.write_boards(f, page, |entry| &entry.answer)?;
                escaped(if number == last { &self.footer } else { "" })
            };
            writeln!(
                f,
                "<footer><span>{small_print}</span><b>Page {number} of {last}</b></footer>\n\
                 </section>"
            )?;
        }
        f.write_str("</html>")
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
