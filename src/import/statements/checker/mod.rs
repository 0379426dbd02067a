//! Chooses the `[checker]` of a saved statement.
//!
//! The site's own checker is not saved, so only the statement's words can tell which answers are
//! right. Where no built-in checker accepts exactly those, or the words leave a doubt, the problem
//! is refused.
//!
//! An empty table means the default checker: `float` for a function that returns doubles, `exact`
//! for any other function, and `lines` for printed output, or `spacing` on Baekjoon. A tolerance or a
//! free order that is read from the words is noted in the draft, for the user to check.

mod order;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::HashSet;

use toml_edit::{Table, value};

use super::examples::leading_value;
use super::words::has_any;
use crate::import::draft::Draft;
use crate::import::manifest;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::text;

/// How many columns of a sentence a refusal quotes.
const MAX_QUOTED: usize = 100;

/// A statement's sentences, by where they stand.
pub struct StatementProse {
    /// The sentences that set the task.
    story: Vec<String>,
    /// The sentences under a heading such as `출력`, which surely describe the answer.
    output: Vec<String>,
    /// Further sentences, such as constraints, hints and the explanations of the examples.
    remarks: Vec<String>,
}

impl StatementProse {
    /// Cuts three lists of lines into sentences.
    pub fn new(story: &[String], output: &[String], remarks: &[String]) -> Self {
        let sentences = |lines: &[String]| {
            let sentences = lines.iter().flat_map(|line| line.split_inclusive(". "));
            sentences
                .map(|sentence| sentence.trim().to_owned())
                .collect()
        };
        Self {
            story: sentences(story),
            output: sentences(output),
            remarks: sentences(remarks),
        }
    }

    /// The sentences outside the output section for which `says` holds.
    fn outside_output(&self, says: fn(&str) -> bool) -> impl Iterator<Item = &str> {
        let all = self.story.iter().chain(&self.remarks).map(String::as_str);
        all.filter(move |sentence| says(sentence))
    }

    /// The sentences about the answer for which `says` holds.
    fn about_answer(&self, says: fn(&str) -> bool) -> impl Iterator<Item = &str> {
        let output = self.output.iter().map(String::as_str);
        let all = output.chain(self.outside_output(wording::is_about_answer));
        all.filter(move |sentence| says(sentence))
    }

    /// The checker of a problem whose answer is printed, or an empty table for the default one.
    /// Fails if the words allow several answers, any order, or an error of no stated size.
    pub fn program_checker(&self, draft: &mut Draft) -> Result<Table> {
        self.refuse_a_choice_of_answers()?;
        for sentence in self.about_answer(wording::allows_any_order) {
            // A sentence with `주어` is about the order in which the input is given.
            if !sentence.contains("주어") {
                return Err(several_answers(sentence));
            }
        }
        for sentence in self.about_answer(wording::names_alternative) {
            // Outside the output section, "you may also print" can be about when to print, and not
            // what. So there it counts only if the sentence has the word for an answer, `답`.
            let is_in_output = self.output.iter().any(|own| own == sentence);
            if is_in_output || sentence.contains('답') {
                return Err(several_answers(sentence));
            }
        }
        let mut table = self.float_checker(draft)?;
        let mut output = self.output.iter();
        if output.any(|text| wording::ignores_letter_case(text)) {
            table["ignore_case"] = value(true);
        }
        Ok(table)
    }

    /// The checker of a function whose examples have these answers, or an empty table for the
    /// default one. A function that returns doubles gets the empty table too, unless the statement
    /// gives a tolerance.
    pub fn function_checker(
        &self,
        returns: Type,
        answers: &[&Value],
        draft: &mut Draft,
    ) -> Result<Table> {
        self.refuse_a_choice_of_answers()?;
        // This many of the answer's outer levels of arrays may be in any order.
        let unordered_levels = order::unordered_levels(self, returns, answers)?;
        let digest = |answer: &Value| order::sorted(answer, unordered_levels).digest();
        let published: HashSet<_> = answers.iter().map(|answer| digest(answer)).collect();
        // A further right answer must be a published one in another order.
        for sentence in self.outside_output(wording::names_alternative) {
            let is_reordering = match arrays_in(sentence).as_deref() {
                None => false,
                Some([]) => wording::allows_any_order(sentence),
                Some(others) => others
                    .iter()
                    .all(|other| published.contains(&digest(other))),
            };
            if unordered_levels == 0 || !is_reordering {
                return Err(several_answers(sentence));
            }
        }
        if returns.scalar == Scalar::Double {
            if unordered_levels > 0 {
                let cause = msg!(order_and_decimals);
                return Err(Error::input(cause, msg!(several_answers_fix)));
            }
            return self.float_checker(draft);
        }
        let mut table = Table::new();
        if unordered_levels > 0 {
            draft.guess(msg!(any_order_guess, depth = unordered_levels));
            table["kind"] = value("unordered");
            table["depth"] = value(unordered_levels as i64);
        }
        Ok(table)
    }

    /// Fails if the solver may choose among answers, or if there may be several and nothing says
    /// which.
    pub fn refuse_a_choice_of_answers(&self) -> Result<()> {
        if let Some(sentence) = self.about_answer(wording::allows_any_answer).next() {
            return Err(several_answers(sentence));
        }
        for part in [&self.story, &self.output, &self.remarks] {
            for (index, sentence) in part.iter().enumerate() {
                let mut with_next = part[index..].iter().take(2);
                if wording::admits_several(sentence)
                    && !with_next.any(|text| wording::breaks_tie(text))
                {
                    return Err(several_answers(sentence));
                }
            }
        }
        Ok(())
    }

    /// Fails if the output is a construction, such as a path or an arrangement, and nothing says
    /// that only one is right.
    pub fn refuse_if_several_constructions_fit(&self) -> Result<()> {
        let mut all = self.story.iter().chain(&self.output);
        if all.any(|sentence| wording::says_only_one_is_right(sentence)) {
            return Ok(());
        }
        let mut output = self.output.iter();
        match output.find(|text| wording::asks_for_construction(text)) {
            Some(sentence) => Err(unclear_answers(sentence)),
            None => Ok(()),
        }
    }

    /// The `float` checker with the statement's tolerance, or an empty table, for the default
    /// checker, if no sentence about the answer allows an error. Fails if an error is allowed and
    /// its size is never given.
    fn float_checker(&self, draft: &mut Draft) -> Result<Table> {
        let mut sentence_without_tolerance = None;
        for sentence in self.about_answer(wording::allows_error) {
            let Some(tolerance) = wording::tolerance(sentence) else {
                sentence_without_tolerance.get_or_insert(sentence);
                continue;
            };
            draft.guess(msg!(stated_tolerance, tolerance = format!("{tolerance:e}")));
            let says = |words| has_any(&sentence.to_lowercase(), words);
            let key = match (says("absolute|절대"), says("relative|상대")) {
                (true, false) => "absolute_tolerance",
                (false, true) => "relative_tolerance",
                _ => "tolerance",
            };
            let mut table = Table::new();
            table["kind"] = value("float");
            table[key] = manifest::tolerance(tolerance);
            return Ok(table);
        }
        match sentence_without_tolerance {
            Some(sentence) => Err(unclear_answers(sentence)),
            None => Ok(Table::new()),
        }
    }
}

/// The arrays that a sentence spells out, or `None` if one of them is not JSON.
fn arrays_in(mut sentence: &str) -> Option<Vec<Value>> {
    let mut arrays = Vec::new();
    while let Some(start) = sentence.find('[') {
        let (array, rest) = leading_value(&sentence[start..])?;
        arrays.push(array);
        sentence = rest;
    }
    Some(arrays)
}

/// The refusal of a statement in which `sentence` allows several right answers.
fn several_answers(sentence: &str) -> Error {
    let sentence = text::clip(sentence, MAX_QUOTED);
    Error::input(msg!(several_answers, sentence), msg!(several_answers_fix))
}

/// The refusal of a statement in which `sentence` leaves open which answers are right.
fn unclear_answers(sentence: &str) -> Error {
    let sentence = text::clip(sentence, MAX_QUOTED);
    Error::input(msg!(answers_unclear, sentence), msg!(several_answers_fix))
}
