//! Tests of the cases that are drawn from constraints alone, which takes no process.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::generator::CaseGenerator;
use super::refresh::repeated_answer_warning;
use super::storage::smallest_large;
use crate::grading::Grader;
use crate::grading::inputs::{InputSource, InputStream};
use crate::language::Languages;
use crate::messages::Message;
use crate::model::value::{Input, Value};
use crate::problem::{MANIFEST, Problem};

/// A function's problem with these further `keys` and these parameters.
fn problem(keys: &str, params: &str) -> Problem {
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!("title = 't'\n{keys}\n[function]\nreturns = 'int'\nparams = [{params}]");
    std::fs::write(folder.path().join(MANIFEST), manifest).unwrap();
    Problem::load(folder.path(), &[]).unwrap()
}

/// The generated inputs, and the gaps and warnings. No input may be a repeat, and each must be drawn
/// again alike from its origin.
fn generate(problem: &Problem) -> (Vec<Input>, String) {
    let grader = Grader::new(problem, Languages::default());
    let mut generator = CaseGenerator::new(&grader, &[], 1);
    let mut said = generator.draw_all().unwrap();
    generator.draw_full_size().unwrap();
    said.extend(generator.warnings);
    let mut inputs = Vec::new();
    for case in generator.drawn {
        let again = InputSource::draw_again(&grader, &case.origin).unwrap();
        assert_eq!(again.as_ref(), Some(&case.input), "{}", case.name);
        assert!(!inputs.contains(&case.input), "{}", case.name);
        inputs.push(case.input);
    }
    (inputs, Message::join(said, "\n").english())
}

/// The argument `name` of each input.
fn each<T: DeserializeOwned>(inputs: &[Input], name: &str) -> Vec<T> {
    // JSON has a string for a vast integer, so the value's own spelling is read.
    let read = |input: &Input| serde_json::from_str(&input.argument(name).unwrap().to_string());
    inputs.iter().map(|input| read(input).unwrap()).collect()
}

/// The least and the greatest, which are the bounds only if both are met and neither is broken.
fn span<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> (T, T) {
    let values = BTreeSet::from_iter(values);
    (*values.first().unwrap(), *values.last().unwrap())
}

#[test]
fn numbers_and_arrays_meet_every_bound_and_shape() {
    let params = "{ name = 'k', type = 'long', min = -9223372036854775808, max = 9223372036854775807 },\
                  { name = 'a', type = 'int[]', min = -5, max = 1000000, size = [[0, 500]] }";
    let (inputs, _) = generate(&problem("", params));
    let arrays: Vec<Vec<i64>> = each(&inputs, "a");
    assert_eq!(inputs.len(), 100);
    assert_eq!(span(each::<i64>(&inputs, "k")), (i64::MIN, i64::MAX));
    assert_eq!(span(arrays.iter().map(Vec::len)), (0, 500));
    assert_eq!(span(arrays.concat()), (-5, 1_000_000));
    let kinds = |array: &[i64]| BTreeSet::from_iter(array).len();
    let longest = || arrays.iter().filter(|array| array.len() == 500);
    assert!(longest().any(|array| kinds(array) > 400 && array.is_sorted()));
    assert!(longest().any(|array| kinds(array) > 400 && array.iter().rev().is_sorted()));
    assert!(longest().any(|array| kinds(array) == 2));
    assert!(arrays.contains(&vec![1_000_000; 500]));
    assert!(arrays.iter().filter(|array| array.len() <= 3).count() >= 20);
}

#[test]
fn every_allowed_character_is_used() {
    let params = "{ name = 's', type = 'string', chars = 'a-z0-9 \"가-갛', size = [[1, 40]] },\
                  { name = 'c', type = 'string', chars = 'A-Za-z', size = [1] }";
    let (inputs, _) = generate(&problem("", params));
    let used = |name| BTreeSet::from_iter(each::<String>(&inputs, name).concat().chars());
    let letters = ('a'..='z').chain('0'..='9').chain('가'..='갛');
    assert_eq!(used("s"), letters.chain([' ', '"']).collect());
    assert_eq!(used("c"), ('A'..='Z').chain('a'..='z').collect());
    let texts: Vec<String> = each(&inputs, "s");
    assert_eq!(span(texts.iter().map(|text| text.chars().count())), (1, 40));
}

#[test]
fn a_size_follows_the_parameter_that_it_names() {
    let params = "{ name = 'grid', type = 'bool[][]', size = ['n', 'row'] },\
                  { name = 'n', type = 'int', min = 1, max = 40 },\
                  { name = 'row', type = 'int[]', min = 0, max = 9, size = [[2, 50]] }";
    let (inputs, _) = generate(&problem("", params));
    let heights: Vec<usize> = each(&inputs, "n");
    let rows: Vec<Vec<u8>> = each(&inputs, "row");
    let sizes = Vec::from_iter(heights.into_iter().zip(rows.iter().map(Vec::len)));
    for (grid, &(height, width)) in each::<Vec<Vec<bool>>>(&inputs, "grid").iter().zip(&sizes) {
        let widths = Vec::from_iter(grid.iter().map(Vec::len));
        assert_eq!(widths, vec![width; height]);
    }
    assert!(sizes.contains(&(1, 2)) && sizes.contains(&(40, 50)));
}

#[test]
fn ragged_rows_differ_and_doubles_meet_their_bounds() {
    let params = "{ name = 'rows', type = 'double[][]', min = -0.1, max = 2.7, \
                  size = [[0, 9], [0, 60]], ragged = true }";
    let (inputs, _) = generate(&problem("", params));
    let tables: Vec<Vec<Vec<f64>>> = each(&inputs, "rows");
    let mut neighbours = tables.iter().flat_map(|rows| rows.windows(2));
    assert!(neighbours.any(|pair| pair[0].len() != pair[1].len()));
    assert_eq!(span(tables.iter().flatten().map(Vec::len)), (0, 60));
    let mut numbers = tables.concat().concat();
    numbers.sort_by(f64::total_cmp);
    assert_eq!((numbers[0], numbers[numbers.len() - 1]), (-0.1, 2.7));
}

#[test]
fn a_small_domain_is_covered_whole_by_the_cases_and_by_a_stream() {
    let params = "{ name = 'n', type = 'int', min = 1, max = 3 }, { name = 'b', type = 'bool' }";
    let problem = problem("", params);
    let (mut inputs, said) = generate(&problem);
    assert_eq!((inputs.len(), said.as_str()), (6, ""));
    let grader = Grader::new(&problem, Languages::default());
    let mut stream = InputStream::generated(&grader, 7).unwrap();
    while let Some(input) = stream.next_input().unwrap() {
        inputs.remove(inputs.iter().position(|case| *case == input).unwrap());
    }
    assert!(inputs.is_empty());
}

#[test]
fn nothing_is_drawn_from_constraints_that_are_missing_unread_or_impossible() {
    let unread = "unread = ['a is prime']";
    for (keys, param, words) in [
        ("", "type = 'int[]', min = 0, max = 9", "`a` needs `size`"),
        ("", "type = 'string', size = [3]", "`a` needs `chars`"),
        (unread, "type = 'int', min = 2, max = 9", "a is prime"),
        ("", "type = 'bool[]', size = [1000000000]", "cannot be met"),
    ] {
        let (inputs, said) = generate(&problem(keys, &format!("{{ name = 'a', {param} }}")));
        assert!(inputs.is_empty() && said.contains(words), "{said}");
    }
}

#[test]
fn one_answer_to_four_cases_in_five_is_warned_of() {
    let warning = |zeros: usize, others: i64| {
        let mut answers = vec![Value::Int(0); zeros];
        answers.extend((1..=others).map(Value::Int));
        repeated_answer_warning(answers.iter()).map(|warning| warning.english())
    };
    let words = warning(80, 20).unwrap();
    assert!(words.contains("80 of 100 generated cases have the answer 0"));
    assert_eq!(warning(79, 21), None);
    assert_eq!(warning(19, 0), None);
}

#[test]
fn a_case_is_large_by_its_own_size_or_once_the_smaller_ones_fill_the_file() {
    assert_eq!(smallest_large(vec![128_000, 10]), None);
    assert_eq!(smallest_large(vec![900_000, 128_001, 10]), Some(128_001));
    assert_eq!(smallest_large((100_000..100_020).collect()), Some(100_016));
    assert_eq!(smallest_large(vec![200; 10_000]), None);
}
