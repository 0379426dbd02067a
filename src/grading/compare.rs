//! Whether two answers are the same, for each kind of checker that needs no program.

use crate::model::types::{Linked, Type};
use crate::model::value::Value;
use crate::problem::checker::{CheckerKind, CheckerSettings};
use crate::schema::stdio::answer_text;

const USUAL_TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Comparer<'a>(pub &'a CheckerSettings);

impl Comparer<'_> {
    /// Compares a function's answers, or with no `ty`, two outputs.
    pub fn accepts(&self, expected: &Value, actual: &Value, ty: Option<Type>) -> bool {
        match (ty, self.0.kind(), expected, actual) {
            (None, _, Value::Str(expected), Value::Str(actual)) => {
                self.accepts_text(expected, actual)
            }
            (Some(ty), ..) if ty.check(actual).is_err() => false,
            (Some(ty), CheckerKind::Lines | CheckerKind::Spacing | CheckerKind::Tokens, ..) => {
                self.accepts_text(&answer_text(expected, ty), &answer_text(actual, ty))
            }
            (Some(ty), CheckerKind::Unordered, ..) => {
                // The order of a tree's items is its shape.
                let depth = self.depth().min(if ty.linked == Some(Linked::Tree) {
                    ty.arrays()
                } else {
                    ty.rank
                });
                self.in_order(expected, depth) == self.in_order(actual, depth)
            }
            _ => self.same_value(expected, actual),
        }
    }

    fn depth(&self) -> usize {
        self.0.depth.map_or(1, usize::from)
    }

    /// A spelling that is the same for any order of the outer `depth` levels.
    fn in_order(&self, value: &Value, depth: usize) -> String {
        match value {
            Value::Array(items) if depth > 0 => {
                format!(
                    "[{}]",
                    sorted(items.iter().map(|item| self.in_order(item, depth - 1))).join(",")
                )
            }
            _ => self.folded(&value.to_string()),
        }
    }

    pub fn same_value(&self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            (Value::Double(expected), Value::Double(actual))
                if self.0.kind() == CheckerKind::Float =>
            {
                self.is_close(*expected, *actual)
            }
            (Value::Array(expected), Value::Array(actual)) => {
                expected.len() == actual.len()
                    && expected
                        .iter()
                        .zip(actual)
                        .all(|(left, right)| self.same_value(left, right))
            }
            (Value::Str(expected), Value::Str(actual)) => self.same_text(expected, actual),
            _ => expected == actual,
        }
    }

    pub fn accepts_text(&self, expected: &str, actual: &str) -> bool {
        match self.0.kind() {
            CheckerKind::Exact | CheckerKind::Program => self.same_text(
                &expected.replace("\r\n", "\n"),
                &actual.replace("\r\n", "\n"),
            ),
            CheckerKind::Lines => pairwise(lines(expected), lines(actual), |left, right| {
                self.same_text(left, right)
            }),
            CheckerKind::Spacing => {
                // A space at the end of a line may be spare, or may be one of the two that stand for a blank line.
                let as_printed =
                    |text: &str| text.trim_ascii_end().lines().collect::<Vec<_>>().join(" ");
                let trimmed = |text| lines(text).collect::<Vec<_>>().join(" ");
                self.same_text(&trimmed(expected), &trimmed(actual))
                    || self.same_text(&as_printed(expected), &as_printed(actual))
            }
            CheckerKind::Unordered => {
                let line = |line: &str| match self.depth() {
                    1 => line.into(),
                    _ => sorted(line.split_ascii_whitespace()).join(" "),
                };
                sorted(lines(&self.folded(expected)).map(line))
                    == sorted(lines(&self.folded(actual)).map(line))
            }
            CheckerKind::Tokens | CheckerKind::Float => pairwise(
                expected.split_ascii_whitespace(),
                actual.split_ascii_whitespace(),
                |left, right| self.same_token(left, right),
            ),
        }
    }

    /// Whether `actual` has more lines than `expected`, and all of those among them in their order.
    pub fn finds_among_lines(&self, expected: &str, actual: &str) -> bool {
        let mut printed = lines(actual);
        (1..lines(actual).count()).contains(&lines(expected).count())
            && lines(expected).all(|line| printed.any(|other| self.accepts_text(line, other)))
    }

    pub fn same_token(&self, expected: &str, actual: &str) -> bool {
        let is_integer = |word: &str| {
            word.strip_prefix('-')
                .unwrap_or(word)
                .bytes()
                .all(|byte| byte.is_ascii_digit())
        };
        match (self.0.kind(), expected.parse::<f64>(), actual.parse()) {
            _ if self.0.exact_integers && is_integer(expected) => expected == actual,
            (CheckerKind::Float, Ok(expected), Ok(actual)) if expected.is_finite() => {
                self.is_close(expected, actual)
            }
            _ => self.same_text(expected, actual),
        }
    }

    fn same_text(&self, expected: &str, actual: &str) -> bool {
        expected == actual || (self.0.ignore_case && expected.eq_ignore_ascii_case(actual))
    }

    fn folded(&self, text: &str) -> String {
        if self.0.ignore_case {
            text.to_ascii_lowercase()
        } else {
            text.into()
        }
    }

    fn is_close(&self, expected: f64, actual: f64) -> bool {
        let named_apart = self
            .0
            .absolute_tolerance
            .or(self.0.relative_tolerance)
            .is_some();
        let both = self
            .0
            .tolerance
            .unwrap_or(if named_apart { 0.0 } else { USUAL_TOLERANCE });
        let allowed = self
            .0
            .absolute_tolerance
            .unwrap_or(both)
            .max(self.0.relative_tolerance.unwrap_or(both) * expected.abs());
        // Decimals are rounded as they are read, so an error of exactly the tolerance can come out a little larger.
        let rounding = if allowed > 0.0 {
            2.0 * f64::EPSILON * (expected.abs() + allowed)
        } else {
            0.0
        };
        expected == actual
            || (expected.is_finite() && (expected - actual).abs() <= allowed + rounding)
    }
}

/// Without spaces at their ends, or blank lines at the very end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn pairwise<'a>(
    left: impl Iterator<Item = &'a str>,
    mut right: impl Iterator<Item = &'a str>,
    same: impl Fn(&str, &str) -> bool,
) -> bool {
    left.into_iter()
        .all(|left| right.next().is_some_and(|right| same(left, right)))
        && right.next().is_none()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::OutputRule;

    fn accepts(table: &str, expected: &str, actual: &str) -> bool {
        Comparer(
            &toml::from_str::<CheckerSettings>(table)
                .unwrap()
                .or_usual_for(None, OutputRule::Lines),
        )
        .accepts_text(expected, actual)
    }

    #[test]
    fn lines_forgive_line_ends_and_nothing_else() {
        assert!(accepts("", "1 2\n3\n", "1 2 \r\n3\r\n\r\n"));
        assert!(accepts("", "1 2\r\n3\r\n", "1 2\n3"));
        for wrong in [
            "1\n2\n3\n",
            "\n1 2\n3\n",
            "1  2\n3\n",
            "1 2\n3\u{a0}\n",
            "1 2\n",
            "1 2\n3\n4\n",
        ] {
            assert!(!accepts("", "1 2\n3\n", wrong), "{wrong:?}");
        }
    }

    #[test]
    fn spacing_takes_one_space_for_one_line_break_and_collapses_no_run() {
        for right in [
            "a b\n\nc",
            "a\nb\n\nc\n\n",
            "a b \r\n\r\nc ",
            "a b  c",
            "a \nb \n \nc",
        ] {
            assert!(
                accepts("kind = 'spacing'", "a b\n\nc\n", right),
                "{right:?}"
            );
        }
        for wrong in [
            "a b\nc",
            "a  b\n\nc",
            " a b\n\nc",
            "\na b\n\nc",
            "a\tb\n\nc",
            "a b\n\n\nc",
        ] {
            assert!(
                !accepts("kind = 'spacing'", "a b\n\nc\n", wrong),
                "{wrong:?}"
            );
        }
    }

    #[test]
    fn an_error_of_exactly_the_tolerance_is_allowed_and_no_more() {
        for millionths in (0..3_000_000).step_by(9973) {
            let spelt = |millionths: u64| {
                format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000)
            };
            let table = "kind = 'float'\nabsolute_tolerance = 1e-6";
            let [exact, near, far] = [0, 1, 2].map(|error| spelt(millionths + error));
            assert!(
                accepts(table, &exact, &near) && accepts(table, &near, &exact),
                "{exact}"
            );
            assert!(
                !accepts(table, &exact, &far) && !accepts(table, &exact, &format!("{near}01")),
                "{exact}"
            );
        }
        assert!(accepts(
            "kind = 'float'\nrelative_tolerance = 0.01",
            "0.7",
            "0.707"
        ));
        assert!(!accepts(
            "kind = 'float'\ntolerance = 0.0",
            "1.0",
            "1.0000000000000002"
        ));
    }

    #[test]
    fn each_kind_forgives_its_own_differences() {
        assert!(!accepts("kind = 'exact'", "a\n", "a \n"));
        assert!(accepts("kind = 'tokens'", "1 2\n", "\n1\n2"));
        assert!(!accepts("kind = 'tokens'", "Yes", "YES"));
        assert!(accepts("kind = 'tokens'\nignore_case = true", "Yes", "YES"));
        assert!(accepts("kind = 'unordered'", "a\nb\nb\n", "b\na\nb\n"));
        assert!(!accepts("kind = 'unordered'", "a\nb\nb\n", "b\na\na\n"));
    }

    #[test]
    fn depth_frees_the_order_of_that_many_levels() {
        let accepts_value = |depth: usize, ty: &str, expected: &str, actual: &str| {
            let settings = toml::from_str(&format!("kind = 'unordered'\ndepth = {depth}")).unwrap();
            let [expected, actual] =
                [expected, actual].map(|json| serde_json::from_str(json).unwrap());
            Comparer(&settings).accepts(&expected, &actual, ty.parse().ok())
        };
        assert_eq!(
            [1, 2].map(|depth| accepts_value(depth, "int[][]", "[[1,2],[3]]", "[[3],[2,1]]")),
            [false, true]
        );
        assert_eq!(
            [2, 3].map(|depth| accepts_value(depth, "int[][][]", "[[[1,2]]]", "[[[2,1]]]")),
            [false, true]
        );
        assert!(!accepts_value(2, "int[][]", "[[1,2],[3]]", "[[1],[2,3]]"));
        assert!(!accepts_value(2, "TreeNode[]", "[[1,2]]", "[[2,1]]"));
        assert!(accepts(
            "kind = 'unordered'\ndepth = 2",
            "1 2\n3\n",
            "3\n2 1\n"
        ));
    }

    #[test]
    fn floats_are_close_absolutely_or_relatively_and_never_nan() {
        assert!(accepts("kind = 'float'", "0.5 1e9", "0.5000009 1000000900"));
        for wrong in ["0.500002", "NaN", "inf", "half"] {
            assert!(!accepts("kind = 'float'", "0.5", wrong), "{wrong}");
        }
        assert!(!accepts(
            "kind = 'float'\nabsolute_tolerance = 1e-6",
            "1e9",
            "1000000900"
        ));
    }
}
