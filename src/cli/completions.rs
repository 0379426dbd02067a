use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Exit, console};

/// Print shell completions
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge completions bash > ~/.local/share/bash-completion/completions/judge")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(self) -> Exit {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "judge", &mut script);
        console::print_raw(&String::from_utf8_lossy(&script));
        Exit::Passed
    }
}
