//! One solution in the gallery. It is a component so that scrolling does not redraw it.

use nqueens_core::Solution;
use yew::prelude::*;

use super::job::single_click;
use crate::components::board;
use crate::notation::{grouped, name_all};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub number: u64,
    /// `None` until the worker has found it.
    pub solution: Option<Solution>,
    pub is_sought: bool,
    pub on_open: Callback<Solution>,
}

#[component]
pub fn Tile(props: &Props) -> Html {
    let number = grouped(props.number);
    let content = match props.solution.clone() {
        Some(solution) => {
            let queens = name_all(solution.queens(), solution.size());
            let picture = board::thumbnail(&solution);
            let onclick = single_click(props.on_open.reform(move |_| solution.clone()));
            html! {
                <button aria-label={format!("Solution {number}: {queens}")} {onclick}>
                    { picture }{ number }
                </button>
            }
        }
        None => html! { <div class="pending"><span class="thumbnail" />{ number }</div> },
    };
    html! { <li class={props.is_sought.then_some("sought")}>{ content }</li> }
}
