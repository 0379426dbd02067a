//! Finds the table's markers in Markdown, passing over those that are shown as code.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use regex::regex;

/// The marker above the table.
pub const START: &str = "<!-- judge:start -->";
/// The marker below the table.
pub const END: &str = "<!-- judge:end -->";

/// What matters in a README for placing the table.
#[derive(Default)]
pub struct Outline<'a> {
    /// The offset of each [`START`].
    pub starts: Vec<usize>,
    /// The offset of each [`END`].
    pub ends: Vec<usize>,
    /// How many `<details>` are never closed.
    pub open_sections: usize,
    /// The backticks or tildes of a code block that is never closed.
    pub open_fence: Option<&'a str>,
    /// Whether the HTML that is being read lies in `<pre>`, `<code>` or the like.
    is_in_code: bool,
}

impl<'a> Outline<'a> {
    /// Reads the text once, as CommonMark.
    pub fn of(readme: &'a str) -> Self {
        let mut outline = Self::default();
        let mut depth = 0;
        for (event, range) in Parser::new(readme).into_offset_iter() {
            let part = &readme[range.clone()];
            match &event {
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    outline.read_html(part, range.start)
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) if depth == 0 => {
                    outline.open_fence = unclosed_fence(part);
                }
                _ => {}
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            // A `<code>` that is never closed must not hide the rest of the README.
            outline.is_in_code &= depth > 0;
        }
        outline
    }

    /// Markdown's code has no effect inside HTML, but whoever wrote it there still meant an example.
    fn read_html(&mut self, html: &str, offset: usize) {
        let tokens = regex!(
            r"(?ism)<!--.*?(?:-->|\z)|</?(?:details|pre|code|kbd|textarea)(?-u:\b)|^ *(?:```|~~~)"
        );
        for token in tokens.find_iter(html) {
            let is_shown = self.is_in_code || html[..token.start()].ends_with('`');
            match token.as_str().to_ascii_lowercase().as_str() {
                "<details" | "</details" if is_shown => {}
                "<details" => self.open_sections += 1,
                "</details" => self.open_sections = self.open_sections.saturating_sub(1),
                START if !is_shown && token.as_str() == START => {
                    self.starts.push(offset + token.start())
                }
                END if !is_shown && token.as_str() == END => self.ends.push(offset + token.start()),
                comment if comment.starts_with("<!--") => {}
                tag if tag.starts_with('<') => self.is_in_code = !tag.starts_with("</"),
                _fence => self.is_in_code = !self.is_in_code,
            }
        }
    }
}

/// The fence that opens `block`, unless the block's last line closes it.
fn unclosed_fence(block: &str) -> Option<&str> {
    let fence = regex!("`{3,}|~{3,}").find(block)?.as_str();
    let Some((_, last_line)) = block.trim_end().rsplit_once('\n') else {
        return Some(fence);
    };
    let closing = last_line.trim_start_matches(' ');
    let is_closed = last_line.len() - closing.len() < 4
        && closing.starts_with(fence)
        && closing.trim_start_matches(&fence[..1]).is_empty();
    if is_closed { None } else { Some(fence) }
}
