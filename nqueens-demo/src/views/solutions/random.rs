//! One random solution of up to a million queens, with zoom and pan.

use gloo_events::EventListener;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use super::canvas;
use crate::browser::{self, Solver};
use crate::components::NumberField;
use crate::components::controls::{button, icon_button};
use crate::notation::{counted, grouped};
use crate::settings::Theme;
use crate::viewport::Viewport;
use crate::worker::{Reply, Request};

/// A place on the canvas, in fractions of its side.
type Point = (f64, f64);
const CENTRE: Point = (0.5, 0.5);
/// Below this span, a zoom that ignored the queens would soon show none.
const SPARSE_SPAN: f64 = 300_000.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub theme: Theme,
}

pub enum Message {
    Find,
    Stop,
    Reply(Reply),
    Repaint,
    Zoom(f64),
    Fit,
    GoToRow(usize),
    Pan(f64, f64),
    Wheel(WheelEvent),
    Pointer(PointerEvent),
}

pub struct RandomBoard {
    /// Empty until a solution is found.
    columns: Vec<u32>,
    view: Viewport,
    /// `None` while the worker is searching.
    outcome: Option<String>,
    /// The fingers, or the mouse, that are down.
    pointers: Vec<(i32, Point)>,
    canvas: NodeRef,
    queen: HtmlImageElement,
    solver: Solver,
    _listeners: [EventListener; 2],
}

impl Component for RandomBoard {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let queen = HtmlImageElement::new().unwrap_throw();
        queen.set_src(&browser::svg_url(ctx.props().theme.queen()));
        let repaint_on = |target: &web_sys::EventTarget, event: &'static str| {
            let link = ctx.link().clone();
            EventListener::new(target, event, move |_| link.send_message(Message::Repaint))
        };
        ctx.link().send_message(Message::Find);
        Self {
            columns: Vec::new(),
            view: Viewport::whole(ctx.props().size),
            outcome: None,
            pointers: Vec::new(),
            canvas: NodeRef::default(),
            solver: Solver::new(ctx.link().callback(Message::Reply)),
            _listeners: [
                repaint_on(&queen, "load"),
                repaint_on(&browser::window(), "resize"),
            ],
            queen,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let queen = ctx.props().theme.queen();
        self.queen.set_src(&browser::svg_url(queen));
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let size = ctx.props().size;
        match message {
            Message::Find => {
                self.outcome = None;
                let seed = browser::random_seed();
                self.solver.send(&Request::Random { size, seed });
            }
            Message::Stop => self.end("Stopped.".into()),
            Message::Reply(Reply::Random(columns)) if columns.len() == size => {
                (self.columns, self.view) = (columns, Viewport::whole(size));
                let queens = counted(size as u64, "queen");
                self.end(format!("Found {queens}, and none attacks another."));
            }
            Message::Reply(Reply::Failed(message)) => self.end(message),
            Message::Reply(_) | Message::Repaint => {}
            Message::Zoom(factor) => self.zoom(factor, CENTRE),
            Message::Fit => self.view = Viewport::whole(size),
            Message::GoToRow(number) => {
                if let Some(&col) = self.columns.get(number - 1) {
                    self.view.close_up(number - 1, col as usize);
                }
            }
            Message::Pan(right, down) => self.view.pan(right, down),
            Message::Wheel(event) => {
                let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
                let pixels = event.delta_y() * if is_in_pixels { 1.0 } else { 32.0 };
                let factor = 1.0 + pixels.abs().min(200.0) / 250.0;
                let factor = if pixels < 0.0 { factor } else { 1.0 / factor };
                self.zoom(factor, self.point(&event));
            }
            Message::Pointer(event) => return self.track(&event).is_some(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, size) = (ctx.link(), ctx.props().size);
        let on = |message: fn() -> Message| link.callback(move |_| message());
        let pointer = link.callback(Message::Pointer);
        let span = |lines: std::ops::Range<usize>| {
            let [first, last] = [lines.start + 1, lines.end].map(|line| grouped(line as u64));
            format!("{first}–{last}")
        };
        let (rows, cols) = (span(self.view.rows()), span(self.view.cols()));
        let action = match self.outcome {
            Some(_) => button("dice", "Another", true, on(|| Message::Find)),
            None => button("stop", "Stop", true, on(|| Message::Stop)),
        };
        html! {
            <section class="card random">
                <div class="heading">
                    <h3>{ "A random solution" }</h3>
                    <NumberField label="Go to row" noun="row" range={1..=size} on_pick={link.callback(Message::GoToRow)} />
                </div>
                <canvas
                    ref={&self.canvas}
                    tabindex="0"
                    role="application"
                    aria-label="The solution. Arrow keys pan, plus and minus zoom, and 0 shows it all."
                    onkeydown={link.batch_callback(take_key)}
                    onwheel={link.callback(take_wheel)}
                    onpointerdown={&pointer}
                    onpointermove={&pointer}
                    onpointerup={&pointer}
                    onpointercancel={&pointer}
                />
                <div class="heading">
                    <div class="aside">
                        <p role="status">{ self.outcome.as_deref().unwrap_or("Searching…") }</p>
                        <p class="in-sight">{ format!("Rows {rows}, columns {cols}") }</p>
                    </div>
                    <div class="row">
                        { icon_button("minus", "Zoom out", true, on(|| Message::Zoom(0.5))) }
                        { icon_button("plus", "Zoom in", true, on(|| Message::Zoom(2.0))) }
                        { icon_button("expand", "Show the whole board", true, on(|| Message::Fit)) }
                        { action }
                    </div>
                </div>
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(canvas) = self.canvas.cast().filter(|_| !self.columns.is_empty()) {
            canvas::paint(&canvas, &self.columns, &self.view, &self.queen);
        }
    }
}

impl RandomBoard {
    fn end(&mut self, outcome: String) {
        self.solver.stop();
        self.outcome = Some(outcome);
    }

    /// Zooming in closes on the queen nearest to `at`.
    fn zoom(&mut self, factor: f64, at: Point) {
        let view = self.view;
        let mut anchor = at;
        if factor > 1.0 && view.span < SPARSE_SPAN && !self.columns.is_empty() {
            let fraction = |line: usize, from: f64| (line as f64 + 0.5 - from) / view.span;
            let nearest = canvas::queens_in(&self.columns, &view)
                .map(|(row, col)| (fraction(col, view.left), fraction(row, view.top)))
                .min_by(|&a, &b| distance(a, at).total_cmp(&distance(b, at)));
            anchor = nearest.unwrap_or(at);
        }
        self.view.zoom(factor, anchor.0, anchor.1);
    }

    fn point(&self, event: &MouseEvent) -> Point {
        let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() else {
            return CENTRE;
        };
        let area = canvas.get_bounding_client_rect();
        (
            (f64::from(event.client_x()) - area.left()) / area.width(),
            (f64::from(event.client_y()) - area.top()) / area.height(),
        )
    }

    /// One pointer drags and two pinch. `None` if the view is unchanged.
    fn track(&mut self, event: &PointerEvent) -> Option<()> {
        let (id, now) = (event.pointer_id(), self.point(event));
        let index = self.pointers.iter().position(|&(other, _)| other == id);
        let before = index.map(|index| self.pointers.remove(index).1);
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                self.pointers.push((id, now));
                let canvas = self.canvas.cast::<HtmlCanvasElement>()?;
                canvas.set_pointer_capture(id).ok();
                None
            }
            "pointermove" => {
                let before = before?;
                let share = (self.pointers.len() + 1) as f64;
                (self.view).pan((before.0 - now.0) / share, (before.1 - now.1) / share);
                if let Some(&(_, other)) = self.pointers.first() {
                    let factor = distance(now, other).max(0.01) / distance(before, other).max(0.01);
                    self.zoom(factor, ((now.0 + other.0) / 2.0, (now.1 + other.1) / 2.0));
                }
                self.pointers.push((id, now));
                Some(())
            }
            _ => None,
        }
    }
}

/// An event's default must be prevented in its callback: by `update` it may be too late.
fn take_wheel(event: WheelEvent) -> Message {
    event.prevent_default();
    Message::Wheel(event)
}

fn take_key(event: KeyboardEvent) -> Option<Message> {
    let message = match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        "ArrowLeft" => Message::Pan(-0.125, 0.0),
        "ArrowRight" => Message::Pan(0.125, 0.0),
        "ArrowUp" => Message::Pan(0.0, -0.125),
        "ArrowDown" => Message::Pan(0.0, 0.125),
        "+" | "=" => Message::Zoom(2.0),
        "-" => Message::Zoom(0.5),
        "0" => Message::Fit,
        _ => return None,
    };
    event.prevent_default();
    Some(message)
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
