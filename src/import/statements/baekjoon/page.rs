//! The saved page: Markdown headings, with the site's HTML under them.

use std::borrow::Cow;
use std::collections::HashSet;

use regex::{Captures, regex};

use crate::import::statements::html::{self, Block, Text};
use crate::import::statements::readme::Heading;
use crate::model::error::Result;
use crate::site::{BAEKJOON, SiteProblem};
use crate::text;

/// The sections about the submission, and not the problem.
const ASIDES: [&str; 3] = ["성능 요약", "분류", "제출 일자"];

pub struct SavedPage {
    pub title: String,
    pub problem: SiteProblem,
    pub sections: Vec<(String, Vec<Block>)>,
}

impl SavedPage {
    pub fn parse(readme: &str) -> Result<Self> {
        let readme = text::composed(readme).replace("\r\n", "\n");
        let Heading {
            title,
            number,
            rest,
        } = Heading::of(&readme)?;
        // A board or a comment in the story may begin with `#` too.
        let heading = regex!(
            r"(?m)^#{2,4} *(성능 요약|분류|제출 일자|문제 설명|문제|입력|출력|제한|힌트|노트|예제 ?[입출]력 ?[0-9]*) *$"
        );
        let names = heading
            .captures_iter(rest)
            .map(|found| found[1].trim().to_owned());
        let mut sections: Vec<(String, Vec<Block>)> = Vec::new();
        let mut seen = HashSet::new();
        for (name, body) in names.zip(heading.split(rest).skip(1)) {
            if name.starts_with("예제") || seen.insert(name.clone()) {
                sections.push((name, blocks(body)?));
            }
        }
        Ok(Self {
            title,
            problem: SiteProblem::new(&BAEKJOON, &number),
            sections,
        })
    }

    /// The lines of the sections with these names.
    pub fn lines(&self, names: &[&str]) -> Vec<String> {
        let sections = self
            .sections
            .iter()
            .filter(|(name, _)| names.contains(&name.as_str()));
        sections
            .flat_map(|(_, blocks)| blocks)
            .flat_map(Block::lines)
            .collect()
    }

    pub fn is_interactive(&self) -> bool {
        let says_so = regex!(r"인터랙티브|인터랙터|(?i)interactive (problem|task)|interactor");
        self.lines(&["분류", "문제 설명", "문제", "입력", "출력"])
            .iter()
            .any(|line| says_so.is_match(line))
    }

    pub fn statement(&self) -> Vec<Block> {
        let sections = self
            .sections
            .iter()
            .filter(|(name, _)| !ASIDES.contains(&name.as_str()));
        let heading = |name: &String| {
            Block::Heading(Text {
                plain: name.clone(),
                markdown: name.clone(),
            })
        };
        sections
            .flat_map(|(name, blocks)| [heading(name)].into_iter().chain(blocks.iter().cloned()))
            .collect()
    }
}

/// Members who add samples by hand fence them, as Markdown does.
fn blocks(body: &str) -> Result<Vec<Block>> {
    match regex!(r"(?s)^\s*```[a-z]*\n(.*?)```").captures(body) {
        Some(fenced) => Ok(vec![Block::Code(fenced[1].into())]),
        None => html::blocks(&escaped(body)),
    }
}

/// The extension unescapes the site's HTML, so that the `<b` of `a<b` would open a tag and hide what follows.
fn escaped(body: &str) -> Cow<'_, str> {
    let tag = regex!(r#"</?[a-z][a-z0-9-]*(?:\s+[a-zA-Z:-]+="[^"]*")*\s*/?>|(<)"#);
    tag.replace_all(body, |found: &Captures| {
        if found.get(1).is_some() {
            "&lt;".into()
        } else {
            found[0].to_owned()
        }
    })
}
