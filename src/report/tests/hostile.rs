//! Whatever a submission prints or a saved report holds, it forges no markup and causes no panic.

use scraper::{Html, Selector};
use serde_json::{Value, json};

use super::samples::{diverged, hostile, report};
use super::{assert_says, html_of, load, markdown_in, try_load};
use crate::messages::Locale;
use crate::report::{actions, html, junit, markdown, terminal};
use crate::text::private::Redactor;

#[test]
fn no_control_character_reaches_the_terminal() {
    let coloured = terminal::render_group(&load(&hostile()), Locale::English);
    assert_says(&coloured, "forged");
    assert!(!coloured.contains("\u{1b}[2J"), "{coloured}");
    assert!(!coloured.contains(['\r', '\u{202e}']), "{coloured}");
}

#[test]
fn hostile_text_forges_nothing_in_markdown() {
    let markdown = markdown_in(Locale::English, &hostile());
    let (body, _seal) = markdown.trim_end().rsplit_once('\n').unwrap();
    let mut open_fence: Option<&str> = None;
    let mut headings = 0;
    let mut cells_by_row = Vec::new();
    for line in body.lines() {
        match open_fence {
            Some(fence) if line.trim_start().starts_with(fence) => open_fence = None,
            Some(_) => {}
            None if line.starts_with("```") => open_fence = line.strip_suffix("text"),
            None => {
                assert!(!line.contains(['<', '>']), "{line}");
                assert!(!line.contains("[a]"), "{line}");
                headings += usize::from(line.starts_with('#'));
                if line.starts_with('|') {
                    cells_by_row.push(line.matches('|').count() - 1);
                }
            }
        }
    }
    assert_eq!(headings, 6, "{markdown}");
    assert_eq!(cells_by_row, [3, 3, 3, 3, 2, 2, 2, 2, 2, 2], "{markdown}");
}

#[test]
fn hostile_text_forges_nothing_in_html() {
    let html = html_of(&hostile());
    let page = Html::parse_document(&html);
    let count = |selector| page.select(&Selector::parse(selector).unwrap()).count();
    assert_eq!(count("img, #forged, [src]"), 0);
    assert_eq!(count("script"), 1);
    assert_eq!(count("[href]:not(link, [href^='#'])"), 0);
    assert!(!html.contains(['\u{1b}', '\r', '\u{202e}']));
}

/// The JSON pointer of `value`, which lies `at` a pointer, and of all that it holds. An array's first item stands for
/// the others.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let mut found = vec![at.to_owned()];
    if let Some(fields) = value.as_object() {
        for (key, field) in fields {
            found.extend(pointers(field, &format!("{at}/{key}")));
        }
    } else if let Some(first) = value.get(0) {
        found.extend(pointers(first, &format!("{at}/0")));
    }
    found
}

#[test]
fn no_value_anywhere_in_a_report_causes_a_panic() {
    let sound = report([diverged("alice")]);
    let odd_text = "\u{301}\u{fe0f}블\0".repeat(40);
    let locale = Locale::English;
    for pointer in pointers(&sound, "") {
        let odd_values = match sound.pointer(&pointer).unwrap() {
            Value::Number(_) => [json!(0), json!(u64::MAX), json!(-1e308)],
            Value::String(_) => [Value::Null, json!(""), json!(odd_text)],
            _ => [Value::Null, json!([]), json!({})],
        };
        for value in odd_values {
            println!("{pointer} = {value}");
            let mut broken = sound.clone();
            *broken.pointer_mut(&pointer).unwrap() = value;
            let Ok(mut report) = try_load(&broken) else {
                continue;
            };
            Redactor::new(None).report(&mut report);
            terminal::render_group(&report, locale);
            markdown::render_group(&report, markdown::MAX_BYTES, locale);
            actions::annotations(&report, locale);
            junit::render(&report, locale);
            html::render(&report, locale);
        }
    }
}
