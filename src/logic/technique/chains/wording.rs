//! A chain in plain words, and in the forums' Eureka notation.

use super::chain::Ending;
use super::prelude::*;
use super::{Als, Bond, Chain, Link, Node};
use crate::game::Alphabet;

impl Chain {
    pub(super) fn in_words(&self, scene: Scene) -> String {
        let sets = self.named_sets().collect_vec();
        let name = |link: &Link| {
            sets.iter()
                .position(|&set| link.set() == Some(set))
                .map(words::set_letter)
        };
        let names = self.links.iter().map(name).collect_vec();
        let reasoning = match (&names[..], self.ending) {
            (&[Some(one), Some(other)], Ending::Open | Ending::Loop) if self.is_of_sets => {
                self.linked_pair([one, other])
            }
            _ => self.walk(&names),
        };
        format!(
            "{}{reasoning} {}",
            Als::introduce(&sets),
            self.moral(&names, scene)
        )
    }

    /// Follows the chain from its first node, which is supposed false. Each link through a named
    /// set comes with that name.
    fn walk(&self, names: &[Option<char>]) -> String {
        let step = |(index, (link, name)): (usize, (&Link, &Option<char>))| {
            let (lost, Node { digit, cells }) = (link.from.digit, link.to);
            let (cells, denial) = (words::or(cells), denial(link.from));
            match (link.bond, name, index) {
                (Bond::Places(home, ..), _, 0) => {
                    format!("If {denial}, {home} has its {digit} in {cells}")
                }
                (Bond::Places(home, ..), ..) => {
                    format!("{denial} and {home} has its {digit} in {cells}")
                }
                (_, Some(name), 0) => format!("If {name} lacks {lost}, it has {digit} in {cells}"),
                (_, Some(name), _) => format!("{name} lacks {lost} and has {digit} in {cells}"),
                (_, None, 0) => format!("If {denial}, it is {digit}"),
                (_, None, _) => format!("{denial} but {digit}"),
            }
        };
        let steps = self.links.iter().zip(names).enumerate().map(step);
        format!("{}.", steps.format("; then "))
    }

    /// Two sets are easier to take in at once than as a chain.
    fn linked_pair(&self, [one, other]: [char; 2]) -> String {
        let (first, link) = (self.links[0].from.digit, self.links[0].to.digit);
        let linked = format!("Every {link} of {one} sees every {link} of {other}");
        match self.ending {
            Ending::Loop => format!(
                "{linked}, and the same goes for {first}. So one set lacks {link} and the other \
                 lacks {first}, and each has all its other digits."
            ),
            _ => format!("{linked}, so one of the two lacks {link} and has all its other digits."),
        }
    }

    /// What the chain shows, and the effect.
    fn moral(&self, names: &[Option<char>], scene: Scene) -> String {
        let ([first, last], effect) = (self.ends(), scene.effect);
        let (digit, conclusion) = (first.digit, effect.conclusion());
        match (self.ending, [names[0], names[names.len() - 1]]) {
            (Ending::Loop, _) => self.loop_moral(names.len() == 2 && self.is_of_sets, scene),
            (Ending::Pinched, _) if effect.placement.is_some() => {
                format!("That contradicts the start, so {conclusion}.")
            }
            (Ending::Pinched, _) => {
                format!(
                    "That contradicts the start, so {}. {}",
                    claim(first),
                    effect.seeing("all of those")
                )
            }
            (Ending::Open, _) if digit != last.digit => format!(
                "So {}, or else {}. These ends see each other, so neither can take the other's digit: {conclusion}.",
                claim(first),
                claim(last)
            ),
            (Ending::Open, [Some(one), Some(other)]) => format!(
                "So {one} or {other} has {digit}. {}",
                effect.seeing(format_args!("every {digit} of both sets"))
            ),
            (Ending::Open, _) => {
                let cells = first.cells | last.cells;
                format!(
                    "So {} is {digit}. {}",
                    words::or(cells),
                    effect.seeing(format_args!("{} of these", words::all(cells.len())))
                )
            }
        }
    }

    /// Names only the weak links and the sets' digits that remove something.
    fn loop_moral(&self, is_pair: bool, scene: Scene) -> String {
        let certainty = |[one, other]: [Node; 2]| match one.digit == other.digit {
            true => format!("{} is {}", words::or(one.cells | other.cells), one.digit),
            false => format!(
                "{} is {}",
                words::or(one.cells),
                words::or(DigitSet::from(one.digit) | other.digit)
            ),
        };
        let certainties = self.working_links(scene).map(certainty).format("; ");
        let closing = match is_pair {
            true => "",
            false => {
                "That rules out the start again, and closes a loop. It runs either this way or the \
                 other way round, with every link reversed. "
            }
        };
        format!(
            "{closing}Either way, {certainties}. So {}.",
            scene.effect.conclusion()
        )
    }

    /// What a loop's removals rest on: pairs of nodes of which one is true. A digit that a set
    /// keeps stands at both ends of its pair.
    pub(super) fn working_links(&self, scene: Scene) -> impl Iterator<Item = [Node; 2]> {
        let pairs = self
            .weak_links()
            .chain(self.spare_nodes().map(|node| [node; 2]));
        pairs.filter(move |[one, other]| {
            let rivals = one.common_rivals(*other, scene.before.shape());
            rivals.intersects(&scene.effect.eliminations)
        })
    }

    pub(super) fn in_eureka(&self, effect: &Effect) -> String {
        // Each term is its digits, its cells and the link that follows it.
        let mut terms: Vec<(String, _, _)> = Vec::new();
        let mut turns_in = None;
        for link in &self.links {
            let (from, to) = (link.from, link.to);
            if let Some(set) = link.set() {
                let mut held = link.spare_digits().iter().chain([to.digit]);
                let digits = format!(
                    "{}={}",
                    from.digit,
                    held.join(Alphabet::in_use().separator())
                );
                terms.push((digits, set.cells, " - "));
                turns_in = None;
                continue;
            }
            let digits = match terms.pop_if(|_| turns_in == Some(from.cells)) {
                Some((entry, ..)) => format!("{entry}-{}", from.digit),
                None => from.digit.to_string(),
            };
            terms.push((digits, from.cells, " = "));
            terms.push((to.digit.to_string(), to.cells, " - "));
            turns_in = Some(to.cells);
        }
        let term = |(digits, cells, link)| format!("({digits}){}{link}", words::compact(cells));
        let chain: String = terms.into_iter().map(term).collect();
        match self.ending {
            Ending::Loop => format!("{chain}loop => {}", effect.notation()),
            _ => format!("{} => {}", chain.trim_end_matches(" - "), effect.notation()),
        }
    }
}

fn claim(Node { digit, cells }: Node) -> String {
    format!("{} is {digit}", words::or(cells))
}

fn denial(Node { digit, cells }: Node) -> String {
    let are = if cells.len() == 1 { "is" } else { "are" };
    format!("{} {are} not {digit}", words::and(cells))
}

impl Als {
    /// The sentences that name the sets, with a space after them; nothing if there are none.
    pub fn introduce(sets: &[Self]) -> String {
        let named = |(number, set): (usize, &Self)| {
            let (name, digits) = (words::set_letter(number), words::braces(set.digits));
            format!("{name} is {digits} in {}", words::and(set.cells))
        };
        let list = sets.iter().enumerate().map(named).format("; ");
        let each = match sets.len() {
            0 => return String::new(),
            1 => "It",
            _ => "Each",
        };
        format!("Set {list}. {each} has one more digit than cells, so it lacks just one of them. ")
    }
}
