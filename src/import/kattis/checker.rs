//! Makes the `[checker]` table that decides as a Kattis package's output validator does.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use toml_edit::{Array, Table, value};

use super::metadata::{self, KattisMetadata};
use super::programs::PackagePrograms;
use super::{entries, refusal};
use crate::import::draft::Draft;
use crate::import::manifest;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::text;

/// The table for the cases with these `inputs`. The package's own validator is added to the draft.
pub fn table(
    package: &Path,
    inputs: &[PathBuf],
    programs: &PackagePrograms,
    draft: &mut Draft,
) -> Result<Table> {
    let metadata = programs.metadata;
    let mut flags = metadata.validator_flags();
    flags.extend(flags_of_cases(package, inputs)?);
    for flag in &mut flags {
        *flag = metadata.with_constants(flag);
    }
    let Some(validator) = own_validator(package, metadata)? else {
        let misuse = |cause| Error::input(cause, msg!(kattis_flags_fix));
        return built_in(&flags).map_err(|cause| misuse(cause).within(text::path(package)));
    };
    let mut table = Table::new();
    table["kind"] = value("program");
    table["file"] = value(draft.add_program("checker", &programs.single_file(&validator)?));
    if !flags.is_empty() {
        table["args"] = value(Array::from_iter(flags));
    }
    Ok(table)
}

/// The package's own validator, or `None` if it uses Kattis's default one. In the legacy format,
/// `output_validators` counts only if `validation` asks for it.
fn own_validator(package: &Path, metadata: &KattisMetadata) -> Result<Option<PathBuf>> {
    let modern = package.join("output_validator");
    if modern.exists() {
        return Ok(Some(modern));
    }
    let folder = package.join("output_validators");
    let is_custom = metadata.keywords("validation").contains(&"custom".into());
    if !is_custom && (metadata.is_legacy() || !folder.exists()) {
        return Ok(None);
    }
    if entries(&folder).is_empty() {
        let cause = msg!(kattis_no_validator, path = text::path(&folder));
        return Err(Error::input(cause, msg!(kattis_no_validator_fix)));
    }
    Ok(Some(folder))
}

/// The validator flags that all of the cases have. A case takes them from its own settings, or else
/// from those of the nearest group above it. Fails if two cases differ, since a problem has one
/// checker, and if any settings are unreadable or pass arguments to the submission.
fn flags_of_cases(package: &Path, inputs: &[PathBuf]) -> Result<Vec<String>> {
    // A group's file is read once, however many cases the group has.
    let mut flags_by_file = HashMap::new();
    let mut deciding_files = BTreeSet::new();
    for input in inputs {
        let mut files = vec![input.with_extension("yaml")];
        for group in input
            .ancestors()
            .skip(1)
            .take_while(|group| *group != package)
        {
            files.extend([group.join("test_group.yaml"), group.join("testdata.yaml")]);
        }
        files.retain(|file| file.exists());
        for file in &files {
            if !flags_by_file.contains_key(file) {
                flags_by_file.insert(file.clone(), stated_flags(package, file)?);
            }
        }
        deciding_files.insert(files.into_iter().find(|file| flags_by_file[file].is_some()));
    }
    let mut variants = BTreeSet::new();
    for file in deciding_files {
        let flags = file.and_then(|file| flags_by_file[&file].clone());
        variants.insert(flags.unwrap_or_default());
    }
    if variants.len() > 1 {
        return Err(refusal(package, msg!(kattis_mixed_flags)));
    }
    Ok(variants.pop_first().unwrap_or_default())
}

/// The validator flags in the settings of a case or a group, if the file states any. Fails if the
/// file passes arguments to the submission.
fn stated_flags(package: &Path, file: &Path) -> Result<Option<Vec<String>>> {
    let settings = metadata::read_yaml(file)?;
    if !metadata::words(&settings["args"]).is_empty() {
        return Err(refusal(package, msg!(kattis_case_arguments)));
    }
    let modern = settings.get("output_validator_args");
    let stated = modern.or(settings.get("output_validator_flags"));
    Ok(stated.map(metadata::flags))
}

/// The table for Kattis's default validator, which compares tokens and ignores case unless its
/// flags say otherwise.
fn built_in(flags: &[String]) -> Result<Table, Message> {
    let mut ignores_case = true;
    let mut ignores_spaces = true;
    let mut absolute = None;
    let mut relative = None;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || match flags.next().map(|word| word.parse::<f64>()) {
            Some(Ok(number @ 0.0..f64::INFINITY)) => Ok(Some(number)),
            _ => Err(msg!(kattis_flag_needs_number, flag)),
        };
        match flag.as_str() {
            "case_sensitive" => ignores_case = false,
            "space_change_sensitive" => ignores_spaces = false,
            "float_absolute_tolerance" => absolute = tolerance()?,
            "float_relative_tolerance" => relative = tolerance()?,
            "float_tolerance" => {
                absolute = tolerance()?;
                relative = absolute;
            }
            _ => return Err(msg!(kattis_unknown_flag, flag)),
        }
    }
    let mut table = Table::new();
    table["kind"] = value(match absolute.or(relative) {
        None if ignores_spaces => "tokens",
        None => "exact",
        Some(_) if ignores_spaces => "float",
        Some(_) => return Err(msg!(kattis_tolerance_and_spaces)),
    });
    if let Some(tolerance) = absolute {
        table["absolute_tolerance"] = manifest::tolerance(tolerance);
    }
    if let Some(tolerance) = relative {
        table["relative_tolerance"] = manifest::tolerance(tolerance);
    }
    if ignores_case {
        table["ignore_case"] = value(true);
    }
    Ok(table)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_default_validators_flags_choose_the_checker() {
        let keys = |flags: &str| {
            let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
            let table = super::built_in(&flags).unwrap().to_string();
            table.trim().replace('"', "").replace('\n', ", ")
        };
        assert_eq!(keys(""), "kind = tokens, ignore_case = true");
        assert_eq!(
            keys("case_sensitive space_change_sensitive"),
            "kind = exact"
        );
        let absolute = keys("float_absolute_tolerance 1e-3 case_sensitive");
        assert_eq!(absolute, "kind = float, absolute_tolerance = 1e-3");
        let both = keys("case_sensitive float_tolerance 0.5");
        assert!(both.ends_with("absolute_tolerance = 5e-1, relative_tolerance = 5e-1"));
    }
}
