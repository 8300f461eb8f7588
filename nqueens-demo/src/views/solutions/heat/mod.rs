//! The heat map's card. Queens placed on it narrow the whole view.

mod grid;

use std::cell::RefCell;
use std::rc::Rc;

use nqueens_core::Square;
use yew::prelude::*;

use super::crew::{self, Crew};
use crate::browse::Heat;
use crate::browser;
use crate::components::board::framed;
use crate::components::controls::{button, icon, text_button};
use crate::notation::{counted, grouped, name, name_all};
use crate::worker::browse::Board;
use grid::Input;

/// With more free rows the map takes long, so it waits to be asked for.
const MOST_ROWS_UNASKED: usize = 16;
/// In a narrower window the map pushes the gallery down, so it starts folded. See solutions.css.
const LEAST_WIDTH_BESIDE_GALLERY: f64 = 737.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// The map is not begun until this is known, so that the count has the cores to itself.
    pub total: Option<u64>,
    /// Told of a square whose queen is to come or go, or of none if all are to go.
    pub on_change: Callback<Option<Square>>,
}

pub enum Message {
    Crew(crew::Message),
    Fold,
    Compute,
    Input(Input),
}

#[derive(Default)]
struct Kept {
    is_unfolded: Option<bool>,
    maps: Vec<Rc<RefCell<Heat>>>,
}

pub struct HeatMap {
    is_unfolded: bool,
    heat: Rc<RefCell<Heat>>,
    /// The square under the pointer, or the keyboard's.
    cursor: Option<Square>,
    crew: Crew,
}

impl Component for HeatMap {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let board = &ctx.props().board;
        let width = browser::window().inner_width().ok();
        let has_room = width.and_then(|width| width.as_f64()) >= Some(LEAST_WIDTH_BESIDE_GALLERY);
        let chosen = browser::kept::<Kept>().borrow().is_unfolded;
        let mut map = Self {
            is_unfolded: chosen.unwrap_or(has_room || !board.given.is_empty()),
            heat: heat_of(board),
            cursor: None,
            crew: Crew::new(ctx.link().callback(Message::Crew)),
        };
        map.begin_if_quick(ctx.props());
        map
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let board = &ctx.props().board;
        if *board != old.board {
            self.crew.dismiss();
            self.heat = heat_of(board);
            self.is_unfolded |= !board.given.is_empty();
            self.cursor = self.cursor.filter(|_| board.size == old.board.size);
        }
        self.begin_if_quick(ctx.props());
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (props, board) = (ctx.props(), &ctx.props().board);
        match message {
            Message::Crew(message) => {
                if let Some((query, answer)) = self.crew.handle(message) {
                    self.heat.borrow_mut().receive(&query, answer);
                }
                if self.crew.is_done() {
                    self.crew.dismiss();
                }
            }
            Message::Fold => {
                self.is_unfolded = !self.is_unfolded;
                browser::kept::<Kept>().borrow_mut().is_unfolded = Some(self.is_unfolded);
                self.crew.dismiss();
                self.begin_if_quick(props);
            }
            Message::Compute => self.begin(),
            Message::Input(Input::Point(at)) => return self.cursor.replace(at) != Some(at),
            Message::Input(Input::Move(down, right)) => {
                let step = |line: usize, by| line.saturating_add_signed(by).min(board.size - 1);
                let moved = |at: Square| Square::new(step(at.row, down), step(at.col, right));
                self.cursor = Some(self.cursor.map_or(Square::new(0, 0), moved));
            }
            Message::Input(Input::Press) => {
                if let Some(at) = self.cursor.filter(|&at| board.attackers(at).is_empty()) {
                    props.on_change.emit(Some(at));
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let size = props.board.size;
        let clear = props.on_change.reform(|_| None);
        let on_input = link.callback(Message::Input);
        html! {
            <section class="card heat">
                <div class="heading">
                    <h3>
                        <button
                            aria-expanded={self.is_unfolded.to_string()}
                            onclick={link.callback(|_| Message::Fold)}
                        >
                            { icon("forward") }{ "Heat map" }
                        </button>
                    </h3>
                    if !props.board.given.is_empty() {
                        { text_button("Remove queens", clear) }
                    }
                </div>
                if self.is_unfolded {
                    { framed(size, false, grid::view(&self.heat.borrow(), self.cursor, on_input)) }
                    { self.legend(ctx) }
                    <p class="aside read-out">{ self.read_out(props) }</p>
                }
                { self.crew.progress("Heat map") }
            </section>
        }
    }
}

impl HeatMap {
    fn begin_if_quick(&mut self, props: &Props) {
        let is_quick = props.board.free_rows() <= MOST_ROWS_UNASKED;
        if is_quick && self.is_unfolded && props.total.is_some() && self.crew.is_done() {
            self.begin();
        }
    }

    fn begin(&mut self) {
        let queries = self.heat.borrow().queries();
        self.crew.ask(queries);
    }

    fn legend(&self, ctx: &Context<Self>) -> Html {
        let heat = self.heat.borrow();
        let is_slow = heat.board.free_rows() > MOST_ROWS_UNASKED;
        if let Some(notice) = self.crew.halt_notice() {
            notice
        } else if is_slow && self.crew.is_done() && !heat.queries().is_empty() {
            let compute = ctx.link().callback(|_| Message::Compute);
            button("grid", "Count every square (slow)", true, compute)
        } else {
            let levels = heat.levels();
            let [least, most] =
                [levels.first(), levels.last()].map(|end| end.copied().map(grouped));
            html! {
                <p class="legend aside">
                    <span>{ least }</span><i /><span>{ most }</span>
                    if !heat.likeliest().is_empty() { <span class="likeliest">{ "Likeliest" }</span> }
                </p>
            }
        }
    }

    fn read_out(&self, Props { board, total, .. }: &Props) -> String {
        let Some(square) = self.cursor else {
            return "How many solutions have a queen on each square. \
                    Place queens to see only theirs."
                .into();
        };
        let here = name(square, board.size);
        let attackers = name_all(board.attackers(square), board.size);
        match (self.heat.borrow().count(square), total) {
            _ if board.has_queen(square) => {
                format!("{here} holds your queen. Press to remove her.")
            }
            _ if !attackers.is_empty() => format!("{here} is attacked from {attackers}."),
            (Some(count), &Some(total)) => {
                let permille = (1000 * count + total / 2).checked_div(total).unwrap_or(0);
                let (count, total) = (grouped(count), counted(total, "solution"));
                let (whole, tenth) = (permille / 10, permille % 10);
                format!("{here} holds a queen in {count} of {total} ({whole}.{tenth}%).")
            }
            _ => format!("Press to place a queen on {here}."),
        }
    }
}

/// A board's map lasts as long as the page, finished or not.
fn heat_of(board: &Board) -> Rc<RefCell<Heat>> {
    let kept = browser::kept::<Kept>();
    let maps = &mut kept.borrow_mut().maps;
    let known = maps.iter().find(|heat| heat.borrow().board == *board);
    known.cloned().unwrap_or_else(|| {
        let heat = Rc::new(RefCell::new(Heat::new(board.clone())));
        maps.push(heat.clone());
        heat
    })
}
