//! What people call the techniques, besides their ids.

use super::TechniqueId;
use crate::game::rule::Rule;

/// The names of several techniques, each with the ids and groups that it stands for.
#[rustfmt::skip]
const SHARED_NAMES: &[(&str, &[&str])] = &[
    ("singles", &["only-one"]),
    ("basics", &["only-one", "clues", "cages", "intersections", "sums", "subsets"]),
    ("killer", &["cages", "sums", "advanced-sums"]),
    ("rule-of-45", &["single-innie-outie", "multiple-innies-outies", "split-cage", "innie-outie-difference", "large-innies-outies"]),
    ("innies", &["single-innie-outie", "multiple-innies-outies", "large-innies-outies"]),
    ("outies", &["single-innie-outie", "multiple-innies-outies", "large-innies-outies"]),
    ("locked-candidates", &["intersections"]),
    ("intersection-removal", &["intersections"]),
    ("pairs", &["naked-pair", "hidden-pair"]),
    ("triples", &["naked-triple", "hidden-triple"]),
    ("quads", &["naked-quad", "hidden-quad"]),
    ("naked-subsets", &["naked-pair", "naked-triple", "naked-quad", "large-naked-subset"]),
    ("hidden-subsets", &["hidden-pair", "hidden-triple", "hidden-quad", "large-hidden-subset"]),
    ("basic-fish", &["fish"]),
    ("single-digit-patterns", &["single-digit"]),
    ("sashimi", &["finned-fish"]),
    ("sashimi-fish", &["finned-fish"]),
    ("colors", &["coloring"]),
    ("almost-locked-sets", &["als"]),
];

impl TechniqueId {
    /// Whether this is its id, its name, its group, or another name for any of those.
    /// A rule's name, if no technique has it, stands for the technique that works one of its clues.
    pub(super) fn answers_to(self, name: &str) -> bool {
        let for_rule = |rule: Rule| {
            if rule.is_sum {
                "cage-combinations"
            } else {
                "single-clue"
            }
        };
        self.is_called(name)
            || (Rule::named(name).is_some_and(|rule| for_rule(rule) == self.key())
                && !Self::all().any(|other| other.is_called(name)))
    }

    fn is_called(self, name: &str) -> bool {
        let (name, keys) = (plain(name), [self.key(), self.group().key()]);
        let others = SHARED_NAMES
            .iter()
            .filter(|(_, meant)| keys.iter().any(|key| meant.contains(key)));
        let others = others
            .map(|(other, _)| other)
            .chain(self.entry().other_names)
            .copied();
        let mut known = keys.into_iter().chain([self.name()]).chain(others);
        known.any(|known| plain(known) == name)
    }
}

/// The id, group or other name that is spelled most like this.
pub fn nearest(name: &str) -> &'static str {
    let keys = TechniqueId::all().flat_map(|technique| [technique.group().key(), technique.key()]);
    let own = TechniqueId::all().flat_map(|technique| technique.entry().other_names);
    let known = keys.chain(
        SHARED_NAMES
            .iter()
            .map(|(other, _)| other)
            .chain(own)
            .copied(),
    );
    let likeness = |known| strsim::normalized_damerau_levenshtein(&plain(known), &plain(name));
    // Of equals `min_by` takes the first, and the ids come first.
    let best = known.min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    best.unwrap_or_default()
}

/// A name less what people spell in several ways: case, spaces and hyphens, `colour`, a plural,
/// and what a step's heading adds: a variant in brackets, a BUG's count, or a complex fish's fins.
fn plain(name: &str) -> String {
    let name = name
        .split(['(', '+'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let letters = name.replace(|symbol: char| !symbol.is_alphanumeric(), "");
    let spelled = letters
        .replace("colour", "color")
        .replace("quadruple", "quad");
    let spelled = spelled
        .replace("finnedfranken", "franken")
        .replace("finnedmutant", "mutant");
    spelled.strip_suffix('s').unwrap_or(&spelled).to_owned()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn named(name: &str) -> String {
        TechniqueId::all()
            .filter(|it| it.answers_to(name))
            .join(",")
    }

    #[test]
    fn each_shared_name_stands_for_just_what_it_lists() {
        for (name, keys) in SHARED_NAMES {
            assert_eq!(named(name), keys.iter().map(|key| named(key)).join(","));
            assert!(keys.iter().all(|key| !named(key).is_empty()), "{name}");
        }
    }

    #[test]
    fn a_rule_stands_for_the_technique_that_works_it() {
        assert_eq!(
            ["Thermometer", "Arrow", "quad"].map(named),
            ["single-clue", "cage-combinations", "naked-quad,hidden-quad"]
        );
    }

    #[test]
    fn an_id_or_a_name_stands_for_one_technique() {
        for technique in TechniqueId::all() {
            let entry = technique.entry();
            for name in [entry.id, entry.name].iter().chain(entry.other_names) {
                assert_eq!(named(name), entry.id);
            }
        }
    }

    #[test]
    fn spelling_does_not_matter() {
        assert_eq!(named(" XWings"), "x-wing");
        assert_eq!(named("Simple Colouring (color trap)"), "simple-coloring");
        assert_eq!(named("Box/Line Reduction"), "claiming");
        assert_eq!([named(""), named("s"), named("z-wing")], [""; 3]);
        assert_eq!(
            [nearest("singels"), nearest("x-wign")],
            ["singles", "x-wing"]
        );
    }
}
