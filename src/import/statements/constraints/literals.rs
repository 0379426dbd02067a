//! Reads lists of values, such as `0, 1 또는 2`, and of characters, such as `digits and '-'`.

use std::collections::BTreeSet;

use regex::regex;

use crate::import::statements::words::skip_prefix;
use crate::model::value::Value;

/// Words that only join the items of a list. They are tried in order, so in each list of words here
/// a word must come after any longer one that starts with it.
const JOINTS: &str = ",|또는|혹은|과|와|either|and|or|only|of";
/// Words that say nothing of which characters are meant.
const FILLERS: &str = "영어|영문|영|english|characters|character|both|the|an|a|/";

/// The integers or quoted strings of a list. `None` if there are fewer than two, or other words
/// too.
pub fn values(list: &str) -> Option<Vec<Value>> {
    let (values, words) = split_off_literals(list)?;
    let mut words = words.as_str();
    while skip_prefix(&mut words, JOINTS) {}
    (words.is_empty() && values.len() > 1).then_some(values)
}

/// The characters that a list of classes and single characters allows. `None` if there are none, or
/// if any part of the list is not understood.
pub fn characters(list: &str) -> Option<BTreeSet<char>> {
    let (literals, words) = split_off_literals(list)?;
    let mut words = words.as_str();
    let mut chars = BTreeSet::new();
    let mut names_letters = false;
    while !words.is_empty() {
        if skip_prefix(&mut words, "소문자|lowercase|lower-case") {
            chars.extend('a'..='z');
        } else if skip_prefix(&mut words, "대문자|uppercase|upper-case") {
            chars.extend('A'..='Z');
        } else if skip_prefix(&mut words, "대소문자") {
            chars.extend(('A'..='Z').chain('a'..='z'));
        } else if skip_prefix(&mut words, "알파벳|영문자|letters|letter") {
            names_letters = true;
        } else if skip_prefix(&mut words, "숫자|digits") {
            chars.extend('0'..='9');
        } else if skip_prefix(&mut words, "공백문자|공백|spaces|space") {
            chars.insert(' ');
        } else if !skip_prefix(&mut words, JOINTS) && !skip_prefix(&mut words, FILLERS) {
            return None;
        }
    }
    if names_letters && !chars.iter().any(char::is_ascii_alphabetic) {
        chars.extend(('A'..='Z').chain('a'..='z'));
    }
    for literal in literals {
        let text = match literal {
            Value::Str(text) => text,
            number => number.to_string(),
        };
        let character: char = text.parse().ok()?;
        // `the letters 'a' and 'b'` means two letters and not all, so a character that a class has
        // already given makes the list unclear. `spaces ' '` is clear either way.
        if !chars.insert(character) && character != ' ' {
            return None;
        }
    }
    (!chars.is_empty()).then_some(chars)
}

/// The literals of a list, and its other words in lower case and without spaces.
fn split_off_literals(list: &str) -> Option<(Vec<Value>, String)> {
    let literal = regex!(r#"-?[0-9]+|"[^"]+"|'[^']+'"#);
    let mut values = Vec::new();
    for found in literal.find_iter(list) {
        let text = found.as_str();
        values.push(match text.strip_prefix(['"', '\'']) {
            Some(quoted) => Value::Str(quoted[..quoted.len() - 1].into()),
            None => Value::Int(text.parse().ok()?),
        });
    }
    let words = literal.replace_all(list, ",").to_lowercase();
    Some((values, words.replace(' ', "")))
}
