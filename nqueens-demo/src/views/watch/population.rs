//! Evolution's population, and the genomes of a child and its parents.

use yew::prelude::*;

use crate::notation::{file, rank};
use crate::worker::{Family, Frame, Member};

/// Each board in miniature, with its conflicts. Parents and their rivals are marked.
pub fn boards(population: &[Member], family: Option<Family>) -> Html {
    let member = |(index, member): (usize, &Member)| {
        let is_parent =
            |parent: usize| family.is_some_and(|family| family.parents[parent] == index);
        let is_rival = family.is_some_and(|family| {
            !family.has_child && family.tournaments.as_flattened().contains(&index)
        });
        let (class, letters) = match (is_parent(0), is_parent(1)) {
            (true, true) => ("parent-a", "AB"),
            (true, false) => ("parent-a", "A"),
            (false, true) => ("parent-b", "B"),
            _ if is_rival => ("rival", ""),
            _ => ("", ""),
        };
        let size = member.columns.len();
        let queens = member.columns.iter().enumerate();
        let d: String = queens
            .map(|(row, col)| format!("M{col} {row}h1v1h-1z"))
            .collect();
        html! {
            <li {class}>
                <svg viewBox={format!("0 0 {size} {size}")} aria-hidden="true"><path {d} /></svg>
                <span><b>{ letters }</b>{ member.conflicts }</span>
            </li>
        }
    };
    let rows = if population.len() > 30 {
        3
    } else {
        population.len().div_ceil(10).min(2)
    };
    let columns = population.len().div_ceil(rows.max(1)).max(10);
    html! {
        <>
            <h3>
                { "Each board’s conflicts" }
                if family.is_some_and(|family| !family.has_child) { { ". Dashed boards lost to A or B" } }
            </h3>
            <ol class="population" aria-label="Population" style={format!("--columns:{columns}")}>
                { for population.iter().enumerate().map(member) }
            </ol>
        </>
    }
}

/// A genome is the column of each row's queen. The child's is coloured by where each came from.
pub fn genomes(frame: &Frame, family: Family) -> Html {
    let [first, second] = family
        .parents
        .map(|parent| &frame.population[parent].columns);
    let size = first.len();
    let genome = |name: &'static str, gene: &dyn Fn(usize) -> (Option<usize>, &'static str)| {
        let cell = |row| {
            let (col, class) = gene(row);
            html! { <td {class}>{ for col.map(file) }</td> }
        };
        html! { <tr><th scope="row">{ name }</th>{ for (0..size).map(cell) }</tr> }
    };
    let child = |row: usize| {
        let col = frame.queens[row].1;
        let class = match () {
            _ if !family.has_child => return (None, ""),
            _ if family.mutated_rows.is_some_and(|rows| rows.contains(&row)) => "mutated",
            _ if family.is_from_second_parent(row) => "parent-b",
            _ if col == first[row] => "parent-a",
            _ => "",
        };
        (Some(col), class)
    };
    let row_name = |row| html! { <th scope="col">{ rank(row, size) }</th> };
    html! {
        <table class="genomes">
            <caption class="key">{ "Grey: changed, so no column repeats. Yellow: mutated" }</caption>
            <thead><tr><th scope="col">{ "Row" }</th>{ for (0..size).map(row_name) }</tr></thead>
            <tbody>
                { genome("A", &|row| (Some(first[row]), "parent-a")) }
                { genome("B", &|row| (Some(second[row]), "parent-b")) }
                { genome("Child", &child) }
            </tbody>
        </table>
    }
}
