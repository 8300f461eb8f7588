//! The timer's face, which ticks without drawing the rest of the view again.

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

use crate::notation::duration;

/// Often enough that no second is seen to be skipped.
const TICK_MS: u32 = 250;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds, on a clock that no one can set.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The milliseconds that the game has on record.
    pub recorded: u64,
    /// When the timer would have read zero, if it runs.
    pub zero: Option<f64>,
}

impl Props {
    fn face(&self) -> String {
        duration(
            self.zero
                .map_or(self.recorded, |zero| (now() - zero) as u64),
        )
    }
}

pub struct Clock {
    face: String,
    _ticks: Interval,
}

impl Component for Clock {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self {
            face: String::new(),
            _ticks: Interval::new(TICK_MS, move || link.send_message(())),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        std::mem::replace(&mut self.face, ctx.props().face()) != self.face
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! { <div><dt>{ "Time" }</dt><dd>{ ctx.props().face() }</dd></div> }
    }
}
