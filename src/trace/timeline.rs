//! Follows one variable through a run, reading it as a board under one [`View`].
//!
//! The timeline starts when the variable holds the input's board for the last time before play
//! begins. A program that reads `AB/CD` and then transposes it to `AC/BD` has played nothing yet,
//! so under the transposed view its timeline starts after the transposing.

use std::rc::Rc;

use super::record::RunTrace;
use super::view::{BoardCodes, View};
use crate::model::board::Board;

/// The variable's cells at a step at rest. `site` and `depth` are the step's.
#[derive(Clone)]
pub struct BoardState {
    pub step: usize,
    pub site: usize,
    pub depth: usize,
    /// States share one `Rc` for as long as the variable is unchanged.
    pub codes: Rc<BoardCodes>,
}

/// The states of the variable `id` at the steps that are at rest. There is at least one state, or
/// the result is `None` because the variable never holds `start`, the input's board.
pub fn of(
    trace: &RunTrace,
    id: &str,
    view: &View,
    start: &Board,
    is_at_rest: impl Fn(usize) -> bool,
) -> Option<Vec<BoardState>> {
    let mut timeline = Vec::new();
    let mut last_value = None;
    let mut codes = Rc::default();
    let mut sorted_input = None;
    let mut has_play_begun = false;
    for snapshot in trace.snapshots(id) {
        if !is_at_rest(snapshot.step) {
            continue;
        }
        if last_value.is_none_or(|last| !Rc::ptr_eq(last, &snapshot.value)) {
            last_value = Some(&snapshot.value);
            codes = Rc::new(view.codes(&snapshot.value, start));
            if !has_play_begun && view.shows(&snapshot.value, start) {
                timeline.clear();
                sorted_input = Some(sorted(&codes));
            } else if !has_play_begun && let Some(input) = &sorted_input {
                // Rearranging the input's cells, or emptying the array to refill it, is not play.
                has_play_begun = *input != sorted(&codes) && codes.iter().any(Option::is_some);
            }
        }
        let step = trace.steps[snapshot.step];
        timeline.push(BoardState {
            step: snapshot.step,
            site: step.site,
            depth: step.depth,
            codes: codes.clone(),
        });
    }
    sorted_input.is_some().then_some(timeline)
}

fn sorted(codes: &BoardCodes) -> BoardCodes {
    let mut codes = codes.clone();
    codes.sort();
    codes
}
