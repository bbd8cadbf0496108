//! Almost locked sets.

use super::{Entry, Needs};

pub const ALS: &[Entry] = &[
    Entry {
        id: "wxyz-wing",
        name: "WXYZ-Wing",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Four cells with four digits between them make two linked almost locked sets.",
        look_for: "Four cells with four candidates between them, gathered around a pivot that sees \
            the other three. For every digit but one, z, all its places in the wing see \
            each other.",
        why: "Each of the other three digits fits in the wing only once, so they can fill \
            only three of its four cells. Some cell must be z, and z leaves every cell \
            that sees all its places in the wing.",
        examples: &[
            "7652849311835692744927138..27.3486..34..5672..56.274.35274913..614832597.3.675142",
        ],
    },
    Entry {
        id: "sue-de-coq",
        name: "Sue de Coq",
        other_names: &["sdc"],
        needs: Needs::NOTHING,
        summary: "Cells where a box meets a line use up their digits with the help of cells in each.",
        look_for: "Two or three cells where a line meets a box, with at least two more \
            candidates than cells, such as two cells with {a,b,c,d} between them. Then look for a \
            cell with just {a,b} elsewhere in the line, and one with just {c,d} elsewhere in the \
            box. Larger forms use several cells on a side.",
        why: "Count the cells and the digits: there are as many of each, and no digit fits \
            twice, since its places share the line or share the box. So every digit is \
            used. The line's digits leave the rest of the line, and the box's digits leave \
            the rest of the box.",
        examples: &[
            ":0000:x:143958276596274831827...9453...9.467..9...1.3.....35.97641293589384657122....7694:852 654 854:::",
        ],
    },
    Entry {
        id: "als-xz",
        name: "ALS-XZ",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Two almost locked sets cannot both hold one digit, so one of them holds another.",
        look_for: "Look for two almost locked sets that share two digits, x and z, where every x \
            of one sees every x of the other.",
        why: "A set lacks just one of its digits. Only one of the two sets can hold x, so \
            the other lacks x and holds all its other digits, z among them. So z leaves \
            every cell that sees all its places in both sets. If two digits link the sets \
            as x does, each set lacks one of those, and holds all its others.",
        examples: &[
            "4.3182.6.1.93.648226894..1364789.23..216.4..8.852..64.8947231565124683..736519824",
            ":0000:x:248719563971...2846..842971......43..6..7.81...9...75.19.6.534.386497125..4.3.69.:244:::",
        ],
    },
    Entry {
        id: "als-xy-wing",
        name: "ALS-XY-Wing",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "An almost locked set links two others, so one of those holds a digit that they share.",
        look_for: "Look for three almost locked sets. The middle one is linked to the first by a \
            digit x, whose places in the two all see each other, and to the last by \
            another digit y. The first and the last share a digit z.",
        why: "A set lacks just one of its digits, so the middle set holds x or y. That takes \
            x from the first set or y from the last, which must then hold z. So z leaves \
            every cell that sees all its places in the first set and the last.",
        examples: &[
            "4.3182.6.1.93.648226894..1364789.23..216.4..8.852..64.8947231565124683..736519824",
        ],
    },
    Entry {
        id: "als-chain",
        name: "ALS Chain",
        other_names: &["als-xy-chain"],
        needs: Needs::NOTHING,
        summary: "A chain of almost locked sets, which puts one digit at one end or the other.",
        look_for: "Look for a series of almost locked sets, each linked to the next by a digit \
            whose places in the two all see each other, and never by the same digit twice \
            running. The first set and the last share a digit z.",
        why: "A set lacks just one of its digits. If the first lacks z, it holds its linking \
            digit, so the second lacks that and holds the next, and so on until the last \
            holds z. One of the two end sets has z, so z leaves every cell that sees all \
            its places in both.",
        examples: &[
            ":0000:x:...9...8........62.35...19..4..3....7.342...82...7.6435.43.1.79.7..9..31391.....6:112 124 216 415 417 427 516 615 686 821 825:::",
        ],
    },
    Entry {
        id: "death-blossom",
        name: "Death Blossom",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Each digit of one cell locks an almost locked set, and all those sets share a digit.",
        look_for: "Look for a cell, the stem, with an almost locked set, a petal, for each of its \
            candidates, so that the stem sees all the petal's places for that digit. All \
            the petals share one more digit, z.",
        why: "Whichever digit the stem takes, one petal loses that digit. A set lacks just \
            one of its digits, so that petal holds z. So z leaves every cell that sees all \
            its places in all the petals.",
        examples: &[
            ":0000:x:5..6479236.7.821454..1..876.4....3583....479175....264.64...539..3...487875493612:146 185:::",
        ],
    },
    Entry {
        id: "als-aic",
        name: "AIC with ALS",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "A chain that may pass through almost locked sets as well as cells and groups.",
        look_for: "Build an alternating inference chain, and let it enter an almost locked set \
            by one digit and leave by another. Here a set need not keep to one house, so long as \
            each digit still fits in it only once.",
        why: "A set lacks just one of its digits, so any two of them make a strong link: if \
            the chain takes one away, the set holds the other. As in any chain, if the \
            start is false the end is true, and whatever both would rule out is false.",
        examples: &[
            ":0000:x:..9....656......9.5.349621.1.497365.73.86.14996..4.7...963..5.4....59..6357684921:811 812 216 822 224 829 869 882 883 184:::",
        ],
    },
];
