//! The `[checker]` that decides as the package's output validator does.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::metadata::{self, Metadata, read_yaml, words};
use super::{programs, refusal};
use crate::files::entries;
use crate::import::draft::Draft;
use crate::import::manifest::{Keys, list};
use crate::inputs::case_toml::string;
use crate::language::Languages;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::text;

pub fn keys(
    package: &Path,
    metadata: &Metadata,
    inputs: &[PathBuf],
    languages: Languages,
    draft: &mut Draft,
) -> Result<Keys> {
    let own_flags = inputs.iter().map(|input| case_flags(package, input)).collect::<Result<BTreeSet<_>>>()?;
    if own_flags.len() > 1 {
        return Err(refusal(package, msg!(kattis_mixed_flags)));
    }
    let flags: Vec<String> = metadata
        .validator_flags()
        .into_iter()
        .chain(own_flags.into_iter().flatten())
        .map(|flag| metadata.with_constants(&flag))
        .collect();
    let Some(validator) = validator(package, metadata)? else {
        return built_in(&flags)
            .map_err(|cause| Error::input(cause, msg!(kattis_flags_fix)).within(text::path(package)));
    };
    let file = draft.add_program("checker", &programs::single_file(&validator, languages)?);
    let mut keys = vec![("kind", string("program")), ("file", string(&file))];
    keys.extend((!flags.is_empty()).then(|| ("args", list(&flags))));
    Ok(keys)
}

/// The package's own validator. In the legacy format it counts only if `validation` asks for it.
fn validator(package: &Path, metadata: &Metadata) -> Result<Option<PathBuf>> {
    let modern = package.join("output_validator");
    if modern.exists() {
        return Ok(Some(modern));
    }
    let is_legacy = metadata.words("problem_format_version").iter().all(|version| version.starts_with("legacy"));
    let is_custom = metadata.keywords("validation").contains(&"custom".into());
    let folder = package.join("output_validators");
    match is_custom || (!is_legacy && folder.exists()) {
        true if entries(&folder).is_empty() => {
            Err(Error::input(msg!(kattis_no_validator, path = text::path(&folder)), msg!(kattis_no_validator_fix)))
        }
        is_wanted => Ok(is_wanted.then_some(folder)),
    }
}

/// The flags in a case's own settings, or else in those of the nearest group above it.
fn case_flags(package: &Path, input: &Path) -> Result<Vec<String>> {
    let groups = input.ancestors().skip(1).take_while(|folder| *folder != package);
    let shared = groups.flat_map(|folder| ["test_group.yaml", "testdata.yaml"].map(|name| folder.join(name)));
    let mut flags = None;
    for path in [input.with_extension("yaml")].into_iter().chain(shared).filter(|path| path.exists()) {
        let settings = read_yaml(&path)?;
        if !words(&settings["args"]).is_empty() {
            return Err(refusal(package, msg!(kattis_case_arguments)));
        }
        flags = flags
            .or(settings.get("output_validator_args").or(settings.get("output_validator_flags")).map(metadata::flags));
    }
    Ok(flags.unwrap_or_default())
}

/// The default validator compares tokens, and ignores case unless it is told not to.
fn built_in(flags: &[String]) -> Result<Keys, Message> {
    let (mut ignores_case, mut ignores_spaces) = (true, true);
    let (mut absolute, mut relative) = (None, None);
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|word| word.parse::<f64>().ok());
            number.filter(|number| (0.0..f64::INFINITY).contains(number)).ok_or(msg!(kattis_flag_needs_number, flag))
        };
        match flag.as_str() {
            "case_sensitive" => ignores_case = false,
            "space_change_sensitive" => ignores_spaces = false,
            "float_absolute_tolerance" => absolute = Some(tolerance()?),
            "float_relative_tolerance" => relative = Some(tolerance()?),
            "float_tolerance" => [absolute, relative] = [Some(tolerance()?); 2],
            _ => return Err(msg!(kattis_unknown_flag, flag)),
        }
    }
    let kind = match (absolute.or(relative), ignores_spaces) {
        (None, true) => "tokens",
        (None, false) => "exact",
        (Some(_), true) => "float",
        (Some(_), false) => return Err(msg!(kattis_tolerance_and_spaces)),
    };
    let keys = [
        Some(("kind", string(kind))),
        absolute.map(|tolerance| ("absolute_tolerance", format!("{tolerance:?}"))),
        relative.map(|tolerance| ("relative_tolerance", format!("{tolerance:?}"))),
        ignores_case.then(|| ("ignore_case", "true".into())),
    ];
    Ok(keys.into_iter().flatten().collect())
}
