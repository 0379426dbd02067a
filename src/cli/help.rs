//! `--help` and mistakes in the arguments, in the reader's language.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches, Parser};

use super::{Cli, console};
use crate::language::Languages;
use crate::messages::{Locale, Message, catalogue_has, msg};
use crate::model::error::{Error, Result};
use crate::text;

/// How a flag's value should be written.
#[derive(Debug)]
pub struct Hint(pub Message);

impl std::fmt::Display for Hint {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for Hint {}

/// Prints help and exits, where that is asked for.
pub fn parse(arguments: &[OsString]) -> Result<Cli> {
    // The help is put together only when something is to be printed.
    let described = |_| {
        command()
            .try_get_matches_from(arguments)
            .and_then(|matches| Cli::from_arg_matches(&matches))
    };
    let parsed = Cli::try_parse_from(arguments).or_else(described);
    let file = arguments
        .get(1)
        .map(Path::new)
        .filter(|path| path.is_file())
        .map(text::path);
    parsed.map_err(|error| match console::locale() {
        _ if let (ErrorKind::InvalidSubcommand, Some(file)) = (error.kind(), file) => Error::input(
            msg!(unknown_argument, argument = file),
            msg!(use_run, file = text::shell_word(&file)),
        ),
        // clap's own words are English.
        Locale::Korean
            if error.use_stderr()
                && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            usage_error(&error)
        }
        _ => error.exit(),
    })
}

pub fn command() -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let mut command = described(Cli::command().disable_version_flag(true), Some(version))
        .mut_subcommands(|command| described(command, None));
    command.build();
    command.mut_subcommand("help", |help| help.about(words("help-command")))
}

/// A flag's help has the key `COMMAND-FLAG`, or `flag-FLAG` if commands share it.
fn described(command: Command, version: Option<Arg>) -> Command {
    let name = command.get_name().to_owned();
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let describe = |argument: Arg| {
        let own = format!("{name}-{}", argument.get_id());
        let key = if catalogue_has(&own) {
            own
        } else {
            format!("flag-{}", argument.get_id())
        };
        let heading = match argument.get_help_heading() {
            Some(key) => key,
            None if argument.is_positional() => "heading-arguments",
            None => "heading-options",
        };
        let heading = words(heading);
        let has_value = argument.get_action().takes_values();
        argument
            .help(words(&key))
            .help_heading(heading)
            .hide_default_value(has_value)
            .hide_possible_values(has_value)
    };
    let example = command
        .get_after_help()
        .map(|example| format!("{}:\n  {example}", words("heading-example")));
    let style = command.get_styles().get_usage();
    let template = format!(
        "{{about-with-newline}}\n{style}{}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}",
        words("heading-usage")
    );
    // Headings come in the order of their first flags, and `mut_arg` moves a flag to the end.
    let headed = command
        .get_arguments()
        .filter(|argument| argument.get_help_heading().is_some());
    let headed: Vec<_> = headed.map(|argument| argument.get_id().clone()).collect();
    let command = command
        .disable_help_flag(true)
        .next_help_heading(None)
        .args([help].into_iter().chain(version));
    headed
        .into_iter()
        .fold(command, |command, id| {
            command.mut_arg(id, |argument| argument)
        })
        .mut_args(describe)
        .about(words(&format!("{name}-command")))
        .subcommand_help_heading(words("heading-commands"))
        .after_help(example.unwrap_or_default())
        .help_template(template)
}

fn words(key: &str) -> String {
    Message::known(
        key,
        vec![("languages", Languages::default().names().join(", ").into())],
    )
    .render(console::locale())
}

fn usage_error(error: &clap::Error) -> Error {
    let context = |kinds: &[ContextKind]| {
        kinds
            .iter()
            .find_map(|&kind| error.get(kind))
            .map(ToString::to_string)
    };
    let argument =
        context(&[ContextKind::InvalidArg, ContextKind::InvalidSubcommand]).unwrap_or_default();
    let cause = match (
        error.kind(),
        context(&[ContextKind::InvalidValue]).filter(|value| !value.is_empty()),
    ) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            msg!(unknown_argument, argument)
        }
        (ErrorKind::MissingRequiredArgument, _) | (ErrorKind::InvalidValue, None) => {
            msg!(missing_argument, argument)
        }
        (_, Some(value)) => msg!(invalid_argument, value, argument),
        (_, None) => msg!(misused_argument, argument),
    };
    let suggestion = context(&[
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ]);
    let hint = std::error::Error::source(error).and_then(|source| source.downcast_ref::<Hint>());
    Error::input(
        cause,
        suggestion.map_or(hint.map_or(msg!(see_help), |hint| hint.0.clone()), |name| {
            msg!(did_you_mean, name)
        }),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help() {
        let judge = command();
        for command in judge
            .get_subcommands()
            .filter(|command| command.get_name() != "help")
            .chain([&judge])
        {
            for help in command
                .get_arguments()
                .map(Arg::get_help)
                .chain([command.get_about()])
            {
                let help = help.unwrap().to_string();
                assert!(help.contains(' '), "the catalogue has no {help}");
            }
        }
    }
}
