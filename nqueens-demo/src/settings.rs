//! The player's preferences.

use crate::fields::{Fields, Problem, VERSION};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Theme {
    #[default]
    Classic,
    Wood,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Wood];

    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wood => "wood",
        }
    }

    /// The theme's queen: an SVG document whose drawing has the id `queen`.
    pub fn queen(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../assets/queen-classic.svg"),
            Self::Wood => include_str!("../assets/queen-wood.svg"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub shade_attacks: bool,
    /// Whether shortcuts that are a single letter, digit or sign are turned off.
    pub letter_keys_off: bool,
}

impl Settings {
    pub fn to_text(self) -> String {
        let shade = u8::from(self.shade_attacks);
        let letters = if self.letter_keys_off {
            "&letters=0"
        } else {
            ""
        };
        format!(
            "v={VERSION}&theme={}&shade={shade}{letters}",
            self.theme.key()
        )
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        let fields = Fields::parse(text, &["theme", "shade", "letters"])?;
        let theme = |key| Theme::ALL.into_iter().find(|theme| theme.key() == key);
        Ok(Self {
            theme: fields.read("theme", theme)?.unwrap_or_default(),
            shade_attacks: fields.flag("shade")?.unwrap_or_default(),
            letter_keys_off: fields.flag("letters")? == Some(false),
        })
    }
}
