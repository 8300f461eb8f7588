use clap_complete::Shell;

use crate::failure::Result;
use crate::stdout;

const EXAMPLES: &str = "\
Examples:
  nqueens completions bash > ~/.local/share/bash-completion/completions/nqueens
  nqueens completions zsh > ~/.zfunc/_nqueens
  nqueens completions fish > ~/.config/fish/completions/nqueens.fish";

/// Print a script that gives a shell tab completion
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

impl Args {
    pub fn run(self, mut command: clap::Command) -> Result {
        // The generator panics when a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "nqueens", &mut script);
        stdout::print(String::from_utf8_lossy(&script))
    }
}
