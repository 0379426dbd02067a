//! The `[[generate]]` tables.

use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Deserialize;

use super::Problem;
use super::validation::repeated;
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::error::{Result, suggest};
use crate::model::value::Value;
use crate::schema::alphabet::Alphabet;
use crate::schema::{Bound, Order, Param, Size};

const MAX_COUNT: usize = 100_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The start of its cases' names, and part of their seed.
    pub name: String,
    pub count: usize,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub params: IndexMap<String, ParamOverride>,
    /// Draws the cases as when there is no recipe: every bound first.
    #[serde(default)]
    pub edges: bool,
    /// How many changes to try on each case, keeping those that make the reference play more rounds.
    #[serde(default)]
    pub search: usize,
    /// Prints an input, given a seed and then `args`.
    pub program: Option<PathBuf>,
    #[serde(default)]
    pub args: Vec<String>,
}

/// Narrower constraints for one parameter. A bare number fixes it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct ParamOverride(pub Narrowing);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Narrowing {
    min: Option<Bound>,
    max: Option<Bound>,
    values: Option<Vec<Value>>,
    size: Option<Vec<Size>>,
    chars: Option<Alphabet>,
    /// How many different values or characters one case draws from.
    pub distinct: Option<std::num::NonZeroUsize>,
    pub order: Option<Order>,
}

impl TryFrom<toml::Value> for ParamOverride {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let narrowing = match value.is_table() {
            true => value.try_into(),
            false => value.try_into().map(|bound: Bound| Narrowing {
                min: Some(bound.clone()),
                max: Some(bound),
                ..Narrowing::default()
            }),
        };
        narrowing
            .map(Self)
            .map_err(|error: toml::de::Error| error.message().into())
    }
}

impl Recipe {
    pub fn narrowed(&self, param: &Param) -> Param {
        let ParamOverride(narrowing) = self.params.get(&param.name).cloned().unwrap_or_default();
        // A number says nothing of other parameters, so a formula still holds beside it.
        let narrow =
            |new: Option<Bound>, old: &Option<Bound>, stricter: fn(Bound, Bound) -> Bound| match (
                new,
                old.clone(),
            ) {
                (Some(new), Some(old @ Bound::Formula(_))) => Some(stricter(new, old)),
                (new, old) => new.or(old),
            };
        Param {
            min: narrow(narrowing.min, &param.min, Bound::greatest),
            max: narrow(narrowing.max, &param.max, Bound::least),
            values: narrowing.values.or_else(|| param.values.clone()),
            size: narrowing.size.unwrap_or_else(|| param.size.clone()),
            chars: narrowing.chars.or_else(|| param.chars.clone()),
            ..param.clone()
        }
    }
}

pub fn check(document: &Document, problem: &Problem) -> Result<()> {
    if let Some(index) = repeated(problem.recipes.iter().map(|recipe| &recipe.name)) {
        return Err(document.error(
            &format!("generate/{index}/name"),
            msg!(recipe_name_taken),
            msg!(rename_one),
        ));
    }
    for (index, recipe) in problem.recipes.iter().enumerate() {
        let fault = |key: &str, cause: Message, next_step: Message| {
            Err(document.error(&format!("generate/{index}/{key}"), cause, next_step))
        };
        if recipe.count > MAX_COUNT {
            return fault(
                "count",
                msg!(too_many_cases),
                msg!(too_many_cases_fix, max_count = MAX_COUNT),
            );
        }
        if recipe.search > 0 && (problem.board.is_none() || recipe.program.is_some()) {
            return fault("search", msg!(search_needs_board), msg!(remove_search));
        }
        if recipe.search > 0 && problem.input.is_some() {
            return fault("search", msg!(search_needs_function), msg!(remove_search));
        }
        if recipe.program.is_some() && (recipe.edges || !recipe.params.is_empty()) {
            return fault(
                "program",
                msg!(program_not_steered),
                msg!(program_not_steered_fix),
            );
        }
        let Some(schema) = problem.schema() else {
            if recipe.program.is_none() {
                return fault("name", msg!(no_constraints), msg!(no_constraints_fix));
            }
            continue;
        };
        for name in recipe.params.keys() {
            let found = match schema.param(name) {
                Some(param) => schema.param_fault(&recipe.narrowed(param)),
                None => Some((
                    msg!(unknown_parameter, name),
                    suggest(name, schema.params.iter().map(|param| &param.name)),
                )),
            };
            if let Some((cause, next_step)) = found {
                return fault(&format!("params/{name}"), cause, next_step);
            }
        }
    }
    Ok(())
}
