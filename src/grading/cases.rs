//! A problem's cases as one list, whether they are stored whole or drawn when they are needed.
//!
//! Small cases are drawn when the list is made, and from then on count as stored. Large ones are not.
//! A caller takes the list a batch at a time and loads each batch, so the large cases are never all
//! in memory, and are not drawn at all for a file that stops before them.

use std::borrow::Cow;
use std::ops::Range;

use super::{Grader, drawn};
use crate::model::error::Result;
use crate::model::strength::Strength;
use crate::model::value::Value;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::large_cases::LargeCase;

/// The most bytes of drawn cases in a batch, unless one case alone has more. A larger batch keeps
/// more cores busy, and takes more memory for each file that is being graded.
const BATCH_BYTES: usize = 1_000_000;

/// All of a problem's cases: the stored ones, then the drawn ones.
pub struct CaseList {
    stored: Vec<Case>,
    drawn: Vec<LargeCase>,
    /// The names of the cases that the validator has shown to be of full size.
    full_size: Vec<String>,
}

/// Consecutive cases of a [`CaseList`]. Any slice of cases that are in memory converts to one.
#[derive(Clone, Copy)]
pub struct CaseSlice<'a> {
    stored: &'a [Case],
    drawn: &'a [LargeCase],
    full_size: &'a [String],
}

impl CaseList {
    /// The `stored` cases of the problem, which the caller has read, and then its drawn ones.
    pub fn new(grader: &Grader, mut stored: Vec<Case>, jobs: usize) -> Result<Self> {
        let problem = grader.problem;
        stored.extend(drawn::small_cases(grader, jobs)?);
        let from_validator = grader.backwards.cases()?;
        let whole = from_validator.whole.iter();
        stored.extend(whole.map(|case| problem.whole_case(case)));
        let mut drawn = from_validator.large.clone();
        // Nobody asked for these cases, so a machine without their compiler still gives a verdict.
        if !drawn.is_empty() && grader.backwards.source().is_none() {
            log::debug!("the validator's large cases are left out: it cannot be built here");
            drawn.clear();
        }
        drawn.extend(problem.large_cases()?);
        Ok(Self {
            stored,
            drawn,
            full_size: from_validator.full_size.clone(),
        })
    }

    /// The cases that are at hand without drawing any.
    pub fn stored(&self) -> &[Case] {
        &self.stored
    }

    /// The whole list.
    pub fn all(&self) -> CaseSlice<'_> {
        CaseSlice {
            stored: &self.stored,
            drawn: &self.drawn,
            full_size: &self.full_size,
        }
    }

    /// The one case with this name. An `Err` suggests a name that the problem has.
    pub fn named(&self, problem: &Problem, name: &str) -> Result<CaseSlice<'_>> {
        let index = problem.position_of(name, self.all().names())?;
        Ok(self.all().part(index..index + 1))
    }
}

impl<'a, T: AsRef<[Case]> + ?Sized> From<&'a T> for CaseSlice<'a> {
    fn from(cases: &'a T) -> Self {
        Self {
            stored: cases.as_ref(),
            drawn: &[],
            full_size: &[],
        }
    }
}

impl<'a> CaseSlice<'a> {
    /// How many cases there are, stored and drawn.
    pub fn count(self) -> usize {
        self.stored.len() + self.drawn.len()
    }

    /// Each case's name, in order.
    pub fn names(self) -> impl Iterator<Item = &'a String> + Clone {
        let stored = self.stored.iter().map(|case| &case.name);
        stored.chain(self.drawn.iter().map(|case| &case.name))
    }

    /// The one case with this name, if it is among these.
    pub fn named(self, name: &str) -> Option<Self> {
        let index = self.names().position(|other| other == name)?;
        Some(self.part(index..index + 1))
    }

    /// The answer of the case at `index`, if it is known without running anything.
    pub fn stored_answer(self, index: usize) -> Option<&'a Value> {
        self.stored.get(index)?.expected.as_ref()
    }

    /// What a pass on these cases rests on at least. A drawn case may add to that once it is loaded.
    pub fn least_strength(self, problem: &Problem) -> Strength {
        if self.names().any(|name| self.full_size.contains(name)) {
            return Strength::Full;
        }
        let stored = problem.strength(self.stored);
        if self.has_drawn() {
            return stored.max(Strength::Small);
        }
        stored
    }

    /// Whether any of the cases has to be drawn.
    pub fn has_drawn(self) -> bool {
        !self.drawn.is_empty()
    }

    /// The same cases, in order, in parts that are each small enough to load.
    pub fn batches(self) -> Vec<Self> {
        let mut batches = Vec::new();
        let mut start = 0;
        // The stored cases are in memory already, so they make one batch, which counts as full.
        let mut bytes = usize::MAX;
        for (index, case) in (self.stored.len()..).zip(self.drawn) {
            bytes = bytes.saturating_add(case.bytes);
            if bytes > BATCH_BYTES {
                batches.push(self.part(start..index));
                start = index;
                bytes = case.bytes;
            }
        }
        batches.push(self.part(start..self.count()));
        batches.retain(|batch| batch.count() > 0);
        batches
    }

    /// The cases themselves. A drawn case comes from the cache, or else is drawn and answered.
    pub fn load(self, grader: &Grader, jobs: usize) -> Result<Cow<'a, [Case]>> {
        let mut cases = Cow::Borrowed(self.stored);
        for case in drawn::large_cases(grader, self.drawn, jobs)? {
            cases.to_mut().push(case);
        }
        Ok(cases)
    }

    fn part(self, Range { start, end }: Range<usize>) -> Self {
        let stored = self.stored.len();
        Self {
            stored: &self.stored[start.min(stored)..end.min(stored)],
            drawn: &self.drawn[start.saturating_sub(stored)..end.saturating_sub(stored)],
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::Input;

    #[test]
    fn stored_cases_are_one_batch_and_drawn_cases_are_split_by_their_bytes() {
        let stored =
            ["a", "b"].map(|name| Case::new(name.into(), Input::Text("".into()), "".into()));
        let drawn =
            [("c", 600_000), ("d", 400_000), ("e", 1), ("f", 9_000_000)].map(|(name, bytes)| {
                let origin = "{ draw = 'recipe', number = 0, position = 0 }";
                let table = format!("name = '{name}'\nbytes = {bytes}\norigin = {origin}");
                toml::from_str(&format!("{table}\ninput = ''\nexpected = ''")).unwrap()
            });
        let list = CaseList {
            stored: stored.into(),
            drawn: drawn.into(),
            full_size: Vec::new(),
        };
        let batches = |cases: CaseSlice| -> Vec<String> {
            let batches = cases.batches().into_iter();
            batches
                .map(|batch| batch.names().cloned().collect())
                .collect()
        };
        assert_eq!(batches(list.all()), ["ab", "cd", "e", "f"]);
        assert_eq!(batches(list.all().part(1..3)), ["b", "c"]);
        assert_eq!(batches(list.all().part(5..6)), ["f"]);
    }
}
