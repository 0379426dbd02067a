//! The `[checker]` table. `grading/compare.rs` has what each kind accepts.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde::Deserialize;

use crate::model::types::Scalar;
use crate::schema::signature::Signature;
use crate::site::OutputRule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckerKind {
    Exact,
    Lines,
    Spacing,
    Tokens,
    Float,
    Unordered,
    Program,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct CheckerSettings {
    kind: Option<CheckerKind>,
    /// Absolute or relative.
    pub tolerance: Option<f64>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    /// Whether a word that the answer spells as an integer gets no tolerance.
    pub exact_integers: bool,
    pub ignore_case: bool,
    /// Under `unordered`, how many levels may be in any order.
    pub depth: Option<NonZeroUsize>,
    pub file: Option<PathBuf>,
    /// Further arguments for `file`.
    pub args: Vec<String>,
}

impl CheckerSettings {
    pub fn lines() -> Self {
        Self {
            kind: Some(CheckerKind::Lines),
            ..Self::default()
        }
    }

    /// Whether the table says only `kind = "tokens"` or `kind = "lines"`.
    pub fn is_bare_text_kind(&self) -> bool {
        *self == Self::lines()
            || *self
                == Self {
                    kind: Some(CheckerKind::Tokens),
                    ..Self::default()
                }
    }

    /// With the kind that suits the problem, unless the table names one.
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

    pub fn kind(&self) -> CheckerKind {
        self.kind.unwrap_or(CheckerKind::Exact)
    }
}
