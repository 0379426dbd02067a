//! A saved Baekjoon page: Markdown headings, with the site's HTML under each.

use regex::{Captures, regex};

use crate::import::statements::examples::PublishedExample;
use crate::import::statements::html::{self, HtmlBlock};
use crate::import::statements::readme::ReadmeHeading;
use crate::import::statements::words::has_any;
use crate::model::error::Result;
use crate::site::{BAEKJOON, SiteProblem};

/// The headings of the sections that are about the submission, and not the problem.
const ASIDES: [&str; 3] = ["성능 요약", "분류", "제출 일자"];

/// The page, with only the sections whose headings are known.
pub struct BaekjoonPage {
    pub title: String,
    pub problem: SiteProblem,
    sections: Vec<BaekjoonSection>,
}

struct BaekjoonSection {
    heading: String,
    blocks: Vec<HtmlBlock>,
}

impl BaekjoonPage {
    /// Fails if the page lacks BaekjoonHub's heading, or if its HTML is nested too deeply. Of two
    /// sections with one name only the first counts, unless they are samples.
    pub fn parse(readme: &str) -> Result<Self> {
        let readme = readme.replace("\r\n", "\n");
        let top = ReadmeHeading::of(&readme)?;
        // Only known names are headings, since a board or a comment may begin with `#` too.
        let known = regex!(
            r"(?m)^#{2,4} *(성능 요약|분류|제출 일자|문제 설명|문제|입력|출력|제한|힌트|노트|예제 ?[입출]력 ?[0-9]*) *$"
        );
        let mut sections = Vec::new();
        let mut seen = std::collections::HashSet::new();
        for (found, body) in known
            .captures_iter(top.rest)
            .zip(known.split(top.rest).skip(1))
        {
            let heading = found[1].trim().to_owned();
            if heading.starts_with("예제") || seen.insert(heading.clone()) {
                let blocks = blocks(body)?;
                sections.push(BaekjoonSection { heading, blocks });
            }
        }
        Ok(Self {
            title: top.title,
            problem: SiteProblem::new(&BAEKJOON, &top.number),
            sections,
        })
    }

    /// The lines of the sections with these headings, in the page's order.
    pub fn lines(&self, headings: &[&str]) -> Vec<String> {
        let is_wanted = |section: &&BaekjoonSection| headings.contains(&&*section.heading);
        let wanted = self.sections.iter().filter(is_wanted);
        html::lines(wanted.flat_map(|section| &section.blocks))
    }

    /// Whether the statement or its tags call the problem interactive.
    pub fn is_interactive(&self) -> bool {
        let text = self
            .lines(&["분류", "문제 설명", "문제", "입력", "출력"])
            .join("\n");
        let words = "인터랙티브|인터랙터|interactive problem|interactive task|interactor";
        has_any(&text.to_lowercase(), words)
    }

    /// The samples under headings such as `예제 입력 1`, each followed by `예제 출력 1`.
    pub fn samples(&self) -> Vec<PublishedExample> {
        let mut samples = Vec::new();
        for [input, output] in self.sections.array_windows() {
            if input.heading.starts_with("예제")
                && input.heading.contains("입력")
                && input.heading.replace("입력", "출력") == output.heading
                && let (Some(input), Some(output)) = (input.code(), output.code())
            {
                samples.push(PublishedExample::of_streams(input, output));
            }
        }
        samples
    }

    /// The sections about the problem, each after its heading.
    pub fn statement(&self) -> Vec<HtmlBlock> {
        let mut blocks = Vec::new();
        for section in &self.sections {
            if !ASIDES.contains(&&*section.heading) {
                blocks.push(HtmlBlock::Heading(section.heading.clone()));
                blocks.extend_from_slice(&section.blocks);
            }
        }
        blocks
    }
}

impl BaekjoonSection {
    fn code(&self) -> Option<&String> {
        self.blocks.iter().find_map(|block| match block {
            HtmlBlock::Code(code) => Some(code),
            _ => None,
        })
    }
}

/// The paragraphs, lists and code of one section.
fn blocks(body: &str) -> Result<Vec<HtmlBlock>> {
    // Members who add samples by hand fence them, as Markdown does.
    if let Some(fenced) = body.trim_start().strip_prefix("```")
        && let Some((_language, rest)) = fenced.split_once('\n')
        && let Some((code, _)) = rest.split_once("```")
    {
        return Ok(vec![HtmlBlock::Code(code.into())]);
    }
    // The extension unescapes the site's HTML, so the `<b` of `a<b` would open a tag and hide the
    // rest.
    let tag_or_sign = regex!(r#"</?[a-z][a-z0-9-]*(?:\s+[a-zA-Z:-]+="[^"]*")*\s*/?>|<"#);
    let escaped = tag_or_sign.replace_all(body, |found: &Captures| match &found[0] {
        "<" => "&lt;".to_owned(),
        tag => tag.to_owned(),
    });
    html::blocks(&escaped)
}
