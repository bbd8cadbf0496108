//! Small patterns of a few links: on one digit, and through cells with few candidates.

use super::{Entry, Needs};

pub const SINGLE_DIGIT: &[Entry] = &[
    Entry {
        id: "skyscraper",
        name: "Skyscraper",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Two parallel lines have two places each for a digit, and one end of each lines up.",
        look_for: "Pick a digit. Look for two columns with just two places each for it. One \
            place of each lies in the same row: that is the foot. The other two, the far ends, lie \
            in different rows, like the tops of two towers. Rows and columns may swap roles.",
        why: "The row at the foot holds the digit only once, so at least one of the columns \
            has it at its far end. A cell that sees both far ends cannot hold it.",
        examples: &[
            "23681.5.485.4..162.142653.83829417561.56.842.64.52.81...3186245521394687468752931",
        ],
    },
    Entry {
        id: "two-string-kite",
        name: "Two-String Kite",
        other_names: &["kite", "2-string-kite"],
        needs: Needs::BOXES,
        summary: "A row and a column have two places each for a digit, and one end of each shares a box.",
        look_for: "Pick a digit. Look for a row and a column, the strings, with just two places \
            each for it, where one place of each lies in the same box.",
        why: "The box holds the digit only once, so at least one string has it at its far \
            end. A cell that sees both far ends cannot hold it.",
        examples: &[
            ".7.325481152684397438.1.562..3.7.146..4...72.7...4..532.7.....4.45......39146..75",
        ],
    },
    Entry {
        id: "turbot-fish",
        name: "Turbot Fish",
        other_names: &["turbot", "crane"],
        needs: Needs::NOTHING,
        summary: "Two rows, columns or boxes have two places each for a digit, and one end of each sees the other.",
        look_for: "Pick a digit. Look for two houses with just two places each for it, where one \
            place of the first sees one of the second. Beyond skyscrapers and kites, this \
            adds the pairs that lie in a box.",
        why: "The two places that see each other cannot both hold the digit, so at least one \
            of the pairs has it at its far end. A cell that sees both far ends cannot hold \
            it.",
        examples: &[
            ".81.6.7..923847165...21.8.9..7431..881.52.3.7.3..78..1..5.9..83.48.5.976...78.51.",
        ],
    },
    Entry {
        id: "empty-rectangle",
        name: "Empty Rectangle",
        other_names: &["er", "rectangle-elimination"],
        needs: Needs::BOXES,
        summary: "A digit's places in a box form a cross, and one arm points at a line with two places for it.",
        look_for: "Pick a digit. Look for a box whose places for it all lie on one row and one \
            column: a cross, which leaves a rectangle of four cells empty of it. Then look \
            outside the box for a line with just two places for the digit, one of them in \
            line with an arm of the cross.",
        why: "If the line has the digit at its near end, that rules out one arm, and the box \
            has it on the other arm. Otherwise the line has it at its far end. A cell that \
            is in line with both the far end and that other arm cannot hold the digit.",
        examples: &[
            ":0000:x:346892715925...8..871.35...1..25647.25..4.36.4673.9...6.492...77.2563..45.....62.:939 982 999:::",
        ],
    },
];

pub const WINGS: &[Entry] = &[
    Entry {
        id: "xy-wing",
        name: "XY-Wing",
        other_names: &["y-wing"],
        needs: Needs::NOTHING,
        summary: "Either digit of a cell forces the same third digit into one of two cells that it sees.",
        look_for: "Three cells with two candidates each. The pivot has {x,y}. It sees two \
            pincers, one with {x,z} and one with {y,z}.",
        why: "If the pivot is x, the first pincer is z. If it is y, the second is z. Either \
            way a pincer is z, so z leaves every cell that sees both pincers.",
        examples: &[
            "148.97.233291...87567238194682379415971.5.23845381297689472.3.1236.817.97159.38.2",
        ],
    },
    Entry {
        id: "xyz-wing",
        name: "XYZ-Wing",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "An XY-wing whose middle cell may also hold the third digit itself.",
        look_for: "A pivot with the three candidates {x,y,z}, which sees two pincers, one with \
            {x,z} and one with {y,z}.",
        why: "If the pivot is x, the first pincer is z. If it is y, the second is z. \
            Otherwise the pivot is z itself. One of the three cells is z, so z leaves \
            every cell that sees all three.",
        examples: &[
            "34.72.5.68.63542....596.34..54.796.3...6429.56..5.34..4.2..576958729613496.4.7852",
        ],
    },
    Entry {
        id: "w-wing",
        name: "W-Wing",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Two cells with the same two candidates cannot both take one of them, so one takes the other.",
        look_for: "Two cells with the same pair {x,z} that do not see each other. Then look for a \
            house with just two places for x, where one place sees the first cell and the \
            other sees the second.",
        why: "One of those two places is x, so the cell that it sees is not x, and must be \
            z. So z leaves every cell that sees both cells of the pair.",
        examples: &[
            "3....69.84961.....8.29...6.124567389689413572537829...7.369....26.3..19.94.....3.",
        ],
    },
];
