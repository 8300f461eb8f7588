//! Backtracking's search tree: the path to the current node, and every sibling along it.
//! A finished subtree is folded into a triangle.

use yew::prelude::*;

use crate::notation::{file, rank};
use crate::worker::{Branch, Frame};

const WIDTH: usize = 400;
const HEIGHT: usize = 232;
/// Room for the names of the rows, and for the root.
const LEFT: usize = 24;
const TOP: usize = 8;

pub fn draw(size: usize, frame: &Frame) -> Html {
    let (across, down) = ((WIDTH - LEFT) / size, (HEIGHT - 2 * TOP) / size);
    let x = |col| LEFT + across * col + across / 2;
    let y = |depth| TOP + down * depth;
    let scale = down.min(27) * 100 / 27;

    let (mut edges, mut path) = (String::new(), String::new());
    let mut nodes = Vec::new();
    let mut parent = (LEFT + across * size / 2, TOP);
    let root = node("root", "#node-open", parent, scale / 2, String::new());
    for (row, tried) in frame.tree.iter().enumerate().take(size) {
        let (from_x, from_y) = parent;
        for col in 0..size {
            let at = (x(col), y(row + 1));
            let middle = (from_y + at.1) / 2;
            let edge = format!(
                "M{from_x} {from_y}C{from_x} {middle} {0} {middle} {0} {1}",
                at.0, at.1
            );
            let (class, shape, text) = match tried.get(col) {
                None => ("untried", "#node-untried", String::new()),
                Some(Branch::Rejected) => ("rejected", "#node-rejected", String::new()),
                Some(Branch::Closed { solutions: 0 }) => {
                    ("dead-end", "#node-closed", String::new())
                }
                Some(Branch::Closed { .. }) => ("fruitful", "#node-fruitful", String::new()),
                Some(Branch::Open { .. }) => {
                    parent = at;
                    path += &edge;
                    ("open", "#node-open", file(col).to_string())
                }
            };
            edges += &edge;
            nodes.push(node(class, shape, at, scale, text));
        }
    }
    let ranks = (0..size).map(|row| {
        let name = rank(row, size).to_string();
        node("rank", "", (LEFT / 3, y(row + 1)), scale.max(75), name)
    });
    let key = |class, shape, name: &'static str| {
        html! {
            <li><svg viewBox="-11 -11 22 22" aria-hidden="true">
                { node(class, shape, (0, 0), 100, String::new()) }
            </svg>{ name }</li>
        }
    };
    let depth = frame.queens.len();
    html! {
        <figure class="tree">
            <svg
                role="img"
                aria-label={format!("Search tree, at depth {depth} of {size}")}
                viewBox={format!("0 0 {WIDTH} {}", HEIGHT + 4)}
            >
                <path class="edges" d={edges} />
                <path class="path" d={path} />
                { root }
                { for ranks }
                { for nodes }
            </svg>
            <ul class="legend">
                { key("open", "#node-open", "Queen") }
                { key("rejected", "#node-rejected", "Rejected") }
                { key("dead-end", "#node-closed", "Dead end") }
                { key("fruitful", "#node-fruitful", "Has solutions") }
            </ul>
        </figure>
    }
}

/// `scale` is in hundredths.
fn node(
    class: &'static str,
    shape: &'static str,
    at: (usize, usize),
    scale: usize,
    text: String,
) -> Html {
    let (x, y) = at;
    html! {
        <g {class} transform={format!("translate({x} {y})scale({scale}e-2)")}>
            if !shape.is_empty() { <use href={shape} /> }
            if !text.is_empty() { <text>{ text }</text> }
        </g>
    }
}
