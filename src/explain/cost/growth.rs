//! Measures a file on inputs of growing size, and fits a power of the size to what it uses.
//!
//! The sizes are the rungs of a ladder. The climb skips rungs while the file uses next to nothing, and
//! ends when it uses enough to be measured well. Skipped rungs are then made up for, if a fit needs
//! them. What the file uses on the smallest input is its start-up, and is taken off the rest. A power is
//! claimed only if the last measurements all lie near it.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;
use std::time::{Duration, Instant};

use super::smaller::{ScaledInput, Scaler};
use crate::execute::Runner;
use crate::grading::Grader;
use crate::model::growth::{Growth, Measurement};
use crate::model::value::Input;
use crate::model::verdict::Verdict;

/// The first input has this share of the failing one's size. Its run must be all start-up, even for
/// a loop inside a loop over a million items.
const FIRST_FACTOR: f64 = 1.0 / 8192.0;
/// A learner is waiting, so a run is stopped after this many seconds, and none starts once all have
/// used this much CPU time. A crowded machine then gives the same table, up to the last bound.
const SECONDS_PER_RUN: f64 = 0.9;
const CPU_MS_IN_ALL: f64 = 1300.0;
const PATIENCE: Duration = Duration::from_secs(6);
/// How many measurements are shown, and how many of the last ones a power must fit.
const SHOWN: usize = 4;
const FITTED: usize = 3;
/// From each of those measurements to the next, the power may be this far from a whole one. A factor of
/// log n adds about 0.1.
const POWER_TOLERANCE: f64 = 0.35;
/// A runtime may spend this many times its start-up on compiling the file's loops.
const WARM_UP: f64 = 2.0;
/// If even the first run has to be stopped, the runs start again from this size.
const SMALL_SIZE: u64 = 4;
/// Below this size a cost may still explode, so the size at most doubles.
const EXPLOSIVE_SIZE: u64 = 32;

/// What the file used too much of.
#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Time,
    Memory,
}

/// The runs on one kind of input, on the last of which the file's cost shows.
pub struct MeasuredGrowth {
    pub growth: Growth,
    /// The input of the last run.
    pub slow_input: Input,
    /// Whether the cost shows in a run that came to its end. If not, it leaps from nothing to the limit.
    pub is_gradual: bool,
}

impl MeasuredGrowth {
    /// One row shows no growth.
    pub fn has_table(&self) -> bool {
        self.growth.sizes.len() > 1
    }
}

impl Resource {
    /// In milliseconds or in MiB.
    fn used(self, measurement: &Measurement) -> f64 {
        match self {
            Self::Time => measurement.cpu_ms,
            Self::Memory => measurement.memory_kib as f64 / 1024.0,
        }
    }

    /// The variable that the file's runtime is measured under, if any.
    fn optimiser_switch(self, runner: &Runner) -> Option<(&'static str, &'static str)> {
        let backend = runner.program.source.runtime.backend;
        backend.without_optimiser().filter(|_| self == Self::Time)
    }

    /// Less than this, beyond the start-up, is lost in noise. Ten times as much is enough to measure.
    fn noise(self) -> f64 {
        match self {
            Self::Time => 25.0,
            Self::Memory => 8.0,
        }
    }

    /// The least cost that a power is fitted to. A runtime that starts quickly has less noise.
    fn least_fitted(self, start_up: f64) -> f64 {
        start_up.clamp(self.noise() / 3.0, self.noise())
    }
}

/// `None` if no smaller input could be made, or the file's cost shows on none.
pub fn measure(
    grader: &Grader,
    runner: &Runner,
    scaler: &Scaler,
    resource: Resource,
) -> Option<MeasuredGrowth> {
    let (mut runs, mut full_size) = climb(grader, runner, scaler, resource, FIRST_FACTOR);
    if let [(_, only)] = &runs[..]
        && only.is_stopped
        && only.size > SMALL_SIZE
    {
        let factor = FIRST_FACTOR * SMALL_SIZE as f64 / only.size as f64;
        (runs, full_size) = climb(grader, runner, scaler, resource, factor);
    }
    let start_up = start_up(runs.iter(), resource);
    // Where most sizes gave no legal input, the others lie too far apart to compare.
    let last_size = runs.last()?.1.size;
    runs.retain(|(_, run)| run.size >= last_size >> SHOWN);
    let (mut inputs, mut sizes): (Vec<Input>, Vec<Measurement>) = runs
        .split_off(runs.len().saturating_sub(SHOWN))
        .into_iter()
        .unzip();
    let least_shown = 2.0 * resource.noise().max(start_up);
    let shows_cost = |run: &Measurement| resource.used(run) - start_up > least_shown;
    if !sizes
        .last()
        .is_some_and(|last| last.is_stopped || shows_cost(last))
    {
        return None;
    }
    for (input, measurement) in inputs.iter().zip(&mut sizes) {
        add_reference(grader, input, measurement);
    }
    let limit_ms = runner.program.limits.time * 1000.0;
    let is_credible = |&power: &u32| {
        resource == Resource::Memory
            || power > 1
            || is_linear_past(limit_ms, &sizes, start_up, full_size)
    };
    let exponent = fitted_power(&sizes, start_up, resource).filter(is_credible);
    Some(MeasuredGrowth {
        slow_input: inputs.pop()?,
        is_gradual: sizes.iter().any(|run| !run.is_stopped && shows_cost(run)),
        growth: Growth {
            exponent,
            sizes,
            is_unoptimised: resource.optimiser_switch(runner).is_some(),
        },
    })
}

/// Runs the file on ever larger inputs, from the share `first_factor` of the failing one's size. Each
/// rung is √2 times the one below. The failing input's size, as the last run suggests it, comes second.
fn climb(
    grader: &Grader,
    runner: &Runner,
    scaler: &Scaler,
    resource: Resource,
    first_factor: f64,
) -> (Vec<(Input, Measurement)>, f64) {
    let deadline = Instant::now() + PATIENCE;
    let top = (-2.0 * first_factor.log2()).round() as i32 - 1;
    let mut runs: BTreeMap<i32, (Input, Measurement)> = BTreeMap::new();
    let mut spent_ms = 0.0;
    let mut run_at = |rung, runs: &BTreeMap<i32, (Input, Measurement)>| {
        if spent_ms > CPU_MS_IN_ALL || Instant::now() > deadline {
            return None;
        }
        let scaled = scaler.scaled(first_factor * SQRT_2.powi(rung))?;
        if runs.values().any(|(_, run)| run.size == scaled.size) {
            return None;
        }
        let measurement = measured(grader, runner, &scaled, resource)?;
        spent_ms += measurement.cpu_ms;
        Some((scaled.input, measurement))
    };

    let mut rung = 0;
    loop {
        let mut step = 2;
        if let Some((input, run)) = run_at(rung, &runs) {
            runs.insert(rung, (input, run.clone()));
            let start_up = start_up(runs.values(), resource);
            let cost = resource.used(&run) - start_up;
            let enough = (10.0 * resource.noise()).max(6.0 * start_up);
            // The reading of the input may still blur the power, which one more rung then shows.
            let sizes = Vec::from_iter(runs.values().map(|(_, run)| run.clone()));
            let is_clear =
                cost > 1.5 * enough || fitted_power(&sizes, start_up, resource).is_some();
            if run.is_stopped || (cost > enough && is_clear) {
                break;
            } else if cost > enough / 6.0 {
                step = 1;
            } else if cost < resource.least_fitted(start_up) && run.size >= EXPLOSIVE_SIZE {
                step = 3;
            }
        }
        if rung == top {
            break;
        }
        rung = top.min(rung + step);
    }

    let mut fitted = 0;
    for rung in (0..=rung).rev() {
        if !runs.contains_key(&rung) {
            runs.extend(run_at(rung, &runs).map(|run| (rung, run)));
        }
        let start_up = start_up(runs.values(), resource);
        match runs.get(&rung) {
            None => {}
            // A larger input tells nothing more.
            Some((_, run)) if run.is_stopped => runs.retain(|&other, _| other <= rung),
            Some((_, run)) if resource.used(run) - start_up < resource.least_fitted(start_up) => {
                break;
            }
            Some(_) => fitted += 1,
        }
        if fitted == FITTED {
            break;
        }
    }
    let full_size = runs.last_key_value().map_or(0.0, |(&rung, (_, run))| {
        run.size as f64 / (first_factor * SQRT_2.powi(rung))
    });
    (runs.into_values().collect(), full_size)
}

fn start_up<'r>(runs: impl Iterator<Item = &'r (Input, Measurement)>, resource: Resource) -> f64 {
    let used = runs.map(|(_, run)| resource.used(run));
    used.fold(f64::MAX, f64::min)
}

/// A file that is also wrong may crash at the end of its slow work, so a crash is measured too.
fn measured(
    grader: &Grader,
    runner: &Runner,
    scaled: &ScaledInput,
    resource: Resource,
) -> Option<Measurement> {
    let switch = resource.optimiser_switch(runner);
    let mut options = grader.run_options();
    options.env = switch.as_slice();
    options.keep = Some(0);
    options.limits = Some(runner.limits_with_time(SECONDS_PER_RUN));
    let run = runner.run(&scaled.input, options).ok()?;
    let verdict = run.answer.err().map(|failure| failure.verdict);
    Some(Measurement {
        size: scaled.size,
        cpu_ms: run.outcome.cpu_ms,
        memory_kib: run.outcome.memory_kib,
        is_stopped: verdict.is_some_and(Verdict::skips_the_rest),
        ..Measurement::default()
    })
}

fn add_reference(grader: &Grader, input: &Input, measurement: &mut Measurement) {
    if let Ok(reference) = grader.reference.runner()
        && let Ok(run) = reference.run(input, grader.run_options())
        && run.answer.is_ok()
    {
        measurement.reference_ms = Some(run.outcome.cpu_ms);
        measurement.reference_kib = Some(run.outcome.memory_kib);
    }
}

/// The whole power of the size that the last finished runs' costs follow, if there is one.
fn fitted_power(sizes: &[Measurement], start_up: f64, resource: Resource) -> Option<u32> {
    let mut points = Vec::new();
    for measurement in sizes.iter().filter(|measurement| !measurement.is_stopped) {
        let cost = resource.used(measurement) - start_up;
        if cost >= resource.least_fitted(start_up) {
            points.push(((measurement.size as f64).ln(), cost.ln()));
        }
    }
    let points = points.last_chunk::<FITTED>()?;
    let [(first_size, first_cost), .., (last_size, last_cost)] = *points;
    // The reader sees the totals, which show no power while the start-up is most of them.
    if last_cost.exp() < start_up {
        return None;
    }
    let power = ((last_cost - first_cost) / (last_size - first_size)).round();
    // A runtime that is still warming up makes any time look linear.
    if resource == Resource::Time && power == 1.0 && first_cost.exp() < WARM_UP * start_up {
        return None;
    }
    let fits = |&[(size, cost), (next_size, next_cost)]: &[(f64, f64); 2]| {
        ((next_cost - cost) / (next_size - size) - power).abs() <= POWER_TOLERANCE
    };
    // A run that had to be stopped refutes the power if it is past what the next power foresees.
    let is_refuted = sizes.iter().any(|run| {
        let foreseen = (last_cost + (power + 1.0) * ((run.size as f64).ln() - last_size)).exp();
        run.is_stopped && resource.used(run) - start_up > foreseen
    });
    (power >= 1.0 && points.array_windows().all(fits) && !is_refuted).then_some(power as u32)
}

/// Whether a time that grows linearly would be well past the limit at `full_size`. If not, the runs
/// show only the reading of the input, and the slow part of the file has yet to show.
fn is_linear_past(limit_ms: f64, sizes: &[Measurement], start_up: f64, full_size: f64) -> bool {
    let last = sizes.iter().rfind(|run| !run.is_stopped);
    last.is_some_and(|last| {
        (last.cpu_ms - start_up) * full_size / last.size as f64 > 2.0 * limit_ms
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A time of 900 ms stands for a run that was stopped. The start-up takes 40 ms.
    fn power(runs: &[(u64, f64)]) -> Option<u32> {
        let measurement = |&(size, cpu_ms): &(u64, f64)| Measurement {
            size,
            cpu_ms,
            is_stopped: cpu_ms == 900.0,
            ..Measurement::default()
        };
        fitted_power(
            &Vec::from_iter(runs.iter().map(measurement)),
            40.0,
            Resource::Time,
        )
    }

    #[test]
    fn linear_growth_must_explain_the_timeout() {
        let last = [Measurement {
            size: 88_000,
            cpu_ms: 308.0,
            ..Measurement::default()
        }];
        assert!(!is_linear_past(3000.0, &last, 50.0, 1e6));
        assert!(is_linear_past(3000.0, &last, 50.0, 1e9));
    }

    #[test]
    fn a_power_is_claimed_only_where_the_runs_fit_it() {
        assert_eq!(
            power(&[(1000, 90.0), (1414, 145.0), (2000, 236.0)]),
            Some(2)
        );
        assert_eq!(
            power(&[(1000, 130.0), (2000, 230.0), (4000, 440.0)]),
            Some(1)
        );
        // These are the times of a quadratic file in Java.
        assert_eq!(power(&[(6250, 81.0), (12500, 108.0), (25000, 190.0)]), None);
        assert_eq!(
            power(&[(100, 70.0), (141, 125.0), (200, 280.0), (400, 900.0)]),
            Some(3)
        );
        // Too few are above the noise, the power is 1.5, one run is off the line, and the last one leaps.
        assert_eq!(power(&[(1000, 50.0), (2000, 80.0), (4000, 200.0)]), None);
        assert_eq!(power(&[(1000, 90.0), (2000, 181.0), (4000, 440.0)]), None);
        assert_eq!(power(&[(1000, 90.0), (1414, 220.0), (2000, 240.0)]), None);
        assert_eq!(
            power(&[(10, 70.0), (14, 100.0), (20, 160.0), (28, 900.0)]),
            None
        );
    }
}
