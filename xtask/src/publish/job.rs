//! One run of the command: what it was asked, and what the remote and the registry said at first.

use anyhow::Result;
use semver::Version;

use super::args::Args;
use super::history::{History, Release};
use super::index::Entry;
use super::project::Project;
use super::scratch::Scratch;
use crate::console::timed;

pub struct Job {
    pub args: Args,
    pub project: Project,
    pub scratch: Scratch,
    pub history: History,
    published: Vec<Entry>,
}

impl Job {
    pub fn open(args: Args) -> Result<Self> {
        let project = Project::open(&args)?;
        let (remote, registry) = (&project.remote, &project.registry);
        let (scratch, history) = timed(format!("Fetching the remote `{remote}`"), || {
            let scratch = Scratch::create(&project)?;
            let history = History::fetch(&project, &scratch.repo)?;
            Ok((scratch, history))
        })?;
        let asking = format!("Reading the index of the registry `{}`", registry.name);
        let published = timed(asking, || registry.entries())?;
        Ok(Self {
            args,
            project,
            scratch,
            history,
            published,
        })
    }

    /// Yanked versions count.
    pub fn is_published(&self, version: &Version) -> bool {
        self.published.iter().any(|entry| entry.is(version))
    }

    /// What users' programs are written against: the highest version below `next` that is
    /// published, and neither yanked nor a pre-release.
    pub fn baseline(&self, next: &Version) -> Option<&Version> {
        let on_offer = self.published.iter().filter(|entry| !entry.yanked);
        on_offer
            .map(|entry| &entry.version)
            .filter(|version| version.pre.is_empty() && *version < next)
            .max()
    }

    /// A release whose commit is on the remote's branch, and which has no tag or upload yet.
    pub fn merged_release(&self) -> Result<Option<Release>> {
        let untagged = self.history.untagged(&self.project, &self.scratch.repo)?;
        Ok(untagged.filter(|release| !self.is_published(&release.version)))
    }
}
