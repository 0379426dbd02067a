//! The HTML report in Chromium. This writes the pages, and `browser.cjs` checks them.

use crate::harness::{Outcome, Workspace, needs, repository, skip};
use crate::saved;

#[test]
fn the_report_works_in_chromium() {
    let modules = repository("target/ci-tools/browser/node_modules");
    let browser = ["chromium", "chromium-browser", "google-chrome"]
        .iter()
        .find_map(|name| which::which(name).ok());
    let Some(browser) = browser.filter(|_| modules.exists()) else {
        return skip("Chromium or Playwright is not installed; .ci/browser installs them");
    };
    if !needs("node") {
        return;
    }
    let workspace = Workspace::new();
    let last = serde_json::json!({ "sources": { "멤버-19/문제-59.AC.py": "print('packed')" } });
    let large = saved::with(saved::large_group(20, 60), last);
    let pages = [
        ("small.html", saved::small_group()),
        ("group.html", saved::large_group(10, 12)),
        ("turned.html", saved::large_group(2, 15)),
        ("large.html", large),
        ("week.html", saved::weekly_group()),
        ("hostile.html", saved::hostile()),
        ("30.html", saved::report([saved::large_board(30)])),
        ("200.html", saved::report([saved::large_board(200)])),
    ];
    for (name, report) in pages {
        saved::render_in(&workspace, &[report], &["--html", name]);
    }
    let workspace = workspace.env("JUDGE_LOCALE", "ko");
    saved::render_in(
        &workspace,
        &[saved::weekly_group()],
        &["--html", "week-ko.html"],
    );
    let mut node = workspace.command("node");
    node.arg(repository("tests/reports/browser.cjs"))
        .arg(browser)
        .env("NODE_PATH", modules);
    Outcome::of(node).exits(0).says("All checks passed");
}
