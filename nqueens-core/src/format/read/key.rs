//! The one table of what labels and JSON fields mean.

use super::row::unquote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Version,
    Id,
    Size,
    Stars,
    Queens,
    /// With the number that the pairs count from.
    Blocked(usize),
    Diagonals,
    DiagonalCount,
    Regions,
    /// A board in any form.
    Board,
    /// It cannot change the puzzle.
    Harmless,
    /// It seems to name squares that are not queens, in a way that we do not know.
    Unclear,
    Unknown,
}

impl Key {
    /// Case, spaces, `_` and a programming language's keywords make no difference.
    pub fn of(label: &str, is_field: bool) -> Self {
        let label = unquote(label).to_lowercase();
        let words = label.split(|it: char| !it.is_alphanumeric());
        let is_keyword = |word: &&str| matches!(*word, "letting" | "let" | "const" | "var" | "int");
        let name: String = words
            .skip_while(|it| it.is_empty() || is_keyword(it))
            .collect();
        let is_wall = |word: &&str| name.contains(word);
        match &*name.replace("colour", "color") {
            _ if label.starts_with('#') => Self::Unknown,
            "version" if is_field => Self::Version,
            "id" => Self::Id,
            "n" | "size" | "gridsize" | "boardsize" => Self::Size,
            "starcount" | "starsperunit" | "starsperregion" | "starsperrow" | "stars"
            | "numstars" | "numberofstars" => Self::Stars,
            "queens" | "queen" | "given" | "init" => Self::Queens,
            "blocked" => Self::Blocked(0),
            // CSPLib counts these from 1, but whoever wrote such a JSON field may not have.
            "blocks" if !is_field => Self::Blocked(1),
            "diags" => Self::Diagonals,
            "numdiags" => Self::DiagonalCount,
            "regions" | "colorregions" | "colorgrid" => Self::Regions,
            "board" | "grid" | "puzzle" | "fen" => Self::Board,
            "solution" | "solutions" | "answer" if !is_field => Self::Unknown,
            "solution" | "solutions" | "answer" | "name" | "title" | "date" | "author"
            | "source" | "url" | "comment" | "description" | "tags" | "level" | "difficulty"
            | "rating" | "grade" | "score" | "seed" | "index" | "regioncolors" => Self::Harmless,
            _ if ["block", "wall", "forbid", "obstacle", "exclu", "hole"]
                .iter()
                .any(is_wall) =>
            {
                Self::Unclear
            }
            _ => Self::Unknown,
        }
    }
}
