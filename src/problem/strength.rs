//! Works out what a pass on a problem's cases rests on.

use super::Problem;
use super::cases::Case;
use super::large_cases::LargeCase;
use crate::model::strength::Strength;
use crate::model::strength::is_sample;
use crate::model::types::Scalar;
use crate::model::value::Input;
use crate::schema::edges;
use crate::schema::{Param, Schema, Scope};

/// An input is of full size if the largest legal one is at most this many times as large.
const NEAR: f64 = 10.0;

impl Problem {
    /// The strength of some of its cases.
    pub fn strength(&self, cases: &[Case]) -> Strength {
        if self.are_all_published(cases) {
            return Strength::Examples;
        }
        self.strength_of_inputs(&cases.iter().map(|case| &case.input).collect::<Vec<_>>())
    }

    /// Names tell the published examples from an author's own cases. Where no name does, a site's problem has
    /// the published ones in its file of examples.
    fn are_all_published(&self, cases: &[Case]) -> bool {
        if cases.iter().any(|case| is_sample(&case.name)) {
            return cases.iter().all(|case| is_sample(&case.name));
        }
        (self.site.is_some() || self.url.is_some()) && cases.iter().all(Case::is_example)
    }

    /// The strength of inputs that are more than its examples.
    pub fn strength_of_inputs(&self, inputs: &[&Input]) -> Strength {
        let Ok(schema) = self.bounded_schema() else {
            return Strength::Small;
        };
        let has_lengths = schema.params.iter().any(|param| param.ty.dimensions() > 0);
        let is_full = if has_lengths {
            has_a_long_input(schema, inputs)
        } else {
            reaches_every_bound(schema, inputs)
        };
        if is_full {
            Strength::Full
        } else {
            Strength::Small
        }
    }

    /// The strength of its large cases, if it has any. They are not rebuilt for this, so their bytes must tell.
    pub fn strength_of_large(&self, large: &[LargeCase]) -> Option<Strength> {
        let bytes = large.iter().map(|case| case.bytes).max()?;
        let Ok(schema) = self.bounded_schema() else {
            return Some(Strength::Small);
        };
        let containers = schema
            .params
            .iter()
            .filter(|param| param.ty.dimensions() > 0);
        let fewest_values = bytes / containers.map(most_bytes_for_a_value).max().unwrap_or(1);
        Some(if is_near_largest(schema, fewest_values) {
            Strength::Full
        } else {
            Strength::Small
        })
    }
}

fn has_a_long_input(schema: &Schema, inputs: &[&Input]) -> bool {
    let Some(longest) = inputs.iter().max_by_key(|input| input.weight()) else {
        return false;
    };
    let tests = schema.read(longest).unwrap_or_default();
    is_near_largest(schema, tests.iter().map(Input::weight).sum())
}

fn is_near_largest(schema: &Schema, values: usize) -> bool {
    let most_tests = schema.tests().map_or(1.0, |tests| tests.max as f64);
    values as f64 * NEAR >= edges::heaviest(&schema.params) * most_tests
}

/// Where an input is only a few numbers, their values are its size.
fn reaches_every_bound(schema: &Schema, inputs: &[&Input]) -> bool {
    let tests: Vec<Input> = inputs
        .iter()
        .flat_map(|input| schema.read(input).unwrap_or_default())
        .collect();
    schema
        .params
        .iter()
        .filter(|param| param.ty.is_integer())
        .all(|param| {
            let Some(bound) = param
                .max
                .as_ref()
                .and_then(|max| max.as_double(&Scope::default()))
            else {
                return true;
            };
            let mut values = tests
                .iter()
                .filter_map(|test| test.argument(&param.name)?.as_int());
            bound <= 0.0 || values.any(|value| value as f64 * NEAR >= bound)
        })
}

/// How many bytes one number or character of a parameter can take in a case file, with what separates it.
fn most_bytes_for_a_value(param: &Param) -> usize {
    match param.ty.scalar {
        Scalar::Long | Scalar::Double => "-9223372036854775808, ".len(),
        _ if param.ty.holds_text() => r#""a", "#.len(),
        _ => "-2147483648, ".len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The strength of a function's cases. Each is a name and the value of its one parameter.
    fn strength(param: &str, cases: &[(&str, String)]) -> Strength {
        let folder = tempfile::tempdir().unwrap();
        let manifest = format!(
            "title = 't'\n[function]\nreturns = 'int'\nparams = [{{ name = 'a', {param} }}]"
        );
        std::fs::write(folder.path().join("problem.toml"), manifest).unwrap();
        let table = |(name, value): &(&str, String)| {
            format!("[[case]]\nname = '{name}'\nexpected = 0\ninput.a = {value}\n")
        };
        std::fs::create_dir(folder.path().join("cases")).unwrap();
        std::fs::write(
            folder.path().join("cases/all.toml"),
            cases.iter().map(table).collect::<String>(),
        )
        .unwrap();
        let problem = Problem::load(folder.path(), &[]).unwrap();
        problem.strength(&problem.cases().unwrap())
    }

    #[test]
    fn a_case_within_ten_times_of_the_longest_is_full() {
        let bounded = "type = 'int[]', min = 0, max = 9, size = [[1, 1000]]";
        let list = |length| format!("{:?}", vec![1; length]);
        assert_eq!(
            strength(bounded, &[("example-1", list(1000)), ("예제 2", list(1))]),
            Strength::Examples
        );
        assert_eq!(
            strength(bounded, &[("example-1", list(1)), ("own", list(99))]),
            Strength::Small
        );
        assert_eq!(
            strength(bounded, &[("example-1", list(1)), ("own", list(100))]),
            Strength::Full
        );
        assert_eq!(
            strength("type = 'int[]'", &[("own", list(5000))]),
            Strength::Small
        );
    }

    #[test]
    fn a_lone_number_is_as_large_as_its_value() {
        let bounded = "type = 'int', min = 1, max = 1000000";
        assert_eq!(
            strength(bounded, &[("own", "99999".into())]),
            Strength::Small
        );
        assert_eq!(
            strength(bounded, &[("own", "100000".into())]),
            Strength::Full
        );
    }
}
