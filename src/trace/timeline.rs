//! One variable's boards over time.

use std::rc::Rc;

use super::record::{Snapshot, Trace};
use super::view::{Codes, View};
use crate::model::board::Board;

/// A board as it was inside so few loops that no pass over it was under way.
#[derive(Clone)]
pub struct StableSnapshot {
    pub step: usize,
    pub site: usize,
    pub depth: usize,
    pub codes: Rc<Codes>,
}

/// The stable snapshots from the input onwards, or `None` if the variable never holds the input.
pub fn of(
    trace: &Trace,
    snapshots: &[Snapshot],
    view: &View,
    start_board: &Board,
    is_at_rest: impl Fn(usize) -> bool,
) -> Option<Vec<StableSnapshot>> {
    let mut timeline: Vec<StableSnapshot> = Vec::new();
    let mut last: Option<(&Snapshot, Rc<Codes>)> = None;
    let mut start: Option<Codes> = None;
    let mut has_begun = false;
    for snapshot in snapshots
        .iter()
        .filter(|snapshot| is_at_rest(snapshot.step))
    {
        let codes = match &last {
            Some((earlier, codes)) if Rc::ptr_eq(&earlier.value, &snapshot.value) => codes.clone(),
            _ => {
                let codes = view.codes(&snapshot.value, start_board);
                // Transposing or flipping the input before the first change is not a change.
                if !has_begun && view.shows(&snapshot.value, start_board) {
                    timeline.clear();
                    start = Some(sorted(&codes));
                }
                has_begun = has_begun
                    || start.as_ref().is_some_and(|start| *start != sorted(&codes))
                        && codes.iter().any(Option::is_some);
                Rc::new(codes)
            }
        };
        let step = trace.steps[snapshot.step];
        timeline.push(StableSnapshot {
            step: snapshot.step,
            site: step.site,
            depth: step.depth,
            codes: codes.clone(),
        });
        last = Some((snapshot, codes));
    }
    start.map(|_| timeline)
}

fn sorted(codes: &Codes) -> Codes {
    let mut codes = codes.clone();
    codes.sort();
    codes
}
