//! A list of solutions of any length. Only the rows in sight exist, and the worker finds them
//! as they are needed.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use nqueens_core::Solution;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::job::{Event, Job, in_tray};
use super::tile::Tile;
use super::wording;
use crate::browse::Scroll;
use crate::browse::{SPARE, Shelf};
use crate::browser;
use crate::components::NumberField;
use crate::notation::grouped;
use crate::route::SOLUTION_NUMBERS;
use crate::worker::browse::{Answer, List, Query};

/// Rows drawn beyond each edge of the window, so that Tab always has somewhere to go.
const SPARE_ROWS: u64 = 2;
/// The height of a tile's number, in pixels.
const CAPTION: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: List,
    /// Until the count is known, the list grows as it is scrolled.
    pub total: Option<u64>,
    /// The solution to have at the top, at the start and each time that `visit` changes.
    pub at: u64,
    pub visit: u32,
    /// Is given the solution at the top.
    pub on_scroll: Callback<u64>,
    pub on_open: Callback<Solution>,
}

pub enum Message {
    Measure,
    Scrolled,
    /// Down by so many pages.
    Turn(f64),
    GoTo(u64),
    Job(Event),
}

/// The solution that was last at the top, and the fraction of its row that was scrolled past.
#[derive(Default)]
struct LastPlace(u64, f64);

pub struct Gallery {
    element: NodeRef,
    scroll: Scroll,
    columns: u64,
    /// 0 until the element has been measured.
    row_height: f64,
    /// The solution at the top.
    at: u64,
    /// The one that "Go to" asked for, and where the gallery was before.
    sought: Option<(u64, u64)>,
    /// Why it could not go there.
    refusal: Option<String>,
    must_scroll: bool,
    must_focus: bool,
    shelf: Rc<RefCell<Shelf>>,
    job: Job,
    _listeners: [EventListener; 2],
}

impl Component for Gallery {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let shelf = browser::kept::<Shelf>();
        if shelf.borrow().list != ctx.props().list {
            shelf.replace(Shelf::new(ctx.props().list.clone()));
            browser::kept::<LastPlace>().take();
        }
        let measure = ctx.link().callback(|()| Message::Measure);
        Self {
            element: NodeRef::default(),
            scroll: Scroll::default(),
            columns: 1,
            row_height: 0.0,
            at: ctx.props().at,
            sought: None,
            refusal: None,
            must_scroll: false,
            must_focus: false,
            shelf,
            job: Job::new(ctx.link().callback(Message::Job)),
            _listeners: [
                EventListener::new(&browser::window(), "resize", move |_| measure.emit(())),
                listen_for_paging(ctx.link().callback(Message::Turn)),
            ],
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.visit != old.visit && props.at != self.at {
            self.bring_to_top(props.at, 0.0);
        }
        self.refresh(props);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let Some(element) = self.element.cast::<Element>() else {
            return false;
        };
        match message {
            Message::Measure => self.measure(ctx.props(), &element),
            Message::Scrolled => {
                let (bar, before) = (element.scroll_top().into(), (self.shown(), self.offset()));
                // A late event must not undo a jump that the element has yet to make.
                if bar == self.scroll.bar || self.must_scroll {
                    return false;
                }
                self.scroll.follow(bar);
                self.must_scroll = self.scroll.bar != bar;
                self.note_place(ctx.props());
                if before == (self.shown(), self.offset()) && !self.must_scroll {
                    return false;
                }
                // Otherwise the keys go dead when the tile with the focus is scrolled away.
                self.must_focus = element.matches(":focus-within") == Ok(true);
            }
            Message::Turn(pages) => {
                let rows = (self.scroll.window / self.row_height).floor().max(1.0);
                (self.scroll).jump(self.scroll.top + pages * rows * self.row_height);
                self.note_place(ctx.props());
                (self.must_scroll, self.must_focus) = (true, true);
                element.scroll_into_view_with_bool(false);
            }
            Message::GoTo(number) => {
                (self.sought, self.refusal) = (Some((number - 1, self.at)), None);
                self.bring_to_top(number - 1, 0.0);
                ctx.props().on_scroll.emit(self.at);
                if self.job.halt.is_some() {
                    self.job.end();
                }
                element.scroll_into_view_with_bool(false);
            }
            Message::Job(event) => match self.job.handle(event) {
                Some(Answer::Page(page)) => self.shelf.borrow_mut().receive(page),
                Some(Answer::Passed(bookmark)) => self.shelf.borrow_mut().add_bookmark(bookmark),
                _ => {}
            },
        }
        self.refresh(ctx.props());
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let layout = format!(
            "top:{}px;grid-template-columns:repeat({},1fr);grid-auto-rows:{}px",
            self.offset(),
            self.columns,
            self.row_height as u32
        );
        let total = self.shelf.borrow().total;
        let range = total.map_or(SOLUTION_NUMBERS, |total| 1..=total.max(1));
        let task = match self.job.halt {
            Some(_) => self.job.halt_notice(),
            None => self.job.progress("Finding"),
        };
        html! {
            <section class="card gallery">
                <div class="heading">
                    <h3>{ wording::title(&props.list) }</h3>
                    <NumberField<u64> label="Go to" noun="number" {range} on_pick={link.callback(Message::GoTo)} />
                    if let Some(refusal) = &self.refusal {
                        <p class="error" role="alert">{ refusal }</p>
                    }
                </div>
                <div
                    ref={&self.element}
                    class="scroller"
                    tabindex="0"
                    role="group"
                    aria-label="Gallery"
                    onscroll={link.callback(|_| Message::Scrolled)}
                >
                    <div style={format!("height:{}px", self.scroll.height() as u32)}>
                        <ul style={layout}>{ for self.shown().map(|number| self.tile(props, number)) }</ul>
                    </div>
                </div>
                { in_tray(task) }
            </section>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, is_first: bool) {
        let Some(element) = self.element.cast::<HtmlElement>() else {
            return;
        };
        if is_first && self.at > 0 {
            element.scroll_into_view_with_bool(false);
        }
        // The heading grows and shrinks with its messages.
        if is_first || f64::from(element.client_height()) != self.scroll.window {
            ctx.link().send_message(Message::Measure);
        }
        if std::mem::take(&mut self.must_scroll) {
            element.set_scroll_top(self.scroll.bar as i32);
        }
        if std::mem::take(&mut self.must_focus) && element.matches(":focus-within") != Ok(true) {
            element.focus().ok();
        }
    }
}

impl Gallery {
    fn length(&self) -> u64 {
        let shelf = self.shelf.borrow();
        (shelf.total).unwrap_or_else(|| shelf.reach().max(self.at) + SPARE)
    }

    fn shown(&self) -> Range<u64> {
        if self.row_height == 0.0 {
            return 0..0;
        }
        let row_at = |y: f64| (y / self.row_height) as u64;
        let first = row_at(self.scroll.top).saturating_sub(SPARE_ROWS);
        let end = row_at(self.scroll.top + self.scroll.window) + 1 + SPARE_ROWS;
        first * self.columns..(end * self.columns).min(self.length())
    }

    /// Where the first row that is drawn goes, in the element that is scrolled.
    fn offset(&self) -> i64 {
        let first_row = (self.shown().start / self.columns) as f64;
        (self.scroll.bar - self.scroll.top + first_row * self.row_height).round() as i64
    }

    fn measure(&mut self, props: &Props, element: &Element) {
        let width = f64::from(element.client_width());
        let least_width = 9.0 * props.list.board.size.max(8) as f64 + width.min(800.0) / 12.0;
        let old_rows = (self.columns, self.row_height);
        self.columns = ((width / least_width) as u64).max(2);
        self.row_height = (width / self.columns as f64 + CAPTION).round();
        self.fit_list(element.client_height().into());
        if (self.columns, self.row_height) != old_rows {
            let LastPlace(at, fraction) = *browser::kept().borrow();
            self.bring_to_top(self.at, if at == self.at { fraction } else { 0.0 });
        }
    }

    fn bring_to_top(&mut self, number: u64, fraction: f64) {
        self.at = number;
        self.fit_list(self.scroll.window);
        (self.scroll).jump((((number / self.columns) as f64 + fraction) * self.row_height).round());
        self.must_scroll = true;
    }

    fn note_place(&mut self, props: &Props) {
        let rows = self.scroll.top / self.row_height;
        self.at = rows as u64 * self.columns;
        browser::kept().replace(LastPlace(self.at, rows.fract()));
        props.on_scroll.emit(self.at);
    }

    fn fit_list(&mut self, window: f64) {
        let (rows, bar) = (self.length().div_ceil(self.columns), self.scroll.bar);
        self.scroll.resize(rows as f64 * self.row_height, window);
        self.must_scroll |= self.scroll.bar != bar;
    }

    fn refresh(&mut self, props: &Props) {
        let total = self.shelf.borrow().total.or(props.total);
        self.shelf.borrow_mut().total = total;
        // A number is taken on trust until the list's length is known.
        if let Some(total) = total.filter(|&total| self.at >= total && self.at > 0) {
            let (number, last) = (grouped(self.at + 1), grouped(total));
            self.refusal = Some(format!(
                "There is no number {number}: they run from 1 to {last}."
            ));
            let before = self.sought.take().map(|(_, before)| before);
            self.bring_to_top(before.filter(|&at| at < total).unwrap_or(0), 0.0);
            props.on_scroll.emit(self.at);
        }
        self.fit_list(self.scroll.window);
        self.fetch();
    }

    /// One query at a time, so that a drag leaves no backlog. A slow one is given up as soon as its
    /// answer would be out of sight.
    fn fetch(&mut self) {
        let (shown, job) = (self.shown(), &mut self.job);
        let is_of_use = matches!(&job.query, Some(Query::Page(asked))
            if shown.start < asked.first + asked.length as u64 && asked.first < shown.end);
        let is_quick = job.is_running() && job.permille.is_none();
        match self.shelf.borrow().query(shown) {
            // So that Go on starts from the latest bookmark.
            Some(query) if job.halt.is_some() => job.query = Some(Query::Page(query)),
            Some(query) if !is_quick && !is_of_use => job.ask(Query::Page(query)),
            None if !is_quick && job.query.is_some() => job.end(),
            _ => {}
        }
    }

    fn tile(&self, props: &Props, number: u64) -> Html {
        html! {
            <Tile
                key={number}
                number={number + 1}
                solution={self.shelf.borrow().get(number).cloned()}
                is_sought={self.sought.is_some_and(|(sought, _)| sought == number)}
                on_open={&props.on_open}
            />
        }
    }
}

/// The paging keys move the gallery wherever the focus is, since nothing else here has pages.
fn listen_for_paging(turn: Callback<f64>) -> EventListener {
    let pages = |event: &web_sys::Event| {
        let key = event.dyn_ref::<KeyboardEvent>()?;
        let target: Element = event.target()?.dyn_into().ok()?;
        let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
        let dialog = browser::document().query_selector("dialog[open]");
        match key.key().as_str() {
            _ if key.ctrl_key() || key.meta_key() || key.alt_key() || dialog != Ok(None) => None,
            "PageDown" => Some(1.0),
            "PageUp" => Some(-1.0),
            "End" if is_in(".scroller") => Some(f64::INFINITY),
            "Home" if is_in(".scroller") => Some(f64::NEG_INFINITY),
            _ => None,
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::document(), "keydown", options, move |event| {
        if let Some(pages) = pages(event) {
            event.prevent_default();
            turn.emit(pages);
        }
    })
}
