//! Coloring, and alternating chains.

use super::{Entry, Needs};

pub const COLORING: &[Entry] = &[
    Entry {
        id: "remote-pair",
        name: "Remote Pair",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Cells with the same two digits alternate along a chain, so its ends hold both.",
        look_for: "Four, six or eight cells that all have the same two candidates and no others, \
            where each sees the next.",
        why: "Neighbors in the chain differ, so the two digits alternate along it. With an \
            even number of cells the ends differ too, and hold both digits between them. A \
            cell that sees both ends can hold neither.",
        examples: &[
            "468315792315972684.7.486135..785146.85.264.711467392586841935277.1528.465..64781.",
        ],
    },
    Entry {
        id: "simple-coloring",
        name: "Simple Coloring",
        other_names: &["simple-colors", "singles-chain", "color-trap", "color-wrap"],
        needs: Needs::NOTHING,
        summary: "A digit's conjugate pairs split its places into two colors, one of them true.",
        look_for: "Pick a digit. Wherever a house has just two places for it, give them opposite \
            colors, and spread the two colors as far as such pairs reach. Look for an \
            uncolored place that sees both colors, or for two places of one color that see \
            each other.",
        why: "Exactly one place of each pair holds the digit, so one color is true \
            throughout and the other false. A place that sees both colors is false either \
            way: a trap. A color that sees itself cannot be the true one, so all of it \
            goes: a wrap.",
        examples: &[
            "93257164881746.9.54659.8..7546..97813817452962798164531.869...47.3.84.69694.5.8.2",
            "71958362468342.9.5425..6.839.48.52.656.....488..64..59357268491296154837148379562",
        ],
    },
    Entry {
        id: "multi-coloring",
        name: "Multi-Coloring",
        other_names: &["multi-colors"],
        needs: Needs::NOTHING,
        summary: "Two clusters of one digit have colors that cannot both be true.",
        look_for: "Pick a digit, and color its places as in simple coloring, along the rows, \
            columns and boxes that have just two. Where that gives two separate clusters, \
            color one A and B and the other C and D. Look for a color of one that sees a \
            color of the other.",
        why: "In each cluster one color is true throughout. If A sees C, they are not both \
            true, so B or D is, and a place that sees both B and D is false (type 1). If A \
            sees both C and D, it sees a true color, so all of A is false (type 2).",
        examples: &[
            ":0000:x:..3....1.5.....9.7.98.....59...6...33....8..22.63.47.915.68.394.3.1..5..8.9.3...1:125 126 612 628 638:::",
        ],
    },
    Entry {
        id: "3d-medusa",
        name: "3D Medusa",
        other_names: &["medusa"],
        needs: Needs::NOTHING,
        summary: "Coloring that also passes from digit to digit, through cells with two candidates.",
        look_for: "Color candidates as in simple coloring, giving opposite colors to a digit's \
            only two places in a house. Also give opposite colors to a cell's only two \
            candidates, so that the colors pass from digit to digit.",
        why: "Exactly one candidate of each such pair is true, so one color is true \
            throughout and the other false. A candidate that each color would rule out, \
            from its own cell or from a cell that it sees, is false either way. A color \
            that would rule out one of its own members, or every candidate of a cell, is \
            the false one.",
        examples: &[
            "342...815567183942819524736276451389453869127981...654..4..5278..874.5..7.5..84..",
            "3...86421..6.32.59.2..51.636..3289742..517638783694512.6.245387472863195538179246",
            "13.427...9..153..77..698.3.6938724..241365..85879143268127365..4..289..3379541682",
        ],
    },
];

pub const CHAINS: &[Entry] = &[
    Entry {
        id: "x-chain",
        name: "X-Chain",
        other_names: &["x-cycle", "fishy-cycle"],
        needs: Needs::NOTHING,
        summary: "A chain on one digit, through rows, columns and boxes that have two places for it.",
        look_for: "Pick a digit. A house with just two places for it is a strong link: if one \
            place is false, the other is true. Join such links end to end, where the end \
            of one sees the start of the next.",
        why: "Suppose the first place is false. Then the second is true, so the third, which \
            it sees, is false, and so on until the last is true. One end or the other \
            holds the digit, so it leaves every cell that sees both. If the ends see each \
            other, the chain is a loop, an X-cycle, and every joint clears its house.",
        examples: &[
            ":0000:x:8..7......9528.4...3...65.8142......3...2.9.45.9..43..95.86.2434...9.76...3......:113 116 194 892:::",
            ":0000:x:85.39671.7.95.13861638.79.5.1.763.986.82591.7.974186....618..7998167.2...7.932861:261 471 571 472:::",
        ],
    },
    Entry {
        id: "xy-chain",
        name: "XY-Chain",
        other_names: &["xy-cycle", "y-chain"],
        needs: Needs::NOTHING,
        summary: "A chain of cells with two digits each, which puts one digit at one end or the other.",
        look_for: "A series of cells with two candidates each, where each sees the next and \
            shares a digit with it. The digit left over in the first cell, z, is also the \
            one left over in the last.",
        why: "If the first cell is not z, it takes its other digit. The second cell loses \
            that and takes its own other digit, and so on until the last is z. One end or \
            the other is z, so z leaves every cell that sees both.",
        examples: &[
            ":0000:x:..3.4.8....1..6.34.46....75514.9.628928.6.7436374..5914726...89385...4..1698.4.57:176 216 235:::",
        ],
    },
    Entry {
        id: "aic",
        name: "Alternating Inference Chain",
        other_names: &[
            "nice-loop",
            "m-wing",
            "s-wing",
            "l-wing",
            "h-wing",
            "continuous-nice-loop",
            "discontinuous-nice-loop",
        ],
        needs: Needs::NOTHING,
        summary: "Strong and weak links alternate, so one end of the chain is true.",
        look_for: "Start at a cell with two candidates, or a digit with two places in a house. \
            Follow strong links and weak links in turn, changing digit within a cell where \
            you like, and stop after a strong one. Look for a candidate that both ends \
            would rule out.",
        why: "Suppose the first candidate is false. A strong link makes the next true, a weak \
            link makes the next false, and so on until the last is true. One end or the other is \
            true, so whatever both would rule out is false.\n\
            Ends of one digit take it from the cells that see both. Ends of two digits, in cells \
            that see each other, each lose the other's digit (type 2). If both ends are the same \
            candidate, it is true. If they are weakly linked, the chain is a loop, and every weak \
            link in it has a true end.",
        examples: &[
            ":0000:x:23619..8.5792.81.6418.7.92.72....8..98...26..36..8...2847513269653829471192467358:546 566:::",
            "3..182.45..5936.828.2475.6..3.24859792835761475469123828.76345....51982.5..824.7.",
            ":0000:x:7269384154957..83.183....79.47.9.18..518.79..968...75.872..3.91639.8..47514.793.8:234 634:::",
        ],
    },
    Entry {
        id: "grouped-aic",
        name: "Grouped AIC",
        other_names: &["grouped-nice-loop", "grouped-x-cycle"],
        needs: Needs::NOTHING,
        summary: "A chain in which a digit's places where a box meets a line may act as one.",
        look_for: "Build an alternating inference chain, but let a digit's two or three places \
            where a box meets a line count as one: a group, which is true if any of them \
            is. A house whose places for a digit make just two groups, or a group and a \
            cell, is then a strong link.",
        why: "A true group rules its digit out of the rest of its line and its box, just as \
            one cell would. So the chain works as before: if its start is false its end is \
            true, and whatever both would rule out is false.",
        examples: &[
            ":0000:x:5..296481289...7361463872958......6....86.12.6.1..9.78..86.1.42.6....817412..865.:424 742 743 444 544 245 345 445 545 446 456 775:::",
        ],
    },
];
