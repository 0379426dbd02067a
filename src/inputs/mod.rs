//! Inputs of a schema: sampled, shrunk, varied, and spelt as a program's text or as TOML. Nothing here runs a program.

pub mod case_toml;
pub mod edges;
pub mod infer;
pub mod rng;
pub mod sample;
pub mod shrink;
pub mod stdio;
pub mod vary;
