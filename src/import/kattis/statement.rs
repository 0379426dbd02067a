//! A package's statement as Markdown. TeX loses its commonest commands, and keeps its formulas.

use std::path::Path;

use regex::{Regex, regex};

use super::entries;
use crate::files;
use crate::model::error::Result;
use crate::model::limits::MAX_SETTINGS_BYTES;

const REWRITES: [(&str, &str); 10] = [
    (r"(?m)^\s*%.*\n|([^\\])%.*", "$1"),
    (
        r"(?m)^\s*\\(problemname|illustration|includegraphics).*",
        "",
    ),
    (r"\\(sub)*section\*?\{([^{}]*)\}", "## $2\n"),
    (r"\\(emph|textit)\{([^{}]*)\}", "*$2*"),
    (r"\\textbf\{([^{}]*)\}", "**$1**"),
    (r"``|''", "\""),
    (r"\\texttt\{([^{}]*)\}|\\verb\|([^|]*)\|", "`$1$2`"),
    (r"(?m)^[ \t]*\\item\s*", "- "),
    (
        r"\\(noindent|centering)\s*|\\(begin|end)\{(itemize|enumerate|center|figure)\}(\[[^\]\\]*\])?",
        "",
    ),
    (r"\n\s*\n", "\n\n"),
];

pub struct PackageStatement {
    pub title: Option<String>,
    pub body: String,
}

/// In Korean if there is one, or else in English, or else in any language.
pub fn read(package: &Path) -> Result<Option<PackageStatement>> {
    let files = [
        entries(&package.join("statement")),
        entries(&package.join("problem_statement")),
    ]
    .concat();
    let statements = files.iter().filter_map(|path| {
        let (language, kind) = path
            .file_name()?
            .to_str()?
            .strip_prefix("problem")?
            .rsplit_once('.')?;
        ["md", "tex"]
            .contains(&kind)
            .then_some(((language != ".ko", language != ".en", kind == "tex"), path))
    });
    let Some(((.., is_tex), path)) = statements.min() else {
        return Ok(None);
    };
    let body = files::read_text(path, MAX_SETTINGS_BYTES)?;
    Ok(Some(if is_tex {
        from_tex(body)
    } else {
        PackageStatement {
            title: None,
            body: body.trim().into(),
        }
    }))
}

fn from_tex(tex: String) -> PackageStatement {
    let pattern = |pattern| Regex::new(pattern).expect("a constant pattern");
    let title = regex!(r"\\problemname\{(.+)\}")
        .captures(&tex)
        .map(|found| found[1].trim().into());
    let body = REWRITES.iter().fold(tex, |text, (from, to)| {
        pattern(from).replace_all(&text, *to).into()
    });
    PackageStatement {
        title,
        body: body.trim().into(),
    }
}
