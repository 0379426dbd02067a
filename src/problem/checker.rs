//! The `[checker]` table of `problem.toml`, which says how an answer is compared with the expected
//! one. The comparing itself is done in `grading`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde::Deserialize;

use crate::model::types::Scalar;
use crate::schema::signature::Signature;
use crate::site::OutputRule;

/// Which differences between two answers are forgiven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckerKind {
    /// No difference is forgiven.
    Exact,
    /// Spaces at the ends of lines are forgiven.
    Lines,
    /// As `Lines`, and one space may stand for one line break.
    Spacing,
    /// Only the words count, whatever lies between them.
    Tokens,
    /// Numbers may differ within a tolerance.
    Float,
    /// The items or lines may come in any order.
    Unordered,
    /// The problem's own program decides.
    Program,
}

/// The keys of `[checker]`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CheckerSettings {
    kind: Option<CheckerKind>,
    /// A number passes if either its absolute or its relative error is within this.
    pub tolerance: Option<f64>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    /// Whether a word that the answer spells as an integer gets no tolerance.
    pub exact_integers: bool,
    pub ignore_case: bool,
    /// Under `unordered`, how many levels of nested arrays may be in any order.
    pub depth: Option<NonZeroUsize>,
    /// The program of the kind `program`.
    pub file: Option<PathBuf>,
    /// Further arguments for `file`.
    pub args: Vec<String>,
}

impl CheckerSettings {
    /// The settings of a table that says only `kind = "lines"`.
    pub fn lines() -> Self {
        Self {
            kind: Some(CheckerKind::Lines),
            ..Self::default()
        }
    }

    /// Whether the table says only `kind = "tokens"` or `kind = "lines"`.
    pub fn is_bare_text_kind(&self) -> bool {
        let other_keys = Self {
            kind: None,
            ..self.clone()
        };
        matches!(self.kind, Some(CheckerKind::Lines | CheckerKind::Tokens))
            && other_keys == Self::default()
    }

    /// Fills in the kind if the table names none: from the table's other keys, or else from the
    /// function's return type, or else from the site's rule for a program's `output`.
    pub fn or_usual_for(mut self, signature: Option<&Signature>, output: OutputRule) -> Self {
        self.kind.get_or_insert(match signature {
            _ if self.file.is_some() => CheckerKind::Program,
            _ if self.tolerance.is_some() => CheckerKind::Float,
            Some(signature) if signature.returns.scalar == Scalar::Double => CheckerKind::Float,
            Some(_) => CheckerKind::Exact,
            None if output == OutputRule::Spacing => CheckerKind::Spacing,
            None => CheckerKind::Lines,
        });
        self
    }

    /// Each tolerance that is set, with its key.
    pub fn tolerances(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let all = [
            ("tolerance", self.tolerance),
            ("relative_tolerance", self.relative_tolerance),
            ("absolute_tolerance", self.absolute_tolerance),
        ];
        all.into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
    }

    /// The kind that the table names or [`Self::or_usual_for`] chose. With neither, it is `Exact`.
    pub fn kind(&self) -> CheckerKind {
        self.kind.unwrap_or(CheckerKind::Exact)
    }
}
