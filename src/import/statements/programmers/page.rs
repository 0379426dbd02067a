//! The saved page: its heading, and the sections of its body.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::pattern;
use crate::import::statements::checker::Telling;
use crate::import::statements::html::{self, Block};
use crate::import::statements::readme::Heading;
use crate::model::error::Result;
use crate::site::{PROGRAMMERS, SiteProblem};
use crate::text;

static BODY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?ms)^#+\s*문제\s*설명\s*$(.*?)(?:^>\s*출처|\z)"));
static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\[[^\]]*\]\s*"));

/// These match a heading without its spaces and brackets.
static EXAMPLES: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(입출력예[제시]?|예[제시](입출력)?|입출력)$"));
static CONSTRAINTS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "^((효율성테스트(케이스)?)?제[한약](사항|조건)?|조건|입력(형식|설명)?|(매개변수|파라미터|인자)(설명|형식)?)$",
    )
});
static NOTES: LazyLock<Regex> = LazyLock::new(|| pattern("제[한약]|조건|[유주]의"));
/// Groups of tests only narrow the constraints for some of them.
static ASIDES: LazyLock<Regex> =
    LazyLock::new(|| pattern("제한시간|시간제한|출력형식|케이스구성|^정확성"));
static ABOUT_EXAMPLES: LazyLock<Regex> = LazyLock::new(|| pattern("입출력|예[제시]|^예"));
static OTHER: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(.{0,12}설명|.{0,12}제한사항|제한시간안내|출력형식)$"));

pub struct SavedPage {
    pub title: String,
    pub problem: SiteProblem,
    pub blocks: Vec<Block>,
}

impl SavedPage {
    pub fn parse(readme: &str) -> Result<Self> {
        let readme = text::composed(readme);
        let Heading {
            title,
            number,
            rest,
        } = Heading::of(&readme)?;
        let body = BODY
            .captures(rest)
            .and_then(|found| found.get(1))
            .map_or(rest, |body| body.as_str());
        let blocks = html::blocks(body)?;
        Ok(Self {
            title,
            problem: SiteProblem::new(&PROGRAMMERS, &number),
            blocks: blocks.into_iter().map(with_headings).collect(),
        })
    }

    /// The number, and the title without a tag such as `[1차]`, which paths often leave out.
    pub fn aliases(&self) -> Vec<String> {
        let untagged = Some(TAG.replace(&self.title, "").into_owned());
        let untagged = untagged.filter(|untagged| !untagged.is_empty() && *untagged != self.title);
        [self.problem.alias()].into_iter().chain(untagged).collect()
    }

    /// The blocks under each heading that announces examples.
    pub fn example_sections(&self) -> impl Iterator<Item = &[Block]> {
        self.sections()
            .filter(|(name, _)| EXAMPLES.is_match(name))
            .map(|(_, blocks)| blocks)
    }

    /// The lines that bound every input.
    pub fn constraints(&self) -> Vec<String> {
        let sections = self
            .sections()
            .filter(|(name, _)| CONSTRAINTS.is_match(name));
        sections
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::lines)
            .collect()
    }

    /// The lines of other sections that may bound the input, such as notes, or limits for only some tests.
    pub fn side_constraints(&self) -> Vec<String> {
        let mut follows_constraints = false;
        let sections = self.sections().filter(|(name, _)| {
            let is_main = CONSTRAINTS.is_match(name);
            follows_constraints = is_main || (follows_constraints && !EXAMPLES.is_match(name));
            !is_main && (follows_constraints || NOTES.is_match(name)) && !ASIDES.is_match(name)
        });
        sections
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::lines)
            .collect()
    }

    /// The lines under a heading of the author's own, which may be where the constraints are.
    pub fn other_lines(&self) -> Vec<String> {
        let is_known = |name: &str| {
            ["", "문제설명"].contains(&name)
                || CONSTRAINTS.is_match(name)
                || ASIDES.is_match(name)
                || ABOUT_EXAMPLES.is_match(name)
        };
        let sections = self.sections().filter(|(name, _)| !is_known(name));
        sections
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::lines)
            .collect()
    }

    /// The lines that tell the problem, before its examples.
    pub fn story(&self) -> Vec<String> {
        let sections = self
            .sections()
            .take_while(|(name, _)| !EXAMPLES.is_match(name));
        let is_story = |name: &str| {
            name == "출력형식" || !(CONSTRAINTS.is_match(name) || ASIDES.is_match(name))
        };
        let sections = sections.filter(|(name, _)| is_story(name));
        sections
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::lines)
            .collect()
    }

    /// What the page says, for choosing its checker.
    pub fn telling(&self) -> Telling {
        let story = self.story();
        let told: HashSet<&String> = story.iter().collect();
        let prose = self
            .blocks
            .iter()
            .filter(|block| !matches!(block, Block::Table(_)));
        let remarks: Vec<String> = prose
            .flat_map(Block::lines)
            .filter(|line| !told.contains(line))
            .collect();
        Telling::new(&story, &[], &remarks)
    }

    fn sections(&self) -> impl Iterator<Item = (String, &[Block])> {
        self.blocks
            .chunk_by(|_, next| !matches!(next, Block::Heading(_)))
            .map(|section| match section {
                [Block::Heading(heading), blocks @ ..] => (bare(&heading.plain), blocks),
                blocks => (String::new(), blocks),
            })
    }
}

/// Some statements head a section with a paragraph.
fn with_headings(block: Block) -> Block {
    let is_heading = |name: &str| {
        !["입력", "인자"].contains(&name)
            && [&EXAMPLES, &CONSTRAINTS, &OTHER]
                .iter()
                .any(|it| it.is_match(name))
    };
    match block {
        Block::Paragraph(text) if is_heading(&bare(&text.plain)) => Block::Heading(text),
        block => block,
    }
}

fn bare(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).collect()
}
