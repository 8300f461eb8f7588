//! The player's choice of aids.

use super::board_text::optional_field;
use crate::fields::{Fields, Problem, VERSION};

/// What a press on a square does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// The first press draws a cross, the second a queen, and the third clears the square.
    Cycle,
    Queen,
    Cross,
}

impl Tap {
    pub const ALL: [Self; 3] = [Self::Cycle, Self::Queen, Self::Cross];

    fn key(self) -> &'static str {
        match self {
            Self::Cycle => "cycle",
            Self::Queen => "queen",
            Self::Cross => "cross",
        }
    }
}

const TAP_KEYS: [&str; 2] = ["tap-classic", "tap-regions"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Whether the region game crosses out the squares that its queens rule out.
    pub auto_crosses: bool,
    /// Whether each region has a pattern as well as a colour.
    pub patterns: bool,
    pub timer: bool,
    /// On a classic board and among regions, if the player has chosen.
    pub taps: [Option<Tap>; 2],
}

impl Default for Options {
    fn default() -> Self {
        Self {
            auto_crosses: true,
            patterns: false,
            timer: true,
            taps: [None; 2],
        }
    }
}

impl Options {
    pub fn tap(self, has_regions: bool, is_touch_screen: bool) -> Tap {
        self.taps[usize::from(has_regions)].unwrap_or(match has_regions && is_touch_screen {
            true => Tap::Cycle,
            false => Tap::Queen,
        })
    }

    pub fn to_text(self) -> String {
        let [crosses, patterns, timer] =
            [self.auto_crosses, self.patterns, self.timer].map(u8::from);
        let taps = (TAP_KEYS.iter().zip(self.taps))
            .map(|(key, tap)| optional_field(key, tap.map_or("", Tap::key).into()));
        let taps: String = taps.collect();
        format!("v={VERSION}&crosses={crosses}&patterns={patterns}&timer={timer}{taps}")
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        let [classic, regions] = TAP_KEYS;
        let fields = Fields::parse(text, &["crosses", "patterns", "timer", classic, regions])?;
        let tap = |key| {
            fields.read(key, |name| {
                Tap::ALL.into_iter().find(|tap| tap.key() == name)
            })
        };
        let usual = Self::default();
        Ok(Self {
            auto_crosses: fields.flag("crosses")?.unwrap_or(usual.auto_crosses),
            patterns: fields.flag("patterns")?.unwrap_or(usual.patterns),
            timer: fields.flag("timer")?.unwrap_or(usual.timer),
            taps: [tap(classic)?, tap(regions)?],
        })
    }
}
