use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Hanoi, Status, output};

/// Write the script that lets a shell complete this command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(hanoi completions bash)
  hanoi completions fish > ~/.config/fish/completions/hanoi.fish")]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Hanoi::command(), "hanoi", &mut script);
        output::result(String::from_utf8(script)?)
    }
}
