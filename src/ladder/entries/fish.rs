//! Fish, plain, finned and complex.

use super::{Entry, Needs};

pub const FISH: &[Entry] = &[
    Entry {
        id: "x-wing",
        name: "X-Wing",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "A digit's places in two rows lie in two columns, or the other way around.",
        look_for: "Pick a digit. Look for two rows with just two places each for it, in the same \
            two columns, so that the four places are the corners of a rectangle. Rows and \
            columns may swap roles.",
        why: "Each of the two rows (the bases) needs the digit, and they cannot have it in \
            the same column, so it takes one diagonal of the rectangle or the other. \
            Either way both columns (the covers) get the digit from those rows, and it \
            leaves their other cells.",
        examples: &[
            "2896.7.35.56.839...7.5.9.68825964..3.6.832594934175682692..83...4..918.6.183.6..9",
        ],
    },
    Entry {
        id: "swordfish",
        name: "Swordfish",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "A digit's places in three rows lie in three columns, or the other way around.",
        look_for: "Pick a digit. Look for three rows whose places for it all lie in the same \
            three columns. A row may have just two of the three places. Rows and columns \
            may swap roles.",
        why: "Each of the three rows (the bases) needs the digit, each in a different \
            column, and they have only three columns (the covers) to choose from. So all \
            three columns get the digit from those rows, and it leaves their other cells.",
        examples: &[
            "...6....93.8..4....4..7........18.2...6......92...67.87...9..85...2....1..5....3.",
        ],
    },
    Entry {
        id: "jellyfish",
        name: "Jellyfish",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "A digit's places in four rows lie in four columns, or the other way around.",
        look_for: "Pick a digit. Look for four rows whose places for it all lie in the same four \
            columns. A row may have just two or three of the four places. Rows and columns \
            may swap roles.",
        why: "Each of the four rows (the bases) needs the digit, each in a different column, \
            and they have only four columns (the covers) to choose from. So all four \
            columns get the digit from those rows, and it leaves their other cells. A 9×9 \
            grid needs no larger fish: the lines that one leaves out form a smaller fish \
            with the same effect.",
        examples: &[
            ":0000:x:.96......41.6..3.9.3.49..6.95.1.46....1....9567.5891..5893.274.16.94.5........9..:745 795 796 896:::",
        ],
    },
    Entry {
        id: "large-fish",
        name: "Large Fish",
        other_names: &["squirmbag", "whale", "leviathan"],
        needs: Needs::LARGE_GRID,
        summary: "A digit's places in five or more rows lie in as many columns, or the other way around.",
        look_for: "In a grid larger than 9×9, pick a digit. Look for five or more rows whose \
            places for it lie in only as many columns. Five make a squirmbag, six a whale and \
            seven a leviathan. Rows and columns may swap roles.",
        why: "As in an X-wing, each of the rows (the bases) needs the digit in a column of its \
            own, so together they give it to all those columns (the covers). It leaves the \
            columns' other cells.",
        examples: &[
            r#"{"puzzle":"8..76.23...1........2..5.3..79.31..4......5..1.2.3....7.4.9...91..6...4.....8...5......6....8.2..7.A","rules":{}}"#,
        ],
    },
];

pub const FINNED_FISH: &[Entry] = &[
    Entry {
        id: "finned-x-wing",
        name: "Finned X-Wing",
        other_names: &["sashimi-x-wing"],
        needs: Needs::NOTHING,
        summary: "An X-wing with extra places in one box, which acts only within that box.",
        look_for: "An X-wing, two rows with a digit's places in two columns, that is spoiled by \
            one or two extra places in one of the rows. Those are the fins, and they share \
            a box with a corner. If that corner itself is missing, the fish is called \
            sashimi.",
        why: "Either a fin holds the digit, or none does and the X-wing clears its two \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        examples: &[
            ":0000:x:.2.538..4854.9...33...4.85....853.41145629378.834175..432975186518364..7976281435:713 228 933 947:::",
            ":0000:x:83.15.7.947..3.1.55..7...8394..7385..879.53..6534..97...43.75.83.5..2..77985..23.:632 935 258 259:::",
        ],
    },
    Entry {
        id: "finned-swordfish",
        name: "Finned Swordfish",
        other_names: &["sashimi-swordfish"],
        needs: Needs::NOTHING,
        summary: "A swordfish with extra places in one box, which acts only within that box.",
        look_for: "A swordfish, three rows with a digit's places in three columns, that is spoiled \
            by extra places, the fins, which all lie in one box. If some row would be down \
            to one place without its fins, the fish is called sashimi.",
        why: "Either a fin holds the digit, or none does and the swordfish clears its three \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        examples: &[
            ":0000:x:.29.3..7...71.93.231.7..45986591.7.3971.536.8234876915...3.12977.2.9..3.193..75..:511 416 422 471 675 582 498:::",
        ],
    },
    Entry {
        id: "finned-jellyfish",
        name: "Finned Jellyfish",
        other_names: &["sashimi-jellyfish"],
        needs: Needs::NOTHING,
        summary: "A jellyfish with extra places in one box, which acts only within that box.",
        look_for: "A jellyfish, four rows with a digit's places in four columns, that is spoiled \
            by extra places, the fins, which all lie in one box. If some row would be down \
            to one place without its fins, the fish is called sashimi.",
        why: "Either a fin holds the digit, or none does and the jellyfish clears its four \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        examples: &[
            ":0000:x:.9.5.826776..9.85.5.86..39.8.79.5..691..6.5.8.568..7.91793546826...89.75.85..69.3:366:::",
        ],
    },
];

pub const COMPLEX_FISH: &[Entry] = &[
    Entry {
        id: "franken-fish",
        name: "Franken Fish",
        other_names: &["franken-x-wing", "franken-swordfish", "franken-jellyfish"],
        needs: Needs::BOXES,
        summary: "A fish in which boxes stand in for some of the rows or columns.",
        look_for: "Pick a digit. Look for up to four rows and boxes (the bases) whose places for \
            it all lie in as many columns and boxes (the covers), or the other way around. \
            A place that no cover holds is a fin, and so is a place that lies in two \
            bases.",
        why: "Each base needs the digit, and each cover has room for only one. Unless a fin \
            holds it, the bases therefore use up every cover. So the digit leaves those \
            cells of the covers that lie in no base and see every fin. A place in two \
            covers would use up both at once, so it can go even from a base.",
        examples: &[
            ":0000:x:8764.312.3...1.4784.18.76..9142358675..7693146371849521...7.2..76....5.12.35.1786:922 532 935 939 972 974:::",
        ],
    },
    Entry {
        id: "mutant-fish",
        name: "Mutant Fish",
        other_names: &["mutant-x-wing", "mutant-swordfish", "mutant-jellyfish"],
        needs: Needs::NOTHING,
        summary: "A fish made of any mix of rows, columns and boxes.",
        look_for: "Pick a digit. Look for any mix of up to four rows, columns and boxes (the \
            bases) whose places for it all lie in as many others (the covers). A place \
            that no cover holds is a fin, and so is a place that lies in two bases.",
        why: "The count that makes an X-wing work does not care about kinds of line. Each \
            base needs the digit and each cover has room for only one, so unless a fin \
            holds it, the bases use up every cover. The digit leaves those cells of the \
            covers that lie in no base and see every fin.",
        examples: &[
            "71.5928.494.1.8257582.4..9.879254.1.351986472264.1.985.97..5.28.3582974..28.715.9",
        ],
    },
    Entry {
        id: "template",
        name: "Template",
        other_names: &["pattern-overlay", "pom"],
        needs: Needs::NOTHING,
        summary: "No way to lay a digit out over the whole grid uses this cell.",
        look_for: "Pick a digit that has few places left. List its templates: the ways to lay it \
            out over the whole grid, once in every row, column and box. Look for a place \
            that none of them uses.",
        why: "The solution lays the digit out in one of those ways, so a place that none \
            uses cannot hold it. This finds all that any argument about a single digit \
            can, but gives no pattern to see.",
        examples: &[
            "1976524388.593471.43.187..995824637121487369567359182454.3.9.877.94.8..33817.594.",
        ],
    },
];
