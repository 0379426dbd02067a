//! Words the growth of a file's time or memory: a table beside the reference's, and a sentence.
//!
//! ```text
//!      n   yours  reference
//!  4,419   61 ms       2 ms
//!  6,250  118 ms       2 ms
//! ```

use unicode_width::UnicodeWidthStr;

use crate::messages::{Locale, Message, msg};
use crate::model::growth::{Growth, Measurement};
use crate::text;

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

/// "It takes 4 times as long when n doubles: about n².", if the measurements fit a power.
pub fn sentence(growth: &Growth, is_memory: bool) -> Option<Message> {
    let exponent = growth.exponent?;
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
