//! The log that `JUDGE_LOG=debug` prints on standard error, which says why each decision was taken.

use std::io::Write;

use super::console;
use crate::text;

/// Starts the log if `JUDGE_LOG` asks for it. The variable takes `env_logger`'s filters, such as `judge::explain`.
pub fn start() {
    let Ok(filters) = std::env::var("JUDGE_LOG") else {
        return;
    };
    env_logger::Builder::new()
        // The crates that the judge uses have logs of their own, which explain none of its decisions.
        .parse_filters(
            &filters
                .split(',')
                .map(for_the_judge)
                .collect::<Vec<_>>()
                .join(","),
        )
        .format(|out, record| {
            // People paste the log into bug reports, and it quotes what submissions print.
            let words = console::redactor().redacted(&record.args().to_string());
            writeln!(out, "[{}] {}", record.target(), text::safe_line(&words))
        })
        .init();
}

/// Limits a bare level, such as `debug`, to the judge's own modules.
fn for_the_judge(filter: &str) -> String {
    match filter.parse::<log::LevelFilter>() {
        Ok(level) => format!("judge={level}"),
        Err(_) => filter.into(),
    }
}
