use unicode_width::UnicodeWidthStr;

use super::judging::protection;
use super::{Exit, console};
use crate::explain;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_SETTINGS_BYTES};
use crate::model::value::Value;
use crate::model::{file, text};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::report::terminal;
use crate::report::terminal::page::{BOLD, PLAIN, Page};
use crate::runner::Exam;
use crate::workspace::Workspace;

/// List the problems or print one; with --case, replay its boards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge show PROBLEM --case example-1")]
pub struct Show {
    /// An id, alias or title
    problem: Option<String>,
    /// Print this case, and the reference's rounds on it
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

impl Show {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let (mut page, mut exit) = (Page::default(), Exit::Passed);
        let asked_in_korean =
            self.problem.as_ref().is_some_and(|name| text::composed(name).contains(|c| ('가'..='힣').contains(&c)));
        match (self.problem.map(|name| workspace.problem(&name)).transpose()?, self.case) {
            (None, None) => {
                list(&mut page, &workspace.problems);
                exit = Exit::worst(workspace.broken.iter().map(|broken| Exit::after(broken.error.clone())));
            }
            (Some(problem), None) => describe(&mut page, problem, asked_in_korean)?,
            (problem, Some(name)) => {
                let problem = problem.or(workspace.usual_problem().map(|choice| choice.problem));
                let problem = problem
                    .ok_or_else(|| Error::input("--case needs a problem", "Name one; `judge show` lists them."))?;
                let cases = problem.some_cases()?;
                replay(
                    &mut page,
                    &Exam::new(problem, workspace.languages),
                    &cases[problem.position_of(&name, &cases)?],
                )?;
            }
        }
        console::print(&page.finish());
        Ok(exit)
    }
}

fn list(page: &mut Page, problems: &[Problem]) {
    let width = problems.iter().map(|problem| problem.id.width()).max().unwrap_or(0) + 2;
    for problem in problems {
        let aliases =
            if problem.aliases.is_empty() { String::new() } else { format!(" ({})", problem.aliases.join(", ")) };
        page.spans([(BOLD, text::pad(&problem.id, width)), (PLAIN, format!("{}{aliases}", problem.title))]);
    }
}

fn describe(page: &mut Page, problem: &Problem, asked_in_korean: bool) -> Result<()> {
    page.line(BOLD, format!("{} ({})", problem.title, problem.id));
    problem.url.iter().for_each(|url| page.line(PLAIN, url));
    page.gap();
    page.prose(match &problem.signature {
        Some(signature) => format!("Define {signature}."),
        None => "Read standard input, and print the answer.".into(),
    });
    let spell = |limits: &Limits| format!("{} s, {} MiB", limits.time, limits.memory);
    let others: String = problem
        .language_limits
        .iter()
        .map(|(language, limits)| format!("; in {language}, {}", spell(limits)))
        .collect();
    let cases = problem.cases()?;
    problem.warnings(&cases).iter().for_each(console::warn);
    page.prose(format!("{}, each within {}{others}.", text::count(cases.len(), "case"), spell(&problem.limits)));
    let is_korean = asked_in_korean
        || ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|locale| !locale.is_empty()))
            .is_some_and(|locale| locale.starts_with("ko"));
    let statements = if is_korean { ["statement.ko.md", "statement.md"] } else { ["statement.md", "statement.ko.md"] };
    page.gap();
    match (statements.map(|name| problem.folder.join(name)).iter().find(|path| path.exists()), cases.first()) {
        (Some(path), _) => file::read_text(path, MAX_SETTINGS_BYTES)?
            .lines()
            .for_each(|line| page.line(PLAIN, line.replace('\t', "    "))),
        (None, Some(case)) => terminal::case(page, &case.name, &case.input, case.expected.as_ref()),
        (None, None) => {}
    }
    Ok(())
}

fn replay(page: &mut Page, exam: &Exam, case: &Case) -> Result<()> {
    let has_rounds = exam.problem.board.is_some() && !exam.problem.references.is_empty();
    if !has_rounds && case.expected.is_some() {
        terminal::case(page, &case.name, &case.input, case.expected.as_ref());
        return Ok(());
    }
    protection(false)?;
    let (answer, frames): (Value, _) = exam.play(&case.input)?;
    terminal::case(page, &case.name, &case.input, Some(case.expected.as_ref().unwrap_or(&answer)));
    if has_rounds {
        let rounds = explain::reference_only(exam.problem, &case.input, &frames);
        page.prose(format!("The reference plays {}.", text::count(rounds.reference_rounds(), "round")));
        terminal::replay(page, &rounds);
    }
    Ok(())
}
