use super::{Exit, console, options};
use crate::app::show::{Description, ShownCase, describe, play_case};
use crate::messages::{Locale, Message, msg};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::problem::Problem;
use crate::report::terminal;
use crate::report::terminal::page::{BOLD, PLAIN, Page};
use crate::text;
use crate::workspace::{Names, Workspace};
use unicode_width::UnicodeWidthStr;

#[derive(clap::Args)]
#[command(after_help = "judge show PROBLEM --case example-1")]
pub struct ShowCommand {
    problem: Option<String>,
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

impl ShowCommand {
    pub fn execute(self) -> Result<Exit> {
        let workspace = Workspace::find(None)?;
        let (mut page, mut exit) = (console::page(), Exit::Passed);
        let asked_in_korean = self
            .problem
            .as_ref()
            .is_some_and(|name| text::composed(name).contains(|c| ('가'..='힣').contains(&c)));
        match (
            self.problem
                .map(|name| workspace.problem(&name))
                .transpose()?,
            self.case,
        ) {
            (None, None) => {
                list(&mut page, workspace.problem_names());
                exit = Exit::worst(
                    workspace
                        .broken
                        .iter()
                        .map(|broken| Exit::after(broken.error.clone())),
                );
            }
            (Some(problem), None) => {
                let locale = if asked_in_korean {
                    Locale::Korean
                } else {
                    console::locale()
                };
                draw_problem(
                    &mut page,
                    problem,
                    describe(problem, locale, &console::observe)?,
                );
            }
            (problem, Some(name)) => draw_case(
                &mut page,
                play_case(
                    &workspace,
                    problem,
                    &name,
                    options::Jobs::default().count(),
                    &console::observe,
                )?,
            ),
        }
        console::print(&page.finish());
        Ok(exit)
    }
}

fn list(page: &mut Page, problems: &[Names]) {
    let width = problems
        .iter()
        .map(|problem| problem.id.width())
        .max()
        .unwrap_or(0)
        + 2;
    for problem in problems {
        let aliases = if problem.aliases.is_empty() {
            String::new()
        } else {
            format!(" ({})", problem.aliases.join(", "))
        };
        page.spans([
            (BOLD, text::pad(&problem.id, width)),
            (PLAIN, format!("{}{aliases}", problem.title)),
        ]);
    }
}

fn draw_problem(
    page: &mut Page,
    problem: &Problem,
    Description {
        cases,
        case_count,
        statement,
    }: Description,
) {
    page.line(BOLD, format!("{} ({})", problem.title, problem.id));
    problem.url.iter().for_each(|url| page.line(PLAIN, url));
    page.gap();
    page.prose(match &problem.signature {
        Some(signature) => msg!(define_function, signature),
        None => msg!(read_and_print),
    });
    let spell = |limits: &Limits| msg!(limits, time = limits.time, memory = limits.memory);
    let others = problem
        .language_limits
        .iter()
        .map(|(language, limits)| msg!(language_limits, language, limits = spell(limits)));
    let limits = Message::join([spell(&problem.limits)].into_iter().chain(others), "; ");
    page.prose(msg!(cases_and_limits, limits, count = case_count));
    page.gap();
    match (statement, cases.first()) {
        (Some(statement), _) => statement
            .lines()
            .for_each(|line| page.line(PLAIN, line.replace('\t', "    "))),
        (None, Some(case)) => terminal::case(page, &case.name, &case.input, case.expected.as_ref()),
        (None, None) => {}
    }
}

fn draw_case(page: &mut Page, ShownCase { case, rounds }: ShownCase) {
    terminal::case(page, &case.name, &case.input, case.expected.as_ref());
    if let Some(rounds) = rounds {
        terminal::replay(page, &rounds);
    }
}
