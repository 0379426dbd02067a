//! One self-contained web page. Templates draw everything but the boards, which `player.js` steps through.

mod file;
mod overview;
mod replay;

use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde, Value};

use super::defuse::{Escape, defused};
use crate::messages::{Locale, Message};
use crate::model::results::Report;
use crate::model::text;
use overview::Overview;

/// What a template named `.html` inserts is escaped.
const TEMPLATES: [(&str, &str); 6] = [
    ("report.html", include_str!("templates/report.html")),
    ("overview.html", include_str!("templates/overview.html")),
    ("group.html", include_str!("templates/group.html")),
    ("file.html", include_str!("templates/file.html")),
    ("ungraded.html", include_str!("templates/ungraded.html")),
    ("parts.html", include_str!("templates/parts.html")),
];

pub fn render(report: &Report, locale: Locale) -> String {
    let page = fill(&Overview::of(report, locale), locale).expect("the templates are constants that the tests render");
    defused(&text::safe_lines(&page), Escape::Entity)
}

fn fill(overview: &Overview, locale: Locale) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    // The templates' own words are in `messages/*/web.ftl`.
    templates.add_function("t", move |key: &str, arguments: Kwargs| {
        let argument = |name| arguments.get::<Value>(name).map(|value| (name, value.to_string().into()));
        arguments
            .args()
            .map(argument)
            .collect::<Result<_, _>>()
            .map(|arguments| Message::known(key, arguments).render(locale))
    });
    templates.add_global("locale", locale.code());
    templates.add_global("style", Value::from_safe_string(include_str!("style.css").into()));
    templates.add_global("script", Value::from_safe_string(include_str!("player.js").into()));
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    Ok(templates.get_template("report.html")?.render(Serde(overview))? + "\n")
}
