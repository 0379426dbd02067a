//! Builds lines of styled text for a terminal.
//!
//! A page spells out every control character in what it is given, so no name or output can send the terminal an
//! escape sequence.

use anstyle::{AnsiColor, Style};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};

use crate::messages::{Locale, Message};
use crate::model::checklist::ChecklistItem;
use crate::model::source_line::SourceLine;
use crate::report::badge::Tone;
use crate::text;

/// The columns that prose, tables and boards keep within, whatever the terminal's own width.
pub const WIDTH: usize = 80;

/// A command of more bytes may not fit on an indented line, and is broken at its spaces.
const MAX_UNBROKEN_COMMAND: usize = 64;

/// The style of ordinary text.
pub const PLAIN: Style = Style::new();
/// The style of headings, paths and commands.
pub const BOLD: Style = Style::new().bold();
/// The style of what most readers can skip.
pub const FAINT: Style = Style::new().dimmed();
/// The style of a pass, and of what was expected.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The style of a failure, and of what was wrong.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// The style of a warning.
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();

/// The terminal's colour for a tone.
pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Neutral => PLAIN,
        Tone::Good => GOOD,
        Tone::Notable => NOTABLE,
        Tone::Bad => BAD,
    }
}

/// Text that grows a line at a time, in the reader's language.
#[derive(Clone)]
pub struct Page {
    text: String,
    pub locale: Locale,
}

impl Page {
    /// An empty page, whose messages will be put into words in `locale`.
    pub fn new(locale: Locale) -> Self {
        Self {
            text: String::new(),
            locale,
        }
    }

    /// Adds one line that is made of differently styled parts. The line is not wrapped.
    pub fn spans<S: AsRef<str>>(&mut self, spans: impl IntoIterator<Item = (Style, S)>) {
        for (style, words) in spans {
            self.text += &format!("{style}{}{style:#}", text::safe_line(words.as_ref()));
        }
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Adds one line, which is not wrapped.
    pub fn line(&mut self, style: Style, line: impl Into<Message>) {
        self.spans([(style, line.into().render(self.locale))]);
    }

    /// Adds indented lines. They are not wrapped, so that a path can be copied and a drawing keeps its shape.
    pub fn indented(&mut self, style: Style, lines: impl IntoIterator<Item = impl Into<Message>>) {
        for line in lines {
            self.line(style, Message::join(["  ".into(), line.into()], ""));
        }
    }

    /// Adds a blank line, and then the words in bold with a colon.
    pub fn heading(&mut self, words: Message) {
        self.gap();
        self.line(BOLD, Message::join([words, ":".into()], ""));
    }

    /// Adds a heading, and an indented paragraph for each item.
    pub fn section(&mut self, heading: Message, items: Vec<Message>) {
        self.heading(heading);
        for item in items {
            self.wrapped(PLAIN, "  ", item);
        }
    }

    /// Adds an ordinary paragraph.
    pub fn prose(&mut self, words: impl Into<Message>) {
        self.wrapped(PLAIN, "", words);
    }

    /// Adds a paragraph, wrapped to the page. If it is indented, its later lines are indented two columns more.
    pub fn wrapped(&mut self, style: Style, indent: &str, words: impl Into<Message>) {
        let hanging = match indent.chars().count() {
            0 => String::new(),
            columns => " ".repeat(columns + 2),
        };
        let options = wrapping_at(WIDTH)
            .initial_indent(indent)
            .subsequent_indent(&hanging);
        let words = text::safe_lines(&words.into().render(self.locale)).replace('\t', "    ");
        for line in textwrap::wrap(&words, options) {
            self.spans([(style, line)]);
        }
    }

    /// Adds an item of a checklist, with a tick or a cross.
    pub fn item(&mut self, item: &ChecklistItem) {
        let words = text::safe_lines(&item.message.render(self.locale));
        if item.passed {
            self.beside_margin(GOOD, ["  ✓ ", "    "], &words);
        } else {
            self.beside_margin(BAD, ["  ✗ ", "    "], &words);
        }
    }

    /// Adds a line of a submission, with its number in the margin.
    pub fn source_line(&mut self, line: &SourceLine) {
        self.indented_source_line(line, 0);
    }

    /// The same, with the code `indent` columns in.
    pub fn indented_source_line(&mut self, line: &SourceLine, indent: usize) {
        let code = text::safe_line(&line.text.replace('\t', " "));
        let first = format!("{:>5} | {:indent$}", line.number, "");
        let later = format!("      | {:indent$}", "");
        self.beside_margin(FAINT, [&first, &later], &code);
    }

    /// Wraps `words` beside a styled margin, which has one text for the first line and another for the later lines.
    fn beside_margin(&mut self, style: Style, [first, later]: [&str; 2], words: &str) {
        let mut margin = first;
        for line in textwrap::wrap(words, wrapping_at(WIDTH - later.len())) {
            self.spans([(style, margin), (PLAIN, &line)]);
            margin = later;
        }
    }

    /// Adds a blank line, unless the page is empty or already ends with one.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// The number of lines so far.
    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }

    /// The text, with its colours, ending in exactly one line break.
    pub fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }

    /// The text as [`Self::finish`] gives it, but with no escape sequences.
    pub fn finish_without_colours(self) -> String {
        anstream::adapter::strip_str(&self.finish()).to_string()
    }
}

/// Lines break only at spaces, so that a name such as `example-1` stays whole.
fn wrapping_at<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words))
}

/// The words of a line. A short command in backticks is one word, so that it can be copied.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let is_command = rest.starts_with("`judge ") || rest.starts_with("`git ");
        let closing = is_command.then(|| rest[1..].find('`')).flatten();
        let command_end = closing
            .filter(|&end| end <= MAX_UNBROKEN_COMMAND)
            .map_or(0, |end| end + 1);
        let after_word = rest[command_end..].trim_start_matches(|sign| sign != ' ');
        let after_spaces = after_word.trim_start_matches(' ');
        words.push(Word::from(&rest[..rest.len() - after_spaces.len()]));
        rest = after_spaces;
    }
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_before_a_command_and_not_inside_it() {
        let lead = "word ".repeat(13);
        let mut page = Page::new(Locale::Korean);
        page.prose(format!("{lead}`judge import 문제번호`로 가져오세요."));
        let expected = format!(
            "{}\n`judge import 문제번호`로 가져오세요.\n",
            lead.trim_end()
        );
        assert_eq!(page.finish(), expected);
    }
}
