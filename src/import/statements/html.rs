//! A statement's HTML as a flat list of blocks.

use scraper::{ElementRef, Html, Node};

use super::tags;
use crate::messages::msg;
use crate::model::error::{Error, Result};

/// Far more than any statement has, and far less than the stack holds.
const MAX_DEPTH: usize = 64;

/// Stands in a cell where the site took a `*` or `_` of the data for emphasis.
pub const LOST: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone)]
pub enum Block {
    Heading(Text),
    Paragraph(Text),
    /// With its indent and bullet.
    Item(String, Text),
    Code(String),
    Table(Vec<Vec<Text>>),
}

#[derive(Clone, Default)]
pub struct Text {
    pub plain: String,
    pub markdown: String,
}

pub fn blocks(html: &str) -> Result<Vec<Block>> {
    let too_deep = || Error::input(msg!(html_too_deep), msg!(html_too_deep_fix));
    let html = Html::parse_fragment(&tags::plain(html).ok_or_else(too_deep)?);
    if html
        .tree
        .nodes()
        .any(|node| node.ancestors().nth(MAX_DEPTH).is_some())
    {
        return Err(too_deep());
    }
    let mut blocks = Vec::new();
    collect(html.root_element(), "", None, &mut blocks);
    Ok(blocks)
}

/// Adds what is inside `parent`. The first text of a list's item takes `bullet`.
fn collect(parent: ElementRef, indent: &str, mut bullet: Option<String>, blocks: &mut Vec<Block>) {
    let mut pending = Text::default();
    let mut items = 0;
    for node in parent.children() {
        let Some(element) = ElementRef::wrap(node) else {
            pending.push_node(node.value());
            continue;
        };
        let name = element.value().name();
        let is_heading = matches!(name, "h1" | "h2" | "h3" | "h4" | "h5" | "h6");
        if !is_heading
            && !matches!(
                name,
                "p" | "div" | "blockquote" | "ul" | "ol" | "li" | "pre" | "table" | "hr"
            )
        {
            pending.push_element(element, false);
            continue;
        }
        flush(&mut pending, &mut bullet, blocks);
        match name {
            _ if is_heading => blocks.push(Block::Heading(Text::inside(element, false).trimmed())),
            "pre" => blocks.push(Block::Code(Text::inside(element, false).plain)),
            "table" => blocks.push(Block::Table(rows(element))),
            "li" => {
                items += 1;
                let mark = if parent.value().name() == "ol" {
                    format!("{items}. ")
                } else {
                    "- ".into()
                };
                let deeper = format!("{indent}{}", " ".repeat(mark.len()));
                collect(element, &deeper, Some(format!("{indent}{mark}")), blocks);
            }
            _ => collect(element, indent, bullet.take(), blocks),
        }
    }
    flush(&mut pending, &mut bullet, blocks);
}

fn flush(pending: &mut Text, bullet: &mut Option<String>, blocks: &mut Vec<Block>) {
    let text = std::mem::take(pending).trimmed();
    if !text.markdown.is_empty() {
        blocks.push(match bullet.take() {
            Some(bullet) => Block::Item(bullet, text),
            None => Block::Paragraph(text),
        });
    }
}

fn rows(table: ElementRef) -> Vec<Vec<Text>> {
    let cell = |cell: ElementRef| {
        let text = Text::inside(cell, true).trimmed();
        // Spaces at the ends of a cell are layout, but inside <code> they are data.
        let code = cell
            .child_elements()
            .find(|child| child.value().name() == "code");
        match code
            .map(|code| Text::inside(code, true).plain)
            .filter(|code| code.trim() == text.plain)
        {
            Some(plain) => Text { plain, ..text },
            None => text,
        }
    };
    let rows = table
        .descendent_elements()
        .filter(|element| element.value().name() == "tr");
    rows.map(|row| row.child_elements().map(cell).collect())
        .collect()
}

impl Text {
    fn inside(parent: ElementRef, is_data: bool) -> Self {
        let mut text = Self::default();
        for node in parent.children() {
            match ElementRef::wrap(node) {
                Some(element) => text.push_element(element, is_data),
                None => text.push_node(node.value()),
            }
        }
        text
    }

    fn push_node(&mut self, node: &Node) {
        let text = node
            .as_text()
            .map_or(String::new(), |text| text.replace('\u{a0}', " "));
        // Korean keyboards on macOS leave backspaces in what is typed.
        let text = text.replace('\u{8}', "");
        // The line break after a <br> is the same break again.
        let text = text
            .strip_prefix('\n')
            .filter(|_| self.plain.ends_with('\n'))
            .unwrap_or(&text);
        self.plain += text;
        self.markdown += text;
    }

    fn push_element(&mut self, element: ElementRef, is_data: bool) {
        let Self { plain, markdown } = Self::inside(element, is_data);
        let attribute = |name| element.attr(name).unwrap_or_default();
        let (plain, markdown) = match element.value().name() {
            "br" => ("\n".into(), "\n".into()),
            "code" => (plain.clone(), format!("`{plain}`")),
            "strong" | "b" => (plain, format!("**{markdown}**")),
            "em" if is_data => (format!("{LOST}{plain}{LOST}"), format!("*{markdown}*")),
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

impl Block {
    /// Its words, a line at a time.
    pub fn lines(&self) -> Vec<String> {
        let text = match self {
            Self::Heading(text) | Self::Paragraph(text) | Self::Item(_, text) => text.plain.clone(),
            Self::Code(code) => code.clone(),
            Self::Table(rows) => {
                let line = |row: &Vec<Text>| {
                    row.iter()
                        .map(|cell| &*cell.plain)
                        .collect::<Vec<_>>()
                        .join(" | ")
                };
                rows.iter().map(line).collect::<Vec<_>>().join("\n")
            }
        };
        text.lines()
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty())
            .collect()
    }
}
