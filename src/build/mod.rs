//! Turns a source into a program: from the cache, together with other files, or by its own compiler.

mod batch_compile;
mod compile;
pub mod machine;
mod pending;
mod program;
mod shared;

pub use batch_compile::{FEWEST_IN_A_BATCH, compile_together};
pub use pending::{BuildError, PendingBuild, build, build_edited, build_tool, rebuild};
pub use program::Program;
pub use shared::{finish_background_builds, forget_shared_artifacts};
