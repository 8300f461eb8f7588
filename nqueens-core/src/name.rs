//! Options that display as a name, and parse from it.

/// Gives `Display` and `FromStr` to an enum that has `ALL` and `name()`. Errors call it a `$noun`.
macro_rules! display_and_parse_by_name {
    ($option:ty, $noun:literal) => {
        /// Writes its [name](Self::name).
        impl std::fmt::Display for $option {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        /// Reads its [name](Self::name), in any letter case.
        impl std::str::FromStr for $option {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let mut all = Self::ALL.iter().copied();
                let found = all.find(|option| option.name().eq_ignore_ascii_case(text));
                found.ok_or_else(|| {
                    let names = Vec::from_iter(Self::ALL.iter().map(|option| option.name()));
                    let message = format!("the {} must be one of {}", $noun, names.join(", "));
                    $crate::Error::new($crate::ErrorKind::Parse, message)
                })
            }
        }
    };
}
pub(crate) use display_and_parse_by_name;
