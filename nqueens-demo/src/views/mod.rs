//! The views, and which of them a route leads to.

mod editor;
mod play;
mod screenshot;
mod solutions;
mod today;
mod watch;

use yew::prelude::*;

use crate::route::Route;
use crate::shell::Shell;
use editor::Editor;
use play::Play;
use screenshot::Screenshot;
use solutions::Solutions;
use today::Today;
use watch::Watch;

/// The views that a first visit loads. All that they use counts towards its size.
pub fn first(route: Route, shell: Shell) -> Option<Html> {
    match route {
        Route::Today => Some(html! { <Today {shell} /> }),
        Route::Play(shared) => Some(html! { <Play {shell} {shared} /> }),
        _ => None,
    }
}

/// Those, and the views that are loaded on demand.
pub fn any(route: Route, shell: Shell) -> Html {
    match route {
        Route::Today | Route::Play(_) => first(route, shell).unwrap_or_default(),
        Route::Edit(draft) => html! { <Editor {shell} {draft} /> },
        Route::Screenshot => html! { <Screenshot /> },
        Route::Solutions(browse) => html! { <Solutions {shell} {browse} /> },
        Route::Watch(scene) => html! { <Watch {shell} {scene} /> },
    }
}
