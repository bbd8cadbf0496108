//! The ladder itself.

use itertools::Itertools;

use super::Ink;
use super::json::Object;
use super::style::{STRONG, TECHNIQUE, wrap};
use crate::ladder::TechniqueId;

pub fn table(out: &mut Vec<u8>, ink: Ink) {
    let longest = TechniqueId::all().map(|technique| technique.key().len());
    let room = longest.max().unwrap_or(0) + 2;
    for (index, (group, techniques)) in TechniqueId::all()
        .chunk_by(|technique| technique.group())
        .into_iter()
        .enumerate()
    {
        putln!(
            out,
            "{}{}",
            if index == 0 { "" } else { "\n" },
            ink.paint(STRONG, group)
        );
        for technique in techniques {
            let about = wrap(
                &format!("{}. {}", technique.name(), technique.entry().summary),
                room + 2,
                room + 2,
            );
            putln!(
                out,
                "  {:<room$}{}",
                ink.paint(TECHNIQUE, technique),
                about.trim_start()
            );
        }
    }
    putln!(
        out,
        "\n`sudoku techniques ID` teaches one, with a drawn example."
    );
}

pub fn json(out: &mut Vec<u8>) {
    for technique in TechniqueId::all() {
        let fields = [
            ("id", technique.key()),
            ("name", technique.name()),
            ("group", technique.group().key()),
            ("summary", technique.entry().summary),
        ];
        super::json::write(out, &Object(fields.into_iter()));
    }
}
