//! The `[checker]` of a saved statement. The site's own is not saved, so only the statement's words can tell which
//! answers are right. Where no built-in checker accepts exactly those, or the words leave a doubt, it is refused.

mod order;
mod wording;

use std::collections::HashSet;

use regex::regex;

use crate::import::draft::Draft;
use crate::import::manifest::Keys;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::{Input, Value};
use crate::text;

const MAX_QUOTED: usize = 100;

/// A statement's sentences.
pub struct Telling {
    /// Those that set the task.
    story: Vec<String>,
    /// Those that surely describe the output, since they stand under such a heading.
    output: Vec<String>,
    /// The constraints, and the explanations of the examples.
    remarks: Vec<String>,
}

impl Telling {
    /// Each argument is a list of lines.
    pub fn new(story: &[String], output: &[String], remarks: &[String]) -> Self {
        let sentences = |lines: &[String]| {
            lines
                .iter()
                .flat_map(|line| wording::sentences(line))
                .collect()
        };
        Self {
            story: sentences(story),
            output: sentences(output),
            remarks: sentences(remarks),
        }
    }

    fn about_answer(&self) -> impl Iterator<Item = &String> {
        let others = self
            .story
            .iter()
            .chain(&self.remarks)
            .filter(|sentence| wording::is_about_answer(sentence));
        self.output.iter().chain(others)
    }

    /// The checker of a problem whose answer is printed.
    pub fn program_checker(&self, draft: &mut Draft) -> Result<Keys> {
        self.refuse_a_choice()?;
        let is_free =
            |sentence: &&String| wording::frees_order(sentence) && !sentence.contains("주어");
        let alternative = self
            .about_answer()
            .find(|sentence| wording::names_alternative(sentence));
        // The story may tell how to print quickly, as by writing each answer as soon as it is known.
        let alternative = alternative
            .filter(|sentence| self.output.contains(sentence) || sentence.contains('답'));
        if let Some(sentence) = self.about_answer().find(is_free).or(alternative) {
            return Err(several(sentence));
        }
        let mut keys = self.tolerance(draft)?;
        if self
            .output
            .iter()
            .any(|sentence| wording::frees_case(sentence))
        {
            keys.push(("ignore_case", "true".into()));
        }
        Ok(keys)
    }

    /// The checker of a function with these examples.
    pub fn function_checker(
        &self,
        returns: Type,
        examples: &[(Input, Value)],
        draft: &mut Draft,
    ) -> Result<Keys> {
        self.refuse_a_choice()?;
        let answers: Vec<&Value> = examples.iter().map(|(_, answer)| answer).collect();
        let depth = order::free_depth(self, returns, &answers)?;
        let known: HashSet<_> = answers
            .iter()
            .map(|answer| order::sorted(answer, depth.unwrap_or(0)).digest())
            .collect();
        for sentence in self
            .story
            .iter()
            .chain(&self.remarks)
            .filter(|sentence| wording::names_alternative(sentence))
        {
            let is_known =
                |other: &Value| known.contains(&order::sorted(other, depth.unwrap_or(0)).digest());
            let others = arrays_in(sentence);
            let is_reordering = if others.is_empty() {
                wording::frees_order(sentence)
            } else {
                others.iter().all(is_known)
            };
            if depth.is_none() || !is_reordering {
                return Err(several(sentence));
            }
        }
        match depth {
            // No checker has both a free order and a tolerance.
            Some(_) if returns.scalar == Scalar::Double => Err(Error::input(
                msg!(order_and_decimals),
                msg!(several_answers_fix),
            )),
            Some(depth) => {
                draft.guess(msg!(any_order_guess, depth));
                Ok(vec![
                    ("kind", "\"unordered\"".into()),
                    ("depth", depth.to_string()),
                ])
            }
            None if returns.scalar == Scalar::Double => self.tolerance(draft),
            None => Ok(Keys::new()),
        }
    }

    /// Fails if the solver may choose among answers, or if there may be several and nothing says which.
    pub fn refuse_a_choice(&self) -> Result<()> {
        let is_choice = |sentence: &&String| {
            wording::frees_choice(&sentence.replace("any order", "some order"))
        };
        if let Some(sentence) = self.about_answer().find(is_choice) {
            return Err(several(sentence));
        }
        for part in [&self.story, &self.output, &self.remarks] {
            for (index, sentence) in part
                .iter()
                .enumerate()
                .filter(|(_, sentence)| wording::admits_several(sentence))
            {
                if !part[index..]
                    .iter()
                    .take(2)
                    .any(|sentence| wording::breaks_tie(sentence))
                {
                    return Err(several(sentence));
                }
            }
        }
        Ok(())
    }

    /// No keys if the statement allows no error.
    fn tolerance(&self, draft: &mut Draft) -> Result<Keys> {
        let allowing: Vec<&String> = self
            .about_answer()
            .filter(|sentence| wording::allows_error(sentence))
            .collect();
        let Some(first) = allowing.first() else {
            return Ok(Keys::new());
        };
        let stated = allowing
            .iter()
            .find_map(|sentence| Some((sentence, wording::tolerance(sentence)?)));
        let (sentence, tolerance) = stated.ok_or_else(|| unclear(first))?;
        let tolerance = format!("{tolerance:e}");
        draft.guess(msg!(stated_tolerance, tolerance));
        let key = match (
            regex!("(?i)absolute|절대").is_match(sentence),
            regex!("(?i)relative|상대").is_match(sentence),
        ) {
            (true, false) => "absolute_tolerance",
            (false, true) => "relative_tolerance",
            _ => "tolerance",
        };
        Ok(vec![("kind", "\"float\"".into()), (key, tolerance)])
    }
}

/// The arrays that a sentence spells out. One that is not JSON is `Null`, which equals no answer.
fn arrays_in(sentence: &str) -> Vec<Value> {
    let mut arrays = Vec::new();
    let mut rest = sentence;
    while let Some(start) = rest.find('[') {
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let Some(Ok(array)) = values.next() else {
            return vec![Value::Null];
        };
        arrays.push(array);
        rest = &rest[start + values.byte_offset()..];
    }
    arrays
}

fn several(sentence: &str) -> Error {
    Error::input(
        msg!(several_answers, sentence = text::clip(sentence, MAX_QUOTED)),
        msg!(several_answers_fix),
    )
}

/// The refusal of a statement that may have several right answers, for all that `sentence` tells.
pub fn unclear(sentence: &str) -> Error {
    Error::input(
        msg!(answers_unclear, sentence = text::clip(sentence, MAX_QUOTED)),
        msg!(several_answers_fix),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys as `key=value`, or `refused`.
    fn spelt(keys: Result<Keys>) -> String {
        let Ok(keys) = keys else {
            return "refused".into();
        };
        let keys = keys
            .iter()
            .filter(|(key, _)| *key != "kind")
            .map(|(key, value)| format!("{key}={value}"));
        keys.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_functions_checker_is_as_free_as_its_statement() {
        let rows = "[[1,2],[3,4]]";
        for (story, remark, ty, answer, expected) in [
            ("Return the heaviest acorn.", "", "int", "1", ""),
            (
                "Give the place of any of the nests.",
                "",
                "int",
                "1",
                "refused",
            ),
            (
                "Return a nest.",
                "Here either 1 or 4 will do.",
                "int",
                "1",
                "refused",
            ),
            ("There may be several answers.", "", "int", "1", "refused"),
            (
                "There may be several answers. Return the smallest.",
                "",
                "int",
                "1",
                "",
            ),
            (
                "Return false if it fits in any of the nests.",
                "",
                "bool",
                "true",
                "",
            ),
            (
                "Crack the nuts in any order, and return the cost.",
                "",
                "int",
                "1",
                "",
            ),
            (
                "Return the letters in any order.",
                "",
                "string",
                "\"ab\"",
                "refused",
            ),
            (
                "Return the nuts in any order.",
                "[2,1] is also accepted.",
                "int[]",
                "[1,2]",
                "depth=1",
            ),
            (
                "Return the nuts in any order.",
                "[2,3] is also accepted.",
                "int[]",
                "[1,2]",
                "refused",
            ),
            (
                "Return the nuts.",
                "[\"B\",\"A\"] is also accepted.",
                "string[]",
                "[\"A\",\"B\"]",
                "refused",
            ),
            (
                "Return them in any order.",
                "[\"B\",\"A\"] is also accepted.",
                "string[]",
                "[\"A\",\"B\"]",
                "depth=1",
            ),
            (
                "The nuts are given in any order. Return their ranks.",
                "",
                "int[]",
                "[1,2]",
                "",
            ),
            (
                "Return all the empty nests.",
                "",
                "int[]",
                "[1,2]",
                "depth=1",
            ),
            (
                "Return all the empty nests, from left to right.",
                "",
                "int[]",
                "[1,2]",
                "",
            ),
            (
                "Return an array of the running totals.",
                "",
                "int[]",
                "[1,2]",
                "",
            ),
            (
                "Return the subsets in any order.",
                "",
                "int[][]",
                rows,
                "depth=2",
            ),
            (
                "Return the paths in any order.",
                "",
                "int[][]",
                rows,
                "depth=1",
            ),
            (
                "Return the bridges in any order.",
                "",
                "int[][]",
                rows,
                "refused",
            ),
            (
                "Return two groups. Within a list, the result may be in any order.",
                "",
                "int[][]",
                rows,
                "refused",
            ),
            (
                "In the groups, answer[0] is the big nuts. Return them in any order.",
                "",
                "int[][]",
                rows,
                "refused",
            ),
            (
                "Return the mean.",
                "An answer within 10^-3 of the true answer passes.",
                "double",
                "0.5",
                "tolerance=1e-3",
            ),
            (
                "도토리 번호를 배열에 담아 return 하세요.",
                "return 하는 순서는 상관없습니다.",
                "int[]",
                "[1,2]",
                "depth=1",
            ),
            (
                "답이 여러 개라면 그중 아무거나 return 하세요.",
                "",
                "int",
                "1",
                "refused",
            ),
            (
                "답이 여러 개라면 가장 작은 것을 return 하세요.",
                "",
                "int",
                "1",
                "",
            ),
            (
                "둥지를 하나 return 하세요.",
                "3을 return 해도 정답입니다.",
                "int",
                "1",
                "refused",
            ),
            (
                "도토리는 아무 곳에나 묻습니다. 개수를 return 하세요.",
                "",
                "int",
                "1",
                "",
            ),
        ] {
            let telling = Telling::new(&[story.into()], &[], &[remark.into()]);
            let examples = [(
                Input::Text(String::new()),
                serde_json::from_str(answer).unwrap(),
            )];
            let keys =
                telling.function_checker(ty.parse().unwrap(), &examples, &mut Draft::default());
            assert_eq!(spelt(keys), expected, "{story} {remark}");
        }
    }

    #[test]
    fn a_programs_checker_is_as_free_as_its_output_section() {
        for (output, expected) in [
            ("길이 여럿이면 아무거나 출력한다.", "refused"),
            ("답이 둘 이상이면 그 중 하나만을 출력한다.", "refused"),
            ("If there are several, print any of them.", "refused"),
            ("도토리의 순서는 상관없다.", "refused"),
            ("답이 여러 개라면 가장 작은 것을 출력한다.", ""),
            ("도토리가 없으면 아무것도 출력하지 않는다.", ""),
            ("오차는 10^-9까지 봐준다.", "tolerance=1e-9"),
            (
                "절대 오차가 $10^{-2}$ 이하여야 한다.",
                "absolute_tolerance=1e-2",
            ),
            (
                "A relative error of 1E-6 is fine.",
                "relative_tolerance=1e-6",
            ),
            ("약간의 오차는 허용한다.", "refused"),
            ("Print yes, in any case.", "ignore_case=true"),
        ] {
            let keys =
                Telling::new(&[], &[output.into()], &[]).program_checker(&mut Draft::default());
            assert_eq!(spelt(keys), expected, "{output}");
        }
    }
}
