//! How a function is called: the calling convention of a problem that has one.

use std::fmt;

use super::{Param, Schema};
use crate::model::types::{Linked, Type};

/// What Programmers calls every function.
pub const USUAL_NAME: &str = "solution";
/// In `returns`, for a function that changes an argument.
pub const VOID: &str = "void";

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    /// The type of the answer.
    pub returns: Type,
    /// The parameter that holds the answer after the call, if the function returns nothing.
    pub result: Option<usize>,
    /// Its parameters are the function's, in order.
    pub schema: Schema,
}

impl Signature {
    pub fn new(name: &str, returns: Type, params: Vec<Param>) -> Self {
        Self {
            name: name.into(),
            returns,
            result: None,
            schema: Schema::of_function(params),
        }
    }

    /// For a function that changes its argument at `result`.
    pub fn in_place(name: &str, result: usize, params: Vec<Param>) -> Self {
        Self {
            result: Some(result),
            ..Self::new(name, params[result].ty, params)
        }
    }

    /// What the function itself returns.
    pub fn return_type(&self) -> Option<Type> {
        self.result.is_none().then_some(self.returns)
    }

    pub fn uses(&self, linked: Linked) -> bool {
        self.schema
            .params
            .iter()
            .map(|param| param.ty)
            .chain([self.returns])
            .any(|ty| ty.linked == Some(linked))
    }

    /// The parameter list, each parameter spelt by `spell`.
    pub fn spell_params(&self, spell: impl Fn(&Param) -> String) -> String {
        self.schema
            .params
            .iter()
            .map(spell)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}({}) -> {}",
            self.name,
            self.spell_params(Param::to_string),
            self.returns
        )
    }
}
