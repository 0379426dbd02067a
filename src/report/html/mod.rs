//! The HTML report: one file that loads nothing, and holds a small website.
//!
//! Each page of that site, such as a week's or a file's, is a `<section>` with an id, and `pages.js` shows the section
//! that the address names. The modules here gather a page's data, already in words, for its file in `templates/`.

mod file;
mod lists;
mod member;
mod overview;
mod packs;
mod quotation;
mod replay;
mod week;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde, Value};
use minijinja::{Environment, Error, context};

use super::blocks::week::WeekGrid;
use super::defuse::{Escape, defused};
use super::week::WeekSheet;
use crate::messages::{Locale, Message};
use crate::model::results::{FileResult, Report};
use crate::study::code::MAX_KEPT_BYTES;
use crate::study::standings::Standings;
use crate::text;
use packs::{Packs, RenderedPage};

/// Each name ends in `.html`, which makes the engine escape every value that the template inserts.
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
/// `pages.js` comes last, since it shows the first page, and the other scripts must be listening by then.
const SCRIPTS: [&str; 5] = [
    include_str!("player.js"),
    include_str!("code.js"),
    include_str!("filter.js"),
    include_str!("place.js"),
    include_str!("pages.js"),
];

/// What every page is drawn from.
struct Website<'a> {
    report: &'a Report,
    standings: Standings<'a>,
    weeks: &'a [WeekSheet<'a>],
    /// The table of each of `weeks`.
    week_grids: Vec<WeekGrid<'a>>,
    /// The paths of the results that differ from another only in how their Hangul is encoded.
    twin_paths: HashSet<&'a str>,
    locale: Locale,
    templates: Environment<'static>,
}

/// The whole document.
pub fn render(report: &Report, locale: Locale) -> String {
    let html = try_render(report, locale).expect("the tests render every template");
    defused(&(html + "\n"), Escape::Entity)
}

fn try_render(report: &Report, locale: Locale) -> Result<String, Error> {
    let weeks = WeekSheet::all(report);
    let mut templates = templates(locale)?;
    templates.add_global("home", home_page(report));
    let site = Website {
        report,
        standings: Standings::of(report),
        weeks: &weeks,
        week_grids: weeks.iter().map(WeekGrid::of).collect(),
        twin_paths: twin_paths(report),
        locale,
        templates,
    };
    let packs = Value::from_safe_string(site.all_pages()?);
    let sandbox = report.sandbox.words().render(locale);
    let frame = site.templates.get_template("report.html")?;
    frame.render(context! { packs, sandbox, date => date(report) })
}

/// The day of the run, if the report has it. A group without weeks has named no time zone, so its days are UTC's.
fn date(report: &Report) -> Option<String> {
    let day = text::safe_line(report.graded_on.as_ref()?);
    Some(match report.schedule {
        Some(_) => day,
        None => format!("{day} UTC"),
    })
}

/// A repository that is shared between macOS and Windows may hold one name twice, as two different files.
fn twin_paths(report: &Report) -> HashSet<&str> {
    let mut first_spellings = HashMap::new();
    let mut twins = HashSet::new();
    for result in &report.results {
        let path = result.path.as_str();
        let first = *first_spellings.entry(text::composed(path)).or_insert(path);
        if first != path {
            twins.extend([first, path]);
        }
    }
    twins
}

/// The id of the page that the report opens on: the current week, or the only file, or else the overview.
fn home_page(report: &Report) -> String {
    match (&report.schedule, &report.results[..]) {
        (Some(schedule), _) => page_id("week", &schedule.weeks[schedule.current()].name),
        (None, [only]) if report.ungraded.is_empty() => page_id("file", &only.path),
        _ => "overview".into(),
    }
}

/// The id of a page, such as `member-1a2b3c4d5e`. It depends on nothing else, so a link stays good in later reports.
fn page_id(kind: &str, name: &str) -> String {
    id_of_spelling(kind, &text::composed(name))
}

fn id_of_spelling(kind: &str, spelling: &str) -> String {
    let hash = blake3::hash(spelling.as_bytes()).to_hex();
    format!("{kind}-{}", &hash[..10])
}

impl Website<'_> {
    /// Renders the pages in order of importance, since a large report compresses the later pages.
    fn all_pages(&self) -> Result<String, Error> {
        let mut packs = Packs::default();
        let group = overview::data(self);
        packs.add(&[self.page("overview", "overview".into(), group.clone())?]);
        if !self.report.ungraded.is_empty() {
            packs.add(&[self.page("ungraded", "ungraded".into(), group)?]);
        }
        let mut weeks = Vec::new();
        for week in self.weeks {
            weeks.push(self.page("week", page_id("week", week.name), week::data(self, week))?);
        }
        packs.add(&weeks);
        for member in self.members() {
            let data = member::data(self, member);
            packs.add(&[self.page("member", page_id("member", member), data)?]);
        }
        for problem in self.problems_latest_first() {
            let mut files = Vec::from_iter(&self.report.results);
            files.retain(|result| result.problem == problem);
            let data = lists::problem(self, problem, &files);
            let mut pages = vec![self.page("problem", page_id("problem", problem), data)?];
            for result in &files {
                pages.push(self.page("file", self.file_id(result), file::data(self, result))?);
            }
            packs.add(&pages);
            let sources = lists::sources(self, &files);
            let page = self.page("sources", page_id("sources", problem), sources)?;
            packs.add_if_there_is_room(page);
        }
        Ok(packs.finish())
    }

    /// Renders `data` with the template `KIND.html`.
    fn page(&self, kind: &str, id: String, data: Value) -> Result<RenderedPage, Error> {
        let template = self.templates.get_template(&format!("{kind}.html"))?;
        let html = text::safe_lines(&template.render(context! { id => &id, page => data })?);
        Ok(RenderedPage { id, html })
    }

    /// Everyone who has a row in the standings or in a week, since each row links to a member's page.
    fn members(&self) -> BTreeSet<&str> {
        let mut members = BTreeSet::from_iter(self.standings.best.keys().copied());
        for grid in &self.week_grids {
            members.extend(grid.rows.iter().map(|row| row.member));
        }
        members
    }

    /// The id of a file's page. Twins get an id each, or one's page would show the other's verdict and code.
    fn file_id(&self, result: &FileResult) -> String {
        if self.twin_paths.contains(result.path.as_str()) {
            return id_of_spelling("file", &result.path);
        }
        page_id("file", &result.path)
    }

    /// The problems of the latest week come first, and the problems that no week sets come last.
    fn problems_latest_first(&self) -> Vec<&str> {
        let mut latest_week = HashMap::new();
        for (index, grid) in self.week_grids.iter().enumerate() {
            for problem in &grid.problems {
                latest_week.extend(problem.judged_as.map(|id| (id, index)));
            }
        }
        let mut problems: Vec<&str> = self.standings.problems.keys().copied().collect();
        problems.sort_by_key(|problem| Reverse(latest_week.get(problem)));
        problems
    }

    /// The id of the hidden element that holds a file's code, if the report has the code.
    fn sources_id(&self, result: &FileResult) -> Option<String> {
        let has_code = self.report.sources.contains_key(&result.path);
        has_code.then(|| page_id("sources", &result.problem))
    }

    /// Why the report lacks a file's code, if it does.
    fn why_no_code(&self, result: &FileResult) -> Option<String> {
        let report = self.report;
        let path = &result.path;
        if report.sources.contains_key(path) {
            return None;
        }
        let reason = if report.long_sources.contains(path) {
            Message::known(
                "web-source-too-long",
                vec![("kib", (MAX_KEPT_BYTES / 1024).to_string().into())],
            )
        } else if report.source_hashes.contains_key(path) && !report.sources.is_empty() {
            Message::known("web-source-changed", Vec::new())
        } else {
            Message::known("web-source-not-kept", Vec::new())
        };
        Some(self.words(&reason))
    }

    /// The names besides its title by which a problem is searched for: its id and its aliases.
    fn other_names(&self, problem: &str) -> String {
        let aliases = self.report.aliases.get(problem).into_iter().flatten();
        let mut names = vec![problem];
        names.extend(aliases.map(String::as_str));
        text::safe_line(&names.join(" "))
    }

    fn words(&self, message: &Message) -> String {
        message.render(self.locale)
    }

    fn all_words(&self, messages: &[Message]) -> Value {
        messages.iter().map(|message| self.words(message)).collect()
    }
}

fn templates(locale: Locale) -> Result<Environment<'static>, Error> {
    let mut templates = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    templates.set_syntax(syntax.trim_blocks(true).lstrip_blocks(true).build()?);
    // A template takes its own words from `messages/*/web.ftl`, as in `t("web-members", count=3)`.
    templates.add_function("t", move |key: &str, given: Kwargs| {
        let mut arguments = Vec::new();
        for name in given.args() {
            arguments.push((name, given.get::<Value>(name)?.to_string().into()));
        }
        Ok::<_, Error>(Message::known(key, arguments).render(locale))
    });
    templates.add_filter("passages", |message: &str, language: &str| {
        Value::from(Serde(quotation::passages(message, language)))
    });
    let style = include_str!("style.css");
    templates.add_global("style", Value::from_safe_string(style.into()));
    templates.add_global("script", Value::from_safe_string(SCRIPTS.concat()));
    templates.add_global("locale", locale.code());
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    Ok(templates)
}
