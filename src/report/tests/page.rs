//! What the HTML report holds. `tests/reports/browser.rs` tests how it behaves.

use scraper::{Html, Selector};
use serde_json::json;

use super::samples::{attempt, diverged, report, small_group, weekly_group, with};
use super::{assert_says, html_of, load};
use crate::messages::Locale;
use crate::report::html;

/// The text of each element that `selector` matches.
fn texts(html: &str, selector: &str) -> Vec<String> {
    let page = Html::parse_document(html);
    let selector = Selector::parse(selector).unwrap();
    let elements = page.select(&selector);
    elements.map(|element| element.text().collect()).collect()
}

#[test]
fn the_korean_page_has_no_english_heading_or_missing_key() {
    let html = html::render(&load(&small_group()), Locale::Korean);
    let labels = texts(&html, "h2, button.return, figcaption, .cases th, title");
    assert!(labels.len() > 10, "{labels:?}");
    assert!(labels.iter().all(|label| !label.is_ascii()), "{labels:?}");
    assert!(html.contains("<html lang=\"ko\">") && !html.contains("web-"));
}

#[test]
fn an_error_stands_beside_the_fines_and_in_the_overview() {
    let errors = json!([{ "message": "problem `cheese` is invalid", "fault": "input" }]);
    let html = html_of(&with(weekly_group(), json!({ "errors": errors })));
    for page in ["#overview", "[id^=week-]"] {
        let quoted = texts(&html, &format!("{page} .quote"));
        assert_eq!(quoted, ["problem `cheese` is invalid"]);
    }
}

#[test]
fn the_overview_lists_the_passes_that_open_files() {
    let files = json!({ "local_files": { "input": "input.txt", "output": null } });
    let html = html_of(&report([with(attempt("alice", "p", "AC"), files)]));
    assert_says(&texts(&html, "#overview")[0], "alice/p.AC.py: input.txt");
}

#[test]
fn a_failure_starts_with_its_input_and_has_its_hint_and_commands() {
    let hinted = json!({
        "hint_command": "judge hint blocks.py",
        "edit_search": { "edits": 9, "tried": 9, "out_of_time": false },
    });
    let html = html_of(&report([with(diverged("bob"), hinted)]));
    let parts = texts(&html, "[id^=file-] :is(pre, .finding)");
    let starts = ["m = 4", "No single", "Your grid", "judge run", "judge hint"];
    assert_eq!(parts.len(), starts.len(), "{parts:?}");
    for (part, start) in parts.iter().zip(starts) {
        assert!(part.starts_with(start), "{parts:?}");
    }
}
