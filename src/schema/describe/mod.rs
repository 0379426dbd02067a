//! The types that describe an input. They mirror `problem.toml`:
//!
//! ```toml
//! [input]
//! lines = ["n", "a"]                                     # layout
//! params = [
//!   { name = "n", type = "int", min = 1, max = 100 },    # param, bound
//!   { name = "a", type = "int[]", size = ["2 * n"] },    # formula
//! ]
//! ```

pub mod alphabet;
pub mod bound;
pub mod formula;
pub mod graph;
pub mod layout;
pub mod param;
pub mod scope;
pub mod signature;
