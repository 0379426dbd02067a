//! The parts of a saved LeetCode page, and the kinds of problem that cannot be judged.

use regex::regex;

use crate::import::statements::MAX_PARAMS;
use crate::import::statements::constraints::notation::is_name;
use crate::import::statements::examples::leading_value;
use crate::import::statements::html::{self, HtmlBlock};
use crate::import::statements::readme::no_heading;
use crate::import::statements::words::has_any;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::value::Value;
use crate::site::{LEETCODE, SiteProblem};
use crate::text;
use crate::workspace::Names;

/// What the top of a page says.
pub struct LeetCodeHeading {
    /// The problem, whose key is the slug in its address, such as `two-sum`.
    pub problem: SiteProblem,
    pub names: Names,
    /// How many bytes of the page the heading takes.
    length: usize,
}

/// A whole page.
pub struct LeetCodePage {
    pub heading: LeetCodeHeading,
    pub blocks: Vec<HtmlBlock>,
    /// The lines before the first example.
    pub story: Vec<String>,
    /// There is at least one.
    pub examples: Vec<ExampleCall>,
    /// The story's phrases that name an array's columns, such as `edges[i] = [a, b]`, and then the
    /// lines under `Constraints`.
    pub constraints: Vec<String>,
    /// The lines after the story, apart from the examples' values and any follow-up.
    pub remarks: Vec<String>,
}

/// An example, whose values have no types yet.
pub struct ExampleCall {
    /// The parameters' names, one for each of the `arguments`.
    pub names: Vec<String>,
    pub arguments: Vec<Value>,
    pub answer: Value,
}

impl LeetCodeHeading {
    /// `None` unless the page starts with a title and a difficulty, as the LeetHub extension saves
    /// them. Its early versions saved no link, so the slug is then made from the title.
    pub fn of(readme: &str) -> Option<Self> {
        let heading = regex!(
            r#"(?sx)^\s*<h2>\s*(?:<a\ href="[^"]*/problems/(?<slug>[a-z0-9-]+)[^"]*">)?
            (?:(?<number>\d+)\.\s*)?(?<title>[^<]+)(?:</a>)?</h2>
            .{0,200}?(?:Easy|Medium|Hard).{0,100}?<hr>"#
        );
        let found = heading.captures(readme)?;
        let title = html::lines([html::blocks(&found["title"]).ok()?.first()?]).join(" ");
        let slug = match found.name("slug") {
            Some(slug) => slug.as_str().to_owned(),
            None => {
                let mut words = title.to_lowercase();
                words.retain(|c| c.is_ascii_alphanumeric() || c == ' ' || c == '-');
                words.split_whitespace().collect::<Vec<_>>().join("-")
            }
        };
        let mut aliases = vec![slug.clone()];
        if let Some(number) = found.name("number") {
            aliases.push(SiteProblem::new(&LEETCODE, number.as_str()).alias());
        }
        let problem = SiteProblem {
            site: &LEETCODE,
            key: slug,
        };
        let names = Names {
            id: problem.id(),
            url: problem.url(),
            aliases,
            title,
            is_function: true,
            ..Names::default()
        };
        Some(Self {
            problem,
            names,
            length: found[0].len(),
        })
    }
}

impl LeetCodePage {
    /// Fails if the page lacks LeetHub's heading or its HTML is nested too deeply, for a class to
    /// design or a graph of nodes, and if there is no example or one cannot be read.
    pub fn parse(readme: &str) -> Result<Self> {
        let heading = LeetCodeHeading::of(readme).ok_or_else(no_heading)?;
        let blocks = html::blocks(&readme[heading.length..])?;
        let text = html::lines(&blocks).join("\n").replace('\u{200b}', "");
        refuse_other_kinds(&text)?;
        let lines: Vec<String> = text.lines().map(String::from).collect();
        let start_of = |word| {
            lines
                .iter()
                .take_while(|line| !line.starts_with(word))
                .count()
        };
        let constraints_start = start_of("Constraints");
        let examples_start = start_of("Example").min(constraints_start);
        let until_follow_up = |start| {
            let rest = lines.iter().skip(start).cloned();
            rest.take_while(|line| !line.to_lowercase().starts_with("follow"))
        };
        let story = lines[..examples_start].to_vec();
        let row = regex!(r"\w+\[i\] = \[[a-zA-Z]\w*(, ?[a-zA-Z]\w*)+\]");
        let rows = story.iter().flat_map(|line| row.find_iter(line));
        let mut constraints: Vec<String> = rows.map(|found| found.as_str().into()).collect();
        constraints.dedup();
        constraints.extend(until_follow_up(constraints_start + 1));
        let mut remarks: Vec<String> = until_follow_up(examples_start).collect();
        remarks.retain(|line| !line.starts_with("Input") && !line.starts_with("Output"));
        Ok(Self {
            examples: read_examples(&lines[examples_start..constraints_start])?,
            heading,
            blocks,
            story,
            constraints,
            remarks,
        })
    }
}

fn refuse_other_kinds(text: &str) -> Result<()> {
    let class = regex!(r#"Implement the \w+ class|Input:?\s*\[\s*"[A-Z]\w+",[^\n]*\n\s*\[\["#);
    let graphs = "class Node|struct Node|Node.random|N-ary Tree|N-ary tree|n-ary tree|n-ary Tree|\
        pos is not passed|not given these inputs";
    let cause = if class.is_match(text) {
        msg!(class_to_design)
    } else if has_any(text, graphs) {
        msg!(graph_of_nodes)
    } else {
        return Ok(());
    };
    Err(Error::input(cause, msg!(kind_not_judged_fix)))
}

fn read_examples(lines: &[String]) -> Result<Vec<ExampleCall>> {
    let unreadable = |cause| Error::input(cause, msg!(kind_not_judged_fix));
    let text = format!("\n{}", lines.join("\n"));
    let mut examples = Vec::new();
    for (part, number) in text.split("\nInput").skip(1).zip(1..) {
        let part = part.trim_start_matches(':');
        let Some(example) = read_example(part) else {
            let text = text::clip(&part.split_whitespace().collect::<Vec<_>>().join(" "), 60);
            return Err(unreadable(msg!(example_unreadable, number, text)));
        };
        examples.push(example);
    }
    if examples.is_empty() {
        return Err(unreadable(msg!(statement_without_examples)));
    }
    Ok(examples)
}

/// Reads what follows `Input:`, such as `nums = [1,2], k = 1` and then `Output: 3`.
fn read_example(text: &str) -> Option<ExampleCall> {
    let (mut input, output) = text.split_once("Output")?;
    let mut names = Vec::new();
    let mut arguments = Vec::new();
    while !input.trim().is_empty() {
        let (name, rest) = input.split_once('=')?;
        let (argument, rest) = leading_value(rest)?;
        let name = name.trim_matches(|c: char| c == ',' || c.is_whitespace());
        names.push(name.to_owned());
        arguments.push(argument);
        input = rest;
    }
    let (answer, rest) = leading_value(output.trim_start_matches(':'))?;
    let ends_line = rest
        .lines()
        .next()
        .is_none_or(|line| line.trim().is_empty());
    let is_call = names.iter().all(|name| is_name(name)) && (1..=MAX_PARAMS).contains(&names.len());
    (ends_line && is_call).then_some(ExampleCall {
        names,
        arguments,
        answer,
    })
}
