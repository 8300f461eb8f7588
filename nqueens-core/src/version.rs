//! The version of a serialised form.

/// Serialises as the number `N`, and refuses any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version<const N: u32>;

#[cfg(feature = "serde")]
impl<const N: u32> serde::Serialize for Version<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        N.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, const N: u32> serde::Deserialize<'de> for Version<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            found if found == N => Ok(Self),
            found => Err(serde::de::Error::custom(format_args!(
                "this is format version {found}, and this release reads version {N}"
            ))),
        }
    }
}
