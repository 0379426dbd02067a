//! Words the growth of a file's time or memory: a table beside the reference's, and a sentence.
//!
//! ```text
//!      n   yours  reference
//!  4,419   61 ms       2 ms
//!  6,250  118 ms       2 ms
//! ```

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use crate::messages::{Locale, Message, msg};
use crate::model::growth::{Growth, Measurement};
use crate::text;

/// A search of every subset or order explodes at such sizes. At a greater one, a leap is more likely
/// due to the processor's cache.
const EXPLOSIVE_SIZES: RangeInclusive<u64> = 6..=200;

/// What stands above the table.
pub fn label(growth: &Growth) -> Message {
    match growth.is_unoptimised {
        true => msg!(label_growth_unoptimised),
        false => msg!(label_growth),
    }
}

/// A row for each size, with the numbers flush right.
pub fn table(growth: &Growth, is_memory: bool, locale: Locale) -> String {
    let amount = |ms: f64, kib: u64| match is_memory {
        true => format!("{} MiB", text::grouped(kib.div_ceil(1024) as usize)),
        false => format!("{} ms", text::grouped(ms.ceil() as usize)),
    };
    let row = |run: &Measurement| {
        let more = if run.is_stopped { "> " } else { "" };
        let reference = run.reference_ms.zip(run.reference_kib);
        [
            text::grouped(run.size as usize),
            format!("{more}{}", amount(run.cpu_ms, run.memory_kib)),
            reference.map_or("-".into(), |(ms, kib)| amount(ms, kib)),
        ]
    };
    let heading = ["n".into(), msg!(growth_yours), msg!(growth_reference)];
    let mut rows = vec![heading.map(|title: Message| title.render(locale))];
    rows.extend(growth.sizes.iter().map(row));
    let mut table = String::new();
    for cells in &rows {
        for (column, cell) in cells.iter().enumerate() {
            let widest = rows
                .iter()
                .map(|row| row[column].width())
                .max()
                .unwrap_or(0);
            let gap = if column == 0 { 0 } else { 3 };
            table += &" ".repeat(gap + widest - cell.width());
            table += cell;
        }
        table.push('\n');
    }
    table
}

/// "It takes 4 times as long when n doubles: about n².", if the measurements fit a power. Otherwise
/// where they leap, if they do.
pub fn sentence(growth: &Growth, is_memory: bool) -> Option<Message> {
    let Some(exponent) = growth.exponent else {
        let [from, to] = leap(growth, is_memory)?;
        return Some(match is_memory {
            true => msg!(memory_leaps, from, to),
            false => msg!(time_leaps, from, to),
        });
    };
    let times = 2_u64.saturating_pow(exponent);
    let power = match exponent {
        1 => "n".to_owned(),
        2 => "n²".to_owned(),
        3 => "n³".to_owned(),
        _ => format!("n^{exponent}"),
    };
    Some(match is_memory {
        true => msg!(memory_grows, times, power),
        false => msg!(time_grows, times, power),
    })
}

/// The last two sizes in a row between which the cost grows faster than n⁴ would. A run that had to
/// be stopped shows no leap, since it may be in an endless loop.
fn leap(growth: &Growth, is_memory: bool) -> Option<[u64; 2]> {
    let cost = |run: &Measurement| match is_memory {
        true => run.memory_kib as f64,
        false => run.cpu_ms,
    };
    let leaps = |[before, after]: &&[Measurement; 2]| {
        let times_the_size = after.size as f64 / before.size as f64;
        !after.is_stopped
            && EXPLOSIVE_SIZES.contains(&before.size)
            && cost(after) > cost(before) * times_the_size.powi(4)
    };
    let [before, after] = growth.sizes.array_windows().rfind(leaps)?;
    Some([before.size, after.size])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A time over 900 ms stands for a run that was stopped.
    fn leap_in(runs: &[(u64, f64)]) -> Option<[u64; 2]> {
        let measurement = |&(size, cpu_ms): &(u64, f64)| Measurement {
            size,
            cpu_ms,
            is_stopped: cpu_ms > 900.0,
            ..Measurement::default()
        };
        let growth = Growth {
            sizes: runs.iter().map(measurement).collect(),
            exponent: None,
            is_unoptimised: false,
        };
        leap(&growth, false)
    }

    #[test]
    fn a_leap_is_named_only_at_the_sizes_of_a_search() {
        assert_eq!(
            leap_in(&[(16, 38.0), (22, 251.0), (31, 925.0)]),
            Some([16, 22])
        );
        assert_eq!(leap_in(&[(20, 17.0), (28, 39.0), (39, 120.0)]), None);
        assert_eq!(leap_in(&[(8, 10.0), (16, 10.0), (22, 926.0)]), None);
        assert_eq!(leap_in(&[(8839, 93.0), (12500, 539.0)]), None);
    }
}
