//! The statement as Markdown that also reads well in a terminal.

use super::html::{Block, Text};
use crate::messages::Locale;
use crate::site::SiteProblem;

pub fn statement(title: &str, blocks: &[Block], problem: &SiteProblem) -> String {
    let mut text = format!("# {title}\n");
    let mut in_list = false;
    for block in blocks {
        let is_item = matches!(block, Block::Item(..));
        if !(in_list && is_item) {
            text.push('\n');
        }
        in_list = is_item;
        text += &match block {
            Block::Heading(heading) => format!("## {}\n", heading.plain),
            Block::Paragraph(paragraph) => format!("{}\n", paragraph.markdown),
            Block::Item(bullet, item) => {
                format!(
                    "{bullet}{}\n",
                    item.markdown
                        .replace('\n', &format!("\n{}", " ".repeat(bullet.len())))
                )
            }
            Block::Code(code) => format!("```\n{}\n```\n", code.trim_end_matches('\n')),
            Block::Table(rows) => table(rows),
        };
    }
    format!(
        "{text}\n출처: {}, {}\n",
        problem.site.name().render(Locale::Korean),
        problem.url().unwrap_or_default()
    )
}

fn table(rows: &[Vec<Text>]) -> String {
    let line = |row: &Vec<Text>| {
        let cells = row.iter().map(|cell| {
            format!(
                " {} |",
                cell.markdown.replace('|', r"\|").replace('\n', " ")
            )
        });
        format!("|{}\n", cells.collect::<String>())
    };
    let Some((header, body)) = rows.split_first() else {
        return String::new();
    };
    format!(
        "{}|{}\n{}",
        line(header),
        "---|".repeat(header.len()),
        body.iter().map(line).collect::<String>()
    )
}
