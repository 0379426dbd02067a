use std::collections::BTreeMap;
use std::path::PathBuf;

use super::judging::{Cases, Judging};
use super::outputs::{self, Outputs};
use super::{Exit, console, rerun};
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::results::{FileResult, Report, Shard, Ungraded};
use crate::model::text;
use crate::report::terminal;
use crate::runner::{Exam, Pace, finish_background_builds, in_parallel};
use crate::study::git::Git;
use crate::study::{self, Entry, Selection};
use crate::workspace::{Workspace, from_here};

/// Judge a study group's repository
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge grade --changed origin/main --html report.html")]
pub struct Grade {
    /// Only these files and folders [default: all that judge.toml names]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only what changed since the merge base with REF
    #[arg(long, value_name = "REF")]
    changed: Option<String>,
    /// Take the problems and settings from this commit
    #[arg(long, value_name = "REF")]
    base: Option<String>,
    /// Only the Ith of N parts, counting from 1; `judge report` merges them
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    outputs: Outputs,
}

/// By id. An invalid problem has no exam.
type Problems<'a> = BTreeMap<&'a str, Option<(Exam<'a>, Cases)>>;

/// A file's result, or why it is not graded.
type Outcome = Result<FileResult, String>;

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    let shard = numbers.map(|(index, count)| Shard { index, count });
    shard.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("write it as 2/4, with I from 1 to N")
}

impl Grade {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let (report, exit) = match outputs::shielded(|| self.grade().map_err(Exit::after)) {
            Ok(graded) => graded,
            Err(exit) => return Ok(exit),
        };
        self.outputs.write(&report, terminal::render_group)?;
        Ok(exit)
    }

    fn grade(&self) -> Result<(Report, Exit)> {
        let root = Workspace::root_for(self.paths.first().map(PathBuf::as_path))?;
        let base = self.base.as_ref().map(|base| Git(&root).settings_at(base)).transpose()?;
        let workspace = Workspace::open_leniently(&root, base.as_ref().map_or(&root, |folder| folder.path()))?;
        let mut selection = study::select(&workspace, &self.paths)?;
        let mut exits: Vec<Exit> = workspace.broken.iter().map(|(_, error)| Exit::after(error.clone())).collect();
        match &self.changed {
            Some(since) => selection.keep_changed(&Git(&root).changed_since(since)?, base.is_none()),
            None if selection.entries.is_empty() => exits.push(Exit::after(nothing_to_grade(&selection))),
            None => {}
        }
        let mut report =
            Report { changed: self.changed.is_some(), shard: self.shard, ..Report::new(self.judging.protection()?) };
        if let Some(shard) = self.shard {
            report.selection = Some(selection.digest());
            selection.keep_shard(shard);
        }
        let mut problems = Problems::new();
        for Entry { choice, .. } in &selection.entries {
            problems.entry(&*choice.problem.id).or_insert_with(|| {
                let cases = self.judging.cases(choice.problem, None).map_err(|error| exits.push(Exit::after(error)));
                cases.ok().map(|cases| (self.judging.exam(&workspace, choice.problem), cases))
            });
        }
        report.ungraded = selection.ungraded;
        for (Entry { relative, member, .. }, outcome) in self.judge_all(&selection.entries, &problems) {
            match outcome {
                Ok(result) => report.results.push(result),
                Err(reason) => report.ungraded.push(Ungraded {
                    path: relative.clone(),
                    reason,
                    member: member.clone(),
                    guess: None,
                }),
            }
        }
        report.sort();
        let exit = Exit::worst(exits.into_iter().chain(report.verdicts_that_count().map(Exit::of)));
        Ok((report, exit))
    }

    /// In two passes: a file that would compile faster after a background build is left for the second.
    fn judge_all<'a>(&self, entries: &'a [Entry], problems: &Problems) -> Vec<(&'a Entry<'a>, Outcome)> {
        let mut judged = Vec::new();
        if entries.is_empty() {
            return judged;
        }
        let bar = console::progress(&format!("Grading {}", text::count(entries.len(), "file")), Some(entries.len()));
        let jobs = self.judging.jobs.count();
        let pace = Pace::quiet((jobs / entries.len()).max(1));
        let mut left: Vec<&Entry> = entries.iter().collect();
        for may_wait in [true, false] {
            let outcomes = in_parallel(&left, jobs, |entry| {
                self.judge(entry, problems, pace, may_wait).transpose().inspect(|_| bar.inc(1))
            });
            for (entry, outcome) in std::mem::take(&mut left).into_iter().zip(outcomes) {
                match outcome {
                    Some(outcome) => judged.push((entry, outcome)),
                    None => left.push(entry),
                }
            }
            finish_background_builds();
        }
        judged
    }

    /// `None` if the file waits.
    fn judge(
        &self,
        entry: &Entry,
        problems: &Problems,
        pace: Pace,
        may_wait: bool,
    ) -> Result<Option<FileResult>, String> {
        let id = &*entry.choice.problem.id;
        let (exam, cases) = problems[id].as_ref().ok_or_else(|| format!("problem `{id}` is invalid"))?;
        let source = Source::read(&entry.path, exam.languages).map_err(|error| error.cause)?;
        let result = match self.judging.recall(exam, &source, cases) {
            Some(result) => result,
            None if may_wait && exam.gains_by_waiting(&source) => return Ok(None),
            None => self.judging.judge(exam, &source, cases, pace),
        };
        Ok(Some(FileResult {
            path: entry.relative.clone(),
            member: entry.member.clone(),
            chosen_by: entry.choice.by.into(),
            rerun: rerun::run(&from_here(&entry.path).to_string_lossy(), &result, None),
            ..result
        }))
    }
}

fn nothing_to_grade(selection: &Selection) -> Error {
    match selection.ungraded.len() {
        0 => Error::input(
            "there is no submission here",
            "Run `judge init`, or set `paths` under [submissions] in judge.toml.",
        ),
        files => Error::input(
            format!("no file can be graded, of {files} found"),
            "Add their problems with `judge new`; the report gives each file's reason.",
        ),
    }
}
