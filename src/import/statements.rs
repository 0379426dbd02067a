//! Saved statements, of whichever site.

use std::path::Path;

pub fn identify(path: &Path) -> Option<String> {
    let found = regex::regex!(r"프로그래머스/[^/]+/([0-9]+)\.[^/]*/README\.md$").captures(path.to_str()?)?;
    Some(format!("programmers-{}", &found[1]))
}
