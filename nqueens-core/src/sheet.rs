//! Puzzles of either kind as one HTML page, made to be printed.

use std::fmt;

use crate::{AnyPuzzle, AsMarks, Error};

/// A page's contents stay within 182 by 250 mm, which both A4 and Letter have room for. Regions are
/// paler in print, so that pencil shows on them.
const STYLE: &str = "\
@page { margin: 13mm }
body { margin: 0; font: 11pt/1.35 system-ui, sans-serif; color: #111; background: #fff }
section { max-width: 182mm; margin: 0 auto }
section + section { break-before: page }
h1, h2 { margin: 0 0 2mm; font-size: 17pt }
p { margin: 0 0 1mm }
section > div { display: flex; flex-wrap: wrap; justify-content: center; gap: 5mm 8mm;
  margin-top: 5mm }
figure { margin: 0; width: var(--side); max-width: 100%; break-inside: avoid }
figcaption { margin-bottom: 1mm; font-size: 10pt; white-space: nowrap; overflow: hidden;
  text-overflow: ellipsis }
figure > svg { display: block; width: 100%; height: auto }
.classic > svg { outline: .4mm solid #23203a }
@media print { .regions .ground { fill-opacity: .6 } }
footer { max-width: 182mm; margin: 4mm auto 0; font-size: 8pt; color: #555 }
@media screen { body { padding: 0 4mm 8mm } section { margin-top: 12mm } }";

/// A page of HTML that needs no other file, and prints on A4 or Letter: the puzzles with their
/// rules, and then their answers on sheets of their own.
///
/// ```
/// use nqueens_core::Sheet;
/// use nqueens_core::regions::Generator;
///
/// let mut sheet = Sheet::new("Friday's puzzles");
/// for made in Generator::new(7).series()?.take(6) {
///     let made = made?;
///     sheet.add(&made.puzzle.into(), &made.answer, made.difficulty)?;
/// }
/// let html = sheet.to_string();
/// assert_eq!(html.matches("<svg").count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// As SVG.
    puzzle: String,
    answer: String,
}

/// How many boards go on a page, and how many millimetres wide each is.
#[derive(Clone, Copy)]
struct Tiling {
    per_page: usize,
    side: usize,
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

    /// Adds a puzzle, with a few words for after its number. A wrong answer is refused.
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
            puzzle: puzzle.picture(&start).numbered(number).to_string(),
            answer: puzzle.picture(answer).numbered(number + 1).to_string(),
        });
        Ok(())
    }

    /// Leaves about 8 mm a square to write in, as far as the paper allows.
    fn puzzle_tiling(&self) -> Tiling {
        let largest = self.entries.iter().map(|entry| entry.size).max();
        let (per_page, side) = match (self.entries.len(), largest.unwrap_or(0)) {
            (1, ..=7) => (1, 130),
            (1, _) | (_, 15..) => (1, 170),
            (2, _) | (_, 12..) => (2, 104),
            (3 | 4, _) | (_, 8..) => (4, 86),
            _ => (6, 65),
        };
        Tiling { per_page, side }
    }

    fn answer_tiling(&self) -> Tiling {
        let (per_page, side) = match self.puzzle_tiling().per_page {
            1 | 2 => (6, 65),
            _ => (12, 45),
        };
        Tiling { per_page, side }
    }

    /// The entries with their numbers, a page at a time. A page holds one kind of puzzle.
    fn pages(&self, per_page: usize) -> Vec<Vec<(usize, &Entry)>> {
        let numbered: Vec<_> = (1..).zip(&self.entries).collect();
        let kinds = numbered.chunk_by(|one, next| one.1.stars == next.1.stars);
        (kinds.flat_map(|kind| kind.chunks(per_page)).map(Vec::from)).collect()
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = escaped(&self.title);
        writeln!(
            f,
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{STYLE}\n</style>"
        )?;
        let tiling = self.puzzle_tiling();
        for page in self.pages(tiling.per_page) {
            let heading = format!("<h1>{title}</h1>\n<p>{}</p>", rules(page[0].1.stars));
            write_page(f, &heading, tiling, &page, |entry| &entry.puzzle)?;
        }
        let tiling = self.answer_tiling();
        for page in self.pages(tiling.per_page) {
            write_page(f, "<h2>Answers</h2>", tiling, &page, |entry| &entry.answer)?;
        }
        write!(f, "<footer>{}</footer>\n</html>", escaped(&self.footer))
    }
}

fn write_page(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    Tiling { side, .. }: Tiling,
    entries: &[(usize, &Entry)],
    picture: impl Fn(&Entry) -> &str,
) -> fmt::Result {
    writeln!(f, "<section style=\"--side: {side}mm\">\n{heading}\n<div>")?;
    for &(number, entry) in entries {
        let class = entry.stars.map_or("classic", |_| "regions");
        writeln!(
            f,
            "<figure class=\"{class}\"><figcaption><b>{number}.</b> {}</figcaption>\n{}</figure>",
            escaped(&entry.caption),
            picture(entry)
        )?;
    }
    f.write_str("</div>\n</section>\n")
}

fn rules(stars: Option<usize>) -> String {
    let (pieces, noun) = match stars {
        None => {
            return "Add queens until every row has one. No two may share a row, a column or a \
                    diagonal, and none may stand on a crossed square."
                .into();
        }
        Some(1) => ("one queen".into(), "queens"),
        Some(stars) => (format!("{stars} stars"), "stars"),
    };
    format!(
        "Put {pieces} in every row, every column and every outlined region. No two {noun} may \
         touch, not even at a corner."
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
