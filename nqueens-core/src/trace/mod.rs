//! The steps of a search, for anything that wants to watch.
