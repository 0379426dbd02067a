//! Which outputs of a Baekjoon problem are right.

use regex::regex;

use super::page::SavedPage;
use crate::import::draft::Draft;
use crate::import::manifest::Keys;
use crate::import::statements::checker::{Telling, unclear};
use crate::model::error::Result;

/// The `[checker]` table. A problem with several right answers is refused, since even its samples would reject some.
pub fn checker(page: &SavedPage, draft: &mut Draft) -> Result<Keys> {
    let output = page.lines(&["출력"]);
    let story = page.lines(&["문제 설명", "문제"]);
    let keys =
        Telling::new(&story, &output, &page.lines(&["힌트", "노트"])).program_checker(draft)?;
    match open_choice(&story, &output) {
        Some(sentence) => Err(unclear(sentence)),
        None => Ok(keys),
    }
}

/// A sentence that asks for a path, an order or the like, where nothing says which of several.
fn open_choice<'a>(story: &[String], output: &'a [String]) -> Option<&'a str> {
    let witness = regex!(
        r"(경로|방법|수열|순서|배치|과정|집합|조합)[을를] ([^ 몇]+[^를을 ] ){0,6}출력|방문하는 .*순서|예를 ?출력|(?i)\b(a|any) (valid|possible)"
    );
    let settled = regex!(r"사전 ?(순|식)|유일|(?i)lexicographic|unique");
    if story
        .iter()
        .chain(output)
        .any(|line| settled.is_match(line))
    {
        return None;
    }
    output
        .iter()
        .flat_map(|line| line.split_inclusive(". "))
        .find(|sentence| witness.is_match(sentence))
}
