//! `judge completions`: teaches a shell the commands and their flags.

use clap_complete::Shell;

use super::{Exit, console, help};

/// The arguments of `judge completions`.
#[derive(clap::Args)]
#[command(after_help = "judge completions bash > ~/.local/share/bash-completion/completions/judge")]
pub struct CompletionsCommand {
    shell: Shell,
}

impl CompletionsCommand {
    /// Prints the shell's completion script.
    pub fn execute(self) -> Exit {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(), "judge", &mut script);
        console::print_raw(&String::from_utf8_lossy(&script));
        Exit::Passed
    }
}
