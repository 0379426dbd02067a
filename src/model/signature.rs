//! How a function is called: the calling convention of a problem that has one.

use std::fmt;

use super::schema::{Param, Schema};
use super::types::Type;

/// What Programmers calls every function.
pub const USUAL_NAME: &str = "solution";

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    pub returns: Type,
    /// Its parameters are the function's, in order.
    pub schema: Schema,
}

impl Signature {
    pub fn new(name: &str, returns: Type, params: Vec<Param>) -> Self {
        Self { name: name.into(), returns, schema: Schema::of_function(params) }
    }

    /// The parameter list, each parameter spelt by `spell`.
    pub fn spell_params(&self, spell: impl Fn(&Param) -> String) -> String {
        self.schema.params.iter().map(spell).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}({}) -> {}", self.name, self.spell_params(Param::to_string), self.returns)
    }
}
