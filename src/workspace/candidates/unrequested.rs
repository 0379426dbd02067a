//! The further rules for a problem that nobody asked for: one of the hundreds that are built in.
//!
//! Among so many titles and numbers, other sites' files meet some by chance. `N-Queen.py` may be a
//! program for Baekjoon, and would even pass. So a candidate whose function the code lacks is
//! dropped if the file seems to be another site's. Otherwise it gets a doubt, unless the file is no
//! program and has the problem's site and number.

use super::check::ProblemCheck;
use super::{Clue, Severity};
use crate::messages::msg;
use crate::site::Form;

/// Whether the problem stays a candidate, in doubt if its function is not the file's. Only a `clue` from
/// the path is screened, since a link to the problem is proof enough.
pub fn screen(check: &mut ProblemCheck, clue: Clue) -> bool {
    let signs = check.file.signs;
    let problem = check.problem;
    if !problem.is_unrequested || check.is_linked || signs.has_function(&problem.params) {
        return true;
    }
    let initials = signs
        .numbers
        .iter()
        .flat_map(|number| number.site_by_initial);
    let mut sites = signs.sites().chain(initials);
    let names_own_site = sites.any(|site| Some(site) == problem.site);
    let takes_a_function = !problem.params.is_empty();
    let is_program = matches!(signs.form, Some(Form::Program | Form::NumberedAnswers));
    if !names_own_site && (signs.names_a_site() || (takes_a_function && is_program)) {
        check.log_dismissal("it seems to be for another site");
        return false;
    }
    // `프로그래머스/1844.java` is for that problem, whatever its author has done to the function.
    let is_certain = names_own_site && clue == Clue::Number && !is_program;
    if takes_a_function && !is_certain {
        let sign = &check.sign;
        let cause = if signs.parameter_lists.is_empty() {
            msg!(but_no_solution, sign)
        } else {
            let names = Vec::from_iter(problem.params.iter().map(|(name, _)| name.as_str()));
            msg!(but_other_parameters, sign, params = names.join(", "))
        };
        check.object(Severity::Doubt, cause);
    }
    true
}
