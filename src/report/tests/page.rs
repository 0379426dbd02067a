//! What the HTML report holds. `tests/reports/browser.rs` tests how it behaves.

use scraper::{Html, Selector};
use serde_json::{Value, json};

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
    let labels = texts(
        &html,
        "h2, button.return, .actual figcaption, .cases th, title",
    );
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
        assert_eq!(quoted, ["problem cheese is invalid"]);
        assert_eq!(texts(&html, &format!("{page} .quote code")), ["cheese"]);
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

#[test]
fn a_backtick_without_a_partner_and_those_in_quoted_code_stay() {
    let message = "stray ` here\n    f(`a`)\nlet b = `c`;\n        ^\n`d` is unknown";
    let result = with(attempt("bob", "p", "CE"), json!({ "message": message }));
    let quoted = texts(&html_of(&report([result])), ".quote");
    assert_eq!(quoted, [message.replace("`d`", "d")]);
}

#[test]
fn the_date_is_the_saved_one_in_the_zone_of_the_deadlines() {
    let after_midnight_in_korea = "2026-03-11T15:05:00Z".parse().unwrap();
    for (saved, date) in [
        (weekly_group(), "2026-03-12"),
        (small_group(), "2026-03-11 UTC"),
    ] {
        assert!(texts(&html_of(&saved), ".date").is_empty());
        let mut report = load(&saved);
        report.set_date(after_midnight_in_korea);
        let html = html_of(&with(saved, json!({ "graded_on": report.graded_on })));
        assert_eq!(texts(&html, ".date"), [format!("Graded on {date}")]);
    }
}

#[test]
fn a_file_without_code_says_why() {
    let files = ["a", "b", "c", "d"].map(|member| attempt(member, "p", "AC"));
    let code = json!({
        "sources": { "a/p.AC.py": "pass" }, "source_hashes": { "b/p.AC.py": "0" }, "long_sources": ["c/p.AC.py"],
    });
    let reasons = texts(
        &html_of(&with(report(files), code)),
        "[id^=file-] > p.faint",
    );
    assert_eq!(reasons.len(), 3);
    for (reason, words) in reasons
        .iter()
        .zip(["has changed", "over 64 KiB", "made without"])
    {
        assert_says(reason, words);
    }
}

#[test]
fn two_encodings_of_one_path_get_a_page_each() {
    let file = |path: &str, verdict| with(attempt("bob", "p", verdict), json!({ "path": path }));
    let html = html_of(&report([
        file("가.py", "AC"),
        file("\u{1100}\u{1161}.py", "WA"),
    ]));
    let page = Html::parse_document(&html);
    let pages = Selector::parse("section[id^=file-]").unwrap();
    let ids = Vec::from_iter(page.select(&pages).map(|section| section.attr("id")));
    assert!(ids.len() == 2 && ids[0] != ids[1], "{ids:?}");
}

#[test]
fn a_board_is_expected_only_where_it_was_compared() {
    let unblamed = json!({ "finding": "unknown", "basis": "reference", "replay": [["A"]], "replay_steps": [{ "step": 7 }] });
    for (changes, captions) in [
        (json!({}), "Input/Expected/Expected/Reference/Reference"),
        (
            json!({ "basis": "reference" }),
            "Reference/Expected/Expected/Reference/Reference",
        ),
        (
            json!({ "basis": "edit", "frames": [] }),
            "With the change/With the change",
        ),
        (
            unblamed,
            "Reference · Start/Reference/Reference/Reference/Reference",
        ),
    ] {
        let mut result = diverged("bob");
        result["explanation"] = with(result["explanation"].take(), changes);
        let page = Html::parse_document(&html_of(&report([result])));
        let player = page
            .select(&Selector::parse(".player").unwrap())
            .next()
            .unwrap();
        let script: Value = serde_json::from_str(player.attr("data-script").unwrap()).unwrap();
        let steps = script["steps"].as_array().unwrap().iter();
        let found = Vec::from_iter(steps.map(|step| step["caption"].as_str().unwrap()));
        assert_eq!(found.join("/"), captions);
    }
}
