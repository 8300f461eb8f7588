//! The next version, and how much the API may change on the way to it.

use anyhow::{Context, Result, ensure};
use semver::Version;

use super::layout::MANIFEST;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Bump {
    Major,
    Minor,
    Patch,
    /// Release the version that is in the manifest
    None,
}

impl Bump {
    /// A pre-release becomes the version it leads up to, if that is a step of the size asked for.
    pub fn apply(self, current: &Version) -> Result<Version> {
        let (major, minor, patch) = (current.major, current.minor, current.patch);
        let raise = |part: u64, lower_parts_are_zero: bool| {
            let reached = !current.pre.is_empty() && lower_parts_are_zero;
            part.checked_add(u64::from(!reached))
                .with_context(|| format!("{current} is too large to bump"))
        };
        Ok(match self {
            Self::Major => Version::new(raise(major, minor == 0 && patch == 0)?, 0, 0),
            Self::Minor => Version::new(major, raise(minor, patch == 0)?, 0),
            Self::Patch => Version::new(major, minor, raise(patch, true)?),
            Self::None => {
                ensure!(
                    current.build.is_empty(),
                    "registries and tags ignore the build metadata of {current}: remove it from \
                     {MANIFEST}"
                );
                current.clone()
            }
        })
    }
}

/// What a step from one version to the next allows, the least first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Change {
    Fix,
    /// Compatible, but more than a fix: a deprecation, for example.
    Feature,
    Break,
}

/// By cargo's rule, the leftmost part that is not 0 is the major one. So 0.1.0 to 0.2.0 may break
/// programs, and 0.1.0 to 0.1.1 may add features.
pub fn allowed_change(old: &Version, new: &Version) -> Change {
    let parts = |version: &Version| [version.major, version.minor, version.patch];
    let (old, new) = (parts(old), parts(new));
    let major = old.iter().position(|&part| part != 0).unwrap_or(2);
    match old.iter().zip(new).position(|(old, new)| *old != new) {
        Some(changed) if changed <= major => Change::Break,
        Some(changed) if changed == major + 1 => Change::Feature,
        _ => Change::Fix,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(text: &str) -> Version {
        text.parse().unwrap()
    }

    #[test]
    fn bumps_follow_semantic_versioning() {
        for (current, expected) in [
            ("0.9.9", ["1.0.0", "0.10.0", "0.9.10"]),
            ("1.2.3+build", ["2.0.0", "1.3.0", "1.2.4"]),
            ("1.0.0-rc.1", ["1.0.0", "1.0.0", "1.0.0"]),
            ("1.2.0-rc.1", ["2.0.0", "1.2.0", "1.2.0"]),
            ("1.0.3-rc.1", ["2.0.0", "1.1.0", "1.0.3"]),
        ] {
            let bumped = [Bump::Major, Bump::Minor, Bump::Patch]
                .map(|bump| bump.apply(&version(current)).unwrap().to_string());
            assert_eq!(bumped, expected, "from {current}");
        }
        assert!(Bump::None.apply(&version("1.2.3+build")).is_err());
        assert!(Bump::Major.apply(&Version::new(u64::MAX, 0, 0)).is_err());
    }

    #[test]
    fn a_step_allows_what_cargo_expects_of_it() {
        for (old, new, expected) in [
            ("0.0.1", "0.0.2", Change::Break),
            ("0.1.0", "0.1.1", Change::Feature),
            ("0.1.5", "0.2.0", Change::Break),
            ("0.1.5", "1.0.0", Change::Break),
            ("1.2.3", "1.2.4", Change::Fix),
            ("1.2.3", "1.3.0-rc.1", Change::Feature),
            ("1.2.3", "2.0.0-rc.1", Change::Break),
        ] {
            let (old, new) = (version(old), version(new));
            assert_eq!(allowed_change(&old, &new), expected, "{old} to {new}");
            let cargo_upgrades = semver::VersionReq::parse(&old.to_string()).unwrap();
            let leads_to = Version::new(new.major, new.minor, new.patch);
            assert_eq!(cargo_upgrades.matches(&leads_to), expected != Change::Break);
        }
    }
}
