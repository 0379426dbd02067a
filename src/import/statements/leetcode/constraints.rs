//! Turns a statement's constraints into keys. A line counts as read only if every word of it is understood.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use regex::regex;

use super::bounds::{Bounds, Part, Quantity};
use super::page::SavedPage;
use crate::model::value::{Input, Value};
use crate::schema::alphabet::Alphabet;
use crate::schema::{Distinct, Order, Schema};

/// Words that say nothing of which characters there are.
const FILLERS: &str = "a an and both case character characters dot either english lower lowercase minus of only or \
    parentheses period plus slash the upper uppercase";

/// Past these, lines stay unread.
const MAX_LINES: usize = 120;
const MAX_LINE_BYTES: usize = 400;

type Reader = fn(&mut Bounds, &str) -> Option<()>;

/// Bounds the schema, and returns what is left unread.
pub fn read(page: &SavedPage, schema: &mut Schema, examples: &[(Input, Value)]) -> Vec<String> {
    let mut bounds = Bounds::new(schema.params.clone(), &page.story.join(" "));
    let (first, rest) = page
        .constraints
        .split_at(page.constraints.len().min(MAX_LINES));
    let (mut unread, long): (Vec<&String>, Vec<&String>) =
        first.iter().partition(|line| line.len() <= MAX_LINE_BYTES);
    // Those that give names come first.
    let readers: [Reader; _] = [
        Bounds::read_equation,
        node_count,
        Bounds::read_inequality,
        exception,
        values,
        characters,
        distinct,
        sorted,
    ];
    for reader in readers {
        unread.retain(|line| {
            let mut tried = bounds.clone();
            let is_sound = |it: &Schema| {
                it.fault().is_none() && examples.iter().all(|(input, _)| it.check(input).is_ok())
            };
            let read = reader(&mut tried, line.trim_end_matches('.'))
                .map(|()| Schema::of_function(tried.applied()));
            read.filter(is_sound)
                .map(|read| (*schema, bounds) = (read, tried))
                .is_none()
        });
    }
    IndexSet::<String>::from_iter(
        unread
            .into_iter()
            .chain(long)
            .chain(rest)
            .cloned()
            .chain(promises(&page.story, schema)),
    )
    .into_iter()
    .collect()
}

/// The sentences of the story that seem to restrict the input beyond the schema.
fn promises(story: &[String], schema: &Schema) -> Vec<String> {
    let is_doubtful = |sentence: &&str| {
        let given =
            regex!(r"^(?:Given|You are given|There is|Suppose)(.*?)(?:, (?:return|find|determine|write|merge)|$)")
                .captures(sentence);
        let given = given.map_or("", |found| found.extract::<1>().1[0]);
        // What "you" have or may do is a rule of the game.
        regex!(r"(?i)guarantee|generated|may assume|always|exactly one")
            .is_match(&sentence.replace("assume that you", ""))
            || regex!(r"overlapping|search tree|BST|permutation|rotated|perfect|complete|\bvalid|leading|every element")
                .is_match(given)
            || (regex!(r"\bsorted").is_match(given) && schema.params.iter().all(|it| it.order.is_none()))
            || (regex!("distinct|unique").is_match(given) && schema.params.iter().all(|it| it.distinct == Distinct::No))
    };
    story
        .iter()
        .flat_map(|line| line.split_inclusive(". "))
        .map(str::trim)
        .filter(is_doubtful)
        .map(String::from)
        .collect()
}

/// The parameters of `a, b[i] and c`, each with its number of subscripts.
fn subjects(bounds: &Bounds, words: &str) -> Option<Vec<(usize, usize)>> {
    if regex!(r"^(The (linked )?list|Node\.val)$").is_match(words) {
        return Some(bounds.with_nodes().map(|index| (index, 0)).collect())
            .filter(|it: &Vec<_>| !it.is_empty());
    }
    regex!(r",? and |, ")
        .split(words.trim_start_matches("Both "))
        .map(|term| bounds.subscripted(term))
        .collect()
}

fn node_count(bounds: &mut Bounds, line: &str) -> Option<()> {
    let pattern = regex!(
        r"^The number of (?:the )?nodes (?:in|of) (.+?) (?:is|will be) (?:(?:in )?the range \[(.+), ?(.+)\]|(\w+))$"
    );
    let found = pattern.captures(line)?;
    let mut owners: Vec<usize> = bounds
        .with_nodes()
        .filter(|&it| bounds.params[it].ty.node().is_some())
        .collect();
    let is_named = |index: &usize| {
        found[1]
            .split(' ')
            .any(|word| word == bounds.params[*index].name)
    };
    if owners.iter().any(is_named) {
        owners.retain(is_named);
    }
    let mut counts = owners.iter().map(|&index| Quantity(index, Part::Length(0)));
    match (found.get(4), &owners[..]) {
        (Some(name), [_]) => counts
            .next()
            .map(|count| bounds.name_length(name.as_str(), count)),
        (None, [_, ..]) => {
            counts.try_for_each(|count| bounds.set_range(count, [&found[2], &found[3]]))
        }
        _ => None,
    }
}

fn exception(bounds: &mut Bounds, line: &str) -> Option<()> {
    let (term, number) = line.split_once(" != ")?;
    let (index, _) = bounds
        .subscripted(term)
        .filter(|&(index, level)| level == bounds.params[index].ty.rank)?;
    bounds.params[index]
        .except
        .push(number.parse::<i64>().ok()?.into());
    Some(())
}

fn values(bounds: &mut Bounds, line: &str) -> Option<()> {
    let (_, [terms, listed]) = regex!(r"^(.+) is (?:either )?(-?\d+(?:,? (?:or )?-?\d+)+)$")
        .captures(line)?
        .extract();
    let values: Option<Vec<Value>> = regex!(r"-?\d+")
        .find_iter(listed)
        .map(|it| it.as_str().parse().ok().map(Value::Int))
        .collect();
    subjects(bounds, terms)?
        .into_iter()
        .for_each(|(index, _)| bounds.params[index].values = values.clone());
    values.map(drop)
}

fn characters(bounds: &mut Bounds, line: &str) -> Option<()> {
    let (_, [terms, listed]) = regex!(r"^(.+?) (?:only )?(?:consists?|contains?|is) (.+)$")
        .captures(line)?
        .extract();
    let quoted = regex!(r"'([^']+)'");
    let mut chars: BTreeSet<char> = quoted
        .captures_iter(listed)
        .flat_map(|it| it.extract::<1>().1[0].chars())
        .collect();
    let prose = quoted
        .replace_all(listed, "")
        .to_lowercase()
        .replace("(0-9)", "")
        .replace("may contain leading zero(s)", "");
    let [lower, upper] = ["lower", "upper"].map(|case| prose.contains(case));
    for word in regex!(r"\w+").find_iter(&prose).map(|word| word.as_str()) {
        let is_meant: &dyn Fn(&char) -> bool = match word {
            "letter" | "letters" => &|c| {
                (c.is_ascii_lowercase() && (lower || !upper))
                    || (c.is_ascii_uppercase() && (upper || !lower))
            },
            "digit" | "digits" => &char::is_ascii_digit,
            "space" | "spaces" => &|c| *c == ' ',
            "symbol" | "symbols" => &char::is_ascii_punctuation,
            "printable" | "ascii" => &|_| true,
            _ if FILLERS.split_whitespace().any(|filler| filler == word) => &|_| false,
            _ => return None,
        };
        chars.extend((' '..='~').filter(is_meant));
    }
    let alphabet = Some(Alphabet::from(&chars)).filter(|_| !chars.is_empty())?;
    subjects(bounds, terms)?
        .into_iter()
        .for_each(|(index, _)| bounds.params[index].chars = Some(alphabet.clone()));
    Some(())
}

fn distinct(bounds: &mut Bounds, line: &str) -> Option<()> {
    let pattern = regex!(
        r"^(?:All (?:the )?(?:\w+ (?:of|in) )?(.+) are (?:unique|distinct)|(.+) consists? of unique values)$"
    );
    let (_, [terms]) = pattern.captures(line)?.extract();
    subjects(bounds, terms)?
        .into_iter()
        .try_for_each(|(index, level)| {
            (level == 0).then(|| bounds.params[index].distinct = Distinct::Items)
        })
}

fn sorted(bounds: &mut Bounds, line: &str) -> Option<()> {
    let pattern = regex!(
        r"^(.+?) (?:is|are) (?:guaranteed to be )?sorted in (?:an? )?(ascending|non-decreasing|strictly increasing) order$"
    );
    let (_, [terms, how]) = pattern.captures(line)?.extract();
    subjects(bounds, terms)?
        .into_iter()
        .try_for_each(|(index, level)| {
            let param = &mut bounds.params[index];
            if how.starts_with("strictly") {
                param.distinct = Distinct::Items;
            }
            (level + 1 == param.ty.rank && (level == 0 || param.ty.linked.is_some()))
                .then(|| param.order = Some(Order::Sorted))
        })
}
