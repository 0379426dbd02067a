//! The function that a submission must define, for a problem that is not stdin/stdout.

use std::fmt;

use super::param::Param;
use crate::model::types::{Linked, Type};
use crate::schema::Schema;

/// What Programmers calls every function.
pub const USUAL_NAME: &str = "solution";
/// The value of `returns` for a function that gives its answer by changing an argument.
pub const VOID: &str = "void";

/// A function's name and parameters, and where its answer is found.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    /// The type of the answer.
    pub returns: Type,
    /// The index of the parameter that holds the answer after the call, if the function returns nothing.
    pub result: Option<usize>,
    /// The function's parameters, in order.
    pub schema: Schema,
}

impl Signature {
    /// A function that returns its answer.
    pub fn new(name: &str, returns: Type, params: Vec<Param>) -> Self {
        Self {
            name: name.into(),
            returns,
            result: None,
            schema: Schema::of_function(params),
        }
    }

    /// A function that leaves its answer in the argument at index `result`.
    pub fn in_place(name: &str, result: usize, params: Vec<Param>) -> Self {
        Self {
            result: Some(result),
            ..Self::new(name, params[result].ty, params)
        }
    }

    /// What the function itself returns. `None` if it changes an argument instead.
    pub fn return_type(&self) -> Option<Type> {
        self.result.is_none().then_some(self.returns)
    }

    /// Whether a parameter or the answer is made of this kind of node.
    pub fn uses(&self, linked: Linked) -> bool {
        let mut params = self.schema.params.iter();
        self.returns.linked == Some(linked) || params.any(|param| param.ty.linked == Some(linked))
    }

    /// The parameter list, with each parameter written by `spell` and commas between them.
    pub fn spell_params(&self, spell: impl Fn(&Param) -> String) -> String {
        let params: Vec<String> = self.schema.params.iter().map(spell).collect();
        params.join(", ")
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let params = self.spell_params(Param::to_string);
        write!(f, "{}({params}) -> {}", self.name, self.returns)
    }
}
