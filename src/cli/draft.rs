use anyhow::Result;
use clap::Args;

use super::Exit;
use super::console::Console;
use super::inputs::InputArgs;
use super::options::{Jobs, TextOrJson};
use super::records::{JudgedRecord, Run};
use super::reporting;
use crate::brute::{self, Verdict};
use crate::game::{Candidate, Clues, Grid};
use crate::ladder::{Ladder, Level};
use crate::logic::{Problem, Strategy};
use crate::output::draft::{self, FinishingClue, Prospects};
use crate::output::{Report, json, solution};

/// Show what each cell of an unfinished puzzle can be, and the givens that would finish it
#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku draft draft.txt
  sudoku draft draft.txt --rules anti-knight --format json")]
pub struct Draft {
    #[command(flatten)]
    input: InputArgs,

    /// Count the solutions up to N; the rest of the answer does not depend on it
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// How to print the results
    #[arg(short, long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    jobs: Jobs,
}

impl Draft {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let (run, ladder) = (Run::new(&self.input, console)?, Ladder::full());
        let totals = run.each(self.jobs.plan(), &[], |item, writer| {
            let (report, out) = (self.report(item, &ladder), &mut writer.page.out);
            match self.format {
                TextOrJson::Json => json::write(out, &report),
                TextOrJson::Text => {
                    solution::title(out, &report, item.is_alone, console.ink);
                    draft::write(out, &report, console.ink);
                    solution::gap(out, item.is_alone);
                }
            }
            // A draft is meant to have several solutions.
            report
                .prospects
                .map_or(report.status.into(), |_| Exit::Success)
        })?;
        Ok(totals.exit)
    }

    fn report<'a>(&self, item: JudgedRecord<'a>, ladder: &Ladder) -> Report<'a> {
        let Some((clues, Verdict::Unique(_) | Verdict::Multiple)) = item.judged else {
            return Report {
                solutions: item.judged.and_then(|(_, verdict)| verdict.count()),
                ..reporting::full_report(item)
            };
        };
        let draft = brute::Survey::of(clues, self.count);
        let graded = draft
            .finishing
            .iter()
            .enumerate()
            .map(|(done, (given, solution))| {
                let count = draft.finishing.len();
                crate::activity::note(|| format!("grading finishing clue {} of {count}", done + 1));
                grade(clues, *given, solution, ladder)
            });
        let prospects = Prospects {
            finishing_clues: graded.collect(),
            true_candidates: draft.true_candidates,
            undecided: draft.undecided,
        };
        Report {
            solutions: Some(draft.count),
            prospects: Some(prospects.into()),
            ..reporting::report(item)
        }
    }
}

/// As `batch` would grade the finished puzzle. Only for a classic one is the hardest of the extreme
/// techniques looked for: with other rules that takes seconds, for each of dozens of clues.
fn grade(draft: &Clues, given: Candidate, solution: &Grid, ladder: &Ladder) -> FinishingClue {
    let mut filled = draft.filled().clone();
    filled.set(given.cell, Some(given.digit));
    let givens = Some(filled.filled());
    let finished = draft.restated(Clues::new(filled, givens, draft.marks().cloned()));
    let problem = Problem::new(&finished, solution.clone());
    let outcome = problem.solve(Strategy {
        ladder: if draft.is_classic_nine() {
            ladder
        } else {
            Level::Expert.ladder()
        },
        may_guess: false,
    });
    FinishingClue {
        given,
        level: outcome.level(),
        hardest: outcome.score().hardest().filter(|_| outcome.is_solved()),
    }
}
