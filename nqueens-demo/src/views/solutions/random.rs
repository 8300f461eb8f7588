//! One random solution of up to a million queens, with zoom and pan.

use gloo_events::EventListener;
use nqueens_core::{Format, Solution};
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::canvas;
use super::job::{self, Job};
use super::wording::narrowing;
use crate::browse::Viewport;
use crate::browser;
use crate::components::NumberField;
use crate::components::controls::{button, icon_button};
use crate::notation::{counted, grouped, name};
use crate::settings::Theme;
use crate::worker::browse::{Answer, Board, Columns, LARGEST_LISTED, Query, solution_of};

/// A place on the canvas, in fractions of its side.
type Point = (f64, f64);
const CENTRE: Point = (0.5, 0.5);
/// Below this span, a zoom that ignored the queens would soon show none.
const SPARSE_SPAN: f64 = 300_000.0;
/// The largest board whose columns have letters.
const LARGEST_LETTERED: usize = 26;
const WHY_SLOW: &str = "To give every solution the same chance, they are counted first. Each size \
                        takes about eight times as long as the one before, and 22 can take a minute or more.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// Only so that a change of theme repaints the canvas.
    pub theme: Theme,
    pub on_open: Callback<Solution>,
}

pub enum Message {
    Find,
    Job(job::Event),
    Open,
    Save,
    Repaint,
    Zoom(f64),
    Fit,
    GoToRow(usize),
    Pan(f64, f64),
    Wheel(WheelEvent),
    Pointer(PointerEvent),
}

/// What was on the canvas when the view was left.
#[derive(Default)]
struct Left(Option<(Board, Columns, Viewport)>);

pub struct RandomBoard {
    /// Empty until a solution is found.
    columns: Columns,
    view: Viewport,
    /// What the canvas shows, unless it must be painted anew.
    painted: Option<Viewport>,
    /// The square under the pointer, as (row, column).
    pointed: Option<(usize, usize)>,
    /// The fingers, or the mouse, that are down.
    pointers: Vec<(i32, Point)>,
    canvas: NodeRef,
    job: Job,
    _resizes: EventListener,
}

impl Component for RandomBoard {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let board = &ctx.props().board;
        let Left(left) = browser::kept().take();
        let (columns, view) = match left {
            Some((old, columns, view)) if old == *board && !columns.is_empty() => (columns, view),
            _ => {
                ctx.link().send_message(Message::Find);
                (Vec::new(), Viewport::whole(board.size))
            }
        };
        let repaint = ctx.link().callback(|()| Message::Repaint);
        Self {
            columns,
            view,
            painted: None,
            pointed: None,
            pointers: Vec::new(),
            canvas: NodeRef::default(),
            job: Job::new(ctx.link().callback(Message::Job)),
            _resizes: EventListener::new(&browser::window(), "resize", move |_| repaint.emit(())),
        }
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        let (board, columns) = (ctx.props().board.clone(), std::mem::take(&mut self.columns));
        browser::kept().replace(Left(Some((board, columns, self.view))));
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.painted = None;
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let size = ctx.props().board.size;
        match message {
            Message::Find => self.job.ask(Query::Random {
                board: ctx.props().board.clone(),
                seed: browser::random_seed(),
            }),
            Message::Job(event) => {
                if let Some(Answer::Random(columns)) = self.job.handle(event) {
                    (self.columns, self.view) = (columns, Viewport::whole(size));
                    self.painted = None;
                    self.job.end();
                }
            }
            Message::Open => {
                if let Some(solution) = solution_of(&self.columns) {
                    ctx.props().on_open.emit(solution);
                }
            }
            Message::Save => {
                let solution = solution_of(&self.columns);
                if let Some(Ok(text)) = solution.as_ref().map(|it| it.display(Format::Columns)) {
                    browser::download(&format!("queens-{size}.txt"), &format!("{text}\n"));
                }
            }
            Message::Repaint => self.painted = None,
            Message::Zoom(factor) => self.zoom(factor, CENTRE),
            Message::Fit => self.view = Viewport::whole(size),
            Message::GoToRow(number) => {
                if let Some(&col) = self.columns.get(number - 1) {
                    self.view.close_up(number - 1, col as usize);
                    self.pointed = Some((number - 1, col as usize));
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
            Message::Pointer(event) => {
                let before = (self.view, self.pointed);
                self.track(&event);
                let (x, y) = self.point(&event);
                self.pointed = Some(self.view.square_at(x, y));
                return before != (self.view, self.pointed);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, size) = (ctx.link(), ctx.props().board.size);
        let on = |message: fn() -> Message| link.callback(move |_| message());
        let pointer = link.callback(Message::Pointer);
        let span = |lines: std::ops::Range<usize>| {
            let [first, last] = [lines.start + 1, lines.end].map(|line| grouped(line as u64));
            format!("{first}–{last}")
        };
        let (rows, cols) = (span(self.view.rows()), span(self.view.cols()));
        let is_found = !self.columns.is_empty();
        let status = match &self.job.halt {
            Some(reason) => reason.clone(),
            None if self.job.is_running() || !is_found => "Searching…".into(),
            None => format!(
                "Found {}, and none attacks another.",
                counted(size as u64, "queen")
            ),
        };
        let task = if self.job.is_running() {
            job::progress("Searching", 0, &link.callback(Message::Job))
        } else {
            Html::default()
        };
        html! {
            <section class="card random">
                <div class="heading">
                    <h3>{ "A random solution" }{ narrowing(&ctx.props().board) }</h3>
                    <NumberField label="Go to row" noun="row" range={1..=size} on_pick={link.callback(Message::GoToRow)} />
                </div>
                <div class="easel">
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
                    <i style={self.marker()} />
                    if self.job.is_running() && size <= LARGEST_LISTED {
                        <p class="wait">{ WHY_SLOW }</p>
                    }
                </div>
                <div class="heading">
                    <div class="aside">
                        <p role="status">{ status }</p>
                        <p class="in-sight">{ format!("Rows {rows}, columns {cols}") }</p>
                        <p class="pointed">{ self.pointed_square(size) }</p>
                    </div>
                    <div class="row">
                        { icon_button("minus", "Zoom out", true, on(|| Message::Zoom(0.5))) }
                        { icon_button("plus", "Zoom in", true, on(|| Message::Zoom(2.0))) }
                        { icon_button("expand", "Show the whole board", true, on(|| Message::Fit)) }
                        if size <= LARGEST_LISTED {
                            { button("eye", "Open", is_found, on(|| Message::Open)) }
                        } else {
                            { button("download", "Save", is_found, on(|| Message::Save)) }
                        }
                        { button("dice", "Another", true, on(|| Message::Find)) }
                    </div>
                </div>
                { job::in_tray(task) }
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(canvas) = self.canvas.cast().filter(|_| !self.columns.is_empty())
            && self.painted.replace(self.view) != Some(self.view)
        {
            canvas::paint(&canvas, &self.columns, &self.view);
        }
    }
}

impl RandomBoard {
    fn pointed_square(&self, size: usize) -> String {
        let Some((row, col)) = self.pointed else {
            return "Point at a square to name it.".into();
        };
        let [down, across] = [row, col].map(|line| grouped(line as u64 + 1));
        let has_queen = self.columns.get(row) == Some(&(col as u32));
        let content = if has_queen { "a queen" } else { "empty" };
        let letters = (size <= LARGEST_LETTERED).then(|| name((row, col).into(), size));
        let letters = letters.map(|name| format!(" ({name})")).unwrap_or_default();
        format!("Row {down} from the top, column {across}{letters}: {content}")
    }

    /// Places an outline over the square that is pointed at, so that moving it repaints nothing.
    fn marker(&self) -> Option<String> {
        let ((row, col), view) = (self.pointed?, self.view);
        let [left, top, side] = [col as f64 - view.left, row as f64 - view.top, 1.0]
            .map(|squares| (10_000.0 * squares / view.span) as i32);
        Some(format!("--left:{left};--top:{top};--side:{side}"))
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

    /// One pointer drags and two pinch.
    fn track(&mut self, event: &PointerEvent) {
        let (id, now) = (event.pointer_id(), self.point(event));
        let index = self.pointers.iter().position(|&(other, _)| other == id);
        let before = index.map(|index| self.pointers.remove(index).1);
        match (event.type_().as_str(), before) {
            ("pointerdown", _) if event.button() == 0 => {
                self.pointers.push((id, now));
                if let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() {
                    canvas.set_pointer_capture(id).ok();
                }
            }
            ("pointermove", Some(before)) => {
                let share = (self.pointers.len() + 1) as f64;
                (self.view).pan((before.0 - now.0) / share, (before.1 - now.1) / share);
                if let Some(&(_, other)) = self.pointers.first() {
                    let factor = distance(now, other).max(0.01) / distance(before, other).max(0.01);
                    self.zoom(factor, ((now.0 + other.0) / 2.0, (now.1 + other.1) / 2.0));
                }
                self.pointers.push((id, now));
            }
            _ => {}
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
