//! Conflicts or fitness over time. The steps still to come are drawn faintly.

use yew::prelude::*;

use crate::notation::grouped;
use crate::worker::{Algorithm, Film, Sample};

const LEFT: u32 = 40;
const RIGHT: u32 = 390;
const TOP: u32 = 10;
const BOTTOM: u32 = 190;

pub fn draw(film: Film, samples: &[Sample], step: u32) -> Html {
    let is_fitness = film.algorithm == Algorithm::Evolution;
    // Evolution has no boards before its first step.
    let first = u32::from(is_fitness);
    let last = (samples.len() as u32).saturating_sub(1);
    let steps = || (0..).zip(samples).skip(first as usize);
    let (low, high) = if is_fitness {
        let least = steps().map(|(_, sample)| sample.mean).min();
        let pairs = (film.size * (film.size - 1) / 2) as u32;
        let range = (10 * pairs).saturating_sub(least.unwrap_or(0)).max(1);
        (
            (10 * pairs).saturating_sub(range.next_multiple_of(20)),
            10 * pairs,
        )
    } else {
        let most = steps().map(|(_, sample)| sample.best).max();
        (0, most.unwrap_or(0).max(2).next_multiple_of(2))
    };
    let x = |step: u32| {
        LEFT + (RIGHT - LEFT) * (step.max(first) - first) / (last.max(first + 1) - first)
    };
    let y = |value: u32| BOTTOM - (BOTTOM - TOP) * (value.clamp(low, high) - low) / (high - low);
    let figure = |value: u32| match is_fitness {
        true if value.is_multiple_of(10) => (value / 10).to_string(),
        true => format!("{}.{}", value / 10, value % 10),
        false => value.to_string(),
    };

    let now = samples.get(step as usize).filter(|_| step >= first);
    let series = |class: &'static str, value: fn(&Sample) -> u32| {
        let line = |end: u32| -> String {
            let points = steps().take_while(|&(step, _)| step <= end);
            let point = |(step, sample)| format!("{},{} ", x(step), y(value(sample)));
            points.map(point).collect()
        };
        html! {
            <g {class}>
                <polyline class="to-come" points={line(last)} />
                <polyline points={line(step)} />
                if let Some(now) = now {
                    <circle r="4.5" cx={x(step).to_string()} cy={y(value(now)).to_string()} />
                }
            </g>
        }
    };
    let label = |class: &'static str, x: u32, y: u32, text: String| {
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> }
    };
    let level = |value| {
        html! {
            <>
                <path class="rule" d={format!("M{LEFT} {}H{RIGHT}", y(value))} />
                { label("end", LEFT - 6, y(value) + 4, figure(value)) }
            </>
        }
    };
    let key = |class: &'static str, name: &'static str, value: fn(&Sample) -> u32| {
        html! { <li {class}><i />{ name }<b>{ for now.map(|now| figure(value(now))) }</b></li> }
    };
    let title = if is_fitness {
        "Fitness over time"
    } else {
        "Conflicts over time"
    };
    html! {
        <figure class="chart">
            <svg role="img" aria-label={title} viewBox="0 0 400 212">
                { for [low, (low + high) / 2, high].map(level) }
                { label("", LEFT, BOTTOM + 17, format!("step {first}")) }
                { label("end", RIGHT, BOTTOM + 17, grouped(last.into())) }
                if is_fitness { { series("mean", |sample| sample.mean) } }
                { series("best", |sample| sample.best) }
            </svg>
            <ul class="legend">
                if is_fitness {
                    { key("best", "Best", |sample| sample.best) }
                    { key("mean", "Mean", |sample| sample.mean) }
                } else {
                    { key("best", "Now", |sample| sample.best) }
                }
            </ul>
        </figure>
    }
}
