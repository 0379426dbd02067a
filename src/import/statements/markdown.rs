//! Writes a statement's paragraphs, lists and tables as Markdown that also reads well in a
//! terminal.

use super::html::{HtmlBlock, InlineText};
use crate::import::draft::Draft;
use crate::messages::Locale;
use crate::site::SiteProblem;

/// Gives the draft its `statement.md`, which ends by naming its source.
pub fn add_statement(draft: &mut Draft, title: &str, blocks: &[HtmlBlock], problem: &SiteProblem) {
    let mut text = format!("# {title}\n");
    let mut follows_item = false;
    for block in blocks {
        let is_item = matches!(block, HtmlBlock::Item { .. });
        if !(follows_item && is_item) {
            text.push('\n');
        }
        follows_item = is_item;
        text += &match block {
            HtmlBlock::Heading(heading) => format!("## {heading}\n"),
            HtmlBlock::Paragraph(paragraph) => format!("{}\n", paragraph.markdown),
            HtmlBlock::Item { bullet, text } => {
                let indented_break = format!("\n{}", " ".repeat(bullet.len()));
                format!("{bullet}{}\n", text.markdown.replace('\n', &indented_break))
            }
            HtmlBlock::Code(code) => format!("```\n{}\n```\n", code.trim_end_matches('\n')),
            HtmlBlock::Table(rows) => table(rows),
        };
    }
    let site = problem.site.name().render(Locale::Korean);
    let url = problem.url().unwrap_or_default();
    draft.add_statement(&format!("{text}\n출처: {site}, {url}\n"));
}

fn table(rows: &[Vec<InlineText>]) -> String {
    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        for cell in row {
            let cell = cell.markdown.replace('|', r"\|").replace('\n', " ");
            text += &format!("| {cell} ");
        }
        text += "|\n";
        if index == 0 {
            text += &format!("|{}\n", "---|".repeat(row.len()));
        }
    }
    text
}
