//! Finds the examples, however they are laid out. Their cells are still text.

use std::sync::LazyLock;

use regex::Regex;

use super::page::SavedPage;
use super::pattern;
use crate::import::statements::html::{Block, Text};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};

const ANSWER_NAMES: [&str; 12] = [
    "result",
    "return",
    "answer",
    "output",
    "returns",
    "return값",
    "출력",
    "결과",
    "결과값",
    "반환값",
    "정답",
    "답",
];

static LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:예[제시]\s*)?(입력|출력)\s*(?:예[제시]?)?\s*#?\s*[0-9]*$"));
static BRACKETED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\(\s*([A-Za-z_][A-Za-z0-9_]*)\s*\)"));

pub enum Examples {
    Calls(Vec<Column>),
    /// Standard input, and what to print.
    Streams(Vec<(String, String)>),
}

pub struct Column {
    pub name: String,
    /// One for each example.
    pub cells: Vec<String>,
}

pub fn find(page: &SavedPage) -> Result<Examples> {
    // A second such heading is usually that of the explanations.
    for section in page.example_sections() {
        if let Some(columns) = tables(section)?.or(labelled_lines(section)?) {
            return Ok(Examples::Calls(columns));
        }
        if let Some(pairs) = streams(section)? {
            return Ok(Examples::Streams(pairs));
        }
    }
    Err(Error::input(msg!(no_examples), msg!(no_examples_fix)))
}

pub fn names_the_answer(name: &str) -> bool {
    ANSWER_NAMES.contains(&name.to_lowercase().replace(' ', "").as_str())
}

fn tables(section: &[Block]) -> Result<Option<Vec<Column>>> {
    let mut tables = section.iter().filter_map(|block| match block {
        Block::Table(rows) => Some(columns(rows)),
        _ => None,
    });
    let Some(mut all) = tables.next().transpose()? else {
        return Ok(None);
    };
    for table in tables {
        let table = table?;
        if !table
            .iter()
            .map(|column| &column.name)
            .eq(all.iter().map(|column| &column.name))
        {
            return Err(unclear(msg!(example_tables_differ)));
        }
        all.iter_mut()
            .zip(table)
            .for_each(|(column, more)| column.cells.extend(more.cells));
    }
    Ok(Some(all))
}

fn columns(rows: &[Vec<Text>]) -> Result<Vec<Column>> {
    let rows: Vec<&Vec<Text>> = rows
        .iter()
        .filter(|row| row.iter().any(|cell| !cell.plain.is_empty()))
        .collect();
    let [header, _, ..] = &rows[..] else {
        return Err(unclear(msg!(example_table_empty)));
    };
    if let Some(index) = rows.iter().position(|row| row.len() != header.len()) {
        let (found, wanted) = (rows[index].len(), header.len());
        return Err(unclear(msg!(example_row_length, index, found, wanted)));
    }
    let is_answer = |cell: &Text| names_the_answer(&cell.plain);
    let is_transposed = !header.iter().any(is_answer) && rows.iter().any(|row| is_answer(&row[0]));
    let lines: Vec<Vec<&Text>> = match is_transposed {
        true => rows.iter().map(|row| row.iter().collect()).collect(),
        false => (0..header.len())
            .map(|index| rows.iter().map(|row| &row[index]).collect())
            .collect(),
    };
    if lines[0].len() < 2 {
        return Err(unclear(msg!(example_table_empty)));
    }
    let column = |line: Vec<&Text>| Column {
        // `캐시크기(cacheSize)` names the parameter in its brackets.
        name: BRACKETED
            .captures(&line[0].plain)
            .map_or(line[0].plain.trim().into(), |found| found[1].into()),
        cells: line[1..].iter().map(|cell| cell.plain.clone()).collect(),
    };
    Ok(lines.into_iter().map(column).collect())
}

/// `입력: …` and `출력: …`, for a function of one parameter.
fn labelled_lines(section: &[Block]) -> Result<Option<Vec<Column>>> {
    let paragraphs = section
        .iter()
        .filter(|block| matches!(block, Block::Paragraph(_)));
    let lines: Vec<String> = paragraphs.flat_map(Block::lines).collect();
    let [inputs, outputs] = ["입력", "출력"].map(|name| {
        let values = lines
            .iter()
            .filter_map(|line| line.strip_prefix(name)?.trim_start().strip_prefix(':'));
        Column {
            name: name.into(),
            cells: values.map(|value| value.trim().into()).collect(),
        }
    });
    match inputs.cells.len() {
        0 => Ok(None),
        count if count == outputs.cells.len() => Ok(Some(vec![inputs, outputs])),
        _ => Err(unclear(msg!(example_lines_unpaired))),
    }
}

/// Blocks of code, each after a label such as `입력 #1`.
fn streams(section: &[Block]) -> Result<Option<Vec<(String, String)>>> {
    let labelled: Vec<(bool, &String)> = section
        .windows(2)
        .filter_map(|pair| match pair {
            [Block::Paragraph(label), Block::Code(code)] => {
                Some((&LABEL.captures(&label.plain)?[1] == "입력", code))
            }
            _ => None,
        })
        .collect();
    let ended = |text: &str| {
        if text.is_empty() || text.ends_with('\n') {
            text.into()
        } else {
            format!("{text}\n")
        }
    };
    let pair = |pair: &[(bool, &String)]| match pair {
        [(true, input), (false, output)] => Ok((ended(input), ended(output))),
        _ => Err(unclear(msg!(example_blocks_unpaired))),
    };
    match labelled[..] {
        [] => Ok(None),
        [(false, output)] => Ok(Some(vec![(String::new(), ended(output))])),
        _ => labelled
            .chunks(2)
            .map(pair)
            .collect::<Result<_>>()
            .map(Some),
    }
}

fn unclear(cause: Message) -> Error {
    Error::input(cause, msg!(mend_examples))
}
