//! Turns a statement's HTML into a flat list of blocks, such as paragraphs and tables.

use scraper::{ElementRef, Html, Node};

use super::tags;
use crate::messages::msg;
use crate::model::error::{Error, Result};

/// How deeply elements may be nested: far more than in any statement, and far less than the stack
/// holds.
const MAX_DEPTH: usize = 64;

/// Marks a lost character in a table's cell. A site that renders Markdown turns the data `1*2*3`
/// into `1<em>2</em>3`, after which nobody can tell whether it had `*` or `_`.
pub const LOST: char = char::REPLACEMENT_CHARACTER;

const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
const CONTAINERS: [&str; 6] = ["p", "div", "blockquote", "ul", "ol", "hr"];

/// A part of a page that starts on a line of its own.
#[derive(Clone)]
pub enum HtmlBlock {
    Heading(String),
    Paragraph(InlineText),
    /// An item of a list. The bullet includes its indent.
    Item {
        bullet: String,
        text: InlineText,
    },
    Code(String),
    /// The cells of each row.
    Table(Vec<Vec<InlineText>>),
}

/// A run of text in two forms. In both, `10<sup>5</sup>` is `10^5`.
#[derive(Clone, Default)]
pub struct InlineText {
    /// Without emphasis, code marks or links, for reading the statement.
    pub plain: String,
    /// With them, for showing it.
    pub markdown: String,
}

/// Whether an `<em>` in some text is emphasis, or two characters of data that the site swallowed.
#[derive(Clone, Copy, PartialEq)]
enum TextRole {
    Prose,
    Data,
}

/// The blocks of a fragment, in order. Fails if it is nested too deeply.
pub fn blocks(html: &str) -> Result<Vec<HtmlBlock>> {
    let too_deep = || Error::input(msg!(html_too_deep), msg!(html_too_deep_fix));
    let html = Html::parse_fragment(&tags::plain(html).ok_or_else(too_deep)?);
    let mut nodes = html.tree.nodes();
    if nodes.any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
        return Err(too_deep());
    }
    let mut blocks = Vec::new();
    let (indent, bullet) = ("", None);
    collect(html.root_element(), indent, bullet, &mut blocks);
    Ok(blocks)
}

/// The plain text of the blocks, as trimmed lines that are not empty. A table's row is one line.
pub fn lines<'a>(blocks: impl IntoIterator<Item = &'a HtmlBlock>) -> Vec<String> {
    let mut all = String::new();
    for block in blocks {
        match block {
            HtmlBlock::Heading(text) | HtmlBlock::Code(text) => all += text,
            HtmlBlock::Paragraph(text) | HtmlBlock::Item { text, .. } => all += &text.plain,
            HtmlBlock::Table(rows) => {
                for row in rows {
                    let cells: Vec<&str> = row.iter().map(|cell| &*cell.plain).collect();
                    all += &(cells.join(" | ") + "\n");
                }
            }
        }
        all.push('\n');
    }
    let lines = all.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map(String::from).collect()
}

/// Adds the blocks inside `parent`. If that is a list's item, its first text takes the `bullet`.
/// `indent` goes before the bullets of the lists inside.
fn collect(
    parent: ElementRef,
    indent: &str,
    mut bullet: Option<String>,
    blocks: &mut Vec<HtmlBlock>,
) {
    let mut pending = InlineText::default();
    let mut items = 0;
    for node in parent.children() {
        let Some(element) = ElementRef::wrap(node) else {
            pending.push_node(node.value());
            continue;
        };
        let name = element.value().name();
        let is_heading = HEADINGS.contains(&name);
        if !is_heading && !CONTAINERS.contains(&name) && !matches!(name, "li" | "pre" | "table") {
            pending.push_element(element, TextRole::Prose);
            continue;
        }
        flush(&mut pending, &mut bullet, blocks);
        let plain = || InlineText::inside(element, TextRole::Prose).plain;
        match name {
            _ if is_heading => blocks.push(HtmlBlock::Heading(plain().trim().into())),
            "pre" => blocks.push(HtmlBlock::Code(plain())),
            "table" => blocks.push(HtmlBlock::Table(rows(element))),
            "li" => {
                items += 1;
                let mark = match parent.value().name() {
                    "ol" => format!("{items}. "),
                    _ => "- ".into(),
                };
                let deeper = format!("{indent}{}", " ".repeat(mark.len()));
                collect(element, &deeper, Some(format!("{indent}{mark}")), blocks);
            }
            _ => collect(element, indent, bullet.take(), blocks),
        }
    }
    flush(&mut pending, &mut bullet, blocks);
}

/// Empties the pending text into a block, unless it is blank. That block uses up the `bullet`.
fn flush(pending: &mut InlineText, bullet: &mut Option<String>, blocks: &mut Vec<HtmlBlock>) {
    let text = std::mem::take(pending).trimmed();
    if !text.markdown.is_empty() {
        blocks.push(match bullet.take() {
            Some(bullet) => HtmlBlock::Item { bullet, text },
            None => HtmlBlock::Paragraph(text),
        });
    }
}

fn rows(table: ElementRef) -> Vec<Vec<InlineText>> {
    let elements = table.descendent_elements();
    let rows = elements.filter(|element| element.value().name() == "tr");
    rows.map(|row| row.child_elements().map(cell).collect())
        .collect()
}

fn cell(cell: ElementRef) -> InlineText {
    let mut text = InlineText::inside(cell, TextRole::Data).trimmed();
    // Spaces at the ends of a cell are layout, but inside <code> they are data.
    if let Some(code) = cell
        .child_elements()
        .find(|child| child.value().name() == "code")
    {
        let untrimmed = InlineText::inside(code, TextRole::Data).plain;
        if untrimmed.trim() == text.plain {
            text.plain = untrimmed;
        }
    }
    text
}

impl InlineText {
    fn inside(parent: ElementRef, role: TextRole) -> Self {
        let mut text = Self::default();
        for node in parent.children() {
            match ElementRef::wrap(node) {
                Some(element) => text.push_element(element, role),
                None => text.push_node(node.value()),
            }
        }
        text
    }

    fn push_node(&mut self, node: &Node) {
        let Some(text) = node.as_text() else { return };
        // Korean keyboards on macOS leave backspaces in what is typed.
        let mut text = text.replace('\u{a0}', " ").replace('\u{8}', "");
        // The line break after a <br> is the same break again.
        if self.plain.ends_with('\n') && text.starts_with('\n') {
            text.remove(0);
        }
        self.plain += &text;
        self.markdown += &text;
    }

    fn push_element(&mut self, element: ElementRef, role: TextRole) {
        let Self { plain, markdown } = Self::inside(element, role);
        let attribute = |name| element.attr(name).unwrap_or_default();
        let (plain, markdown) = match element.value().name() {
            "br" => ("\n".into(), "\n".into()),
            "code" => (plain.clone(), format!("`{plain}`")),
            "strong" | "b" => (plain, format!("**{markdown}**")),
            "em" if role == TextRole::Data => {
                (format!("{LOST}{plain}{LOST}"), format!("*{markdown}*"))
            }
            "em" | "i" => (plain, format!("*{markdown}*")),
            "q" => (format!("\"{plain}\""), format!("\"{markdown}\"")),
            "sup" => (format!("^{plain}"), format!("^{markdown}")),
            "sub" => (format!("_{plain}"), format!("_{markdown}")),
            "img" => (
                plain,
                format!("![{}]({})", attribute("alt"), attribute("src")),
            ),
            "a" => (plain, format!("[{markdown}]({})", attribute("href"))),
            // MathJax keeps a formula three times, and only the copy in TeX is whole.
            "script" | "style" | "mjx-math" | "mjx-assistive-mml" => return,
            _ => (plain, markdown),
        };
        self.plain += &plain;
        self.markdown += &markdown;
    }

    fn trimmed(self) -> Self {
        Self {
            plain: self.plain.trim().into(),
            markdown: self.markdown.trim().into(),
        }
    }
}
