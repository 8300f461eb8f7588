//! A run's chart: conflicts, temperature or fitness over time.

use nqueens_core::Event;

use super::playhead::Playhead;
use crate::worker::{Algorithm, Series};

/// With this many samples, every second one is dropped, and they are taken half as often.
const MOST_SAMPLES: usize = 600;
const TALLEST: f64 = 1000.0;

#[derive(Default)]
pub struct Plot {
    samples: Vec<Sample>,
    /// The chances to take a sample so far.
    offered: u32,
    halvings: u32,
}

struct Sample {
    step: u32,
    values: [Option<f64>; 2],
    uphill_accepted: u32,
}

/// The present value of each series, where it has one.
fn values(head: &Playhead) -> [Option<f64>; 2] {
    match head.generation {
        Some(now) => [Some(now.best_fitness), Some(now.mean_fitness)],
        None if head.film.algorithm == Algorithm::Evolution || !head.is_board_full() => {
            [None, None]
        }
        None => [Some(head.trace.conflicts() as f64), head.temperature],
    }
}

pub fn readings(head: &Playhead) -> Vec<String> {
    values(head).into_iter().flatten().map(figure).collect()
}

/// With up to two decimals.
pub fn figure(value: f64) -> String {
    ((100.0 * value).round() / 100.0).to_string()
}

impl Plot {
    pub fn sample(&mut self, head: &Playhead) {
        match (head.film.algorithm, head.event) {
            (Algorithm::Backtracking, _) => return,
            (Algorithm::Evolution, event) if !matches!(event, Some(Event::Generation(_))) => return,
            _ => {}
        }
        if self.offered.is_multiple_of(1 << self.halvings) {
            if self.samples.len() == MOST_SAMPLES {
                self.samples = self.samples.drain(..).step_by(2).collect();
                self.halvings += 1;
            }
            self.take(head);
        }
        self.offered += 1;
    }

    fn take(&mut self, head: &Playhead) {
        self.samples.push(Sample {
            step: head.step,
            values: values(head),
            uphill_accepted: head.counts.uphill_accepted,
        });
    }

    /// The series, and the steps by which an uphill move has been accepted.
    pub fn finish(mut self, last: &Playhead) -> (Vec<Series>, Vec<u32>) {
        if self
            .samples
            .last()
            .is_some_and(|sample| sample.step < last.step)
        {
            self.take(last);
        }
        // An even span keeps the middle of the axis a whole number.
        let even = |span: f64| (2.0 * (span / 2.0).ceil()).max(2.0);
        let from_zero = |index| [0.0, even(self.values(index).fold(0.0, f64::max))];
        let series = match last.film.algorithm {
            Algorithm::Backtracking => Vec::new(),
            Algorithm::Evolution => {
                let pairs = (last.film.size * (last.film.size - 1) / 2) as f64;
                let range = [
                    pairs - even(pairs - self.values(1).fold(pairs, f64::min)),
                    pairs,
                ];
                let mean = Series {
                    axis: Vec::new(),
                    ..self.series("Mean", 1, range)
                };
                vec![self.series("Best", 0, range), mean]
            }
            Algorithm::Annealing => vec![
                self.series("Conflicts", 0, from_zero(0)),
                self.series("Temperature", 1, from_zero(1)),
            ],
            _ => vec![self.series("Conflicts", 0, from_zero(0))],
        };
        let pairs = self.samples.windows(2);
        let uphill = pairs.filter(|pair| pair[0].uphill_accepted < pair[1].uphill_accepted);
        (series, uphill.map(|pair| pair[1].step).collect())
    }

    fn values(&self, index: usize) -> impl Iterator<Item = f64> {
        self.samples
            .iter()
            .filter_map(move |sample| sample.values[index])
    }

    fn series(&self, name: &str, index: usize, [low, high]: [f64; 2]) -> Series {
        let point = |sample: &Sample| {
            let height = TALLEST * (sample.values[index]? - low) / (high - low);
            Some((sample.step, height.round() as u32))
        };
        Series {
            name: name.into(),
            points: self.samples.iter().filter_map(point).collect(),
            axis: [high, (low + high) / 2.0, low].map(figure).into(),
        }
    }
}
