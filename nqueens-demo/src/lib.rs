//! The demo. The game, the links and the worker's jobs are plain Rust and are tested natively.
//! The feature `page` adds the user interface, which is all that touches the DOM.

pub mod browse;
pub mod fields;
pub mod game;
pub mod link;
pub mod notation;
pub mod route;
pub mod settings;
pub mod worker;

#[cfg(feature = "page")]
pub mod app;
#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
mod components;
#[cfg(feature = "page")]
mod shell;
#[cfg(feature = "page")]
mod views;
