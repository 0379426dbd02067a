//! One self-contained web page. Templates draw its pages, and `pages.js` shows the one that the address names.

mod file;
mod groups;
mod overview;
mod packs;
mod replay;
mod week;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde, Value};
use minijinja::{Environment, context};
use serde::Serialize;

use super::defuse::{Escape, defused};
use super::week::WeekTable;
use crate::messages::{Locale, Message};
use crate::model::results::{FileResult, Report};
use crate::study::standings::Standings;
use crate::text;
use file::FilePage;
use groups::{MemberPage, ProblemPage};
use overview::{Overview, UngradedPage};
use packs::{Pack, Packs};
use week::WeekPage;

/// What a template named `.html` inserts is escaped.
const TEMPLATES: [(&str, &str); 9] = [
    ("report.html", include_str!("templates/report.html")),
    ("overview.html", include_str!("templates/overview.html")),
    ("week.html", include_str!("templates/week.html")),
    ("member.html", include_str!("templates/member.html")),
    ("problem.html", include_str!("templates/problem.html")),
    ("file.html", include_str!("templates/file.html")),
    ("sources.html", include_str!("templates/sources.html")),
    ("ungraded.html", include_str!("templates/ungraded.html")),
    ("parts.html", include_str!("templates/parts.html")),
];
const SCRIPTS: [&str; 4] = [
    include_str!("player.js"),
    include_str!("code.js"),
    include_str!("filter.js"),
    include_str!("pages.js"),
];

/// What every page is drawn from.
struct Site<'a> {
    report: &'a Report,
    standings: Standings<'a>,
    weeks: Vec<WeekTable<'a>>,
    locale: Locale,
    templates: Environment<'static>,
}

pub fn render(report: &Report, locale: Locale) -> String {
    let (standings, weeks) = (Standings::of(report), WeekTable::all(report));
    let page = templates(locale).and_then(|templates| {
        Site {
            report,
            standings,
            weeks,
            locale,
            templates,
        }
        .fill()
    });
    defused(
        &page.expect("the templates are constants that the tests render"),
        Escape::Entity,
    )
}

/// The id of a page, which stays the same whatever else a report has.
fn page_id(kind: &str, name: &str) -> String {
    format!(
        "{kind}-{}",
        &blake3::hash(text::composed(name).as_bytes()).to_hex()[..10]
    )
}

impl Site<'_> {
    fn fill(&self) -> Result<String, minijinja::Error> {
        let (report, mut packs) = (self.report, Packs::default());
        let home = match (&report.schedule, &report.results[..]) {
            (Some(schedule), _) => page_id("week", &schedule.weeks[schedule.current()].name),
            (_, [only]) if report.ungraded.is_empty() => page_id("file", &only.path),
            _ => "overview".into(),
        };
        let page = |template: &str, id: String, page: Value| {
            let html = self
                .templates
                .get_template(template)?
                .render(context! { id => &id, home => &home, page })?;
            Ok::<_, minijinja::Error>(Pack::of(id, text::safe_lines(&html)))
        };
        packs.add([page(
            "overview.html",
            "overview".into(),
            value(Overview::of(self)),
        )?]);
        if !report.ungraded.is_empty() {
            packs.add([page(
                "ungraded.html",
                "ungraded".into(),
                value(UngradedPage::of(report, self.locale)),
            )?]);
        }
        let weeks = self.weeks.iter().map(|it| {
            page(
                "week.html",
                page_id("week", it.week),
                value(WeekPage::of(self, it)),
            )
        });
        packs.add(weeks.collect::<Result<Vec<_>, _>>()?);
        for member in self.standings.best.keys() {
            packs.add([page(
                "member.html",
                page_id("member", member),
                value(MemberPage::of(self, member)),
            )?]);
        }
        for problem in self.problems_latest_first() {
            let files: Vec<&FileResult> = report
                .results
                .iter()
                .filter(|it| it.problem == problem)
                .collect();
            let own = page(
                "problem.html",
                page_id("problem", problem),
                value(ProblemPage::of(self, problem, &files)),
            );
            let pages = files.iter().map(|it| {
                page(
                    "file.html",
                    page_id("file", &it.path),
                    value(FilePage::of(self, it)),
                )
            });
            packs.add(
                [own]
                    .into_iter()
                    .chain(pages)
                    .collect::<Result<Vec<_>, _>>()?,
            );
            let sources = files.iter().filter_map(|it| {
                Some((
                    page_id("file", &it.path),
                    &it.language,
                    report.sources.get(&it.path)?,
                ))
            });
            packs.add_if_there_is_room(page(
                "sources.html",
                page_id("sources", problem),
                value(Vec::from_iter(sources)),
            )?);
        }
        let (packs, sandbox) = (
            Value::from_safe_string(packs.finish()),
            report.sandbox.to_string(),
        );
        Ok(self
            .templates
            .get_template("report.html")?
            .render(context! { packs, sandbox, home })?
            + "\n")
    }

    /// By the weeks that set them, and then the rest.
    fn problems_latest_first(&self) -> Vec<&str> {
        let week_of = |problem: &str| {
            self.weeks
                .iter()
                .rposition(|week| week.judged.values().any(|it| *it == problem))
        };
        let mut problems: Vec<&str> = self.standings.problems.keys().copied().collect();
        problems.sort_by_cached_key(|problem| std::cmp::Reverse(week_of(problem)));
        problems
    }
}

fn value(page: impl Serialize) -> Value {
    Serde(page).into()
}

fn templates(locale: Locale) -> Result<Environment<'static>, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_syntax(
        SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .build()?,
    );
    // The templates' own words are in `messages/*/web.ftl`.
    templates.add_function("t", move |key: &str, arguments: Kwargs| {
        let argument = |name| {
            arguments
                .get::<Value>(name)
                .map(|value| (name, value.to_string().into()))
        };
        arguments
            .args()
            .map(argument)
            .collect::<Result<_, _>>()
            .map(|arguments| Message::known(key, arguments).render(locale))
    });
    templates.add_global("locale", locale.code());
    templates.add_global(
        "style",
        Value::from_safe_string(include_str!("style.css").into()),
    );
    templates.add_global("script", Value::from_safe_string(SCRIPTS.concat()));
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    Ok(templates)
}
