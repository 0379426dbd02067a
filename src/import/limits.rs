//! The `[limits]` table of a source that states the limits of a compiled program.

use super::manifest::Keys;
use crate::model::limits::Limits;
use crate::site::{BAEKJOON, Rules, Site};

/// Past these, in seconds and MiB, a source's limit stands for none.
const MAX_TIME: f64 = 600.0;
const MAX_MEMORY: u64 = 16384;

/// What the problem will not get from its `site` when it is loaded. Where no site's rules give the slower
/// languages more, Baekjoon's allowances are written out.
pub fn keys(site: Option<&Site>, time: f64, memory: u64) -> Keys {
    let rules = site.map_or(&Rules::OWN, |site| &site.rules);
    // Such a site holds all of its problems to the same limits.
    if rules.usual_limits != Limits::DEFAULT {
        return Keys::new();
    }
    let stated = Limits {
        time: time.min(MAX_TIME),
        memory: memory.min(MAX_MEMORY),
        ..Limits::DEFAULT
    };
    let mut keys = vec![
        ("time", format!("{:?}", stated.time)),
        ("memory", stated.memory.to_string()),
    ];
    if rules.allowances.is_empty() {
        for allowance in BAEKJOON.rules.allowances {
            let Limits { time, memory, .. } = allowance.applied_to(stated);
            for language in allowance.languages {
                keys.push((
                    language,
                    format!("{{ time = {time:?}, memory = {memory} }}"),
                ));
            }
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::PROGRAMMERS;

    #[test]
    fn only_what_the_site_does_not_give_is_written() {
        assert_eq!(
            keys(Some(&BAEKJOON), 1.0, 128),
            [("time", "1.0".into()), ("memory", "128".into())]
        );
        assert_eq!(keys(Some(&PROGRAMMERS), 1.0, 128), []);
        assert!(keys(None, 1.0, 128).contains(&("kotlin", "{ time = 3.0, memory = 272 }".into())));
    }
}
