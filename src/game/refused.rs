//! The names that ISS and f-puzzles have for rules, where our table may lack the rule.
//!
//! A field or a line that has one is refused, and never passed over. Names are in lower case without
//! spaces. Those that are everyday words in a table's header, such as `pair`, are left out.

/// Of rules that their name states in full.
#[rustfmt::skip]
const GLOBAL: [&str; 10] = [
    "antitaxicab", "antiqueen", "globalentropy", "globalmod", "globalmodular", "dutchflatmates",
    "doppelganger", "chaosconstruction", "regionsamevalues", "fullrankties",
];

#[rustfmt::skip]
const OF_CLUES: [&str; 40] = [
    "slowthermo", "slowthermometer", "doublearrow", "chaosarrow", "chaoscount", "lockout",
    "entropic", "entropicline", "modular", "modularline", "zipper", "zipperline", "nabner",
    "sumline", "regex", "nfa", "clone", "samevalues", "equalsum", "rellikcage", "equalitycage",
    "xsum", "lunchbox", "skyscraper", "hiddenskyscraper", "numberedroom", "fullrank",
    "containatleast", "containexact", "lookandsay", "connectedvalues", "countingcircles",
    "countdistinct", "valueindexing", "boxindexer", "indexing", "alldifferent", "regionsize",
    "fogofwar", "foglight",
];

pub fn is_global(name: &str) -> bool {
    GLOBAL.contains(&&*name.replace([' ', '-', '_'], "").to_ascii_lowercase())
}

pub fn is_named(name: &str) -> bool {
    GLOBAL.contains(&name) || OF_CLUES.contains(&name)
}
