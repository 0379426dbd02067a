//! Reads what a probed program recorded into the boards of its variables. It knows no problem's rules and no
//! reference: `explain` sets these boards against the right ones.

pub mod history;
pub mod lines;
pub mod moments;
pub mod record;
pub mod rest;
pub mod scalars;
pub mod shape;
pub mod table;
pub mod timeline;
pub mod view;
