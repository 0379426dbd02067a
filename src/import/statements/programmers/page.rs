//! A saved Programmers page, and what each of its sections is for.

use std::collections::HashSet;

use regex::regex;

use crate::import::statements::checker::StatementProse;
use crate::import::statements::html::{self, HtmlBlock};
use crate::import::statements::readme::ReadmeHeading;
use crate::import::statements::words::has_any;
use crate::model::error::Result;
use crate::site::{PROGRAMMERS, SiteProblem};

/// The longest heading, in characters, that a paragraph such as `입출력 예 설명` is taken for.
const MAX_HEADING_CHARS: usize = 14;

/// The statement, without what the extension adds about the submission.
pub struct ProgrammersPage {
    pub title: String,
    pub problem: SiteProblem,
    pub blocks: Vec<HtmlBlock>,
}

/// A heading, with only its letters and digits, and the blocks under it. The heading is empty for
/// the blocks before the page's first one.
struct PageSection<'a> {
    heading: String,
    blocks: &'a [HtmlBlock],
}

impl ProgrammersPage {
    /// Fails if the page lacks BaekjoonHub's heading, or if its HTML is nested too deeply.
    pub fn parse(readme: &str) -> Result<Self> {
        let heading = ReadmeHeading::of(readme)?;
        let body =
            regex!(r"(?ms)^#+\s*문제\s*설명\s*$(.*?)(?:^>\s*출처|\z)").captures(heading.rest);
        let mut blocks = html::blocks(body.as_ref().map_or(heading.rest, |found| &found[1]))?;
        for block in &mut blocks {
            if let HtmlBlock::Paragraph(text) = block
                && serves_as_heading(&bare(&text.plain))
            {
                *block = HtmlBlock::Heading(text.plain.clone());
            }
        }
        Ok(Self {
            title: heading.title,
            problem: SiteProblem::new(&PROGRAMMERS, &heading.number),
            blocks,
        })
    }

    /// The names by which a file's path may call the problem: its number, and, if the title starts
    /// with a tag such as `[1차]`, the title without it.
    pub fn aliases(&self) -> Vec<String> {
        let mut aliases = vec![self.problem.alias()];
        if self.title.starts_with('[')
            && let Some((_, untagged)) = self.title.split_once(']')
            && !untagged.is_empty()
        {
            aliases.push(untagged.trim().into());
        }
        aliases
    }

    /// The blocks under each heading that announces examples.
    pub fn example_sections(&self) -> impl Iterator<Item = &[HtmlBlock]> {
        let sections = self
            .sections()
            .filter(|section| is_examples(&section.heading));
        sections.map(|section| section.blocks)
    }

    /// The lines that bound every input.
    pub fn constraints(&self) -> Vec<String> {
        let sections = self
            .sections()
            .filter(|section| is_constraints(&section.heading));
        html::lines(sections.flat_map(|section| section.blocks))
    }

    /// The lines outside [`Self::constraints`] that may bound the input. They are only listed as
    /// unread. Except in sections that are set apart, all lines count between the constraints and
    /// the examples, and under a heading such as `유의사항`. In other sections, apart from the
    /// story and the examples, those count for which `names_param` holds.
    pub fn side_constraints(&self, names_param: impl Fn(&str) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        let mut follows_constraints = false;
        for PageSection { heading, blocks } in self.sections() {
            let is_main = is_constraints(&heading);
            follows_constraints = is_main || (follows_constraints && !is_examples(&heading));
            if is_main || is_set_apart(&heading) {
                continue;
            }
            let is_story = ["", "문제설명"].contains(&&*heading);
            let explains_examples =
                heading.starts_with('예') || has_any(&heading, "입출력|예제|예시");
            let lines = html::lines(blocks).into_iter();
            if follows_constraints || has_any(&heading, "제한|제약|조건|유의|주의") {
                found.extend(lines);
            } else if !is_story && !explains_examples {
                found.extend(lines.filter(|line| names_param(line)));
            }
        }
        found
    }

    /// The lines that set the task, before the examples.
    pub fn story(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for PageSection { heading, blocks } in self.sections() {
            if is_examples(&heading) {
                break;
            }
            if heading == "출력형식" || !(is_constraints(&heading) || is_set_apart(&heading)) {
                lines.extend(html::lines(blocks));
            }
        }
        lines
    }

    /// The story, and all other text outside tables, for choosing the checker.
    pub fn prose(&self) -> StatementProse {
        let story = self.story();
        let in_story: HashSet<&String> = story.iter().collect();
        let blocks = self.blocks.iter();
        let mut remarks = html::lines(blocks.filter(|block| !matches!(block, HtmlBlock::Table(_))));
        remarks.retain(|line| !in_story.contains(line));
        StatementProse::new(&story, &[], &remarks)
    }

    fn sections(&self) -> impl Iterator<Item = PageSection<'_>> {
        let continues = |_: &HtmlBlock, next: &HtmlBlock| !matches!(next, HtmlBlock::Heading(_));
        self.blocks.chunk_by(continues).map(|chunk| {
            let (heading, blocks) = match chunk {
                [HtmlBlock::Heading(heading), blocks @ ..] => (bare(heading), blocks),
                blocks => (String::new(), blocks),
            };
            PageSection { heading, blocks }
        })
    }
}

/// The heading's letters and digits, which is the form that the functions below take.
fn bare(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_examples(heading: &str) -> bool {
    let headings = "입출력 입출력예 입출력예제 입출력예시 예제 예시 예제입출력 예시입출력";
    headings.split(' ').any(|known| known == heading)
}

fn is_constraints(heading: &str) -> bool {
    let headings = regex!(
        "^((효율성테스트(케이스)?)?제[한약](사항|조건)?|조건|입력(형식|설명)?|(매개변수|파라미터|인자)(설명|형식)?)$"
    );
    headings.is_match(heading)
}

/// Whether the section is about time, the output, or the narrower constraints of only some tests.
fn is_set_apart(heading: &str) -> bool {
    heading.starts_with("정확성") || has_any(heading, "제한시간|시간제한|출력형식|케이스구성")
}

/// Whether a paragraph with this bare text heads a section, as in some statements one does.
fn serves_as_heading(text: &str) -> bool {
    let is_short = text.chars().count() <= MAX_HEADING_CHARS;
    match text {
        // Alone, each of these labels a part of an example.
        "입력" | "인자" => false,
        "제한시간안내" | "출력형식" => true,
        _ if is_short && (text.ends_with("설명") || text.ends_with("제한사항")) => true,
        _ => is_examples(text) || is_constraints(text),
    }
}
