//! Gives saved reports to `judge report`.

use serde_json::Value;

use crate::harness::{Outcome, Workspace};
pub use crate::samples::*;

/// Saves each report as `N.json`, from 1, and gives them all to `judge report`.
pub fn render_in(workspace: &Workspace, reports: &[Value], options: &[&str]) -> Outcome {
    let mut names = Vec::new();
    for (report, number) in reports.iter().zip(1..) {
        let name = format!("{number}.json");
        workspace.write(&name, report.to_string());
        names.push(name);
    }
    let mut arguments = vec!["report"];
    arguments.extend(names.iter().map(String::as_str));
    arguments.extend(options);
    workspace.judge(&arguments)
}

/// Gives one report to `judge report`, in an empty workspace.
pub fn render(report: Value, options: &[&str]) -> Outcome {
    render_in(&Workspace::new(), &[report], options)
}
