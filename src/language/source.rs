//! A submission's text, as its author meant it.

use std::path::{Path, PathBuf};

use regex::Regex;

use super::syntax::{Syntax, descendants};
use super::{Language, Languages};
use crate::files;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::limits::{MAX_SOURCE_BYTES, MIB};
use crate::schema::signature::Signature;
use crate::text;

pub const TESTLIB: &str = "testlib.h";

/// The nearest copy of the header, from beside `path` up to the workspace's `problems` folder.
pub fn testlib_for(path: &Path) -> Option<PathBuf> {
    let depth = path
        .ancestors()
        .position(|folder| folder.ends_with("problems"))
        .unwrap_or(1);
    path.ancestors()
        .take(depth + 1)
        .map(|folder| folder.join(TESTLIB))
        .find(|header| header.is_file())
}

#[derive(Clone)]
pub struct Source {
    /// The file's own name, for messages.
    pub name: String,
    pub language: &'static dyn Language,
    /// Or why there is nothing to compile.
    pub text: Result<String, Message>,
    /// The header's text, if this is a problem's own program and includes it.
    pub testlib: Option<String>,
}

impl Source {
    pub fn read(path: &Path, languages: Languages) -> Result<Self> {
        let bytes = files::read(path, MAX_SOURCE_BYTES)?;
        let language = languages.of_file(path).ok_or_else(|| {
            let known: Vec<String> = languages
                .all()
                .map(|language| format!(".{}", language.extensions()[0]))
                .collect();
            Error::input(
                msg!(unknown_language, path = text::path(path)),
                msg!(unknown_language_fix, extensions = known.join(" ")),
            )
        })?;
        let name = files::name(path);
        let text = match bytes.as_deref().map(files::decode) {
            None => Err(msg!(source_too_large, name, mib = MAX_SOURCE_BYTES / MIB)),
            Some(None) => Err(msg!(source_is_binary, name)),
            Some(Some(text)) if text.trim().is_empty() => Err(msg!(source_is_empty, name)),
            Some(Some(text)) => Ok(with_plain_spaces(text, language)),
        };
        Ok(Self {
            name,
            language,
            text,
            testlib: None,
        })
    }

    /// One of a problem's own programs, which unlike a submission may include `testlib.h`.
    pub fn read_with_header(path: &Path, languages: Languages) -> Result<Self> {
        let source = Self::read(path, languages)?;
        if !source.includes_testlib() {
            return Ok(source);
        }
        let header = testlib_for(path).ok_or_else(|| {
            Error::input(
                msg!(no_testlib, path = text::path(path)),
                msg!(no_testlib_fix),
            )
        })?;
        Ok(Self {
            testlib: Some(files::read_text(&header, MAX_SOURCE_BYTES)?),
            ..source
        })
    }

    pub fn includes_testlib(&self) -> bool {
        regex::regex!(r#"(?m)^\s*#\s*include\s*["<]testlib\.h[">]"#).is_match(self.text())
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or("")
    }

    /// Equal for copies that differ only in their comments and spacing.
    pub fn digest(&self) -> String {
        let code = self
            .language
            .grammar()
            .map(|grammar| Syntax::parse(self.text(), grammar).without_comments());
        let words: String = code
            .as_deref()
            .unwrap_or(self.text())
            .split_whitespace()
            .collect();
        blake3::hash(words.as_bytes()).to_hex()[..16].into()
    }

    /// How to run the file, for a problem with this signature or none. An `Err` says why it cannot be.
    pub fn runnable_invocation(
        &self,
        signature: Option<&Signature>,
    ) -> Result<Invocation, Message> {
        let text = self.text.as_ref().map_err(Message::clone)?;
        let invocation = signature.map_or(Ok(Invocation::Program), |signature| {
            self.invocation(signature)
        })?;
        let obstacle = self.language.entry_point_error(
            text,
            signature.filter(|_| invocation != Invocation::Program),
        );
        obstacle.map_or(Ok(invocation), |obstacle| {
            Err(Message::join([self.name.as_str().into(), obstacle], ": "))
        })
    }

    /// Whether the file is to be called as `signature`, or else run as a program. An `Err` says
    /// that it is neither: a misspelt function must not look like a wrong answer.
    pub fn invocation(&self, signature: &Signature) -> Result<Invocation, Message> {
        let (Some(functions), Some(grammar)) = (self.language.functions(), self.language.grammar())
        else {
            return Ok(Invocation::Program);
        };
        let syntax = Syntax::parse(self.text(), grammar);
        let code = syntax.without_comments();
        let reading = Regex::new(&format!(r"input\.txt|{}", functions.stdin_pattern()))
            .expect("a constant pattern");
        let reads_input = reading.is_match(&code);
        let is_program = reads_input || (code.starts_with("#!") && !code.starts_with("#!["));
        match functions.find(&syntax, signature) {
            Some(found) if found.returns_value || !is_program => {
                Ok(Invocation::Function { reads_input })
            }
            _ if is_program => Ok(Invocation::Program),
            // The parser may have missed it, and the compiler's words will help more than ours.
            _ if syntax.root().has_error() && code.contains(&signature.name) => {
                Ok(Invocation::Function { reads_input })
            }
            _ => Err(self.expectation(signature)),
        }
    }

    /// Says which function the file should define.
    pub fn expectation(&self, signature: &Signature) -> Message {
        let starter = self
            .language
            .functions()
            .map(|functions| functions.starter(signature))
            .unwrap_or_default();
        msg!(
            must_define,
            file = self.name,
            function = signature.name,
            starter = starter.trim_end()
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invocation {
    Function { reads_input: bool },
    Program,
}

/// Mends the no-break spaces of code pasted from a web page. In a string they may be meant, so
/// there they stay, unless the spaces between that line's tokens were pasted too.
fn with_plain_spaces(text: String, language: &dyn Language) -> String {
    let is_odd =
        |c: char| !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    let Some(grammar) = language.grammar().filter(|_| text.contains(is_odd)) else {
        return text;
    };
    let padded: String = text
        .chars()
        .map(|c| {
            if is_odd(c) {
                " ".repeat(c.len_utf8())
            } else {
                c.into()
            }
        })
        .collect();
    let syntax = Syntax::parse(&padded, grammar);
    let mut quoted = vec![false; text.len()];
    for node in descendants(syntax.root()).filter(|node| node.is_named()) {
        if node.kind().contains("string")
            || node.kind().starts_with("char")
            || node.kind() == "regex"
        {
            quoted[node.byte_range()].fill(true);
        }
    }
    let mut mended = String::with_capacity(text.len());
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        let pasted = line
            .trim_end()
            .char_indices()
            .any(|(at, c)| is_odd(c) && at >= indent && !quoted[start + at]);
        mended.extend(line.char_indices().filter_map(|(at, c)| {
            match is_odd(c) && (pasted || !quoted[start + at]) {
                true => c.is_whitespace().then_some(' '),
                false => Some(c),
            }
        }));
        start += line.len();
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::python::Python;

    #[test]
    fn no_break_spaces_stay_only_where_they_may_be_meant() {
        let mend = |text: &str| {
            with_plain_spaces(text.replace('~', "\u{a0}"), &Python).replace('\u{a0}', "~")
        };
        assert_eq!(mend("if x:\n~~y = '~'\n"), "if x:\n  y = '~'\n");
        assert_eq!(mend("y~=~s.split('~')\n"), "y = s.split(' ')\n");
    }
}
