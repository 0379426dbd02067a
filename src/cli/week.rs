use std::path::{Path, PathBuf};

use super::options::Jobs;
use super::outputs::refuse_sources;
use super::{Exit, actions, console};
use crate::app::JudgingOptions;
use crate::app::week::{JudgedWeek, add, week};
use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::report::pretty_json;
use crate::report::week::{WeekTable, markdown, notice, terminal};
use crate::study::readme;

#[derive(clap::Args)]
#[command(after_help = "judge week --add 2638 programmers-1844\n  judge week --readme README.md --notice")]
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
        let paths: Vec<&Path> = self.json.iter().chain(&self.readme).map(PathBuf::as_path).collect();
        refuse_sources(&paths)?;
        let has_extension = |path: &&PathBuf, extension: &str| path.extension().is_some_and(|it| it == extension);
        let mut settings = self.json.iter().chain(&self.readme).filter(|path| has_extension(path, "toml"));
        if let Some(path) = settings.next().or(self.json.as_ref().filter(|path| has_extension(path, "md"))) {
            return Err(Error::input(
                msg!(week_over_other_file, path = path.display()),
                msg!(week_over_other_file_fix),
            ));
        }
        let json_is_printed = self.json.as_ref().is_some_and(|path| path == "-");
        if (self.notice && json_is_printed) || (paths.len() == 2 && paths[0] == paths[1]) {
            return Err(Error::input(msg!(reports_collide, path = paths[0].display()), msg!(reports_collide_fix)));
        }
        let mut name = self.name.clone();
        if !self.add.is_empty() {
            let name = name.insert(add(self.name.as_deref(), self.due.as_deref(), &self.add, &console::observe)?);
            console::note(msg!(week_added, name));
        }
        let options =
            JudgingOptions { requires_sandbox: self.require_sandbox, ..JudgingOptions::plain(self.jobs.count()) };
        let JudgedWeek { report, root } =
            match actions::shielded(|| week(name.as_deref(), options, &console::observe).map_err(Exit::after)) {
                Ok(judged) => judged,
                Err(exit) => return Ok(exit),
            };
        let (Some(table), locale) = (WeekTable::all(&report).pop(), console::locale()) else { return Ok(Exit::Passed) };
        if json_is_printed {
            console::print_raw(&pretty_json(&table));
        } else {
            let text = if self.notice { notice::render(&table, locale) } else { terminal::render(&table, locale) };
            actions::shielded_on(std::io::stdout(), || console::print(&text));
        }
        if self.notice {
            // They are for whoever pastes it.
            actions::shielded(|| table.doubts().into_iter().for_each(console::warn));
        }
        actions::summarise(|_| markdown::render(&table, None, locale));
        let mut json = self.json.iter().filter(|_| !json_is_printed);
        let saved = json.try_for_each(|path| files::replace(path, pretty_json(&table).as_bytes()));
        if let Some(path) = &self.readme {
            readme::update(path, &markdown::render(&table, way_to(&root, path).as_deref(), locale))?;
        }
        saved.map(|()| Exit::of_judging(&report))
    }
}

/// What a link in the file `from` puts before a path in the workspace. `None` if neither lies inside the other.
fn way_to(root: &Path, from: &Path) -> Option<String> {
    let folder = files::folder_of(from).canonicalize().or_else(|_| std::path::absolute(files::folder_of(from))).ok()?;
    match (folder.strip_prefix(root), root.strip_prefix(&folder)) {
        (Ok(below), _) => Some("../".repeat(below.components().count())),
        (_, Ok(above)) => Some(format!("{}/", above.display())),
        _ => None,
    }
}
