//! Finds the examples of a Programmers page, however they are laid out. Their cells are still text.

use super::page::ProgrammersPage;
use crate::import::statements::constraints::notation::is_name;
use crate::import::statements::examples::PublishedExample;
use crate::import::statements::html::{self, HtmlBlock, InlineText};
use crate::import::statements::words::skip_prefix;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};

/// What the column of answers may be called, in lower case and without spaces.
const ANSWER_NAMES: &str =
    "result return answer output returns return값 출력 결과 결과값 반환값 정답 답";

/// The examples of a function, or those of a program.
pub enum ExampleLayout {
    Calls(Vec<ExampleColumn>),
    Streams(Vec<PublishedExample>),
}

/// A parameter, the answer or a remark, in all of the examples.
pub struct ExampleColumn {
    pub name: String,
    /// The text in each example.
    pub cells: Vec<String>,
}

/// Takes the first section that holds examples. A later one usually only explains them.
pub fn find(page: &ProgrammersPage) -> Result<ExampleLayout> {
    for section in page.example_sections() {
        if let Some(columns) = from_tables(section)? {
            return Ok(ExampleLayout::Calls(columns));
        }
        if let Some(columns) = from_labelled_lines(section)? {
            return Ok(ExampleLayout::Calls(columns));
        }
        let samples = from_code_blocks(section)?;
        if !samples.is_empty() {
            return Ok(ExampleLayout::Streams(samples));
        }
    }
    Err(Error::input(msg!(no_examples), msg!(no_examples_fix)))
}

/// Whether a column of this name holds the answers.
pub fn names_the_answer(name: &str) -> bool {
    let name = name.to_lowercase().replace(' ', "");
    ANSWER_NAMES.split(' ').any(|known| known == name)
}

/// Joins the section's tables, which must all have the same columns. `None` if it has no table.
fn from_tables(section: &[HtmlBlock]) -> Result<Option<Vec<ExampleColumn>>> {
    let mut joined: Option<Vec<ExampleColumn>> = None;
    for block in section {
        let HtmlBlock::Table(rows) = block else {
            continue;
        };
        let table = table_columns(rows)?;
        let Some(columns) = &mut joined else {
            joined = Some(table);
            continue;
        };
        let names = table.iter().map(|column| &column.name);
        if !names.eq(columns.iter().map(|column| &column.name)) {
            return Err(unclear(msg!(example_tables_differ)));
        }
        for (column, more) in columns.iter_mut().zip(table) {
            column.cells.extend(more.cells);
        }
    }
    Ok(joined)
}

/// Reads a table that has its names along the top, or down the left side.
fn table_columns(rows: &[Vec<InlineText>]) -> Result<Vec<ExampleColumn>> {
    let texts = rows
        .iter()
        .map(|row| row.iter().map(|cell| &*cell.plain).collect());
    let mut rows: Vec<Vec<&str>> = texts.collect();
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let [header, _, ..] = &rows[..] else {
        return Err(unclear(msg!(example_table_empty)));
    };
    let wanted = header.len();
    if let Some(index) = rows.iter().position(|row| row.len() != wanted) {
        let found = rows[index].len();
        return Err(unclear(msg!(example_row_length, index, found, wanted)));
    }
    let has_names_on_left = !header.iter().any(|cell| names_the_answer(cell))
        && rows.iter().any(|row| names_the_answer(row[0]));
    if has_names_on_left && wanted < 2 {
        return Err(unclear(msg!(example_table_empty)));
    }
    // Each of these lists is a name, and then its cell in each example.
    let named_lists: Vec<Vec<&str>> = if has_names_on_left {
        rows
    } else {
        let column = |index: usize| rows.iter().map(|row| row[index]).collect();
        (0..wanted).map(column).collect()
    };
    let columns = named_lists.iter().map(|list| ExampleColumn {
        name: column_name(list[0]).into(),
        cells: list[1..].iter().map(|&cell| cell.into()).collect(),
    });
    Ok(columns.collect())
}

/// A header such as `캐시크기(cacheSize)` names its parameter in the brackets.
fn column_name(header: &str) -> &str {
    let bracketed = header
        .split('(')
        .skip(1)
        .filter_map(|rest| rest.split_once(')'));
    let mut names = bracketed.map(|(inside, _)| inside.trim());
    names.find(|name| is_name(name)).unwrap_or(header.trim())
}

/// Reads `입력: …` and `출력: …`, which serve a function of one parameter. `None` if no line is
/// labelled `입력`. Fails unless there are as many of one as of the other.
fn from_labelled_lines(section: &[HtmlBlock]) -> Result<Option<Vec<ExampleColumn>>> {
    let is_paragraph = |block: &&HtmlBlock| matches!(block, HtmlBlock::Paragraph(_));
    let lines = html::lines(section.iter().filter(is_paragraph));
    let [inputs, outputs] = ["입력", "출력"].map(|name| {
        let labelled = lines.iter().filter_map(|line| line.split_once(':'));
        let own = labelled.filter(|(label, _)| label.trim() == name);
        ExampleColumn {
            name: name.into(),
            cells: own.map(|(_, value)| value.trim().into()).collect(),
        }
    });
    match inputs.cells.len() {
        0 => Ok(None),
        count if count == outputs.cells.len() => Ok(Some(vec![inputs, outputs])),
        _ => Err(unclear(msg!(example_lines_unpaired))),
    }
}

/// Reads blocks of code, each after a label such as `입력 #1` or `예제 출력`. The list is empty if
/// there are none. Fails unless inputs and outputs alternate, though a lone output is a sample with
/// no input.
fn from_code_blocks(section: &[HtmlBlock]) -> Result<Vec<PublishedExample>> {
    let mut labelled = Vec::new();
    for pair in section.windows(2) {
        if let [HtmlBlock::Paragraph(label), HtmlBlock::Code(code)] = pair {
            let label: String = label.plain.split_whitespace().collect();
            let mut label = label.trim_end_matches(|c: char| c == '#' || c.is_ascii_digit());
            skip_prefix(&mut label, "예제|예시");
            if let Some((stream @ ("입력" | "출력"), "" | "예" | "예제" | "예시")) =
                label.split_at_checked("입력".len())
            {
                labelled.push((stream.to_owned(), code));
            }
        }
    }
    let is_alone = labelled.len() == 1;
    let sample = |pair: &[(String, &String)]| match pair {
        [(first, input), (second, output)] if first == "입력" && second == "출력" => {
            Ok(PublishedExample::of_streams(input, output))
        }
        [(only, output)] if is_alone && only == "출력" => {
            Ok(PublishedExample::of_streams("", output))
        }
        _ => Err(unclear(msg!(example_blocks_unpaired))),
    };
    labelled.chunks(2).map(sample).collect()
}

fn unclear(cause: Message) -> Error {
    Error::input(cause, msg!(mend_examples))
}
