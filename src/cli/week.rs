use std::path::{Path, PathBuf};

use super::destination::{self, Destination};
use super::options::Jobs;
use super::{Exit, actions, console};
use crate::app::week::{JudgedWeek, add, week};
use crate::app::{JudgingOptions, require_confinement};
use crate::files;
use crate::messages::msg;
use crate::model::error::Result;
use crate::report::pretty_json;
use crate::report::week::{WeekTable, markdown, notice, terminal};
use crate::study::readme;

#[derive(clap::Args)]
#[command(
    after_help = "judge week --add 2638 programmers-1844\n  judge week --readme README.md --notice"
)]
pub struct WeekCommand {
    #[arg(value_name = "NAME")]
    name: Option<String>,
    #[arg(long, value_name = "PROBLEM", num_args = 1..)]
    add: Vec<String>,
    #[arg(long, value_name = "DATE", requires = "add")]
    due: Option<String>,
    #[arg(long, value_name = "PATH")]
    json: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    readme: Option<PathBuf>,
    #[arg(long)]
    notice: bool,
    #[arg(long)]
    require_sandbox: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl WeekCommand {
    pub fn execute(self) -> Result<Exit> {
        self.check_paths()?;
        let mut name = self.name.clone();
        if !self.add.is_empty() {
            let name = name.insert(add(
                self.name.as_deref(),
                self.due.as_deref(),
                &self.add,
                &console::observe,
            )?);
            console::note(msg!(week_added, name));
            // The table would only be a courtesy here, so it is not worth a refusal.
            let asks_for_table = self.json.is_some() || self.readme.is_some() || self.notice;
            if !asks_for_table && require_confinement().is_err() {
                return Ok(Exit::Passed);
            }
        }
        let options = JudgingOptions {
            requires_sandbox: self.require_sandbox,
            ..JudgingOptions::plain(self.jobs.count())
        };
        let JudgedWeek { mut report, root } = match actions::shielded(|| {
            week(name.as_deref(), options, &console::observe).map_err(Exit::after)
        }) {
            Ok(judged) => judged,
            Err(exit) => return Ok(exit),
        };
        console::redactor().report(&mut report);
        let (Some(table), locale) = (WeekTable::all(&report).pop(), console::locale()) else {
            return Ok(Exit::Passed);
        };
        if self.json.as_deref().map(Destination::of) != Some(Destination::StandardOutput) {
            let text = if self.notice {
                notice::render(&table, locale)
            } else {
                terminal::render(&table, locale)
            };
            actions::shielded_on(std::io::stdout(), || console::print(&text));
        }
        if self.notice {
            // They are for whoever pastes it.
            actions::shielded(|| table.doubts().into_iter().for_each(console::warn));
        }
        actions::summarise(|_| markdown::render(&table, None, locale));
        let save = |path: &PathBuf| {
            destination::write(path, |to| to.write_all(pretty_json(&table).as_bytes()))
        };
        let saved = self.json.iter().try_for_each(save);
        if let Some(path) = &self.readme {
            readme::update(
                path,
                &markdown::render(&table, way_to(&root, path).as_deref(), locale),
            )?;
        }
        saved.map(|()| Exit::of_judging(&report))
    }

    /// Refuses, before any work is done, what could not be written at the end.
    fn check_paths(&self) -> Result<()> {
        destination::check(self.json.as_deref().as_slice())?;
        let mut paths: Vec<&Path> = self
            .json
            .iter()
            .chain(&self.readme)
            .map(PathBuf::as_path)
            .collect();
        if self.notice {
            paths.push(Path::new("-"));
        }
        destination::require_distinct(&paths)?;
        if let Some(path) = &self.readme {
            destination::refuse_code_and_settings(path)?;
            readme::check(path)?;
        }
        Ok(())
    }
}

/// What a link in the file `from` puts before a path in the workspace. `None` if neither lies inside the other.
fn way_to(root: &Path, from: &Path) -> Option<String> {
    let folder = files::folder_of(from)
        .canonicalize()
        .or_else(|_| std::path::absolute(files::folder_of(from)))
        .ok()?;
    match (folder.strip_prefix(root), root.strip_prefix(&folder)) {
        (Ok(below), _) => Some("../".repeat(below.components().count())),
        (_, Ok(above)) => Some(format!("{}/", above.display())),
        _ => None,
    }
}
