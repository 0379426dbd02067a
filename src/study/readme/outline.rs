//! Finds the markers of the week's table in a README, passing over any that are shown as code. It
//! also notes what the README leaves open at its end, which would swallow a table added there.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use regex::regex;

/// The marker above the table.
pub const START: &str = "<!-- judge:start -->";
/// The marker below the table.
pub const END: &str = "<!-- judge:end -->";

/// What matters in a README for placing the table.
#[derive(Default)]
pub struct ReadmeOutline<'a> {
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

impl<'a> ReadmeOutline<'a> {
    /// Reads the text once, as CommonMark.
    pub fn of(readme: &'a str) -> Self {
        let mut outline = Self::default();
        // This counts the Markdown elements that are open around the event.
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

    /// Reads a piece of HTML that starts at `offset` of the README. Backticks have no effect inside
    /// HTML, but whoever put a marker in backticks there still meant an example.
    fn read_html(&mut self, html: &str, offset: usize) {
        // A token is a comment, a tag that folds text or shows code, or a fence.
        let tokens = regex!(
            r"(?ism)<!--.*?(?:-->|\z)|</?(?:details|pre|code|kbd|textarea)(?-u:\b)|^ *(?:```|~~~)"
        );
        for token in tokens.find_iter(html) {
            let is_example = self.is_in_code || html[..token.start()].ends_with('`');
            match token.as_str().to_ascii_lowercase().as_str() {
                "<details" | "</details" if is_example => {}
                "<details" => self.open_sections += 1,
                "</details" => self.open_sections = self.open_sections.saturating_sub(1),
                START if !is_example && token.as_str() == START => {
                    self.starts.push(offset + token.start())
                }
                END if !is_example && token.as_str() == END => {
                    self.ends.push(offset + token.start())
                }
                comment if comment.starts_with("<!--") => {}
                tag if tag.starts_with('<') => self.is_in_code = !tag.starts_with("</"),
                _fence => self.is_in_code = !self.is_in_code,
            }
        }
    }
}

/// The fence that opens `block`, unless the block's last line closes it.
fn unclosed_fence(block: &str) -> Option<&str> {
    let opening = &block[block.find(['`', '~'])?..];
    let mark = &opening[..1];
    let fence = &opening[..opening.len() - opening.trim_start_matches(mark).len()];
    let Some((_, last_line)) = block.trim_end().rsplit_once('\n') else {
        return Some(fence);
    };
    let closing = last_line.trim_start_matches(' ');
    let indent = last_line.len() - closing.len();
    // CommonMark lets a closing fence be longer than the opening one, and indented by up to three.
    let is_closed =
        indent < 4 && closing.starts_with(fence) && closing.trim_start_matches(mark).is_empty();
    if is_closed { None } else { Some(fence) }
}
