//! The player's choice of aids.

use crate::fields::{Fields, Problem, VERSION};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Whether the region game crosses out the squares that its queens rule out.
    pub auto_crosses: bool,
    /// Whether each region has a pattern as well as a colour.
    pub patterns: bool,
    pub timer: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            auto_crosses: true,
            patterns: false,
            timer: true,
        }
    }
}

impl Options {
    pub fn to_text(self) -> String {
        let [crosses, patterns, timer] =
            [self.auto_crosses, self.patterns, self.timer].map(u8::from);
        format!("v={VERSION}&crosses={crosses}&patterns={patterns}&timer={timer}")
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(text, &["crosses", "patterns", "timer"])?;
        let usual = Self::default();
        Ok(Self {
            auto_crosses: fields.flag("crosses")?.unwrap_or(usual.auto_crosses),
            patterns: fields.flag("patterns")?.unwrap_or(usual.patterns),
            timer: fields.flag("timer")?.unwrap_or(usual.timer),
        })
    }
}
