use anyhow::Result;
use clap::Args;

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::Jobs;
use super::records::Run;
use crate::brute::Verdict;
use crate::input::Target;
use crate::output::Status;
use crate::output::style::harmless;

/// Write each puzzle as a link or a line for another program
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku convert puzzle.txt --to sudokupad
  sudoku generate --rules killer | sudoku convert --to sudokuwiki")]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,

    /// The form to write
    #[arg(long, value_name = "FORM", ignore_case = true)]
    to: Target,

    #[command(flatten)]
    jobs: Jobs,
}

impl Convert {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let run = Run::new(&self.input, console)?;
        let totals = run.each(self.jobs.plan(), &[], |item, writer| {
            let written = item.judged.map(|(clues, verdict)| {
                let solution = match verdict {
                    Verdict::Unique(solution) => Some(solution),
                    _ => None,
                };
                self.to.write(clues, item.record.label.as_deref(), solution)
            });
            match written {
                Some(Ok(line)) => {
                    putln!(&mut writer.page.out, "{line}");
                    return Exit::Success;
                }
                Some(Err(cause)) => writer.complain(item.record.line, &harmless(&cause)),
                None => {}
            }
            // Each record has its line, so that the output stays in step with the input.
            putln!(&mut writer.page.out, "{}", Status::Invalid);
            Exit::Trouble
        })?;
        Ok(totals.exit)
    }
}
