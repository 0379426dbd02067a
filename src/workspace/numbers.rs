//! Picks out the digits in a path that may be its problem's number.

use regex::regex;

use super::path::{Part, Role, Word};
use super::words::is_long_number;
use crate::site::Site;

/// A student's ID or a date with its year has six digits, as only the latest problems do.
const STUDENT_ID_DIGITS: usize = 6;

/// Digits that may be the number of the file's problem.
#[derive(Clone)]
pub struct Number {
    /// Without the zeros that keep a folder in order, as in `BJ01000`.
    pub value: String,
    /// Which part of the path holds it.
    pub depth: usize,
    /// Which word of that part it is.
    pub position: usize,
    /// The site that the path names for it.
    pub site: Option<&'static Site>,
    /// The site that the letter before it may stand for, as in `p12912`.
    pub initial: Option<&'static Site>,
    pub certainty: Certainty,
}

/// How sure it is that digits are some problem's number.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// They can hardly be anything else.
    Sure,
    /// They could also be a date, a count or the end of a handle, as `1012` and `kim9876` could.
    Possible,
    /// They are possible, but stand where a date would: below a month's folder, or below a sure number.
    Unlikely,
}

/// The numbers that a path may give its problem, from the outermost. At most the first is sure.
pub fn numbers_in(parts: &[Part]) -> Vec<Number> {
    let mut numbers: Vec<Number> = Vec::new();
    let mut in_titles: Vec<String> = Vec::new();
    let mut is_below_a_month = false;
    for (depth, part) in parts.iter().enumerate() {
        let mut found: Vec<Number> = (0..part.words.len())
            .filter_map(|position| read(part, depth, position))
            .collect();
        found.retain(|number| !in_titles.contains(&number.value));
        if let Some(sure) = first_sure(&found) {
            // What follows the number is its title, as in `12100. 2048 (Easy)`, and the file's name may repeat it.
            found.retain(|number| number.position > sure.position && number.value != sure.value);
            in_titles = found.into_iter().map(|number| number.value).collect();
            numbers = vec![sure];
            continue;
        }
        // A round number may stand for all that begin so, and then any number below it takes its place.
        if found.iter().any(|number| is_long_number(&number.value)) {
            numbers.retain(|outer| !outer.value.ends_with("00"));
        }
        let is_below_a_number = numbers
            .first()
            .is_some_and(|outer| outer.certainty == Certainty::Sure);
        for mut number in found {
            if is_below_a_number || (is_below_a_month && may_be_a_date(&number.value)) {
                number.certainty = Certainty::Unlikely;
            }
            numbers.push(number);
        }
        is_below_a_month |= part.is_dated;
    }
    numbers
}

fn first_sure(numbers: &[Number]) -> Option<Number> {
    let sure = numbers
        .iter()
        .filter(|number| number.certainty == Certainty::Sure);
    sure.min_by_key(|number| number.value.len() >= STUDENT_ID_DIGITS)
        .cloned()
}

/// The word at `position` as a number, unless it is no number or only counts something, as in `week1`.
fn read(part: &Part, depth: usize, position: usize) -> Option<Number> {
    let word = &part.words[position];
    if word.role != Role::Digits {
        return None;
    }
    let previous = part.words[..position].last();
    let size: u32 = word.text.parse().ok()?;
    let fits_its_site = word.site.is_some_and(|site| site.may_have(size));
    let follows_site = previous.is_some_and(|previous| previous.names_site.is_some());
    let is_alone = || part.words.iter().filter(|word| word.text != "번").count() == 1;
    if word.text.len() < 3 && !(word.site.is_some() && (follows_site || is_alone())) {
        return None;
    }
    let is_date = may_be_a_date(&word.text)
        && !(follows_site && fits_its_site && !word.text.starts_with('0'));
    let has_a_numbers_length = if word.site.is_some() {
        word.text.len() <= 6
    } else {
        is_long_number(&word.text)
    };
    let is_sure = has_a_numbers_length
        && (word.site.is_none() || fits_its_site)
        && !is_date
        && !ends_a_handle(word, previous);
    let keeps_its_zeros = !fits_its_site && (is_date || !is_long_number(&word.text));
    let initial = previous.and_then(|previous| Site::with_initial(&previous.text));
    Some(Number {
        value: if keeps_its_zeros {
            word.text.clone()
        } else {
            size.to_string()
        },
        depth,
        position,
        site: word.site,
        initial: initial.filter(|site| site.may_have(size)),
        certainty: if is_sure {
            Certainty::Sure
        } else {
            Certainty::Possible
        },
    })
}

/// A year, or a month and a day with or without one.
fn may_be_a_date(digits: &str) -> bool {
    regex!(r"^(20[1-3][0-9]|((20)?[1-3][0-9])?(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01]))$")
        .is_match(digits)
}

/// As in `kim9876`.
fn ends_a_handle(word: &Word, previous: Option<&Word>) -> bool {
    word.is_joined
        && previous
            .is_some_and(|previous| previous.role == Role::Telling && previous.text.is_ascii())
}
