//! Reads one line of constraints, as symbolic bounds or by the table of patterns.
//!
//! What is read goes into a copy of the [`Knowledge`], which holds the comparisons so far and the
//! parameters' other keys, such as `chars`. So a line that fails halfway leaves no trace.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::knowledge::{Knowledge, Term};
use super::notation::{normalised, plain_form, sentences, split_list};
use super::patterns::{Meaning, PATTERNS};
use super::{chain, literals, wording};
use crate::import::statements::words::has_any;
use crate::model::types::Scalar;
use crate::schema::alphabet::Alphabet;
use crate::schema::{Distinct, Order};

/// A longer line is not read, since the names in it could be compared in very many pairs.
const MAX_LINE_BYTES: usize = 400;
/// How deeply `Meaning::SameAs` may restate a sentence as simpler ones. Each level tries every
/// pattern.
pub const MAX_RESTATEMENTS: usize = 3;

/// The regexes of [`PATTERNS`], in the same order.
pub static REGEXES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compile = |pattern: &str| {
        let pattern = pattern
            .replace(' ', " ?")
            // The `는` of `또는` marks no subject.
            .replace("{subject}", "(.*[^또 ]) ?[은는:]")
            .replace("{name}", "([A-Za-z_][A-Za-z0-9_]*)");
        Regex::new(&format!("^(?:{pattern})$")).expect("a constant pattern")
    };
    PATTERNS.iter().map(|row| compile(row.pattern)).collect()
});

/// What is known once the line is added, if every sentence of it is understood.
pub fn read_line(known: &Knowledge, line: &str) -> Option<Knowledge> {
    // No key says that a `double` holds a whole number.
    let has_double = known
        .params
        .iter()
        .any(|param| param.ty.scalar == Scalar::Double);
    if line.len() > MAX_LINE_BYTES || (has_double && has_any(line, "정수|자연수")) {
        return None;
    }
    let mut known = known.clone();
    for sentence in sentences(&normalised(line)) {
        known = read_sentence(&known, &plain_form(sentence), MAX_RESTATEMENTS)?;
    }
    Some(known)
}

fn read_sentence(known: &Knowledge, sentence: &str, restatements: usize) -> Option<Knowledge> {
    let mut extended = known.clone();
    if chain::read(&mut extended, sentence).is_some() {
        return Some(extended);
    }
    PATTERNS.iter().zip(&*REGEXES).find_map(|(row, regex)| {
        let found = regex.captures(sentence)?;
        read_match(known, &row.meaning, &found, restatements)
    })
}

/// What is known once a pattern's match is added. `None` if the matched words are not what the
/// meaning needs, such as a subject that names no parameter, or if it needs more `restatements`
/// than are left.
pub fn read_match(
    known: &Knowledge,
    meaning: &Meaning,
    found: &Captures,
    restatements: usize,
) -> Option<Knowledge> {
    let mut known = known.clone();
    match meaning {
        Meaning::SameAs(templates) => {
            for template in *templates {
                let mut restated = String::new();
                found.expand(template, &mut restated);
                known = read_sentence(&known, &restated, restatements.checked_sub(1)?)?;
            }
        }
        Meaning::Remark => {
            // Free words may hold a second clause, or slip a restriction in.
            let sentence = &found[0];
            let has_clause = has_any(sentence, "며|이고|있고|하고");
            if has_clause || wording::narrows(sentence) || wording::promises(sentence) {
                return None;
            }
        }
        _ => {
            let subjects = known.terms(&found[1])?;
            // Several arrays may be distinct or alike among themselves, and not only each in
            // itself.
            if subjects.len() > 1 && matches!(meaning, Meaning::Distinct | Meaning::EvenRows) {
                return None;
            }
            let list = found.get(2).map_or("", |list| list.as_str());
            for subject in subjects {
                describe(&mut known, subject, meaning, list)?;
            }
        }
    }
    Some(known)
}

/// Sets the key that a meaning gives one subject. `list` is the pattern's second group, or empty.
/// `None` if the meaning does not fit the subject, the list is not understood, or the key is set
/// already.
fn describe(known: &mut Knowledge, subject: Term, meaning: &Meaning, list: &str) -> Option<()> {
    let ty = known.type_of(subject);
    let is_number = known.quantity(subject).is_some();
    let is_flat_array = ty.rank == 1 && subject.depth <= 1;
    // The characters of a string lie one level below its rank.
    let is_character = ty.holds_text() && subject.depth == ty.dimensions();
    let param = &mut known.params[subject.param];
    match meaning {
        Meaning::Numbers if is_number => {}
        Meaning::EvenRows if subject.is_length && subject.depth > 0 => {
            known.rectangular.push(subject.param);
        }
        _ if subject.is_length => return None,
        Meaning::OneOf if subject.column.is_some() => {
            let values = &mut param.columns[subject.column?].values;
            set_once(values, literals::values(list)?)?;
        }
        _ if subject.column.is_some() => return None,
        Meaning::MadeOf | Meaning::OneOf
            if is_character || (ty.holds_text() && *meaning == Meaning::MadeOf) =>
        {
            let alphabet = Alphabet::from(&literals::characters(list)?);
            set_once(&mut param.chars, alphabet)?;
        }
        // Only an array is meant here. Said of one number, "made of 0 and 1" is about its digits.
        Meaning::MadeOf if ty.rank > 0 => set_once(&mut param.values, literals::values(list)?)?,
        Meaning::OneOf if subject.depth == ty.rank => {
            set_once(&mut param.values, literals::values(list)?)?;
        }
        Meaning::Distinct if is_flat_array => param.distinct = Distinct::Items,
        Meaning::Sorted if is_flat_array && ty.holds_numbers() => param.order = Some(Order::Sorted),
        Meaning::Columns if ty.rank == 2 && subject.depth == 0 => {
            known.name_columns(subject.param, &split_list(list))?;
        }
        _ => return None,
    }
    Some(())
}

/// Sets a key, unless an earlier sentence has set it, since replacing it would lose that one.
fn set_once<T>(key: &mut Option<T>, value: T) -> Option<()> {
    match key.replace(value) {
        Some(_) => None,
        None => Some(()),
    }
}
