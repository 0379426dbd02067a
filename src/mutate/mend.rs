//! Looks for the most natural edit that makes a wrong file right.

use super::{Sieve, Test, Trial};
use crate::model::error::Result;
use crate::model::hint::EditSearch;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;

/// What became of an edited file in a build of its own.
pub enum Verification<T> {
    Passed(T),
    /// With the case that it failed, if it compiled.
    Failed(Option<Box<Case>>),
    /// Time ran out first.
    Undecided,
}

pub struct Mending<T> {
    /// The index of the edit, and what its verification gave.
    pub found: Option<(usize, T)>,
    /// Whether another edit passes all of the cases too.
    pub has_others: bool,
    pub search: EditSearch,
}

/// `first` are a few tests that most edits fail, and `all` the problem's cases.
pub fn mend<T>(
    trial: Trial,
    first: &[Test],
    all: &[Test],
    verify: impl Fn(usize) -> Result<Verification<T>>,
) -> Result<Mending<T>> {
    let mut search = EditSearch {
        edits: trial.edits.len(),
        ..EditSearch::default()
    };
    for wave in trial.waves() {
        let sifted = trial.with_sieves(wave, |sieve| sieve.sift(first).is_some())?;
        let (sound, cut_short): (Vec<_>, Vec<_>) =
            sifted.into_iter().partition(|(_, is_sifted)| *is_sifted);
        let mut sieves: Vec<Sieve> = sound.into_iter().map(|(sieve, _)| sieve).collect();
        search.tried += cut_short
            .iter()
            .map(|(sieve, _)| sieve.fallen)
            .sum::<usize>();
        let found = verify_standing(&mut sieves, trial, all, &verify)?;
        search.tried += sieves.iter().map(|sieve| sieve.fallen).sum::<usize>();
        if found.is_some() {
            let has_others = sieves
                .iter_mut()
                .any(|sieve| has_one_that_passes(sieve, all));
            return Ok(Mending {
                found,
                has_others,
                search: EditSearch {
                    tried: search.tried + 1,
                    ..search
                },
            });
        }
    }
    for index in (0..trial.edits.len())
        .filter(|&index| !trial.edits[index].can_be_switched() && !trial.is_out_of_time())
    {
        match verify(index)? {
            Verification::Passed(proof) => {
                search.tried += 1;
                return Ok(Mending {
                    found: Some((index, proof)),
                    has_others: false,
                    search,
                });
            }
            Verification::Failed(_) => search.tried += 1,
            Verification::Undecided => break,
        }
        (trial.tick)();
    }
    Ok(Mending {
        found: None,
        has_others: false,
        search: EditSearch {
            out_of_time: trial.is_out_of_time(),
            ..search
        },
    })
}

/// The most natural first. Once one has failed, the rest are tried on its input and on the `cases`, which is
/// quicker than building each.
fn verify_standing<T>(
    sieves: &mut [Sieve],
    trial: Trial,
    mut cases: &[Test],
    verify: impl Fn(usize) -> Result<Verification<T>>,
) -> Result<Option<(usize, T)>> {
    while let Some(sieve) = sieves
        .iter_mut()
        .filter(|it| !it.standing.is_empty())
        .min_by_key(|it| it.standing.iter().min().copied())
        && !trial.is_out_of_time()
    {
        sieve.standing.sort();
        let index = sieve.standing.remove(0);
        let failed = match verify(index)? {
            Verification::Passed(proof) => return Ok(Some((index, proof))),
            Verification::Failed(case) => case,
            Verification::Undecided => break,
        };
        sieve.fallen += 1;
        (trial.tick)();
        let test = failed.as_ref().and_then(|it| {
            Some(Test {
                input: &it.input,
                expected: it.expected.as_ref()?,
                verdict: None,
            })
        });
        for tests in [test.as_slice(), std::mem::take(&mut cases)] {
            in_parallel(
                sieves
                    .iter_mut()
                    .filter(|it| !it.standing.is_empty())
                    .collect::<Vec<_>>(),
                trial.jobs,
                |it| it.sift(tests),
            );
        }
    }
    Ok(None)
}

/// One at a time, since the first is enough and is likely to pass.
fn has_one_that_passes(sieve: &mut Sieve, tests: &[Test]) -> bool {
    const MOST_TRIED: usize = 3;
    let mut others = std::mem::take(&mut sieve.standing);
    others.sort();
    others.into_iter().take(MOST_TRIED).any(|index| {
        sieve.standing = vec![index];
        sieve.sift(tests).is_some_and(|fallen| fallen.is_empty())
    })
}
