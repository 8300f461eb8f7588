//! Figures for people to read.

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;

/// The name and the length in seconds of the unit that suits a time.
pub fn time_unit(seconds: f64) -> (&'static str, f64) {
    [("years", YEAR), ("days", DAY), ("h", HOUR), ("min", MINUTE)]
        .into_iter()
        .find(|&(_, length)| seconds >= 2.0 * length)
        .unwrap_or(("s", 1.0))
}

pub fn time_span(seconds: f64) -> String {
    let (unit, length) = time_unit(seconds);
    let number = seconds / length;
    format!("{number:.*} {unit}", usize::from(number < 10.0))
}

/// A value and its error, both to the value's third digit, as in `(4.97 ± 0.12)e9`.
pub fn with_error(value: f64, error: f64) -> String {
    let power = if value > 0.0 {
        value.log10().floor() as i32
    } else {
        0
    };
    if (-3..5).contains(&power) {
        let decimals = (2 - power).max(0) as usize;
        format!("{value:.decimals$} ± {error:.decimals$}")
    } else {
        let scale = 10f64.powi(power);
        format!("({:.2} ± {:.2})e{power}", value / scale, error / scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_the_unit_that_suits_them() {
        let spans = [0.31, 119.0, 600.0, 9000.0, 864e3, 1e10].map(time_span);
        let expected = ["0.3 s", "119 s", "10 min", "2.5 h", "10 days", "317 years"];
        assert_eq!(spans, expected);
    }

    #[test]
    fn an_error_is_as_precise_as_its_value() {
        assert_eq!(with_error(4_968_057_848.0, 1.2e8), "(4.97 ± 0.12)e9");
        assert_eq!(with_error(13.52, 0.44), "13.5 ± 0.4");
        assert_eq!(with_error(0.0, 0.0), "0.00 ± 0.00");
    }
}
