//! Finds a submission's board in its traces, and decides what may be claimed of that board.
//!
//! A *trace* records a run's variables at each statement. They are compared with the reference's
//! *frames*, which are its boards after each stage of each round.
//!
//! Nobody tells the judge which variable is the board. So it tries every *hypothesis* under which
//! the input appears, such as "`grid` is the board, transposed, and is to be read only at
//! statements inside at most one loop":
//!
//! 1. `hypothesis` lists the hypotheses. Under each, `cells` reads the variable's values as boards
//!    and `rounds` cuts them into rounds and stages, which gives an `alignment` for each run.
//! 2. This file keeps the hypotheses that fit the reference's frames best.
//! 3. `evidence` says what each of them may claim. A board is called wrong or right only if their
//!    claims do not contradict one another, since otherwise it would rest on a guess between them.
//!
//! This module runs nothing, so it is tested on recorded traces.

mod alignment;
mod cells;
mod evidence;
mod hypothesis;
mod rounds;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::explain::WithheldBecause;
use crate::explain::replay::SeenBoard;
use crate::language::Outline;
use hypothesis::BoardHypothesis;

pub use alignment::ProbedRun;
pub use evidence::FramedClaim;

/// The variable that holds the board, and what it shows in the run to be explained.
pub struct BoardVariable {
    pub id: String,
    /// The boards that the variable held, with any temporary marks that the program put on them.
    pub replay: Vec<SeenBoard>,
    /// Whether the program's final board was seen in the variable, and it played exactly the
    /// reference's rounds.
    pub is_right: bool,
    /// `None` if the evidence allows no claim.
    pub claim: Option<FramedClaim>,
}

impl BoardVariable {
    /// Whether it is claimed that a board is wrong, or that the program never stops.
    pub fn is_blamed(&self) -> bool {
        match &self.claim {
            None => false,
            Some(FramedClaim::Compared { comparison, .. }) => comparison.mismatch.is_some(),
            Some(FramedClaim::NeverStops { .. }) => true,
        }
    }

    fn of(hypothesis: &BoardHypothesis, claim: Option<FramedClaim>) -> Self {
        let failing = hypothesis.failing();
        Self {
            id: hypothesis.id.into(),
            replay: failing.replay(&hypothesis.markers),
            is_right: failing.saw_the_end && failing.comparison.mismatch.is_none(),
            claim,
        }
    }
}

/// Explains the first of `runs`, and learns from all of them. Of a program that `may_be_endless`,
/// the only possible claim is that it never stops. `None` if no variable holds the input's board,
/// both in the first run and in another.
pub fn align(
    runs: &[&ProbedRun],
    outline: &Outline,
    may_be_endless: bool,
) -> Option<BoardVariable> {
    let hypotheses = hypothesis::all(runs, outline);
    let Some(best) = hypotheses.iter().min_by_key(|each| {
        let fit = (each.agreed_frames(), each.ever_plays());
        (Reverse(fit), each.alias_rank())
    }) else {
        log::debug!("No board is blamed, because no variable holds the input's board.");
        return None;
    };
    let finalists = finalists(&hypotheses, best.agreed_frames());
    match unanimous_claim(&finalists, outline, may_be_endless) {
        Ok(found) => Some(found),
        Err(objection) => {
            log::debug!("Nothing is claimed of `{}`, because {objection}.", best.id);
            Some(BoardVariable::of(best, None))
        }
    }
}

/// The hypotheses that may make a claim, the likeliest first. Under each, `most_agreed` frames
/// agree, and no case that the file passes shows it to play in another way than the reference.
fn finalists<'h, 'a>(
    hypotheses: &'h [BoardHypothesis<'a>],
    most_agreed: usize,
) -> Vec<&'h BoardHypothesis<'a>> {
    let mut finalists: Vec<&BoardHypothesis> = hypotheses.iter().collect();
    finalists.retain(|each| each.agreed_frames() == most_agreed && each.is_credible());
    // A copy of the input that is never played on would be blamed for stopping at once.
    if finalists.iter().any(|each| each.ever_plays()) {
        finalists.retain(|each| each.ever_plays());
    }
    // A variable that goes out of sight misses the last rounds.
    if finalists.iter().any(|each| each.failing().saw_the_end) {
        finalists.retain(|each| each.failing().saw_the_end);
    }
    // Read at the wrong depth of loops, a variable shows half a pass or several rounds at once.
    // Such boards are further from the reference's, so only each variable's nearest readings are
    // kept.
    let mut fewest_wrong: HashMap<&str, usize> = HashMap::new();
    for each in &finalists {
        let fewest = fewest_wrong.entry(each.id).or_insert(usize::MAX);
        *fewest = each.wrong_cells().min(*fewest);
    }
    finalists.retain(|each| each.wrong_cells() == fewest_wrong[each.id]);
    finalists.sort_by_cached_key(|each| each.alias_rank());
    finalists
}

/// The claim of the first finalist that has one, unless another finalist claims something else.
/// Claims that a program never stops are not compared. The error says why nothing is claimed.
fn unanimous_claim(
    finalists: &[&BoardHypothesis],
    outline: &Outline,
    may_be_endless: bool,
) -> Result<BoardVariable, WithheldBecause> {
    let mut claims = Vec::new();
    let mut first_objection = None;
    for &hypothesis in finalists {
        let claim = if may_be_endless {
            hypothesis.never_stops()
        } else {
            hypothesis.claim(outline)
        };
        match claim {
            Ok(claim) => claims.push((hypothesis, claim)),
            Err(objection) => first_objection = first_objection.or(Some(objection)),
        }
    }
    let mut claims = claims.into_iter();
    let Some((hypothesis, claim)) = claims.next() else {
        let not_credible = "it does not hold the reference's boards on cases that the file passes";
        return Err(first_objection.unwrap_or(not_credible));
    };
    if !may_be_endless && claims.any(|(other, _)| !other.finds_the_same_as(hypothesis)) {
        return Err("equally good readings of the trace find different mistakes");
    }
    Ok(BoardVariable::of(hypothesis, Some(claim)))
}
