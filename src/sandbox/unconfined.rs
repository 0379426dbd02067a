//! Takes the place of `confinement/` outside Linux, where a program gets the limits and nothing more.

use super::Job;
use crate::model::results::Protection;

/// The best level that this system offers.
pub fn available() -> Protection {
    Protection::LimitsOnly
}

/// Neither files nor the network can be confined here.
pub fn covers_files_and_network() -> bool {
    false
}

/// Does nothing, so a descendant is found only by its process group.
pub fn adopt_orphans() {}

/// Does nothing, so only the lifeline ends a program whose judge is gone.
pub fn die_with_parent() -> std::io::Result<()> {
    Ok(())
}

/// Does nothing, since there is no Landlock.
pub fn restrict_access(_: &Job, _: Protection) -> std::io::Result<()> {
    Ok(())
}

/// Does nothing, since there is no seccomp.
pub fn filter_system_calls(_: Protection) -> std::io::Result<()> {
    Ok(())
}
