//! One run of the command: what it was asked, and what the remote and the registry said at first.

use anyhow::Result;
use semver::Version;

use super::args::Args;
use super::destination::Destination;
use super::history::{History, Release};
use super::index::Entry;
use super::process::Explain;
use super::project::Project;
use super::registry::Registry;
use super::scratch::Scratch;
use crate::console::{say, timed};

pub struct Job {
    pub args: Args,
    pub project: Project,
    pub scratch: Scratch,
    pub history: History,
    published: Vec<Entry>,
    /// The last release, if it went to another registry than this run's, and is listed there.
    pub finished_elsewhere: Option<Version>,
}

impl Job {
    pub fn open(args: Args) -> Result<Self> {
        let project = Project::open(&args)?;
        let (scratch, history) =
            timed(format!("Fetching the remote `{}`", project.remote), || {
                let scratch = Scratch::create(&project)?;
                let history = History::fetch(&project, &scratch.repo)?;
                Ok((scratch, history))
            })?;
        let mut job = Self {
            args,
            project,
            scratch,
            history,
            published: Vec::new(),
            finished_elsewhere: None,
        };
        job.follow_last_release()?;
        job.published = read_index(&job.project.registry)?;
        Ok(job)
    }

    /// If the last release was begun for another registry, only that one knows whether it is
    /// finished. If it is not, this run takes that registry over, unless `--registry` is given.
    fn follow_last_release(&mut self) -> Result<()> {
        let Some(last) = self.history.merged.as_ref().or(self.history.newest()) else {
            return Ok(());
        };
        let (usual, version) = (&self.project.registry, &last.version);
        let Some(Destination { name, .. }) = Destination::of(last, &self.scratch.repo)?
            .filter(|begun| !begun.is(usual) && begun.name != usual.name)
        else {
            return Ok(());
        };
        let asked = usual
            .other(&name)
            .and_then(|own| Ok((read_index(&own)?, own)));
        let is_left_behind =
            self.args.abandon == Some(Some(version.clone())) && self.args.registry.is_some();
        if asked.is_err() && is_left_behind {
            return Ok(());
        }
        let (entries, own) = asked.explain(format!(
            "cannot tell whether {version} reached the registry `{name}`, for which it was begun. \
             Fix the cause below. If that registry is gone for good, go on without it: \
             `--abandon {version} --registry NAME`"
        ))?;
        if entries.iter().any(|entry| entry.is(version)) {
            self.finished_elsewhere = Some(version.clone());
        } else if self.args.registry.is_none() {
            say!("{version} was begun for the registry `{name}`, so this run uses that one.");
            self.project.registry = own;
        }
        Ok(())
    }

    pub fn is_finished(&self, release: &Release) -> bool {
        self.is_published(&release.version)
            || self.finished_elsewhere.as_ref() == Some(&release.version)
    }

    /// Whether this run's registry lists the version. Yanked versions count.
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
}

fn read_index(registry: &Registry) -> Result<Vec<Entry>> {
    let asking = format!("Reading the index of the registry `{}`", registry.name);
    timed(asking, || registry.entries())
}
