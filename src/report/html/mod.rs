//! One self-contained web page.

use crate::model::results::Report;

pub fn render(report: &Report) -> String {
    format!("<!doctype html>\n<title>Grading report</title>\n<p>{}</p>\n", super::summary::outcome(report))
}
