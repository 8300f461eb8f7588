//! Backtracking's search tree: the path to the current node, and every sibling along it.
//! A finished subtree is folded into a triangle.
//!
//! It is a grid with a row for the root and for each free row. The edges are stretched under it,
//! so the nodes and their letters keep their size.

use yew::prelude::*;

use crate::notation::{file, rank};
use crate::worker::{Branch, Frame};

pub fn draw(size: usize, frame: &Frame) -> Html {
    let is_free = |&row: &usize| frame.given.iter().all(|queen| queen.0 != row);
    let free_rows: Vec<_> = (0..size).filter(is_free).collect();

    // A cell of the grid is 2 units wide and 2 high.
    let (mut edges, mut path) = (String::new(), String::new());
    let mut nodes = Vec::new();
    let mut parent_x = size;
    for (depth, tried) in frame.tree.iter().enumerate().take(free_rows.len()) {
        let (from_x, middle) = (parent_x, 2 * depth + 2);
        for col in 0..size {
            let x = 2 * col + 1;
            let edge = format!(
                "M{from_x} {}C{from_x} {middle} {x} {middle} {x} {}",
                middle - 1,
                middle + 1
            );
            nodes.push(match tried.get(col) {
                None => node("untried", None),
                Some(Branch::Rejected) => node("rejected", None),
                Some(Branch::Closed { solutions: 0 }) => node("closed", None),
                Some(Branch::Closed { .. }) => node("fruitful", None),
                Some(Branch::Open { .. }) => {
                    parent_x = x;
                    path += &edge;
                    node("open", Some(file(col)))
                }
            });
            edges += &edge;
        }
    }
    let ranks = free_rows
        .iter()
        .map(|&row| html! { <span>{ rank(row, size) }</span> });
    let key = |kind, name: &'static str| html! { <li>{ node(kind, None) }{ name }</li> };
    let (depth, levels) = (frame.tree.len().saturating_sub(1), free_rows.len() + 1);
    html! {
        <figure class="tree" style={format!("--columns:{size};--levels:{levels}")}>
            <div class="axis" aria-hidden="true"><span />{ for ranks }</div>
            <div class="plot" role="img" aria-label={format!("Search tree, at depth {depth} of {}", levels - 1)}>
                <svg viewBox={format!("0 0 {} {}", 2 * size, 2 * levels)} preserveAspectRatio="none">
                    <path class="edges" d={edges} />
                    <path class="path" d={path} />
                </svg>
                <span class="root" />
                { for nodes }
            </div>
            <ul class="legend">
                { key("open", "Queen") }
                { key("rejected", "Rejected") }
                { key("closed", "Dead end") }
                { key("fruitful", "Has solutions") }
            </ul>
        </figure>
    }
}

/// `kind` names one of the shapes in `index.html`.
fn node(kind: &'static str, letter: Option<char>) -> Html {
    html! {
        <svg class={format!("node {kind}")} viewBox="-10 -10 20 20" aria-hidden="true">
            <use href={format!("#node-{kind}")} />
            if let Some(letter) = letter { <text>{ letter }</text> }
        </svg>
    }
}
