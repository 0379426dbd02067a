//! How a validator or a checker says yes or no: as testlib does if it includes that, and else as on Kattis.

use crate::build::Program;
use crate::execute::failure_of;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::sandbox::{Ending, Outcome};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Validator,
    Checker,
}

pub fn uses_testlib(program: &Program) -> bool {
    program.source.testlib.is_some()
}

/// Any other ending is an error, so that a crash can pass for neither answer.
pub fn accepts(program: &Program, role: Role, outcome: &Outcome) -> Result<bool> {
    let (yes, no): (_, &[_]) = match role {
        _ if !uses_testlib(program) => (42, &[43]),
        Role::Validator => (0, &[1, 3]),
        // Wrong, badly formed, too long or too short. With 3 it blames itself or the stored answer.
        Role::Checker => (0, &[1, 2, 4, 8]),
    };
    match outcome.ending {
        Ending::Exited(code) if code == yes || no.contains(&code) => Ok(code == yes),
        _ => Err(undecided(program, role, outcome)),
    }
}

fn undecided(program: &Program, role: Role, outcome: &Outcome) -> Error {
    let role = if role == Role::Validator {
        "validator"
    } else {
        "checker"
    };
    let mut cause = failure_of(program, outcome, program.limits).message;
    let mut next_step = msg!(no_decision_fix, role);
    if uses_testlib(program) {
        cause = Message::join([cause, text::excerpt(&outcome.stderr, 3).into()], "\n");
        next_step = msg!(no_testlib_decision_fix);
    }
    Error::judge(
        msg!(no_decision, role, cause, name = program.source.name),
        next_step,
    )
}
