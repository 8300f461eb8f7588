//! Where the page is, as the part of its address after `#`. A static host never sees that part,
//! so every link works under any path.

mod browse;
mod scene;

pub use browse::*;
pub use scene::*;

use crate::fields::{Problem, quoted};
use crate::game::{Draft, Position};
use crate::link;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The first screen.
    Today,
    /// The player's own game, or a position that was shared.
    Play(Option<Position>),
    /// The editor, with a draft or as it was left.
    Edit(Option<Draft>),
    /// The reader of screenshots. The picture is no part of the address.
    Screenshot,
    Solutions(Browse),
    Watch(Scene),
}

impl Route {
    /// The [`view`](Self::view) of the editor, which has no tab: Play leads to it.
    pub const EDITOR: &str = "Editor";

    /// A mangled link gives the start of the view that it names, and what is wrong with it.
    pub fn parse(hash: &str) -> (Self, Option<Problem>) {
        let (view, query) = link::read(hash);
        let (start, read): (_, fn(&str) -> _) = match view.as_str() {
            "" | "today" => (Self::Today, read_play),
            "play" => (Self::Play(None), read_play),
            "edit" => (Self::Edit(None), read_draft),
            "screenshot" => return (Self::Screenshot, None),
            "solutions" => (Self::Solutions(Browse::default()), read_browse),
            "watch" => (Self::Watch(Scene::default()), read_scene),
            other => {
                let problem = format!("there is no page called {}", quoted(other));
                return (Self::Today, Some(problem));
            }
        };
        // Every view reads a size, so this tells whether the fields are all someone else's.
        let says_nothing =
            |query: &str| !query.starts_with("v=") && read(&format!("n=8&{query}")) == read("n=8");
        match query.and_then(|query| (!says_nothing(&query)).then(|| read(&query)).transpose()) {
            Ok(route) => (route.unwrap_or(start), None),
            Err(problem) => (start, Some(problem)),
        }
    }

    /// The board of a link to this site, anywhere in `text`. `None` if there is no such link.
    pub fn board_in(text: &str) -> Option<Result<Draft, Problem>> {
        let views = ["#/play?", "#/edit?", "#/solutions?", "#/watch?"];
        let start = views.iter().find_map(|view| text.find(view))?;
        Some(
            match Self::parse(text[start..].split_whitespace().next()?) {
                (_, Some(problem)) => Err(problem),
                (Self::Play(Some(position)), _) => Ok(Draft::clone(position.map())),
                (Self::Edit(Some(draft)), _) => Ok(draft),
                _ => Err("it is not a link to a game or a draft".into()),
            },
        )
    }

    /// The name of its view. Each view keeps a place of its own while another is open.
    pub fn view(&self) -> &'static str {
        match self {
            Self::Today => "Today",
            Self::Play(_) => "Play",
            Self::Edit(_) => Self::EDITOR,
            Self::Screenshot => "Screenshot",
            Self::Solutions(_) => "Solutions",
            Self::Watch(_) => "Watch",
        }
    }

    /// Where its view's tab leads back to: the same place, with no dialog open.
    pub fn resumed(mut self) -> Self {
        if let Self::Solutions(browse) = &mut self {
            browse.open = None;
        }
        self
    }

    pub fn to_hash(&self) -> String {
        match self {
            Self::Today => "#/today".into(),
            Self::Play(None) => "#/play".into(),
            Self::Play(Some(position)) => link::write("play", &position.to_string()),
            Self::Edit(None) => "#/edit".into(),
            Self::Edit(Some(draft)) => link::write("edit", &draft.to_string()),
            Self::Screenshot => "#/screenshot".into(),
            Self::Solutions(browse) => link::write("solutions", &browse.to_query()),
            Self::Watch(scene) => link::write("watch", &scene.to_query()),
        }
    }
}

fn read_play(query: &str) -> Result<Route, Problem> {
    Ok(Route::Play(Some(query.parse()?)))
}

fn read_draft(query: &str) -> Result<Route, Problem> {
    Ok(Route::Edit(Some(query.parse()?)))
}

fn read_browse(query: &str) -> Result<Route, Problem> {
    Browse::from_query(query).map(Route::Solutions)
}

fn read_scene(query: &str) -> Result<Route, Problem> {
    Scene::from_query(query).map(Route::Watch)
}
