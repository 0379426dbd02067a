//! A study group's repository: its members' files, its history and its CI.
//!
//! | Job | Modules |
//! |---|---|
//! | Find the files to grade | `sources`, `ignored`, `discovery`, `selection` |
//! | Fill in the weeks | `schedule`, `membership`, `lateness`, `quota` |
//! | Say who had committed what, and when | `ledger`, `placeholder`, `history`, `changes` |
//! | Tell people's names from other folders | `homes` |
//! | Sum up the results | `standings`, `agreement` |
//! | Keep and merge reports | `saved`, `code` |
//! | Set a repository up | `authorship`, `layouts`, `spellings`, `settings_text`, `workflow` |
//! | Publish a week's table | `readme` |
//! | Ask git, and read its answers | `git`, `base`, `squashes` |

pub mod agreement;
pub mod authorship;
mod base;
mod changes;
pub mod code;
mod discovery;
pub mod git;
mod history;
mod homes;
mod ignored;
mod lateness;
pub mod layouts;
mod ledger;
mod membership;
mod placeholder;
mod quota;
pub mod readme;
pub mod saved;
pub mod schedule;
mod selection;
pub mod settings_text;
mod sources;
pub mod spellings;
mod squashes;
pub mod standings;
pub mod workflow;

pub use discovery::select;
pub use lateness::{PendingCell, PendingVersion};
pub use membership::roster;
pub use selection::{MatchedFile, Selection, stray_warning};
pub use sources::sources_under;
