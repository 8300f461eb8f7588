//! Counting empty boards beside the baseline and rivals.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::peer;

/// OEIS A000170 from size 1: what every program's answer is held against.
const TOTALS: [u64; 24] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
];

#[derive(clap::Args)]
pub struct Options {
    /// The sizes to count
    #[arg(long, value_delimiter = ',', default_value = "14,16,17,18")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=TOTALS.len() as i64))]
    sizes: Vec<u8>,
    /// The thread counts to run nqueens with. Ratios are against the first
    #[arg(long, value_delimiter = ',', default_value = "1,2")]
    threads: Vec<usize>,
    /// The SIMD levels to run nqueens at. Ratios are against the first
    #[arg(long, value_delimiter = ',', default_value = "auto")]
    simd: Vec<String>,
    /// Runs of each program, taken in turns. The fastest counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The largest size for the baseline and the iterator, which take minutes from 17 on
    #[arg(long, default_value_t = 15, value_name = "N")]
    baseline_up_to: u8,
}

struct Contestant<'a> {
    name: String,
    command: Box<dyn Fn(&str) -> Command + 'a>,
    largest_size: u8,
}

impl<'a> Contestant<'a> {
    fn new(name: String, largest_size: u8, command: impl Fn(&str) -> Command + 'a) -> Self {
        Self {
            name,
            command: Box::new(command),
            largest_size,
        }
    }

    fn time(&self, size: u8) -> Result<Duration> {
        let name = &self.name;
        let run = peer::time((self.command)(&size.to_string()), None)?.context("no cap was set")?;
        ensure!(
            run.status.success(),
            "{name} failed at n={size}: {}",
            run.status
        );
        let total = TOTALS[usize::from(size) - 1];
        ensure!(
            states(&run.output, total),
            "{name} is wrong at n={size}: expected {total}, and it printed {:?}",
            run.output.trim()
        );
        Ok(run.time)
    }
}

/// Whether the number stands in the text as a word, with or without thousands separators.
fn states(text: &str, number: u64) -> bool {
    let words = text.split(|c: char| !c.is_ascii_digit() && !",._'".contains(c));
    let digits = |word: &str| word.trim_end_matches('.').replace([',', '_', '\''], "");
    words.map(digits).any(|word| word.parse() == Ok(number))
}

pub fn run(
    options: &Options,
    nqueens: &Path,
    baseline: &Path,
    peers: &[(String, String)],
) -> Result<()> {
    let program = |path: &Path, args: &[&str]| {
        let mut command = Command::new(path);
        command.args(args);
        command
    };
    let mut contestants = Vec::new();
    for simd in &options.simd {
        for threads in options.threads.iter().map(usize::to_string) {
            let name = format!("nqueens --simd {simd} --threads {threads}");
            contestants.push(Contestant::new(name, u8::MAX, move |n| {
                program(
                    nqueens,
                    &["count", n, "--simd", simd, "--threads", &threads],
                )
            }));
        }
    }
    let slow = options.baseline_up_to;
    contestants.push(Contestant::new("baseline".into(), slow, |n| {
        program(baseline, &[n])
    }));
    contestants.push(Contestant::new("solutions() iterator".into(), slow, |n| {
        program(baseline, &[n, "iterate"])
    }));
    for (name, template) in peers {
        ensure!(
            template.contains("{n}"),
            "the command of {name} must say where the size goes, as {{n}}"
        );
        contestants.push(Contestant::new(name.clone(), u8::MAX, |n| {
            peer::shell(template, &[("n", n)])
        }));
    }

    println!(
        "{:>2}  {:<36} {:>10} {:>8}",
        "n", "program", "seconds", "ratio"
    );
    for &size in &options.sizes {
        let field: Vec<_> = contestants
            .iter()
            .filter(|one| size <= one.largest_size)
            .collect();
        let mut best = vec![Duration::MAX; field.len()];
        for _ in 0..options.runs {
            for (contestant, best) in field.iter().zip(&mut best) {
                *best = contestant.time(size)?.min(*best);
            }
        }
        for (contestant, time) in field.iter().zip(&best) {
            let (seconds, ratio) = (time.as_secs_f64(), time.div_duration_f64(best[0]));
            println!(
                "{size:>2}  {:<36} {seconds:>10.4} {ratio:>7.2}×",
                contestant.name
            );
        }
    }
    println!("Every answer was right. A ratio is a time over the first at its size.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_must_stand_as_a_whole_number() {
        assert!(states("N=12: 14,200 solutions.\n", 14200));
        assert!(states("Result: 14200.", 14200));
        assert!(!states("142000", 14200));
        assert!(!states("took 0.14200 s", 14200));
    }

    #[cfg(unix)]
    #[test]
    fn a_wrong_or_failing_rival_is_an_error() {
        let rival = |script| Contestant::new("rival".into(), 8, move |_| peer::shell(script, &[]));
        assert!(rival("echo 92").time(8).is_ok());
        assert!(
            rival("echo 93")
                .time(8)
                .unwrap_err()
                .to_string()
                .contains("wrong at n=8")
        );
        assert!(
            rival("echo 92; exit 1")
                .time(8)
                .unwrap_err()
                .to_string()
                .contains("failed")
        );
    }
}
