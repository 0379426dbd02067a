//! Parses the arguments, and words `--help` and any mistake in them in the reader's language.
//!
//! clap knows only English, so every description and heading is replaced with its entry in `help.ftl`.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches, Parser};

use super::{Cli, console};
use crate::language::Languages;
use crate::messages::{Locale, Message, catalogue_has, msg};
use crate::model::error::{Error, Result};
use crate::text;

/// The error of a flag's own parser, which says how the value should be written.
#[derive(Debug)]
pub struct ValueAdvice(pub Message);

impl std::fmt::Display for ValueAdvice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for ValueAdvice {}

/// Parses the process's arguments. If they ask for help or the version, or clap's English error will do, this prints
/// that text and ends the process.
pub fn parse(arguments: &[OsString]) -> Result<Cli> {
    // Translating the help takes time, so it is done only after the plain parser has refused the arguments.
    if let Ok(cli) = Cli::try_parse_from(arguments) {
        return Ok(cli);
    }
    let matches = command().try_get_matches_from(arguments);
    let error = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    // The user wrote `judge FILE` for `judge run FILE`.
    if error.kind() == ErrorKind::InvalidSubcommand
        && let Some(path) = arguments.get(1).map(Path::new)
        && path.is_file()
    {
        let argument = text::path(path);
        let advice = msg!(use_run, file = text::shell_word(&argument));
        return Err(Error::input(msg!(unknown_argument, argument), advice));
    }
    let is_mistake =
        error.use_stderr() && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if is_mistake && console::locale() != Locale::English {
        return Err(translated_error(&error));
    }
    error.exit()
}

/// The whole command line, with its help in the reader's language.
pub fn command() -> Command {
    // clap's own `--help` and `--version` cannot be described afresh, so equal flags replace them.
    let with_help_flag = |command: Command| {
        let help = Arg::new("help").short('h').long("help");
        let command = command.disable_help_flag(true).next_help_heading(None);
        command.arg(help.action(ArgAction::Help))
    };
    let version = Arg::new("version").short('V').long("version");
    let judge = with_help_flag(Cli::command())
        .disable_version_flag(true)
        .arg(version.action(ArgAction::Version));
    let mut judge = described(judge).mut_subcommands(|command| described(with_help_flag(command)));
    // The subcommand `help` exists only once the command is built.
    judge.build();
    judge.mut_subcommand("help", |help| help.about(words("help-command")))
}

/// Gives one command its words. In the command's definition, `after_help` holds just an example.
fn described(mut command: Command) -> Command {
    // Headings are printed in the order of their first flags, and `mut_arg` moves a flag to the end. This loop
    // therefore puts the flags that have headings of their own after the ordinary options.
    for argument in command.clone().get_arguments() {
        if argument.get_help_heading().is_some() {
            command = command.mut_arg(argument.get_id(), |argument| argument);
        }
    }
    let name = command.get_name().to_owned();
    let example = match command.get_after_help() {
        Some(example) => format!("{}:\n  {example}", words("heading-example")),
        None => String::new(),
    };
    let style = command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#} {{usage}}", words("heading-usage"));
    let template = format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}");
    command
        .mut_args(|argument| described_argument(argument, &name))
        .about(words(&format!("{name}-command")))
        .subcommand_help_heading(words("heading-commands"))
        .after_help(example)
        .help_template(template)
}

/// A flag's help has the key `COMMAND-FLAG`, or `flag-FLAG` if commands share it. Its heading, if any, is a key too.
fn described_argument(argument: Arg, command: &str) -> Arg {
    let mut key = format!("{command}-{}", argument.get_id());
    if !catalogue_has(&key) {
        key = format!("flag-{}", argument.get_id());
    }
    let heading = words(match argument.get_help_heading() {
        Some(key) => key,
        None if argument.is_positional() => "heading-arguments",
        None => "heading-options",
    });
    // clap would add "[default: …]" and "[possible values: …]" in English.
    let has_value = argument.get_action().takes_values();
    argument
        .help(words(&key))
        .help_heading(heading)
        .hide_default_value(has_value)
        .hide_possible_values(has_value)
}

/// An entry of `help.ftl`. Any entry may use the variable `$languages`.
fn words(key: &str) -> String {
    let languages = Languages::default().names().join(", ");
    Message::known(key, vec![("languages", languages.into())]).render(console::locale())
}

/// Says with the catalogue's messages what clap's English error says.
fn translated_error(error: &clap::Error) -> Error {
    let context = |kinds: &[ContextKind]| {
        let first_present = kinds.iter().find_map(|&kind| error.get(kind));
        first_present.map(ToString::to_string).unwrap_or_default()
    };
    let argument = context(&[ContextKind::InvalidArg, ContextKind::InvalidSubcommand]);
    let value = context(&[ContextKind::InvalidValue]);
    let cause = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            msg!(unknown_argument, argument)
        }
        ErrorKind::MissingRequiredArgument => msg!(required_argument, argument),
        _ if !value.is_empty() => msg!(invalid_argument, value, argument),
        ErrorKind::InvalidValue => msg!(missing_argument, argument),
        _ => msg!(misused_argument, argument),
    };
    let suggestion = context(&[
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ]);
    let source = std::error::Error::source(error);
    let next_step = match source.and_then(|source| source.downcast_ref()) {
        _ if !suggestion.is_empty() => msg!(did_you_mean, name = suggestion),
        Some(ValueAdvice(advice)) => advice.clone(),
        None => msg!(see_help),
    };
    Error::input(cause, next_step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help() {
        let judge = command();
        let mut commands = Vec::from_iter(judge.get_subcommands());
        commands.retain(|command| command.get_name() != "help");
        commands.push(&judge);
        for command in commands {
            let flags = command.get_arguments().map(Arg::get_help);
            for help in flags.chain([command.get_about()]) {
                // A missing entry renders as its key, which has no space.
                let help = help.unwrap().to_string();
                assert!(help.contains(' '), "the catalogue has no {help}");
            }
        }
    }
}
