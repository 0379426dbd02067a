//! Makes the `[input]` table of a Baekjoon problem, from its format and its constraints.

use log::debug;

use super::format::{InputFormat, split_off_bounds};
use super::page::BaekjoonPage;
use crate::import::statements::constraints::notation::{INEQUALITIES, normalised, sentences};
use crate::import::statements::constraints::wording::promises;
use crate::import::statements::constraints::{self, StatementLines};
use crate::import::statements::examples::PublishedExample;
use crate::import::statements::words::has_any;
use crate::messages::Locale;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Param, Schema, Tests, TextLayout};

/// An `[input]` table, which describes the text that a program reads.
pub struct BoundedInput {
    pub schema: Schema,
    /// The statement's lines that may restrict the input, and that the table does not express.
    pub unread: Vec<String>,
}

/// `None` if any of the format is not understood, if a count of tests lacks a number for its least
/// or greatest value, if the table would be invalid, or if a sample does not fit. With no samples,
/// also if the format is in any doubt.
pub fn read(page: &BaekjoonPage, samples: &[PublishedExample]) -> Option<BoundedInput> {
    let Some(format) = InputFormat::read(&page.lines(&["입력"])) else {
        debug!("A sentence about the lines of the input has a form that is not known.");
        return None;
    };
    let story = page.lines(&["문제 설명", "문제", "출력", "힌트", "노트"]);
    let mut lines = format.constraints.clone();
    lines.extend(page.lines(&["제한"]));
    lines.extend(comparisons_in(&story, &format));
    let params = &format.known.params;
    // The statement declares no types, so any integer may turn out to need `long`.
    let all_names: Vec<String> = params.iter().map(|param| param.name.clone()).collect();
    let bounded_input = |examples: &[Input]| {
        let statement = StatementLines {
            constraints: &lines,
            story: &story,
            examples,
            may_become_long: &all_names,
            locale: Locale::Korean,
        };
        let bounded = constraints::read(format.known.clone(), &statement);
        Some(BoundedInput {
            schema: laid_out(bounded.params, &format)?,
            unread: bounded.unread,
        })
    };
    // The constraints are read twice. Without examples, they give the shape by which the samples
    // can be parsed. Each test in the samples is then an example, which every bound must allow.
    let shape = bounded_input(&[])?;
    if samples.is_empty() {
        return is_safe_without_samples(&shape, &format).then_some(shape);
    }
    let schema_with_test_count = Schema::of_function(params.clone());
    let mut examples = Vec::new();
    for sample in samples {
        let tests = shape.schema.read(&sample.input).ok()?;
        let count = format
            .starts_with_test_count
            .then_some(Value::Int(tests.len() as i64));
        for test in &tests {
            examples
                .push(schema_with_test_count.input(count.iter().chain(test.arguments()).cloned()));
        }
    }
    let input = bounded_input(&examples)?;
    let fits = |sample: &PublishedExample| input.schema.check(&sample.input).is_ok();
    samples.iter().all(fits).then_some(input)
}

/// Whether the format can be trusted with no sample to try it on. A name without bounds may be a
/// string, and an unread sentence may tell of more input.
fn is_safe_without_samples(input: &BoundedInput, format: &InputFormat) -> bool {
    let may_add_input = |line: &String| {
        has_any(line, "주어진|주어집|입력된|입력됩")
            && !promises(line)
            && input.unread.contains(line)
    };
    let mut params = input.schema.params.iter();
    params.all(|param| param.missing_bounds().is_empty())
        && !format.constraints.iter().any(may_add_input)
}

/// The comparisons outside the sections on input and limits that name a part of the input, as in
/// `N(1 ≤ N ≤ 100)개의 집`. Each that is not a range in parentheses comes with its sentence.
fn comparisons_in(story: &[String], format: &InputFormat) -> Vec<String> {
    let mut found = Vec::new();
    for line in story {
        for sentence in sentences(&normalised(line)) {
            let (rest, bounds) = split_off_bounds(sentence);
            for bound in bounds {
                // A comparison with one sign may not bound the input: in `f(n) = f(n - 1) (n ≥ 2)`
                // it only says when the formula holds. So the whole sentence is passed on in its
                // place, and ends up in `unread` unless all of it is understood.
                let is_range = bound.matches(INEQUALITIES).count() > 1;
                if is_range || format.known.is_mentioned_in(&bound) {
                    found.push(if is_range { bound } else { sentence.into() });
                }
            }
            // `<-` is an assignment in pseudocode.
            if rest.replace("<-", "").contains(INEQUALITIES) {
                found.push(rest);
            }
        }
    }
    found.retain(|text| format.known.is_mentioned_in(text));
    found
}

/// The schema for these parameters, if it is valid. A count of tests moves out of them, into
/// `tests`, and gives `None` unless both of its bounds are numbers.
fn laid_out(mut params: Vec<Param>, format: &InputFormat) -> Option<Schema> {
    let mut lines = format.lines.clone();
    let mut tests = None;
    if format.starts_with_test_count {
        let count = params.remove(0);
        lines.remove(0);
        let (Bound::Int(min), Bound::Int(max)) = (count.min?, count.max?) else {
            return None;
        };
        tests = Some(Tests {
            min: min.try_into().ok()?,
            max: max.try_into().ok()?,
            end: None,
        });
    }
    let layout = Some(TextLayout { lines, tests });
    let schema = Schema { params, layout };
    schema.fault().is_none().then_some(schema)
}

#[cfg(test)]
mod tests {
    use crate::import::statements::testing::{assert_toml, drafted};
    use crate::import::statements::words::table_rows;

    /// The manifest for this `입력` section. In the sample, `/` is a line break.
    fn manifest(section: &str, sample: &str) -> toml::Value {
        manifest_with_story("숲이 있다.", section, sample)
    }

    fn manifest_with_story(story: &str, section: &str, sample: &str) -> toml::Value {
        let sample = sample.replace('/', "\n");
        let page = format!(
            "# 합 - 9\n\nhttps://boj.kr/9\n\n### 문제 설명\n<p>{story}</p>\n### 입력\n<p>{section}</p>\n\
             ### 예제 입력\n<pre>{sample}</pre>\n### 예제 출력\n<pre>0</pre>"
        );
        drafted(&page, &[]).unwrap().manifest
    }

    #[test]
    fn the_input_section_becomes_an_input_table() {
        // Each row has the section, a sample, the table's `lines`, and its last parameter.
        let table = "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 정수는 0 이상 9 이하이다. \
              | 2/4 5 | ['N', 'value'] | name = 'value', type = 'int[]', min = 0, max = 9, size = ['N']
            첫째 줄에 숲의 크기 N과 M이 주어진다. (2 ≤ N, M ≤ 8) 둘째 줄부터 N개의 줄에 M개의 정수가 주어진다. 각 정수는 0 또는 1이다. \
              | 2 3/0 1 0/1 1 0 | ['N M', 'value'] | name = 'value', type = 'int[][]', values = [0, 1], size = ['N', 'M']
            첫 줄에 9 이하의 자연수 N, 둘째 줄에 정수 A_1, ..., A_N이 주어진다. (0 ≤ A_i < N) \
              | 2/0 1 | ['N', 'A'] | name = 'A', type = 'int[]', min = 0, max = 'N - 1', size = ['N']
            첫 줄에 N이 주어진다. 다음 N개의 줄에 a, b가 주어진다. (1 ≤ a ≤ b ≤ N ≤ 9) | 1/1 1 | ['N', 'rows'] \
              | name = 'rows', type = 'int[][]', size = ['N', 2], columns = [{ name = 'a', min = 1, max = 'N' }, { name = 'b', min = 'a', max = 'N' }]
            첫째 줄에 단어가 주어진다. 단어는 소문자로 이루어져 있다. 단어의 길이는 9 이하이다. \
              | ab | ['text'] | name = 'text', type = 'string', size = [[1, 9]], chars = 'a-z'";
        for [section, sample, lines, last] in table_rows(table) {
            let manifest = manifest(section, sample);
            let input = manifest.get("input").expect(section);
            assert_eq!(manifest.get("unread"), None);
            assert_toml(&input["lines"], lines);
            let params = input["params"].as_array().unwrap();
            assert_toml(params.last().unwrap(), &format!("{{ {last} }}"));
        }
    }

    #[test]
    fn a_count_of_tests_repeats_the_other_lines() {
        let section = "첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 20) \
            각 테스트 케이스는 한 줄로 이루어져 있으며, 정수 A와 B가 주어진다. (0 < A, B < 10)";
        let input = &manifest(section, "2/1 2/3 4")["input"];
        assert_toml(&input["lines"], "['A B']");
        assert_toml(&input["tests"], "{ min = 1, max = 20 }");
    }

    #[test]
    fn a_format_that_is_unclear_or_that_the_sample_lacks_is_not_written() {
        let table = "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) | 1 2/3
            첫째 줄에 N이 주어진다. 셋째 줄에 M이 주어진다. | 1/2
            첫째 줄에 N이 주어진다. 둘째 줄에 각 나무의 높이 H가 주어진다. | 1/2
            첫째 줄에 N이 주어진다. 다음 N개의 줄에 N개의 정수가 주어진다. | 1/2";
        for [section, sample] in table_rows(table) {
            assert_eq!(manifest(section, sample).get("input"), None, "{section}");
        }
    }

    #[test]
    fn a_one_sided_condition_in_the_story_is_unread_and_no_bound() {
        let story = "f(n) = f(n - 1) + 1 (n ≥ 2)이다.";
        let manifest = manifest_with_story(story, "첫째 줄에 n이 주어진다. (0 ≤ n ≤ 20)", "5");
        assert_toml(&manifest["unread"], &format!("['{story}']"));
        assert_toml(&manifest["input"]["params"][0]["min"], "0");
    }

    #[test]
    fn a_promise_in_the_input_section_stays_unread() {
        let section = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 99) 항상 답이 존재하는 경우만 주어진다.";
        assert_toml(
            &manifest(section, "4")["unread"],
            "['항상 답이 존재하는 경우만 주어진다.']",
        );
    }
}
