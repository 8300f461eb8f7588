//! Puzzles with one answer, and hints.
