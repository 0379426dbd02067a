//! Whether two answers are the same, for each kind of checker that needs no program.

use crate::model::types::{Linked, Type};
use crate::model::value::Value;
use crate::problem::checker::{CheckerKind, CheckerSettings};
use crate::schema::stdio::answer_text;

/// The absolute and relative error that a `float` checker allows if the problem names none.
const USUAL_TOLERANCE: f64 = 1e-6;

/// Compares answers as a problem's `[checker]` table says.
#[derive(Clone, Copy)]
pub struct Comparer<'a>(pub &'a CheckerSettings);

impl Comparer<'_> {
    /// Whether `actual` is as good as `expected`. They are a function's values of the type `ty`,
    /// or with no type, two programs' outputs.
    pub fn accepts(&self, expected: &Value, actual: &Value, ty: Option<Type>) -> bool {
        let Some(ty) = ty else {
            return match (expected, actual) {
                (Value::Str(expected), Value::Str(actual)) => self.accepts_text(expected, actual),
                _ => self.same_value(expected, actual),
            };
        };
        if ty.check(actual).is_err() {
            return false;
        }
        match self.0.kind() {
            CheckerKind::Lines | CheckerKind::Spacing | CheckerKind::Tokens => {
                self.accepts_text(&answer_text(expected, ty), &answer_text(actual, ty))
            }
            CheckerKind::Unordered => {
                // The order of a tree's items is its shape, so only the arrays around it are free.
                let levels = match ty.linked {
                    Some(Linked::Tree) => ty.arrays(),
                    _ => ty.rank,
                };
                let depth = self.depth().min(levels);
                self.sorted_spelling(expected, depth) == self.sorted_spelling(actual, depth)
            }
            _ => self.same_value(expected, actual),
        }
    }

    /// How many levels of an `unordered` answer may come in any order.
    fn depth(&self) -> usize {
        self.0.depth.map_or(1, usize::from)
    }

    /// A spelling that is the same for any order of the outer `depth` levels.
    fn sorted_spelling(&self, value: &Value, depth: usize) -> String {
        match value {
            Value::Array(items) if depth > 0 => {
                let spell = |item| self.sorted_spelling(item, depth - 1);
                format!("[{}]", sorted(items.iter().map(spell)).join(","))
            }
            _ => self.case_folded(&value.to_string()),
        }
    }

    /// Whether two values are the same, item by item, within any tolerance.
    pub fn same_value(&self, expected: &Value, actual: &Value) -> bool {
        let has_tolerance = self.0.kind() == CheckerKind::Float;
        match (expected, actual) {
            (Value::Double(expected), Value::Double(actual)) if has_tolerance => {
                self.is_close(*expected, *actual)
            }
            (Value::Array(expected), Value::Array(actual)) => {
                pairwise(expected.iter(), actual.iter(), |left, right| {
                    self.same_value(left, right)
                })
            }
            (Value::Str(expected), Value::Str(actual)) => self.same_text(expected, actual),
            _ => expected == actual,
        }
    }

    /// Whether the output `actual` is as good as the output `expected`.
    pub fn accepts_text(&self, expected: &str, actual: &str) -> bool {
        let same_after = |tidy: fn(&str) -> String| self.same_text(&tidy(expected), &tidy(actual));
        match self.0.kind() {
            CheckerKind::Exact | CheckerKind::Program => {
                same_after(|text| text.replace("\r\n", "\n"))
            }
            CheckerKind::Lines => pairwise(lines(expected), lines(actual), |left, right| {
                self.same_text(left, right)
            }),
            // A line break counts as a space. A space before one may be spare, or may be one of the
            // two spaces that stand for a blank line, so both readings are tried.
            CheckerKind::Spacing => {
                same_after(|text| Vec::from_iter(lines(text)).join(" "))
                    || same_after(|text| Vec::from_iter(text.trim_ascii_end().lines()).join(" "))
            }
            CheckerKind::Unordered => self.sorted_lines(expected) == self.sorted_lines(actual),
            CheckerKind::Tokens | CheckerKind::Float => pairwise(
                expected.split_ascii_whitespace(),
                actual.split_ascii_whitespace(),
                |left, right| self.same_token(left, right),
            ),
        }
    }

    /// At a depth of two or more, the words of each line are sorted too.
    fn sorted_lines(&self, text: &str) -> Vec<String> {
        sorted(
            lines(&self.case_folded(text)).map(|line| match self.depth() {
                1 => line.into(),
                _ => sorted(line.split_ascii_whitespace()).join(" "),
            }),
        )
    }

    /// Whether `actual` has every line of `expected` in order, and others too, such as debug prints.
    pub fn finds_among_lines(&self, expected: &str, actual: &str) -> bool {
        let wanted = lines(expected).count();
        if wanted == 0 || wanted >= lines(actual).count() {
            return false;
        }
        let mut printed = lines(actual);
        lines(expected).all(|line| printed.any(|other| self.accepts_text(line, other)))
    }

    /// Whether two words of output are the same, or for a `float` checker, close enough.
    pub fn same_token(&self, expected: &str, actual: &str) -> bool {
        let digits = expected.strip_prefix('-').unwrap_or(expected);
        if self.0.exact_integers && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return expected == actual;
        }
        if self.0.kind() == CheckerKind::Float
            && let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse())
            && expected.is_finite()
        {
            return self.is_close(expected, actual);
        }
        self.same_text(expected, actual)
    }

    fn same_text(&self, expected: &str, actual: &str) -> bool {
        expected == actual || (self.0.ignore_case && expected.eq_ignore_ascii_case(actual))
    }

    fn case_folded(&self, text: &str) -> String {
        if self.0.ignore_case {
            text.to_ascii_lowercase()
        } else {
            text.into()
        }
    }

    fn is_close(&self, expected: f64, actual: f64) -> bool {
        let absolute = self.0.absolute_tolerance;
        let relative = self.0.relative_tolerance;
        // A problem that names only one kind of error allows none of the other kind.
        let otherwise = match self.0.tolerance {
            Some(tolerance) => tolerance,
            None if absolute.is_some() || relative.is_some() => 0.0,
            None => USUAL_TOLERANCE,
        };
        let relative = relative.unwrap_or(otherwise) * expected.abs();
        let mut allowed = relative.max(absolute.unwrap_or(otherwise));
        // Decimals are rounded as they are read, so an error of exactly the tolerance can come out
        // a little larger.
        if allowed > 0.0 {
            allowed += 2.0 * f64::EPSILON * (expected.abs() + allowed);
        }
        expected == actual || (expected.is_finite() && (expected - actual).abs() <= allowed)
    }
}

/// The lines of `text`, without the spaces at their ends or any blank lines at the very end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// Whether two sequences have the same length, and each pair of their items is the `same`.
fn pairwise<T>(
    mut left: impl Iterator<Item = T>,
    mut right: impl Iterator<Item = T>,
    same: impl Fn(T, T) -> bool,
) -> bool {
    let all_match = left.all(|left| right.next().is_some_and(|right| same(left, right)));
    all_match && right.next().is_none()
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
        let settings: CheckerSettings = toml::from_str(table).unwrap();
        Comparer(&settings.or_usual_for(None, OutputRule::Lines)).accepts_text(expected, actual)
    }

    #[test]
    fn lines_forgive_line_ends_and_nothing_else() {
        assert!(accepts("", "1 2\n3\n", "1 2 \r\n3\r\n\r\n"));
        assert!(accepts("", "1 2\r\n3\r\n", "1 2\n3"));
        for respaced in ["1\n2\n3\n", "\n1 2\n3\n", "1  2\n3\n", "1 2\n3\u{a0}\n"] {
            assert!(!accepts("", "1 2\n3\n", respaced), "{respaced:?}");
        }
        assert!(!accepts("", "1 2\n3\n", "1 2\n"));
        assert!(!accepts("", "1 2\n3\n", "1 2\n3\n4\n"));
    }

    #[test]
    fn spacing_takes_one_space_for_one_line_break_and_collapses_no_run() {
        for (actual, is_right) in [
            ("a b\n\nc", true),
            ("a\nb\n\nc\n\n", true),
            ("a b \r\n\r\nc ", true),
            ("a b  c", true),
            ("a \nb \n \nc", true),
            ("a b\nc", false),
            ("a  b\n\nc", false),
            (" a b\n\nc", false),
            ("\na b\n\nc", false),
            ("a\tb\n\nc", false),
            ("a b\n\n\nc", false),
        ] {
            let is_accepted = accepts("kind = 'spacing'", "a b\n\nc\n", actual);
            assert_eq!(is_accepted, is_right, "{actual:?}");
        }
    }

    #[test]
    fn an_error_of_exactly_the_tolerance_is_allowed_and_no_more() {
        let table = "kind = 'float'\nabsolute_tolerance = 1e-6";
        let spelt = |number: u64| format!("{}.{:06}", number / 1_000_000, number % 1_000_000);
        for millionths in (0..3_000_000).step_by(9973) {
            let [exact, near, far] = [0, 1, 2].map(|error| spelt(millionths + error));
            assert!(accepts(table, &exact, &near), "{exact}");
            assert!(accepts(table, &near, &exact), "{exact}");
            assert!(!accepts(table, &exact, &far), "{exact}");
            assert!(!accepts(table, &exact, &format!("{near}01")), "{exact}");
        }
        let relative = "kind = 'float'\nrelative_tolerance = 0.01";
        assert!(accepts(relative, "0.7", "0.707"));
        let none = "kind = 'float'\ntolerance = 0.0";
        assert!(!accepts(none, "1.0", "1.0000000000000002"));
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
        assert!(!accepts_value(1, "int[][]", "[[1,2],[3]]", "[[3],[2,1]]"));
        assert!(accepts_value(2, "int[][]", "[[1,2],[3]]", "[[3],[2,1]]"));
        assert!(!accepts_value(2, "int[][][]", "[[[1,2]]]", "[[[2,1]]]"));
        assert!(accepts_value(3, "int[][][]", "[[[1,2]]]", "[[[2,1]]]"));
        assert!(!accepts_value(2, "int[][]", "[[1,2],[3]]", "[[1],[2,3]]"));
        assert!(!accepts_value(2, "TreeNode[]", "[[1,2]]", "[[2,1]]"));
        let two_levels = "kind = 'unordered'\ndepth = 2";
        assert!(accepts(two_levels, "1 2\n3\n", "3\n2 1\n"));
    }

    #[test]
    fn floats_are_close_absolutely_or_relatively_and_never_nan() {
        assert!(accepts("kind = 'float'", "0.5 1e9", "0.5000009 1000000900"));
        for wrong in ["0.500002", "NaN", "inf", "half"] {
            assert!(!accepts("kind = 'float'", "0.5", wrong), "{wrong}");
        }
        let absolute = "kind = 'float'\nabsolute_tolerance = 1e-6";
        assert!(!accepts(absolute, "1e9", "1000000900"));
    }
}
