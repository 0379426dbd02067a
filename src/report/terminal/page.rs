//! Lines of styled text, 80 columns wide. Whatever is put on a page is made harmless first.

use anstyle::{AnsiColor, Style};

use crate::messages::{Locale, Message};
use crate::model::checklist::ChecklistItem;
use crate::model::source_line::SourceLine;
use crate::text;

pub const WIDTH: usize = 80;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

pub struct Page {
    text: String,
    pub locale: Locale,
}

impl Page {
    pub fn new(locale: Locale) -> Self {
        Self {
            text: String::new(),
            locale,
        }
    }

    pub fn spans<S: AsRef<str>>(&mut self, spans: impl IntoIterator<Item = (Style, S)>) {
        for (style, words) in spans {
            self.text += &format!("{style}{}{style:#}", text::safe_line(words.as_ref()));
        }
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    pub fn line(&mut self, style: Style, line: impl Into<Message>) {
        self.spans([(style, line.into().render(self.locale))]);
    }

    pub fn heading(&mut self, words: Message) {
        self.gap();
        self.line(BOLD, Message::join([words, ":".into()], ""));
    }

    pub fn prose(&mut self, words: impl Into<Message>) {
        self.wrapped(PLAIN, "", words);
    }

    pub fn wrapped(&mut self, style: Style, indent: &str, words: impl Into<Message>) {
        let hanging = if indent.is_empty() {
            String::new()
        } else {
            " ".repeat(indent.chars().count() + 2)
        };
        let options = columns(WIDTH)
            .initial_indent(indent)
            .subsequent_indent(&hanging);
        let words = text::safe_lines(&words.into().render(self.locale)).replace('\t', "    ");
        for line in textwrap::wrap(&words, options) {
            self.spans([(style, line)]);
        }
    }

    pub fn item(&mut self, item: &ChecklistItem) {
        let (style, mark) = if item.passed {
            (GOOD, "✓")
        } else {
            (BAD, "✗")
        };
        let words = &item.message.render(self.locale);
        for (index, line) in textwrap::wrap(&text::safe_lines(words), columns(WIDTH - 4))
            .into_iter()
            .enumerate()
        {
            self.spans([
                (style, format!("  {} ", if index == 0 { mark } else { " " })),
                (PLAIN, line.into()),
            ]);
        }
    }

    pub fn source_line(&mut self, line: &SourceLine) {
        let code = text::safe_line(&line.text.replace('\t', " "));
        for (index, piece) in textwrap::wrap(&code, columns(WIDTH - 8))
            .into_iter()
            .enumerate()
        {
            let number = if index == 0 {
                line.number.to_string()
            } else {
                String::new()
            };
            self.spans([(FAINT, format!("{number:>5} | ")), (PLAIN, piece.into())]);
        }
    }

    /// A tool's words, whose columns may matter.
    pub fn quote(&mut self, words: &Message) {
        words
            .render(self.locale)
            .lines()
            .for_each(|line| self.line(PLAIN, format!("  {}", line.replace('\t', " "))));
    }

    /// One blank line, however often it is asked for.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }

    pub fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }
}

/// A case's name must not break at its hyphen.
fn columns<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
