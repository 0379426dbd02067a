//! How a problem's validator or checker program says yes or no. A program that includes `testlib.h`
//! uses testlib's exit codes. Any other uses Kattis's: 42 for yes and 43 for no.

use crate::build::Program;
use crate::execute::failure_of;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::sandbox::{Ending, Outcome};
use crate::text;

/// How many lines of a tool's own words an error quotes.
pub const QUOTED_LINES: usize = 3;

/// What one of a problem's programs is asked.
#[derive(Clone, Copy)]
pub enum ToolRole {
    /// Is this input legal?
    Validator,
    /// Is this answer right?
    Checker,
}

/// Whether the program includes `testlib.h`.
pub fn uses_testlib(program: &Program) -> bool {
    program.source.testlib.is_some()
}

/// Whether the program said yes. An ending that is neither a yes nor a no is an `Err`, so that a
/// crash never decides a verdict.
pub fn accepts(program: &Program, role: ToolRole, outcome: &Outcome) -> Result<bool> {
    let (yes, no): (i32, &[i32]) = match role {
        _ if !uses_testlib(program) => (42, &[43]),
        ToolRole::Validator => (0, &[1, 3]),
        // The answer is wrong, badly formed, too long or too short. With 3, a checker blames itself.
        ToolRole::Checker => (0, &[1, 2, 4, 8]),
    };
    match outcome.ending {
        Ending::Exited(code) if code == yes => Ok(true),
        Ending::Exited(code) if no.contains(&code) => Ok(false),
        _ => Err(undecided(program, role, outcome)),
    }
}

fn undecided(program: &Program, role: ToolRole, outcome: &Outcome) -> Error {
    let role = match role {
        ToolRole::Validator => "validator",
        ToolRole::Checker => "checker",
    };
    let mut cause = failure_of(program, outcome, program.limits).message;
    let mut next_step = msg!(no_decision_fix, role);
    if uses_testlib(program) {
        let words = text::excerpt(&outcome.stderr, QUOTED_LINES);
        cause = Message::join([cause, words.into()], "\n");
        next_step = msg!(no_testlib_decision_fix);
    }
    let name = &program.source.name;
    Error::judge(msg!(no_decision, role, cause, name), next_step)
}
