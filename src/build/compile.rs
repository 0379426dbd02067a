//! Runs the compiler, under each of the settings that a site may have, and says why a file fails.

use regex::Regex;

use super::{BuildError, Program, machine};
use crate::language::{BuildMode, BuildSpec};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::sandbox::{Ending, Outcome};
use crate::text;

const MAX_REPAIRS: usize = 8;
const MAX_ERROR_LINES: usize = 40;

/// A way to compile, and what the compiler said against it.
struct Refusal {
    spec: BuildSpec,
    errors: String,
}

/// Errors that `is_final` says so of end it at once.
pub fn compile(
    program: &mut Program,
    mode: BuildMode,
    is_final: &dyn Fn(&str) -> bool,
) -> Result<(), BuildError> {
    let usual = program.spec.clone();
    let mut refusals: Vec<Refusal> = Vec::new();
    let mut usual_errors = None;
    let other_standards = usual.earlier_standards.iter().chain(&usual.later_standards);
    for standard in [None].into_iter().chain(other_standards.map(Some)) {
        program.spec = usual.clone();
        standard.inspect(|flag| _ = program.spec.add_flag(flag));
        let earlier = refusals.len();
        while refusals.len() - earlier <= MAX_REPAIRS {
            let errors = match run_spec(program)? {
                None => return Ok(()),
                Some(Outcome {
                    ending: ending @ Ending::Exceeded(_),
                    ..
                }) => {
                    return Err(BuildError::Rejected(msg!(
                        compiler_stopped,
                        ending = ending.describe(program.source.language.compile_limits())
                    )));
                }
                Some(outcome) => outcome.stdout + &outcome.stderr,
            };
            // A compiler that lacks the standard says nothing about the file.
            if standard.is_some_and(|flag| errors.contains(flag)) {
                break;
            }
            if is_final(&errors) {
                return Err(BuildError::Rejected(errors.into()));
            }
            refusals.push(Refusal {
                spec: program.spec.clone(),
                errors: errors.clone(),
            });
            if !program.source.language.repair(&mut program.spec, &errors)
                && !program.spec.take_site_imports()
            {
                break;
            }
        }
        let Some(last) = refusals[earlier..].last() else {
            continue;
        };
        let is_as_usual = usual_errors.get_or_insert_with(|| last.errors.clone()) == &last.errors;
        let Some(flag) = standard else { continue };
        // An earlier standard may accept a file. Its errors would only mislead someone who writes the usual one.
        if usual.earlier_standards.contains(flag) {
            refusals.truncate(earlier);
        } else if is_as_usual {
            // If the newest standard finds the same faults as the usual one, those between them will too.
            refusals.truncate(earlier);
            break;
        }
    }
    // The settings that the file was written for find the fewest faults in it.
    let nearest = refusals
        .into_iter()
        .rev()
        .min_by_key(|refusal| refusal.errors.matches("error: ").count());
    let Refusal { spec, errors } = nearest.expect("the usual settings were refused");
    program.spec = spec;
    Err(BuildError::Rejected(if mode == BuildMode::Verdict {
        explain(program, &errors)?
    } else {
        errors.into()
    }))
}

/// The compiler's outcome, unless it succeeded.
fn run_spec(program: &Program) -> Result<Option<Outcome>> {
    write_files(program)?;
    if program.spec.compile.is_empty() {
        return Ok(None);
    }
    let outcome = run_compiler(program, &program.spec.compile)?;
    if outcome.ending.is_success() {
        program
            .spec
            .executable
            .iter()
            .try_for_each(|name| program.folder.make_executable(name))?;
    }
    Ok(Some(outcome).filter(|outcome| !outcome.ending.is_success()))
}

fn write_files(program: &Program) -> std::io::Result<()> {
    program
        .spec
        .files
        .iter()
        .try_for_each(|(name, contents)| program.folder.write(name, contents).map(drop))
}

/// An `Err` unless the outcome is the file's doing.
fn run_compiler(program: &Program, command: &[String]) -> Result<Outcome> {
    let outcome = program
        .job(
            command,
            &program.folder,
            program.source.language.compile_limits(),
        )?
        .run()?;
    let has_crashed = match outcome.ending {
        Ending::Exited(0) => return Ok(outcome),
        Ending::Exited(code) => program
            .spec
            .rejection_code
            .is_some_and(|rejection| code != rejection),
        Ending::Signalled(_) => true,
        Ending::Exceeded(_) => false,
    };
    let words = [&*outcome.stdout, &outcome.stderr].concat();
    machine::require_sound_compiler(&words, program.source.text())?;
    machine::require_room(&program.folder, machine::ROOM_TO_COMPILE)?;
    if has_crashed {
        let ending = outcome
            .ending
            .describe(program.source.language.compile_limits());
        return Err(Error::judge(
            msg!(compiler_failed, ending, words = shown(program, &words)),
            msg!(run_doctor),
        ));
    }
    Ok(outcome)
}

fn explain(program: &Program, errors: &str) -> Result<Message> {
    if let Some(sentence) = program.source.language.link_error(errors) {
        return Ok(Message::join(
            [program.source.name.as_str().into(), sentence],
            ": ",
        ));
    }
    let (Some(signature), false) = (&program.signature, program.spec.diagnose.is_empty()) else {
        return Ok(shown(program, errors));
    };
    write_files(program)?;
    let alone = run_compiler(program, &program.spec.diagnose)?;
    if !alone.ending.is_success() {
        return Ok(shown(program, &(alone.stdout + &alone.stderr)));
    }
    // The file is sound, so it is our call that failed.
    if !errors.contains("judge_driver") {
        return Ok(shown(program, errors));
    }
    let first = errors
        .lines()
        .find_map(|line| Some(&line[line.find("error")?..]))
        .unwrap_or("");
    Ok(msg!(
        cannot_be_called,
        expectation = program.source.expectation(signature),
        error = text::excerpt(first, 1)
    ))
}

fn shown(program: &Program, words: &str) -> Message {
    text::excerpt(
        &program.with_authors_names(&without_our_imports(program, words)),
        MAX_ERROR_LINES,
    )
    .into()
}

/// They stand at the start of the first line, which a compiler quotes with a caret below it.
fn without_our_imports(Program { spec, source, .. }: &Program, words: &str) -> String {
    let compiled = spec
        .files
        .iter()
        .find(|(name, _)| *name == spec.source_file)
        .and_then(|it| it.1.lines().next());
    let imports = compiled
        .zip(source.text().lines().next())
        .and_then(|(compiled, own)| compiled.strip_suffix(own));
    let quoted =
        imports.map(|it| Regex::new(&format!(r"{}(.*\n) {{{}}}", regex::escape(it), it.len())));
    quoted.and_then(Result::ok).map_or(words.into(), |quoted| {
        quoted.replace_all(words, "$1").into()
    })
}
