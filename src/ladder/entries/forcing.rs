//! Suppositions, followed to their end.

use super::{Entry, Needs};

pub const FORCING: &[Entry] = &[
    Entry {
        id: "nishio",
        name: "Nishio",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "With a candidate placed, the rest of its digit cannot be laid out.",
        look_for: "Pick a digit with few places left, and suppose that it goes in one of them. \
            Cross out the places that it sees, put it wherever a house has one place left, \
            and go on, with that digit alone.",
        why: "If some house ends up with no place for the digit, the supposition was wrong, \
            and that candidate goes. Template finds all of these and stands earlier in the \
            ladder, so Nishio comes up only without it.",
        examples: &[
            ".8..19.2...2.48..16..523..8.482.169....8.6..22369541879.34827..867195234.2.3678.9",
        ],
    },
    Entry {
        id: "forcing-chain",
        name: "Forcing Chain",
        other_names: &[
            "cell-forcing-chain",
            "region-forcing-chain",
            "unit-forcing-chain",
        ],
        needs: Needs::NOTHING,
        summary: "Chains from every digit of a cell, or every place of a digit, reach the same conclusion.",
        look_for: "Pick a cell with few candidates, or a digit with few places in a house. \
            Suppose each in turn, and follow a chain from it through cells with two \
            candidates and digits with two places. Look for something that every chain \
            reaches.",
        why: "One of the starts is true. You do not know which, but what follows from every \
            one of them is true as well.",
        examples: &[
            ":0000:x:..43+79.2....8+2+5...52+3+16+4+8+97.+589+43....+372+8....4..+7+5..38..5+4+371+6..+4..1+2.8.3...+9+8..4:122 159 247 557 622 657 663 981::",
        ],
    },
    Entry {
        id: "dynamic-chain",
        name: "Dynamic Chain",
        other_names: &["forcing-net", "dynamic-forcing-chain"],
        needs: Needs::NOTHING,
        summary: "The singles that follow from a candidate break a rule, or those from every alternative agree.",
        look_for: "Suppose a candidate, and fill in every single that follows, remembering all \
            that has been ruled out on the way. Look for a cell with no digit left, or a \
            digit with no place left in a house. In a puzzle with cages, lines or dots, follow \
            what those rule out too.",
        why: "A supposition that breaks a rule is wrong, so its candidate goes. Where none \
            breaks a rule, suppose each digit of a cell, or each place of a digit, in \
            turn: one of them is true, so whatever follows from them all is true.",
        examples: &[
            ":0000:x:..1+49.58.....7...4...8...2.56+7......3...47...+18+4...27....93...2.1.......93...4..6:147 148 254 337 346 533 635 654 666 681 847 849 957 958 959::",
        ],
    },
    Entry {
        id: "tridagon-chain",
        name: "Tridagon Chain",
        other_names: &[],
        needs: Needs::CLASSIC_NINE,
        summary: "Singles from each guardian of a tridagon agree, or a candidate leaves it no guardian that works.",
        look_for: "A tridagon whose guardians, the candidates beyond its three digits, lie in \
            several cells. Follow the singles from each guardian, or from a candidate that \
            would rule some of them out.",
        why: "The three digits alone cannot fill a tridagon, so one of its guardians is \
            true. Whatever follows from every guardian therefore holds. And a supposition \
            that rules out all guardians but one makes the last true, which may lead on to \
            a contradiction.",
        examples: &[
            "57.....2.49.26...82.8..94.69..68..4264.1.28.98.2..416..8..26....6.9.82.4.2941.6..",
        ],
    },
    Entry {
        id: "nested-chain",
        name: "Nested Chain",
        other_names: &["nested-forcing-chain"],
        needs: Needs::NOTHING,
        summary: "A candidate breaks a rule by way of intersections, subsets or further chains.",
        look_for: "The last resort, for the hardest puzzles. Suppose a candidate and follow its \
            singles. Where they run out, go on with locked candidates, pairs, triples and \
            X-wings, or make a second supposition within the first.",
        why: "An inner supposition that breaks a rule is wrong so long as the outer one \
            stands, which gives the outer one a new fact to go on with. If the outer one \
            breaks a rule in the end, its candidate goes.",
        examples: &[
            ":0000:x:724.5.9...8+5.+2+9..46..87+4+25..+63..+8.+2+72.87......4+7.6+2.3..7+2....1..5+6.81..2...2.+76.+5:141 144 157 159 164 192 327 374 376 379 391 474 544 567 614 955 974 991::",
            ":0000:x:724.5.9...8+5.+2+9..46..87+4+25..+63..+8.+2+72.87......4+7.6+2.3..7+2....1..5+6.81..2...2.+76.+5:144 374 376 379 391 544 567 614 955 974 991::",
        ],
    },
];
