//! Users' text as a field of CSV.

use super::style::harmless;

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
pub fn text(out: &mut Vec<u8>, text: &str) {
    let text = harmless(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    // Some spreadsheets split at semicolons, which would expose a formula behind one.
    match text.contains([',', '"', ';']) {
        true => put!(out, "\"{guard}{}\"", text.replace('"', "\"\"")),
        false => put!(out, "{guard}{text}"),
    }
}
