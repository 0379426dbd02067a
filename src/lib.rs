//! A grading harness for algorithm study groups.
//!
//! The command line is the interface; this library exports only its entry point.
//! `docs/architecture.md` maps the modules.

mod author;
mod cache;
mod cli;
mod explain;
mod language;
mod model;
mod problem;
mod report;
mod runner;
mod sandbox;
mod study;
mod workspace;

pub use cli::main;
