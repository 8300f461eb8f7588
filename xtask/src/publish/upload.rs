//! What to tell the maintainer when the index does not list a version after its upload.
//!
//! An index can lag behind the registry, so its silence proves nothing. Only the answer to the
//! upload can show that a version was not published, and only then is `--abandon` suggested.

use super::history::Release;
use super::layout::CRATE;

/// How cargo introduces an answer with a list of errors, and any other answer.
const ANSWERS: [&str; 2] = [
    "the remote server responded with an error",
    "failed to get a 200 OK response",
];

#[derive(Debug, PartialEq)]
pub enum Answer {
    Accepted,
    /// The registry has this version from an earlier upload.
    Duplicate,
    /// The package itself is at fault, so trying again may never help.
    Rejected,
    /// No answer, an outage or a bad token: an earlier upload may have landed, or this one.
    Inconclusive,
}

impl Answer {
    /// Reads what a failed `cargo publish` printed.
    pub fn to_failed_upload(printed: &str) -> Self {
        let Some((_, answer)) = ANSWERS.iter().find_map(|start| printed.split_once(start)) else {
            return match printed.contains("failed to verify package tarball") {
                true => Self::Rejected,
                false => Self::Inconclusive,
            };
        };
        // Cargo leaves out a status of 200, with which some registries send their errors.
        let status = [" (status ", ", got "]
            .iter()
            .find_map(|start| answer.strip_prefix(start)?.get(..3)?.parse().ok());
        match status.unwrap_or(200) {
            409 => Self::Duplicate,
            _ if answer.to_lowercase().contains("already") => Self::Duplicate,
            200 | 400 | 413 | 422 => Self::Rejected,
            _ => Self::Inconclusive,
        }
    }

    pub fn advice(&self, Release { version, tag, .. }: &Release, registry: &str) -> String {
        let wait = "its index does not list it yet. Run the same command again in a few minutes, \
                    to make sure";
        match self {
            Self::Accepted => {
                format!("the registry `{registry}` accepted {CRATE} {version}, but {wait}")
            }
            Self::Duplicate => format!(
                "the registry `{registry}` says that it has {CRATE} {version} already, but {wait}"
            ),
            Self::Rejected => format!(
                "{tag} is pushed, but {CRATE} {version} cannot be published to `{registry}`. Run \
                 the same command again to finish it. If the registry will never accept it, \
                 commit a fix and add `--abandon {version}`"
            ),
            Self::Inconclusive => format!(
                "{tag} is pushed, but the upload of {CRATE} {version} to `{registry}` is not \
                 confirmed. Fix the cause above, and run the same command again to finish it"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Answer::*;
    use super::*;

    #[test]
    fn only_a_fault_of_the_package_is_a_rejection() {
        let [listed, other] = ANSWERS;
        for (start, rest, expected) in [
            (
                listed,
                ": crate version `1.0.0` is already uploaded",
                Duplicate,
            ),
            (
                listed,
                " (status 400 Bad Request): Already exists",
                Duplicate,
            ),
            (other, ", got 409\nheaders:", Duplicate),
            (listed, ": invalid keyword", Rejected),
            (other, ", got 413\nheaders:", Rejected),
            ("error: ", "failed to verify package tarball", Rejected),
            (listed, " (status 403 Forbidden): bad token", Inconclusive),
            (
                listed,
                " (status 429 Too Many Requests): wait",
                Inconclusive,
            ),
            (other, ", got 504\nheaders:", Inconclusive),
            ("error: ", "file already exists", Inconclusive),
        ] {
            let printed = format!("Caused by:\n  {start}{rest}");
            assert_eq!(Answer::to_failed_upload(&printed), expected, "{printed}");
        }
    }
}
