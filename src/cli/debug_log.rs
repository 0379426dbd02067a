//! The log that `JUDGE_LOG=debug` prints on standard error, which says why each decision was taken.

use std::io::Write;

use super::console;
use crate::text;

/// Starts the log if `JUDGE_LOG` asks for it. The variable takes `env_logger`'s filters, such as `judge::explain`.
pub fn start() {
    let Ok(filters) = std::env::var("JUDGE_LOG") else {
        return;
    };
    let filters: Vec<String> = filters.split(',').map(for_the_judge).collect();
    env_logger::Builder::new()
        .parse_filters(&filters.join(","))
        .format(|out, record| {
            // People paste the log into bug reports, and it quotes what submissions print.
            let words = console::redactor().redacted(&record.args().to_string());
            writeln!(out, "[{}] {}", record.target(), text::safe_line(&words))
        })
        .init();
}

/// Limits a bare level, such as `debug`, to the judge's own modules. The logs of other crates explain none of its
/// decisions.
fn for_the_judge(filter: &str) -> String {
    match filter.parse::<log::LevelFilter>() {
        Ok(level) => format!("judge={level}"),
        Err(_) => filter.into(),
    }
}
