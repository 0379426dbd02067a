//! Works out where a repository's paths name the member, and who the members are, for `judge init`.
//!
//! Members solve the same problems, and mostly commit their own files. So each known layout is
//! tried on every path (`placing`), and the main layout is the one with most such evidence
//! (`reading`), unless enough files lie under `submissions/`. If no layout has enough evidence, the
//! repository is one person's. Otherwise `plan` adds further patterns. Then `people` weighs each
//! name by its `tally`, and `roster` writes the members down.
//!
//! A layout's *prior*, from 0 to 1, is how likely it is before any path is read. A *reading* is
//! what one layout makes of every file, and a *plan* is a main layout with those further patterns.

mod people;
mod placing;
mod plan;
mod reading;
mod roster;
mod tally;

use std::cmp::Reverse;

use super::authorship::AuthoredFile;
use crate::messages::{Message, msg};
use crate::parallel::{cores, in_parallel};
use crate::workspace::settings::USUAL_PATHS;
use plan::{FIRST_FOLDER, LayoutPlan};
use reading::{FILES_THAT_SHOW_SHARING, KnownLayout, LayoutReading, sharing};

pub use roster::FoundRoster;

/// The pattern of one person's repository, whose settings then name an `owner`.
const EVERY_FILE: &str = "**";

/// The prior of a layout that many groups have.
const COMMON: f64 = 1.0;

/// The prior of a layout that few groups have.
const RARE: f64 = 0.5;

/// The prior of a pattern that counts folders upwards from the file, or takes the middle of a name.
/// Such a pattern loses a member who adds a folder or a word, so it has to explain the paths far
/// better than any other.
const BRITTLE: f64 = 0.25;

/// A plan that starts from the first folder may have this many more patterns than the best layout's.
/// With more, it only imitates that layout folder by folder.
const MOST_EXTRA_PATTERNS: usize = 2;

/// One stray file in a top folder adds at most this much to a plan's evidence.
const EVIDENCE_OF_A_STRAY: f64 = 1.0;

/// `submissions/` decides if it holds at least one file in this many. The rest may be the group's
/// scripts.
const FILES_PER_SUBMISSION: usize = 4;

/// Another layout is offered only if the best one scores at most this many times as much.
const CLOSE_SCORE_RATIO: usize = 3;

/// Of two layouts that do equally well, the earlier one here is taken.
fn known_layouts() -> Vec<KnownLayout> {
    let layout = |description, patterns, prior| KnownLayout {
        description,
        patterns,
        prior,
    };
    vec![
        layout(msg!(member_under_submissions), &USUAL_PATHS, COMMON),
        layout(msg!(member_first_folder), &[FIRST_FOLDER], COMMON),
        layout(msg!(member_second_folder), &["*/{member}/**"], COMMON),
        layout(msg!(member_name_start), &["**/{member}_*"], COMMON),
        layout(msg!(member_name_end), &["**/*_{member}.*"], COMMON),
        layout(msg!(member_name_start), &["**/{member}-*"], COMMON),
        layout(msg!(member_name_end), &["**/*-{member}.*"], COMMON),
        layout(msg!(member_whole_name), &["{problem}/{member}.*"], COMMON),
        layout(
            msg!(member_whole_name),
            &["**/{problem}/{member}.*"],
            COMMON,
        ),
        layout(msg!(member_third_folder), &["*/*/{member}/**"], COMMON),
        layout(msg!(member_deep_folder), &["*/*/*/{member}/**"], RARE),
        layout(msg!(member_deep_folder), &["*/*/*/*/{member}/**"], RARE),
        layout(msg!(member_deep_folder), &["*/*/*/*/*/{member}/**"], RARE),
        layout(msg!(member_name_end), &["**/* {member}.*"], RARE),
        layout(msg!(member_name_end), &["**/*({member}).*"], RARE),
        layout(msg!(member_name_start), &["**/[[]{member}[]]*"], RARE),
        layout(msg!(member_name_middle), &["**/*_{member}_*"], BRITTLE),
        layout(msg!(member_folder_end), &["**/*_{member}/*"], BRITTLE),
        layout(msg!(member_last_folder), &["**/{member}/*"], BRITTLE),
        layout(msg!(member_folder_above), &["**/{member}/*/*"], BRITTLE),
    ]
}

/// The layout that a repository seems to have.
pub struct Detected {
    /// Finishes "the member is …". `None` for one person's repository.
    pub description: Option<Message>,
    /// The `paths` to write into the settings, in order.
    pub patterns: Vec<String>,
    /// A pattern that does nearly as well, and some of the members that it gives. For one person's
    /// repository, it is the best pattern that finds likely names. `None` if there is no such
    /// pattern.
    pub runner_up: Option<(String, Vec<String>)>,
}

/// Detects the layout from all source files. With no files it is the usual layout.
pub fn detect(sources: &[AuthoredFile]) -> Detected {
    let read = |layout| LayoutReading::of(layout, sources);
    let readings = in_parallel(known_layouts(), cores(), read);
    let is_usual = |reading: &LayoutReading| {
        let placed = reading.all_placed().len();
        reading.layout.patterns == USUAL_PATHS && FILES_PER_SUBMISSION * placed >= sources.len()
    };
    let mut ranked: Vec<&LayoutReading> = readings.iter().collect();
    ranked.sort_by_cached_key(|reading| {
        let score = reading.score;
        let placed = reading.all_placed().len();
        log::debug!(
            "the layout {:?} places {placed} files and scores {score}",
            reading.layout.patterns
        );
        Reverse((is_usual(reading), score, placed))
    });

    let mut main = ranked[0];
    let reason = if is_usual(main) {
        "enough files are under submissions/"
    } else if sharing(&main.all_placed()) > sources.len() / FILES_THAT_SHOW_SHARING {
        "it scores best, and its members share problems"
    } else if let Some(reading) = ranked.iter().find(|reading| reading.follows_authors()) {
        main = reading;
        "it gives each author a name of their own"
    } else if sources.len() < FILES_THAT_SHOW_SHARING && main.has_plain_names() {
        "it gives plain names, and there are too few files to expect sharing"
    } else {
        log::debug!(
            "the repository is one person's, since no layout shows members sharing problems"
        );
        let runner_up = ranked.iter().find(|reading| reading.has_plain_names());
        return Detected {
            description: None,
            patterns: vec![EVERY_FILE.into()],
            runner_up: runner_up.map(|reading| reading.offer()),
        };
    };
    log::debug!(
        "the main layout is {:?}, since {reason}",
        main.layout.patterns
    );

    let mut plan = LayoutPlan::of(main, &readings, sources);
    // Former members under `hall_of_fame/` may outnumber the rest, and so favour the second folder.
    if !is_usual(main)
        && main.layout.patterns != [FIRST_FOLDER]
        && let Some(first) = readings
            .iter()
            .find(|reading| reading.layout.patterns == [FIRST_FOLDER])
        && first.files.iter().any(Option::is_some)
    {
        let other = LayoutPlan::of(first, &readings, sources);
        if other.patterns.len() <= plan.patterns.len() + MOST_EXTRA_PATTERNS
            && other.evidence() > plan.evidence() + EVIDENCE_OF_A_STRAY
        {
            log::debug!(
                "the first folder is the main layout after all, since its plan explains more"
            );
            main = first;
            plan = other;
        }
    }
    let is_close = |other: &LayoutReading| {
        CLOSE_SCORE_RATIO * other.score >= ranked[0].score && plan.mostly_disagrees_with(other)
    };
    let runner_up = ranked
        .iter()
        .find(|other| !is_usual(main) && is_close(other));
    Detected {
        description: Some(main.layout.description.clone()),
        runner_up: runner_up.map(|reading| reading.offer()),
        patterns: plan.patterns,
    }
}

#[cfg(test)]
mod tests;
