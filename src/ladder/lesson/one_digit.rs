//! Fish of every kind, and the other patterns on one digit.

use super::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "x-wing",
        look_for: "Pick a digit. Look for two rows with just two places each for it, in the same \
            two columns, so that the four places are the corners of a rectangle. Rows and \
            columns may swap roles.",
        why: "Each of the two rows (the bases) needs the digit, and they cannot have it in \
            the same column, so it takes one diagonal of the rectangle or the other. \
            Either way both columns (the covers) get the digit from those rows, and it \
            leaves their other cells.",
        example: "2896.7.35.56.839...7.5.9.68825964..3.6.832594934175682692..83...4..918.6.183.6..9",
    },
    Lesson {
        id: "swordfish",
        look_for: "Pick a digit. Look for three rows whose places for it all lie in the same \
            three columns. A row may have just two of the three places. Rows and columns \
            may swap roles.",
        why: "Each of the three rows (the bases) needs the digit, each in a different \
            column, and they have only three columns (the covers) to choose from. So all \
            three columns get the digit from those rows, and it leaves their other cells.",
        example: "...6....93.8..4....4..7........18.2...6......92...67.87...9..85...2....1..5....3.",
    },
    Lesson {
        id: "jellyfish",
        look_for: "Pick a digit. Look for four rows whose places for it all lie in the same four \
            columns. A row may have just two or three of the four places. Rows and columns \
            may swap roles.",
        why: "Each of the four rows (the bases) needs the digit, each in a different column, \
            and they have only four columns (the covers) to choose from. So all four \
            columns get the digit from those rows, and it leaves their other cells. A 9×9 \
            grid needs no larger fish: the lines that one leaves out form a smaller fish \
            with the same effect.",
        example: ":0000:x:.96......41.6..3.9.3.49..6.95.1.46....1....9567.5891..5893.274.16.94.5........9..:745 795 796 896:::",
    },
    Lesson {
        id: "skyscraper",
        look_for: "Pick a digit. Look for two columns with just two places each for it. One place \
            of each lies in the same row: that is the foot. The other two, the tops, lie \
            in different rows. Rows and columns may swap roles.",
        why: "The row at the foot holds the digit only once, so at least one of the columns \
            has it at the top. A cell that sees both tops cannot hold it.",
        example: "197.48..6.8671594..4..968176541273897285391649316847...6.471..847.8536.181.96247.",
    },
    Lesson {
        id: "two-string-kite",
        look_for: "Pick a digit. Look for a row and a column, the strings, with just two places \
            each for it, where one place of each lies in the same box.",
        why: "The box holds the digit only once, so at least one string has it at its far \
            end. A cell that sees both far ends cannot hold it.",
        example: ".7.325481152684397438.1.562..3.7.146..4...72.7...4..532.7.....4.45......39146..75",
    },
    Lesson {
        id: "turbot-fish",
        look_for: "Pick a digit. Look for two houses with just two places each for it, where one \
            place of the first sees one of the second. Beyond skyscrapers and kites, this \
            adds the pairs that lie in a box.",
        why: "The two places that see each other cannot both hold the digit, so at least one \
            of the pairs has it at its far end. A cell that sees both far ends cannot hold \
            it.",
        example: ".81.6.7..923847165...21.8.9..7431..881.52.3.7.3..78..1..5.9..83.48.5.976...78.51.",
    },
    Lesson {
        id: "empty-rectangle",
        look_for: "Pick a digit. Look for a box whose places for it all lie on one row and one \
            column: a cross, which leaves a rectangle of four cells empty of it. Then look \
            outside the box for a line with just two places for the digit, one of them in \
            line with an arm of the cross.",
        why: "If the line has the digit at its near end, that rules out one arm, and the box \
            has it on the other arm. Otherwise the line has it at its far end. A cell that \
            is in line with both the far end and that other arm cannot hold the digit.",
        example: "468315792315972684.7.486135..785146.85.264.711467392586841935277.1528.465..64781.",
    },
    Lesson {
        id: "finned-x-wing",
        look_for: "An X-wing, two rows with a digit's places in two columns, that is spoilt by \
            one or two extra places in one of the rows. Those are the fins, and they share \
            a box with a corner. If that corner itself is missing, the fish is called \
            sashimi.",
        why: "Either a fin holds the digit, or none does and the X-wing clears its two \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        example: "435817962987562314261439758852.74.93.9..58427.7429..85549721836.18.4527972.98.541",
    },
    Lesson {
        id: "finned-swordfish",
        look_for: "A swordfish, three rows with a digit's places in three columns, that is spoilt \
            by extra places, the fins, which all lie in one box. If some row would be down \
            to one place without its fins, the fish is called sashimi.",
        why: "Either a fin holds the digit, or none does and the swordfish clears its three \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        example: "468315792315972684.7.486135..785146.85.264.711467392586841935277.1528.465..64781.",
    },
    Lesson {
        id: "finned-jellyfish",
        look_for: "A jellyfish, four rows with a digit's places in four columns, that is spoilt \
            by extra places, the fins, which all lie in one box. If some row would be down \
            to one place without its fins, the fish is called sashimi.",
        why: "Either a fin holds the digit, or none does and the jellyfish clears its four \
            columns. A cell of those columns that sees every fin, by sharing their box, \
            loses the digit either way.",
        example: ":0000:x:.9.5.826776..9.85.5.86..39.8.79.5..691..6.5.8.568..7.91793546826...89.75.85..69.3:366:::",
    },
    Lesson {
        id: "franken-fish",
        look_for: "Pick a digit. Look for up to four rows and boxes (the bases) whose places for \
            it all lie in as many columns and boxes (the covers), or the other way round. \
            A place that no cover holds is a fin, and so is a place that lies in two \
            bases.",
        why: "Each base needs the digit, and each cover has room for only one. Unless a fin \
            holds it, the bases therefore use up every cover. So the digit leaves those \
            cells of the covers that lie in no base and see every fin. A place in two \
            covers would use up both at once, so it can go even from a base.",
        example: ":0000:x:8764.312.3...1.4784.18.76..9142358675..7693146371849521...7.2..76....5.12.35.1786:922 532 935 939 972 974:::",
    },
    Lesson {
        id: "mutant-fish",
        look_for: "Pick a digit. Look for any mix of up to four rows, columns and boxes (the \
            bases) whose places for it all lie in as many others (the covers). A place \
            that no cover holds is a fin, and so is a place that lies in two bases.",
        why: "The count that makes an X-wing work does not care about kinds of line. Each \
            base needs the digit and each cover has room for only one, so unless a fin \
            holds it, the bases use up every cover. The digit leaves those cells of the \
            covers that lie in no base and see every fin.",
        example: "71.5928.494.1.8257582.4..9.879254.1.351986472264.1.985.97..5.28.3582974..28.715.9",
    },
    Lesson {
        id: "template",
        look_for: "Pick a digit that has few places left. List its templates: the ways to lay it \
            out over the whole grid, once in every row, column and box. Look for a place \
            that none of them uses.",
        why: "The solution lays the digit out in one of those ways, so a place that none \
            uses cannot hold it. This finds all that any argument about a single digit \
            can, but gives no pattern to see.",
        example: "1976524388.593471.43.187..995824637121487369567359182454.3.9.877.94.8..33817.594.",
    },
];
