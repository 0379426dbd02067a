//! The `[checker]` that decides as the package's output validator does.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::metadata::{self, Metadata, read_yaml, words};
use super::programs::Programs;
use super::{entries, refusal};
use crate::import::draft::Draft;
use crate::import::manifest::{Keys, list};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::schema::case_toml::string;
use crate::text;

pub fn keys(
    package: &Path,
    metadata: &Metadata,
    inputs: &[PathBuf],
    programs: &Programs,
    draft: &mut Draft,
) -> Result<Keys> {
    let mut settings = HashMap::new();
    let mut files = BTreeSet::new();
    for input in inputs {
        files.insert(flags_file(package, input, &mut settings)?);
    }
    let own_flags: BTreeSet<Vec<String>> = files
        .iter()
        .map(|file| {
            file.as_ref()
                .and_then(|path| settings[path].clone())
                .unwrap_or_default()
        })
        .collect();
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
        return built_in(&flags).map_err(|cause| {
            Error::input(cause, msg!(kattis_flags_fix)).within(text::path(package))
        });
    };
    let file = draft.add_program("checker", &programs.single_file(&validator)?);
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
    let is_legacy = metadata
        .words("problem_format_version")
        .iter()
        .all(|version| version.starts_with("legacy"));
    let is_custom = metadata.keywords("validation").contains(&"custom".into());
    let folder = package.join("output_validators");
    match is_custom || (!is_legacy && folder.exists()) {
        true if entries(&folder).is_empty() => Err(Error::input(
            msg!(kattis_no_validator, path = text::path(&folder)),
            msg!(kattis_no_validator_fix),
        )),
        is_wanted => Ok(is_wanted.then_some(folder)),
    }
}

/// The file that gives a case its flags: the case's own settings, or else those of the nearest group above it.
/// `flags` has what each file says, so that a group's is read once.
fn flags_file(
    package: &Path,
    input: &Path,
    flags: &mut HashMap<PathBuf, Option<Vec<String>>>,
) -> Result<Option<PathBuf>> {
    let groups = input
        .ancestors()
        .skip(1)
        .take_while(|folder| *folder != package);
    let shared = groups
        .flat_map(|folder| ["test_group.yaml", "testdata.yaml"].map(|name| folder.join(name)));
    let mut nearest = None;
    for path in [input.with_extension("yaml")]
        .into_iter()
        .chain(shared)
        .filter(|path| path.exists())
    {
        if !flags.contains_key(&path) {
            let settings = read_yaml(&path)?;
            if !words(&settings["args"]).is_empty() {
                return Err(refusal(package, msg!(kattis_case_arguments)));
            }
            let stated = settings
                .get("output_validator_args")
                .or(settings.get("output_validator_flags"));
            flags.insert(path.clone(), stated.map(metadata::flags));
        }
        if nearest.is_none() && flags[&path].is_some() {
            nearest = Some(path);
        }
    }
    Ok(nearest)
}

/// The default validator compares tokens, and ignores case unless it is told not to.
fn built_in(flags: &[String]) -> Result<Keys, Message> {
    let (mut ignores_case, mut ignores_spaces) = (true, true);
    let (mut absolute, mut relative) = (None, None);
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|word| word.parse::<f64>().ok());
            number
                .filter(|number| (0.0..f64::INFINITY).contains(number))
                .ok_or(msg!(kattis_flag_needs_number, flag))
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
