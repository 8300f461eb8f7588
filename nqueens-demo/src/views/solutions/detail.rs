//! One solution in a dialog, with its symmetries.

use nqueens_core::{Format, Placement, Solution, Symmetry};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::browser;
use crate::components::board;
use crate::components::controls::{icon, icon_button};
use crate::game::{Position, SIZES};
use crate::notation::{name, name_all, pack};
use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Option<Solution>,
    pub on_open: Callback<Option<Solution>>,
}

/// The element stays while it is closed, so that the browser can give the focus back.
#[derive(Default)]
pub struct Detail {
    dialog: NodeRef,
}

pub struct Close;

impl Component for Detail {
    type Message = Close;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, _: Close) -> bool {
        if ctx.props().solution.is_some() {
            ctx.props().on_open.emit(None);
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_backdrop = ctx.link().batch_callback(|event: MouseEvent| {
            let target: Element = event.target_dyn_into()?;
            (target.tag_name() == "DIALOG").then_some(Close)
        });
        html! {
            <dialog
                ref={&self.dialog}
                aria-labelledby="detail-title"
                oncancel={ctx.link().callback(|_| Close)}
                onclick={on_backdrop}
            >
                { for ctx.props().solution.iter().map(|solution| content(ctx, solution)) }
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

fn content(ctx: &Context<Detail>, solution: &Solution) -> Html {
    let size = solution.size();
    let image = |symmetry| {
        let image = solution.transformed(symmetry);
        let is_same = symmetry != Symmetry::Identity && image == *solution;
        let picture = board::thumbnail(&image);
        let onclick = ctx.props().on_open.reform(move |_| Some(image.clone()));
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
                <h2 id="detail-title">{ format!("A solution for size {size}") }</h2>
                { icon_button("close", "Close", true, ctx.link().callback(|_| Close)) }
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
