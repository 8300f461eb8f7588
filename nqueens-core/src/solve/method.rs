use crate::name::display_and_parse_by_name;

/// How a [`Solver`](crate::Solver) looks for a solution. It parses from, and displays as, its
/// [name](Self::name).
///
/// ```
/// use nqueens_core::Method;
///
/// assert_eq!("min-conflicts".parse(), Ok(Method::MinConflicts));
/// assert_eq!(Method::Anneal.to_string(), "anneal");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Picks a method, and turns to exact search if a heuristic stalls.
    #[default]
    Auto,
    /// [`Exact`](crate::Exact) search, which finds a solution or proves that there is none.
    Exact,
    /// A closed form. It has one board for each size, and gives up if that does not fit the puzzle.
    Construct,
    /// Local search, for random solutions and huge puzzles. It proves nothing.
    Local,
    /// A genetic algorithm, set up by an [`Evolution`](crate::Evolution). It proves nothing.
    Evolve,
    /// The textbooks' backtracking: rows from the top, squares from the left. It finds the
    /// lexicographically first solution, or proves that there is none.
    Backtrack,
    /// The textbooks' min-conflicts, with restarts, up to size 10,000,000. It proves nothing.
    MinConflicts,
    /// The textbooks' simulated annealing, with restarts, up to size 10,000. It proves nothing.
    Anneal,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Exact,
        Self::Construct,
        Self::Local,
        Self::Evolve,
        Self::Backtrack,
        Self::MinConflicts,
        Self::Anneal,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Exact => "exact",
            Self::Construct => "construct",
            Self::Local => "local",
            Self::Evolve => "evolve",
            Self::Backtrack => "backtrack",
            Self::MinConflicts => "min-conflicts",
            Self::Anneal => "anneal",
        }
    }
}

display_and_parse_by_name!(Method, "method");

/// The work that a search took, from [`Solver::on_stats`](crate::Solver::on_stats).
///
/// | Method | A step is |
/// |---|---|
/// | `Backtrack`, `Construct` | A queen placed |
/// | `MinConflicts` | A queen in conflict put on the best square of her row, even if she was there |
/// | `Anneal` | A move proposed, whether or not it is accepted |
/// | `Local` | A swap made |
/// | `Evolve` | A generation bred |
/// | `Exact` | A node of the search tree |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// The method that ended the search. It is [`Method::Auto`] only if none had begun.
    pub method: Method,
    /// That method's steps. A heuristic's starting boards do not count.
    pub steps: u64,
}
