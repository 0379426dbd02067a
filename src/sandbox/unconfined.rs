//! Outside Linux a program gets the limits and no confinement.

use super::Job;
use crate::model::results::Protection;

pub fn available() -> Protection {
    Protection::LimitsOnly
}

pub fn covers_files_and_network() -> bool {
    false
}

pub fn adopt_orphans() {}

pub fn die_with_parent() -> std::io::Result<()> {
    Ok(())
}

pub fn restrict_access(_: &Job, _: Protection) -> std::io::Result<()> {
    Ok(())
}

pub fn filter_system_calls(_: Protection) -> std::io::Result<()> {
    Ok(())
}
