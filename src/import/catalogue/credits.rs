//! Keeps a catalogue's licence and authors with what is taken from it.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Package;
use crate::files;
use crate::import::draft::Draft;
use crate::model::error::Result;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::text;

/// Who added each file to the catalogue's repository, by its whole path.
pub type Authors = HashMap<PathBuf, String>;

const LICENCES: [&str; 4] = ["LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING"];

pub fn add(
    draft: &mut Draft,
    package: &Package,
    copied: &[String],
    authors: &Authors,
) -> Result<()> {
    let folder = package.folder.canonicalize()?;
    // Above the repository, a licence is another project's.
    let depth = folder
        .ancestors()
        .position(|above| above.join(".git").exists())
        .unwrap_or(usize::MAX - 1);
    let mut places = folder
        .ancestors()
        .take(depth + 1)
        .flat_map(|above| LICENCES.map(|name| above.join(name)));
    if let Some(licence) = places.find(|path| package.boundary.allows_file(path)) {
        draft.add("LICENSE", files::read_text(&licence, MAX_SETTINGS_BYTES)?);
    }
    let credit = |name: &String| {
        let author = package
            .metadata
            .authors
            .get(name)
            .or_else(|| authors.get(&folder.join(name)))?;
        Some(text::safe_line(&format!("{name}: {author}")) + "\n")
    };
    let credits: String = copied.iter().filter_map(credit).collect();
    if !credits.is_empty() {
        draft.add("AUTHORS", credits);
    }
    Ok(())
}
