use std::collections::BTreeMap;
use std::path::PathBuf;

use super::judging::{Cases, Judging};
use super::outputs::Outputs;
use super::{Exit, actions, console, rerun};
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::results::{FileResult, Report, Shard, Ungraded};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::report::terminal;
use crate::runner::{self, Exam, Pace, Plan, in_parallel};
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

/// How far a file gets in the first pass.
enum Progress<'a> {
    Judged(Box<FileResult>),
    /// It builds sooner together with others, or after a background build.
    Waiting(Box<Plan>, Source, &'a (Exam<'a>, Cases)),
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    let shard = numbers.map(|(index, count)| Shard { index, count });
    shard.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("write it as 2/4, with I from 1 to N")
}

impl Grade {
    pub fn execute(self) -> Result<Exit> {
        self.outputs.check()?;
        let report = match actions::shielded(|| self.grade().map_err(Exit::after)) {
            Ok(report) => report,
            Err(exit) => return Ok(exit),
        };
        self.outputs.write(&report, terminal::render_group)?;
        Ok(Exit::of_report(&report))
    }

    fn grade(&self) -> Result<Report> {
        let root = Workspace::root_for(self.paths.first().map(PathBuf::as_path))?;
        let base = self.base.as_ref().map(|base| Git(&root).settings_at(base)).transpose()?;
        let workspace = Workspace::open(&root, base.as_ref().map_or(&root, |folder| folder.path()))?;
        let mut selection = study::select(&workspace, &self.paths)?;
        // Of the files that are named, only an ungraded one can be about an invalid problem.
        let broken = workspace.broken.iter().filter(|_| self.paths.is_empty() || !selection.ungraded.is_empty());
        let mut errors: Vec<Error> = broken.map(|broken| broken.error.clone()).collect();
        match &self.changed {
            Some(since) => selection.keep_changed(&Git(&root).changed_since(since)?, base.is_none()),
            None if selection.entries.is_empty() => errors.push(nothing_to_grade(&selection)),
            None => {}
        }
        warn_of_strays(&selection.strays);
        let mut report =
            Report { changed: self.changed.is_some(), shard: self.shard, ..Report::new(self.judging.protection()?) };
        if let Some(shard) = self.shard {
            report.selection = Some(selection.digest());
            selection.keep_shard(shard);
        }
        let mut problems = Problems::new();
        for Entry { choice, .. } in &selection.entries {
            problems.entry(&*choice.problem.id).or_insert_with(|| {
                let cases = self.judging.cases(choice.problem, None).map_err(|error| errors.push(error));
                cases.ok().map(|cases| (self.judging.exam(&workspace, choice.problem), cases))
            });
        }
        report.errors = errors.into_iter().inspect(console::error).map(Into::into).collect();
        report.ungraded = selection.ungraded;
        if !selection.entries.is_empty() {
            self.judge_all(&selection.entries, &problems, &mut report);
        }
        report.sort();
        Ok(report)
    }

    fn judge_all(&self, entries: &[Entry], problems: &Problems, report: &mut Report) {
        let bar = console::progress(&format!("Grading {}", text::count(entries.len(), "file")), Some(entries.len()));
        let jobs = self.judging.jobs.count();
        let pace = Pace::quiet((jobs / entries.len()).max(1));
        let mut begun = in_parallel(entries, jobs, |entry| {
            let progress = self.begin(entry, problems, pace);
            bar.inc(u64::from(!matches!(progress, Ok(Progress::Waiting(..)))));
            progress
        });
        let plans = begun.iter_mut().flatten().filter_map(|progress| match progress {
            Progress::Waiting(plan, ..) => Some(&mut **plan),
            Progress::Judged(_) => None,
        });
        runner::prepare(plans, jobs);
        let finish = |progress| match progress {
            Progress::Judged(result) => *result,
            Progress::Waiting(plan, source, (exam, cases)) => {
                let result = self.judging.judge(exam, &source, Ok(Ok(*plan)), cases, pace);
                bar.inc(1);
                result
            }
        };
        for (entry, outcome) in entries.iter().zip(in_parallel(begun, jobs, |progress| progress.map(finish))) {
            let (path, member) = (entry.relative.clone(), entry.member.clone());
            match outcome {
                Ok(result) => {
                    let rerun = rerun::run(&from_here(&entry.path).to_string_lossy(), &result, None);
                    report.results.push(FileResult {
                        path,
                        member,
                        chosen_by: entry.choice.by.into(),
                        rerun,
                        ..result
                    });
                }
                Err(reason) => report.ungraded.push(Ungraded { path, reason, member, guess: None }),
            }
        }
    }

    /// An `Err` says why the file is not graded.
    fn begin<'a>(&self, entry: &Entry, problems: &'a Problems, pace: Pace) -> Result<Progress<'a>, String> {
        let id = &*entry.choice.problem.id;
        let problem @ (exam, cases) = problems[id].as_ref().ok_or_else(|| format!("problem `{id}` is invalid"))?;
        let source = Source::read(&entry.path, exam.languages).map_err(|error| error.cause)?;
        let result = match self.judging.recall(exam, &source, cases) {
            Some(result) => result,
            None => match exam.plan(&source) {
                Ok(Ok(plan)) if plan.gains_by_waiting() => return Ok(Progress::Waiting(plan.into(), source, problem)),
                plan => self.judging.judge(exam, &source, plan, cases, pace),
            },
        };
        Ok(Progress::Judged(advised(result, exam, &source).into()))
    }
}

/// A file without the function may be a helper, or a solution to some other problem.
fn advised(mut result: FileResult, exam: &Exam, source: &Source) -> FileResult {
    if let (Verdict::CompileError, Some(message), Some(signature)) =
        (result.verdict, &mut result.message, &exam.problem.signature)
        && source.text.is_ok()
        && source.form(signature).is_err()
    {
        *message += "\n\nIf it is no solution to this problem, add it to `exclude` in judge.toml.";
    }
    result
}

/// Their authors would otherwise take silence for a pass.
fn warn_of_strays(strays: &[String]) {
    let Some((first, others)) = strays.split_first() else { return };
    let others = if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
    console::warn(format!(
        "{}{others} names a problem but fits no pattern, so it is not graded. \
         Add to `paths` or `exclude` under [submissions] in judge.toml.",
        text::safe_line(first)
    ));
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
