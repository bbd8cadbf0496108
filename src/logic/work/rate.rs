//! What `rate` does with one record.

use super::reporting;
use super::width::output::{Status, json, line};
use crate::brute::Verdict;
use crate::cli::Exit;
use crate::cli::rate::{Format, Rate};
use crate::cli::records::{JudgedRecord, PageWriter};
use crate::rate::minutes::minutes;
use crate::rate::{Unrated, rate};

pub fn write(options: &Rate, item: JudgedRecord, writer: &mut PageWriter) -> Exit {
    let mut report = reporting::report(item);
    if let Some((clues, Verdict::Unique(solution))) = item.judged {
        match rate(clues, solution) {
            Ok(rating) => {
                report.rating = Some(rating);
                if let Format::Json = options.format {
                    report.minutes = minutes(clues, solution);
                }
            }
            Err(why @ (Unrated::Size(_) | Unrated::Variant)) => {
                reporting::reject(&mut report, why.to_string(), writer)
            }
            Err(why @ Unrated::TooHard) => {
                (report.status, report.error) = (Status::Stuck, Some(why.to_string()))
            }
        }
    }
    match options.format {
        Format::Line => line::write(&mut writer.page.out, &report),
        Format::Json => json::write(&mut writer.page.out, &report),
    }
    report.status.into()
}
