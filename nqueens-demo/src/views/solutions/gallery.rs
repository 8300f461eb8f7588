//! A list of solutions of any length. Only the rows in sight exist, and the worker finds them
//! as they are needed.

use std::ops::Range;

use gloo_events::EventListener;
use nqueens_core::Solution;
use web_sys::Element;
use yew::prelude::*;

use super::tile::Tile;
use crate::browser::{self, Solver};
use crate::components::NumberField;
use crate::components::controls::button;
use crate::scroll::Scroll;
use crate::worker::{Page, Reply, Request};

/// Rows drawn beyond each edge of the window, so that Tab always has somewhere to go.
const SPARE_ROWS: u64 = 2;
/// Solutions fetched beyond those drawn, at each end.
const SPARE_SOLUTIONS: u64 = 120;
/// The height of a tile's number, in pixels.
const CAPTION: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub unique: bool,
    /// Until the count is known, the list grows as it is scrolled.
    pub total: Option<u64>,
    pub on_open: Callback<Solution>,
}

pub enum Message {
    Measure,
    Scrolled,
    GoTo(usize),
    Stop,
    Resume,
    Reply(Reply),
}

pub struct Gallery {
    element: NodeRef,
    scroll: Scroll,
    columns: u64,
    row_height: f64,
    /// The solutions at hand, from number `first`.
    solutions: Vec<Solution>,
    first: u64,
    /// How many the worker has found, and whether those are all.
    found: u64,
    is_complete: bool,
    is_waiting: bool,
    search_percent: Option<u64>,
    /// Why nothing is being fetched.
    halt: Option<String>,
    /// The tile that "Go to" asked for, and whether the scroll bar has still to follow.
    sought: Option<u64>,
    must_scroll: bool,
    solver: Solver,
    _resizes: EventListener,
}

impl Component for Gallery {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let measure = ctx.link().callback(|()| Message::Measure);
        Self {
            element: NodeRef::default(),
            scroll: Scroll::default(),
            columns: 1,
            row_height: 1.0,
            solutions: Vec::new(),
            first: 0,
            found: 0,
            is_complete: false,
            is_waiting: false,
            search_percent: None,
            halt: None,
            sought: None,
            must_scroll: false,
            solver: Solver::new(ctx.link().callback(Message::Reply)),
            _resizes: EventListener::new(&browser::window(), "resize", move |_| measure.emit(())),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        self.refresh(ctx.props());
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let Some(element) = self.element.cast::<Element>() else {
            return false;
        };
        match message {
            Message::Measure => self.measure(ctx.props(), &element),
            Message::Scrolled => {
                let before = (self.shown(ctx.props()), self.offset(ctx.props()));
                self.scroll.follow(element.scroll_top().into());
                if before == (self.shown(ctx.props()), self.offset(ctx.props())) {
                    return false;
                }
            }
            Message::GoTo(number) => {
                self.sought = Some(number as u64 - 1);
                self.halt = None;
                self.bring_to_top(ctx.props(), number as u64 - 1);
            }
            Message::Stop => self.halt("Stopped.".into()),
            Message::Resume => self.halt = None,
            Message::Reply(Reply::Page(page)) => self.receive(page),
            Message::Reply(Reply::Failed(message)) => self.halt(message),
            Message::Reply(_) => return false,
        }
        self.refresh(ctx.props());
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let shown = self.shown(props);
        let offset = self.offset(props);
        let layout = format!(
            "top:{offset}px;grid-template-columns:repeat({},1fr);grid-auto-rows:{}px",
            self.columns, self.row_height as u32
        );
        let last = self
            .total(props)
            .map_or(u32::MAX as u64, |total| total.max(1));
        let range = 1..=last.min(u32::MAX.into()) as usize;
        html! {
            <section class="card gallery">
                <div class="heading">
                    <h3>{ if props.unique { "Unique solutions" } else { "All solutions" } }</h3>
                    <NumberField label="Go to" noun="number" {range} on_pick={ctx.link().callback(Message::GoTo)} />
                </div>
                <div
                    ref={&self.element}
                    class="scroller"
                    tabindex="0"
                    role="group"
                    aria-label="Gallery"
                    onscroll={ctx.link().callback(|_| Message::Scrolled)}
                >
                    <div style={format!("height:{}px", self.scroll.height() as u32)}>
                        <ul style={layout}>{ for shown.clone().map(|index| self.tile(props, index)) }</ul>
                    </div>
                </div>
                { self.search_note(ctx) }
            </section>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        if is_first {
            ctx.link().send_message(Message::Measure);
        }
        if std::mem::take(&mut self.must_scroll)
            && let Some(element) = self.element.cast::<Element>()
        {
            element.set_scroll_top(self.scroll.bar as i32);
        }
    }
}

impl Gallery {
    fn total(&self, props: &Props) -> Option<u64> {
        props.total.or(self.is_complete.then_some(self.found))
    }

    fn length(&self, props: &Props) -> u64 {
        let known = self.found.max(self.sought.unwrap_or(0));
        self.total(props).unwrap_or(known + SPARE_SOLUTIONS)
    }

    fn shown(&self, props: &Props) -> Range<u64> {
        let row_at = |y: f64| (y / self.row_height) as u64;
        let first = row_at(self.scroll.top).saturating_sub(SPARE_ROWS);
        let end = row_at(self.scroll.top + self.scroll.window) + 1 + SPARE_ROWS;
        first * self.columns..(end * self.columns).min(self.length(props))
    }

    /// Where the first row that is drawn goes, in the element that is scrolled.
    fn offset(&self, props: &Props) -> i64 {
        let first_row = (self.shown(props).start / self.columns) as f64;
        (self.scroll.bar - self.scroll.top + first_row * self.row_height).round() as i64
    }

    fn solution(&self, index: u64) -> Option<&Solution> {
        let place = usize::try_from(index.checked_sub(self.first)?).ok()?;
        self.solutions.get(place)
    }

    fn measure(&mut self, props: &Props, element: &Element) {
        let top_tile = (self.scroll.top / self.row_height) as u64 * self.columns;
        let width = f64::from(element.client_width());
        let least_width = 9.0 * props.size.max(8) as f64 + width.min(800.0) / 12.0;
        let old_height = self.row_height;
        self.columns = ((width / least_width) as u64).max(2);
        self.row_height = (width / self.columns as f64 + CAPTION).round();
        self.scroll.window = element.client_height().into();
        if self.row_height != old_height {
            self.bring_to_top(props, top_tile);
        }
    }

    fn bring_to_top(&mut self, props: &Props, index: u64) {
        self.fit_list(props);
        self.scroll
            .jump((index / self.columns) as f64 * self.row_height);
        self.must_scroll = true;
    }

    fn fit_list(&mut self, props: &Props) {
        let rows = self.length(props).div_ceil(self.columns) as f64;
        self.scroll
            .resize(rows * self.row_height, self.scroll.window);
    }

    /// Asks for what is missing. One request at a time, so that a drag leaves no backlog.
    fn refresh(&mut self, props: &Props) {
        self.fit_list(props);
        let shown = self.shown(props);
        let is_missing = shown.clone().any(|index| self.solution(index).is_none());
        if is_missing && !self.is_waiting && self.halt.is_none() {
            self.is_waiting = true;
            self.solver.send(&Request::Page {
                size: props.size,
                unique: props.unique,
                total: props.total,
                numbers: shown.start.saturating_sub(SPARE_SOLUTIONS)..shown.end + SPARE_SOLUTIONS,
            });
        }
    }

    fn receive(&mut self, page: Page) {
        let solution = |columns| Solution::from_columns(columns).ok();
        self.is_waiting = false;
        self.search_percent = page.search_percent;
        self.first = page.first;
        self.solutions = page.solutions.into_iter().filter_map(solution).collect();
        (self.found, self.is_complete) = (page.found, page.is_complete);
    }

    fn halt(&mut self, reason: String) {
        self.solver.stop();
        self.is_waiting = false;
        self.halt = Some(reason);
    }

    fn tile(&self, props: &Props, index: u64) -> Html {
        html! {
            <Tile
                key={index}
                number={index + 1}
                solution={self.solution(index).cloned()}
                is_sought={self.sought == Some(index)}
                on_open={&props.on_open}
            />
        }
    }

    /// Solutions are found in order, so one far down the list can take a while.
    fn search_note(&self, ctx: &Context<Self>) -> Html {
        let (text, action) = if let Some(reason) = &self.halt {
            let resume = ctx.link().callback(|_| Message::Resume);
            (reason.clone(), button("play", "Go on", true, resume))
        } else if let Some(percent) = self.search_percent.filter(|_| self.is_waiting) {
            let stop = ctx.link().callback(|_| Message::Stop);
            let text = format!("Searching… {percent}%");
            (text, button("stop", "Stop searching", true, stop))
        } else {
            return Html::default();
        };
        html! { <div class="searching">{ text }{ action }</div> }
    }
}
