//! Exact search: complete, so it can prove that there is no solution.
