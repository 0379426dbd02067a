//! A Kattis package's statement as Markdown. Common TeX commands are converted, and formulas are
//! kept.

use std::path::Path;

use regex::{Captures, regex};

use super::entries;
use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SETTINGS_BYTES;

/// How deeply commands such as `\textbf{\emph{a}}` may be nested. Each level takes a pass over the
/// text.
const MAX_NESTING: usize = 3;

/// A statement. It is empty if the package has none.
#[derive(Default)]
pub struct PackageStatement {
    /// The title that TeX gives with `\problemname`.
    pub title: Option<String>,
    pub body: String,
}

/// Reads the statement in Korean, or else in English, or else in any language. Within one language,
/// Markdown is preferred to TeX.
pub fn read(package: &Path) -> Result<PackageStatement> {
    let mut candidates = Vec::new();
    for folder in ["statement", "problem_statement"] {
        for path in entries(&package.join(folder)) {
            let name = files::name(&path);
            let suffixes = name
                .strip_prefix("problem")
                .and_then(|rest| rest.rsplit_once('.'));
            if let Some((language, kind @ ("md" | "tex"))) = suffixes {
                let rank = [language != ".ko", language != ".en", kind == "tex"];
                candidates.push((rank, path));
            }
        }
    }
    let Some((_, path)) = candidates.into_iter().min() else {
        return Ok(PackageStatement::default());
    };
    let mut body = files::read_text(&path, MAX_SETTINGS_BYTES)?;
    let mut title = None;
    if path.extension() == Some("tex".as_ref()) {
        title = body.lines().find_map(problem_name);
        body = tex_to_markdown(&body);
    }
    let body = body.trim().into();
    Ok(PackageStatement { title, body })
}

fn problem_name(line: &str) -> Option<String> {
    let (_, rest) = line.split_once(r"\problemname{")?;
    let (name, _) = rest.rsplit_once('}')?;
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

fn tex_to_markdown(tex: &str) -> String {
    let comment = regex!(r"(?m)^\s*%.*\n|([^\\])%.*");
    let layout = regex!(
        r"(?mx)^\s*\\(problemname|illustration|includegraphics).*
        | \\(noindent|centering)\s*
        | \\(begin|end)\{(itemize|enumerate|center|figure)\}(\[[^\]\\]*\])?"
    );
    let command = regex!(
        r"(?mx)\\((?:sub)*section\*?|emph|textit|textbf|texttt)\{([^{}]*)\}
        | \\(verb)\|([^|]*)\|
        | ^[\ \t]*\\(item)\s*()"
    );
    let to_markdown = |found: &Captures| match found.extract().1 {
        ["item", _] => "- ".into(),
        ["emph" | "textit", text] => format!("*{text}*"),
        ["textbf", text] => format!("**{text}**"),
        ["texttt" | "verb", text] => format!("`{text}`"),
        [_section, title] => format!("## {title}\n"),
    };
    let text = comment.replace_all(tex, "$1");
    let mut text = layout
        .replace_all(&text, "")
        .replace("``", "\"")
        .replace("''", "\"");
    for _ in 0..MAX_NESTING {
        text = command.replace_all(&text, to_markdown).into_owned();
    }
    regex!(r"\n\s*\n").replace_all(&text, "\n\n").into_owned()
}
