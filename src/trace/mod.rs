//! Reads what a probed program recorded into a timeline of one variable's boards. It knows no problem's
//! rules and no reference: `explain/align` sets a timeline against the right boards.

pub mod lines;
pub mod record;
pub mod timeline;
pub mod view;
