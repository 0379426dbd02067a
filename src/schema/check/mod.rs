//! Two checks: whether an input meets a schema, and whether the schema itself makes sense.
//!
//! This file, `value` and `graph` make the first check. `faults` and `keys` make the second, whose
//! findings are called *faults*.

mod faults;
mod graph;
mod keys;
#[cfg(test)]
mod tests;
mod value;

use super::{Schema, Scope};
use crate::messages::{Message, msg};
use crate::model::value::Input;

impl Schema {
    /// Names the first constraint that an input breaks.
    pub fn check(&self, input: &Input) -> Result<(), Message> {
        if self.layout.is_none() || matches!(input, Input::Arguments(_)) {
            return self.check_test(input);
        }
        let tests = self.read(input)?;
        let Some(rules) = self.tests() else {
            return tests.iter().try_for_each(|test| self.check_test(test));
        };
        let count = tests.len();
        let [low, high] = [rules.min, rules.max];
        if !(low..=high).contains(&count) {
            return Err(msg!(wrong_test_count, count, low, high));
        }
        for (test, number) in tests.iter().zip(1..) {
            self.check_test(test)
                .map_err(|cause| msg!(in_test, number, cause))?;
        }
        Ok(())
    }

    fn check_test(&self, test: &Input) -> Result<(), Message> {
        let mut scope = Scope::of(test);
        for (param, value) in self.params.iter().zip(test.arguments()) {
            param.check_in(value, &mut scope)?;
        }
        Ok(())
    }
}
