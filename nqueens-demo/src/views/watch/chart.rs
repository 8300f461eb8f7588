//! Conflicts, temperature or fitness over time. The steps still to come are drawn faintly.
//!
//! The lines are stretched to fit. The labels are HTML, so they keep their size.

use yew::prelude::*;

use crate::notation::grouped;
use crate::worker::{Algorithm, Film, Frame, Overview, Series};

/// The width and the height of the drawing.
const SIDE: u32 = 1000;

pub fn draw(film: &Film, overview: &Overview, frame: &Frame) -> Html {
    let x = |step: u32| u64::from(SIDE) * u64::from(step) / u64::from(overview.last_step.max(1));
    let path = |points: &[(u32, u32)]| -> String {
        let point = |&(step, height): &(u32, u32)| format!("{},{} ", x(step), SIDE - height);
        points.iter().map(point).collect()
    };
    let line = |(series, class): (&Series, &'static str)| {
        let past = &series.points[..series
            .points
            .partition_point(|&(step, _)| step <= frame.step)];
        let now = &past[past.len().saturating_sub(1)..];
        html! {
            <g {class}>
                <polyline class="to-come" points={path(&series.points)} />
                <polyline points={path(past)} />
                <polyline class="now" points={path(now).repeat(2)} />
            </g>
        }
    };
    let uphill = overview
        .uphill
        .iter()
        .take_while(|&&step| step <= frame.step);
    let uphill: String = uphill
        .map(|&step| format!("M{} {SIDE}v-70", x(step)))
        .collect();
    let axis = |index: usize| {
        let labels = overview
            .series
            .get(index)
            .into_iter()
            .flat_map(|series| &series.axis);
        html! { <div class="axis" aria-hidden="true">{ for labels.map(|label| html! { <span>{ label }</span> }) }</div> }
    };
    let series = || overview.series.iter().zip(["best", "second"]);
    let key = |(index, (series, class)): (usize, (&Series, &'static str))| {
        html! { <li {class}><i />{ &series.name }<b>{ for frame.readings.get(index) }</b></li> }
    };
    let (title, unit, period) = match film.steps_a_generation() {
        Some(period) => ("Fitness over time", "generation 0", period),
        None => ("Conflicts over time", "step 0", 1),
    };
    html! {
        <figure class="chart">
            { axis(0) }
            <div class="plot">
                <svg role="img" aria-label={title} viewBox={format!("0 0 {SIDE} {SIDE}")} preserveAspectRatio="none">
                    <path class="rule" d={format!("M0 0H{SIDE}M0 {}H{SIDE}M0 {SIDE}H{SIDE}", SIDE / 2)} />
                    <path class="uphill" d={uphill} />
                    { for series().map(line) }
                </svg>
            </div>
            { axis(1) }
            <div class="axis along" aria-hidden="true">
                <span>{ unit }</span><span>{ grouped((overview.last_step / period).into()) }</span>
            </div>
            <ul class="legend">
                if film.algorithm == Algorithm::Evolution { <li>{ format!("Fitness is {} − conflicts:", film.size * (film.size - 1) / 2) }</li> }
                { for series().enumerate().map(key) }
                if film.algorithm == Algorithm::Annealing { <li class="uphill"><i />{ "Uphill" }</li> }
            </ul>
        </figure>
    }
}
