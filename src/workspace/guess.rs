//! The problem that a file seems to solve, when it is none that the workspace has.

use super::numbers::{Certainty, Number};
use super::path::{Part, Role};
use super::signs::Signs;
use super::words::{is_common_word, is_long_number};
use crate::site::{Form, Site, SiteProblem};

/// As [`guess`], from a path alone.
pub fn guess_problem(path: &str, member: Option<&str>) -> Option<String> {
    guess(&Signs::read(path, member.unwrap_or_default(), "", None))
}

/// `site:key`, a bare number, or else the telling words of the file's or its folder's name.
pub fn guess(signs: &Signs) -> Option<String> {
    if let Some(saved) = &signs.saved {
        return Some(saved.alias());
    }
    if let Some(number) = nearest_number(signs) {
        let value = &number.value;
        return Some(
            site_of(number, signs).map_or(value.clone(), |site| format!("{}:{value}", site.id)),
        );
    }
    let linked = signs.links.first().filter(|link| link.number().is_some());
    linked
        .map(SiteProblem::alias)
        .or_else(|| signs.parts.iter().rev().take(2).find_map(title_in))
}

/// The first long number in the file's name, or else in its folder's.
fn nearest_number(signs: &Signs) -> Option<&Number> {
    let is_usable = |number: &&Number| {
        number.depth + 2 >= signs.parts.len()
            && number.certainty != Certainty::Unlikely
            && is_long_number(&signs.parts[number.depth].words[number.position].text)
            && !number.value.starts_with('0')
    };
    signs
        .numbers
        .iter()
        .filter(is_usable)
        .min_by_key(|number| std::cmp::Reverse(number.depth))
}

/// An initial names no site where the code belies it, since `P` also stands for "problem".
fn site_of(number: &Number, signs: &Signs) -> Option<&'static Site> {
    let initial = number
        .initial
        .filter(|site| site.form != Form::Function || signs.form != Some(Form::Program));
    let linked = signs.links.iter().find(|link| link.key == number.value);
    number.site.or(linked.map(|link| link.site)).or(initial)
}

fn title_in(part: &Part) -> Option<String> {
    let words = part.words.iter().filter(|word| word.role != Role::Member);
    let title: String = words
        .map(|word| &*word.text)
        .skip_while(|word| is_common_word(word))
        .collect();
    Some(title).filter(|title| !title.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_is_a_number_with_its_site_or_else_a_title() {
        for (path, expected) in [
            ("kim/BOJ_01000.py", "baekjoon:1000"),
            ("kim/p12912.py", "programmers:12912"),
            ("kim/P1260.py", "1260"),
            ("kim/progarmmers/42586.py", "programmers:42586"),
            ("kim/12100. 2048 (Easy)/2048 (Easy).py", "12100"),
            ("kim/1000. A+B", "1000"),
            ("CodeTree/2017-2018년/kim_모래성.py", "모래성"),
            ("CodeTree/2017~18/모래성.py", "모래성"),
            ("CodeTree/2019년/모래성.py", "모래성"),
            ("CodeTree/2022 하반기/모래성.py", "모래성"),
            ("kim/2023_10/1011/괄호.py", "괄호"),
        ] {
            assert_eq!(
                guess_problem(path, Some("kim")).as_deref(),
                Some(expected),
                "{path}"
            );
        }
    }
}
