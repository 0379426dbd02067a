//! The parts of a saved page, and the kinds of problem that cannot be judged.

use regex::regex;

use crate::import::statements::MAX_PARAMS;
use crate::import::statements::html::{self, Block};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::value::Value;
use crate::site::{LEETCODE, SiteProblem};
use crate::text;
use crate::workspace::Names;

pub struct SavedPage {
    pub problem: SiteProblem,
    pub names: Names,
    pub blocks: Vec<Block>,
    /// The lines before the first example.
    pub story: Vec<String>,
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
    /// The lines after the story, apart from the examples' values and any follow-up.
    pub remarks: Vec<String>,
}

pub struct Example {
    pub arguments: Vec<(String, Value)>,
    pub answer: Value,
}

/// The title, and the difficulty after it. Early versions of the extension saved no link.
fn heading(readme: &str) -> Option<regex::Captures<'_>> {
    let pattern = regex!(
        r#"(?s)^\s*<h2>\s*(?:<a href="[^"]*/problems/([a-z0-9-]+)[^"]*">)?(?:(\d+)\.\s*)?([^<]+)(?:</a>)?</h2>.{0,200}?(?:Easy|Medium|Hard).{0,100}?<hr>"#
    );
    pattern.captures(readme)
}

/// The problem by its slug, and all that it goes by.
pub fn names(readme: &str) -> Option<(SiteProblem, Names)> {
    let found = heading(readme)?;
    let title = html::blocks(&found[3]).ok()?.first()?.lines().join(" ");
    let from_title = || {
        regex!("[^a-z0-9 -]")
            .replace_all(&title.to_lowercase(), "")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join("-")
    };
    let slug = found
        .get(1)
        .map_or_else(from_title, |slug| slug.as_str().into());
    let number = found
        .get(2)
        .map(|number| SiteProblem::new(&LEETCODE, number.as_str()).alias());
    let problem = SiteProblem {
        site: &LEETCODE,
        key: slug.clone(),
    };
    let names = Names {
        id: problem.id(),
        url: problem.url(),
        aliases: [slug].into_iter().chain(number).collect(),
        title,
        is_function: true,
    };
    Some((problem, names))
}

impl SavedPage {
    pub fn parse(readme: &str) -> Result<Self> {
        let unknown = || Error::input(msg!(no_statement_heading), msg!(no_statement_heading_fix));
        let ((problem, names), heading) = names(readme).zip(heading(readme)).ok_or_else(unknown)?;
        let blocks = html::blocks(&readme[heading.get_match().end()..])?;
        let lines: Vec<String> = blocks
            .iter()
            .flat_map(Block::lines)
            .map(|line| line.replace('\u{200b}', ""))
            .collect();
        let start = |words: &str| {
            lines
                .iter()
                .position(|line| line.starts_with(words))
                .unwrap_or(lines.len())
        };
        let (examples, constraints) = (
            start("Example").min(start("Constraints")),
            start("Constraints"),
        );
        refuse_other_kinds(&lines.join("\n"))?;
        let rest = lines
            .iter()
            .skip(constraints + 1)
            .take_while(|line| !line.to_lowercase().starts_with("follow"));
        let remarks = lines[examples..]
            .iter()
            .take_while(|line| !line.to_lowercase().starts_with("follow"));
        let remarks =
            remarks.filter(|line| !line.starts_with("Input") && !line.starts_with("Output"));
        Ok(Self {
            story: lines[..examples].into(),
            examples: read_examples(&lines[examples..constraints].join("\n"))?,
            constraints: rest.cloned().collect(),
            remarks: remarks.cloned().collect(),
            problem,
            names,
            blocks,
        })
    }
}

fn refuse_other_kinds(text: &str) -> Result<()> {
    if regex!(r#"Implement the \w+ class|Input:?\s*\[\s*"[A-Z]\w+",[^\n]*\n\s*\[\["#).is_match(text) {
        Err(Error::input(msg!(class_to_design), msg!(kind_not_judged_fix)))
    } else if regex!(r"(class|struct) Node\b|Node\.random|[Nn]-ary [Tt]ree|pos is not passed|not given these inputs")
        .is_match(text)
    {
        Err(Error::input(msg!(graph_of_nodes), msg!(kind_not_judged_fix)))
    } else {
        Ok(())
    }
}

fn read_examples(text: &str) -> Result<Vec<Example>> {
    let read = |part: &str| {
        let (mut input, output) = part.split_once("Output")?;
        let mut arguments = Vec::new();
        while let Some(found) = regex!(r"^[:,\s]*([A-Za-z_]\w*)\s*=").captures(input) {
            let value;
            (value, input) = first_value(&input[found.get_match().end()..])?;
            arguments.push((found[1].to_owned(), value));
        }
        let (answer, rest) = first_value(output.trim_start_matches(':'))?;
        let is_whole = input.trim().is_empty()
            && rest
                .lines()
                .next()
                .is_none_or(|line| line.trim().is_empty());
        (is_whole && (1..=MAX_PARAMS).contains(&arguments.len()))
            .then_some(Example { arguments, answer })
    };
    let example = |(part, number): (&str, usize)| {
        let cause = msg!(
            example_unreadable,
            number,
            text = text::clip(&part.split_whitespace().collect::<Vec<_>>().join(" "), 60)
        );
        read(part).ok_or_else(|| Error::input(cause, msg!(kind_not_judged_fix)))
    };
    let examples: Vec<Example> = regex!(r"(?m)^Input:?")
        .split(text)
        .skip(1)
        .zip(1..)
        .map(example)
        .collect::<Result<_>>()?;
    Some(examples)
        .filter(|it| !it.is_empty())
        .ok_or_else(|| Error::input(msg!(statement_without_examples), msg!(kind_not_judged_fix)))
}

/// With the text after it.
fn first_value(text: &str) -> Option<(Value, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}
