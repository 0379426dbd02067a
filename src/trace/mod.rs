//! Turns what a probed program recorded into the boards that its variables held.
//!
//! A probed program has a probe before every statement, which writes down the arrays and numbers in
//! scope. Most of those values are half-finished work. In the program below, only the value at
//! line 2 is a board that a person would recognise. We say that the board is *at rest* there.
//!
//! ```text
//! 1  while changed:
//! 2      changed = False          # at rest: between two rounds
//! 3      for i in range(n):
//! 4          grid[i] = ...        # in a pass: some rows are new and some are old
//! ```
//!
//! [`record`] parses the trace and [`rest`] finds the steps at rest. There are then two ways to
//! read a board from a variable:
//!
//! - When the problem says which part of the input is the board, [`view`] finds how a variable lays
//!   that board out, and [`timeline`] follows the variable through the run.
//! - Otherwise [`variables`] takes each array as it is, and gives its [`history`].
//!
//! This module knows no problem's rules and no reference. `explain` does the comparing.

pub mod history;
pub mod lines;
pub mod moments;
pub mod record;
pub mod rest;
pub mod scalars;
mod setup;
pub mod shape;
pub mod table;
pub mod timeline;
pub mod variables;
pub mod view;
