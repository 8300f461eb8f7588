//! One solution in a dialog, with its number and its symmetries.

use nqueens_core::{Format, Placement, Solution, Symmetry};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::job::{Event, Job, single_click};
use super::wording::narrowing;
use crate::browse::Shelf;
use crate::browser;
use crate::components::controls::{icon, icon_button};
use crate::components::{Share, board};
use crate::game::{Position, SIZES};
use crate::notation::{grouped, name, name_all, pack};
use crate::route::Route;
use crate::worker::browse::{Answer, Board, List, Query, columns_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The list that is under the dialog.
    pub list: List,
    pub solution: Option<Solution>,
    /// The place that Share links to.
    pub route: Route,
    pub on_open: Callback<Option<Solution>>,
}

/// The element stays while it is closed, so that the browser can give the focus back.
pub struct Detail {
    dialog: NodeRef,
    /// The list in which the solution is numbered.
    list: List,
    number: Option<u64>,
    job: Job,
}

impl Component for Detail {
    type Message = Event;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut detail = Self {
            dialog: NodeRef::default(),
            list: List::default(),
            number: None,
            job: Job::new(ctx.link().callback(|event| event)),
        };
        detail.find_number(ctx.props());
        detail
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        let is_another = props.solution != old.solution || props.list != old.list;
        if is_another {
            self.find_number(props);
        }
        is_another || props.route != old.route
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        if let Some(Answer::Rank(number)) = self.job.handle(event) {
            self.number = Some(number);
            self.job.end();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let on_open = props.on_open.clone();
        let onclick = move |event: MouseEvent| {
            let target = event.target_dyn_into::<Element>();
            if event.detail() > 1 {
                // The rest of the double click that opened the dialog must not follow a link.
                event.prevent_default();
            } else if target.is_some_and(|target| target.tag_name() == "DIALOG") {
                on_open.emit(None);
            }
        };
        html! {
            <dialog
                ref={&self.dialog}
                aria-labelledby="detail-title"
                oncancel={props.on_open.reform(|_| None)}
                {onclick}
            >
                { for props.solution.iter().map(|solution| content(self, props, solution)) }
            </dialog>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() {
            match (ctx.props().solution.is_some(), dialog.open()) {
                (true, false) => drop(dialog.show_modal()),
                (false, true) => dialog.close(),
                _ => {}
            }
        }
    }
}

impl Detail {
    /// Its number in the gallery's list if it is there, and otherwise among all of its size.
    fn find_number(&mut self, props: &Props) {
        self.job.end();
        let Some(solution) = &props.solution else {
            return;
        };
        let shelf = browser::kept::<Shelf>();
        let shelf = shelf.borrow();
        self.list = props.list.clone();
        self.number = (shelf.list == self.list)
            .then(|| shelf.number_of(solution))
            .flatten();
        if self.number.is_none() {
            let board = &mut self.list.board;
            if !(board.given.iter()).all(|&(row, col)| solution.column(row) == Some(col)) {
                *board = Board::empty(board.size);
            }
            self.list.is_unique &= solution.canonical() == *solution;
            (self.job).ask(Query::Rank(self.list.clone(), columns_of(solution)));
        }
    }

    fn title(&self) -> String {
        let List { board, is_unique } = &self.list;
        let (size, narrowing) = (board.size, narrowing(board));
        let kind = if *is_unique {
            "Unique solution"
        } else {
            "Solution"
        };
        match self.number {
            Some(number) => format!("{kind} {} for size {size}{narrowing}", grouped(number + 1)),
            None => format!("A solution for size {size}"),
        }
    }
}

fn content(detail: &Detail, props: &Props, solution: &Solution) -> Html {
    let size = solution.size();
    let image = |symmetry| {
        let image = solution.transformed(symmetry);
        let is_same = symmetry != Symmetry::Identity && image == *solution;
        let picture = board::thumbnail(&image);
        let onclick = single_click(props.on_open.reform(move |_| Some(image.clone())));
        html! {
            <li>
                <button {onclick}>
                    { picture }{ symmetry_name(symmetry, size) }
                    if is_same { <b>{ "the same" }</b> }
                </button>
            </li>
        }
    };
    let queens = board::stamps("#queen", solution.queens().collect());
    let label = format!("Queens on {}", name_all(solution.queens(), size));
    let file = format!("queens-{size}-{}.svg", pack(solution.queens(), size));
    let svg = solution.display(Format::Svg).map(|svg| svg.to_string());
    html! {
        <div class="detail">
            <div class="heading">
                <h2 id="detail-title">{ detail.title() }</h2>
                { icon_button("close", "Close", true, single_click(props.on_open.reform(|_| None))) }
                { detail.job.progress("Finding its number") }
                { detail.job.halt_notice() }
            </div>
            <div role="img" aria-label={label}>
                { board::framed(size, false, board::diagram(size, queens)) }
            </div>
            <div class="about">
                <h3>{ "Symmetries" }</h3>
                <p class="aside">{ family(solution) }</p>
                <ul>{ for Symmetry::ALL.map(image) }</ul>
                <div class="row">
                    if let Ok(svg) = svg {
                        <a class="button" href={browser::svg_url(&svg)} download={file}>
                            { icon("download") }{ "Save as SVG" }
                        </a>
                    }
                    if SIZES.contains(&size) {
                        <a class="button primary" href={game_of(solution).to_hash()}>
                            { icon("play") }{ "Play from it" }
                        </a>
                    }
                    <Share route={props.route.clone()} />
                </div>
            </div>
        </div>
    }
}

fn game_of(solution: &Solution) -> Route {
    let position = Position::empty(solution.size()).completed(Placement::from(solution));
    Route::Play(Some(position))
}

fn family(solution: &Solution) -> &'static str {
    let survives = |symmetry| solution.transformed(symmetry) == *solution;
    if survives(Symmetry::FlipLeftRight) {
        "No turn or flip changes it."
    } else if survives(Symmetry::Rotate90) {
        "A quarter turn leaves it unchanged, so it is one of a family of 2."
    } else if survives(Symmetry::Rotate180) {
        "A half turn leaves it unchanged, so it is one of a family of 4."
    } else {
        "Every turn and flip gives another solution, so it is one of a family of 8."
    }
}

fn symmetry_name(symmetry: Symmetry, size: usize) -> String {
    let last = size - 1;
    let over = |from: (usize, usize), to: (usize, usize)| {
        format!(
            "Flip over {}–{}",
            name(from.into(), size),
            name(to.into(), size)
        )
    };
    match symmetry {
        Symmetry::Identity => "As it is".into(),
        Symmetry::Rotate90 => "Turn 90°".into(),
        Symmetry::Rotate180 => "Turn 180°".into(),
        Symmetry::Rotate270 => "Turn 270°".into(),
        Symmetry::FlipLeftRight => "Flip sideways".into(),
        Symmetry::FlipTopBottom => "Flip upside down".into(),
        Symmetry::Transpose => over((0, 0), (last, last)),
        Symmetry::AntiTranspose => over((last, 0), (0, last)),
    }
}
