//! Guesses a file's problem from its signs alone, for when the workspace lacks that problem.
//!
//! No file is judged on a guess. A guess tells reports and `judge import` which problems are
//! missing, and `judge init` and the weeks which files solve the same problem. It may also choose
//! the site of a week's bare number, and keep a file from getting the default problem.

use std::cmp::Reverse;

use super::numbers::{Certainty, PathNumber};
use super::path::{PathPart, WordRole};
use super::signs::Signs;
use super::words::{is_common_word, is_long_number};
use crate::site::{Form, Site, SiteProblem};

/// As [`guess`], from a path alone. `member` is the member's name, which is no title.
pub fn guess_problem(path: &str, member: Option<&str>) -> Option<String> {
    guess(&Signs::read(path, member.unwrap_or_default(), "", None))
}

/// A site and a key such as `baekjoon:1000`, a number whose site is unknown such as `1260`, or else
/// a title from the name of the file or of its folder, with its words run together. `None` if both
/// names have only the member and common words, as `kim/Main.java` does.
pub fn guess(signs: &Signs) -> Option<String> {
    if let Some(problem) = &signs.readme
        && !signs.says_more_than_readme
    {
        return Some(problem.alias());
    }
    if let Some(number) = nearest_number(signs) {
        return Some(match site_of(number, signs) {
            Some(site) => format!("{}:{}", site.id, number.value),
            None => number.value.clone(),
        });
    }
    if let Some(link) = signs.links.first()
        && link.number().is_some()
    {
        return Some(link.alias());
    }
    signs.parts.iter().rev().take(2).find_map(title_in)
}

/// The id of the site's problem that a `guess` stands for. A bare number's site goes by its size, so
/// the code must have that site's form.
pub fn likely_id(guess: &str, signs: &Signs) -> Option<String> {
    let problem = SiteProblem::guess(guess)?;
    (guess.contains(':') || signs.form == Some(problem.site.form)).then(|| problem.id())
}

/// The first number of four to six digits in the file's name, or else in its folder's, that is not
/// unlikely and has no leading zero other than padding.
fn nearest_number(signs: &Signs) -> Option<&PathNumber> {
    let is_usable = |number: &&PathNumber| {
        let written = &signs.parts[number.depth].words[number.position].text;
        signs.is_near_the_file(number)
            && is_long_number(written)
            && number.certainty != Certainty::Unlikely
            && !number.value.starts_with('0')
    };
    let usable = signs.numbers.iter().filter(is_usable);
    usable.min_by_key(|number| Reverse(number.depth))
}

/// The site that the path names, or else the site of a link with this number, or else the one that
/// a letter before the number stands for, as in `p12912`.
fn site_of(number: &PathNumber, signs: &Signs) -> Option<&'static Site> {
    if number.site.is_some() {
        return number.site;
    }
    if let Some(link) = signs.links.iter().find(|link| link.key == number.value) {
        return Some(link.site);
    }
    // `p` also stands for "problem", so `p12912.py` that reads its input has no known site.
    let is_program = signs.form == Some(Form::Program);
    number
        .site_by_initial
        .filter(|site| !(is_program && site.form == Form::Function))
}

/// The part's words, without the member's name and without leading words such as `week 3`.
fn title_in(part: &PathPart) -> Option<String> {
    let mut title = String::new();
    for word in &part.words {
        let is_lead_in = title.is_empty() && is_common_word(&word.text);
        if word.role != WordRole::Member && !is_lead_in {
            title += &word.text;
        }
    }
    if title.is_empty() { None } else { Some(title) }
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
