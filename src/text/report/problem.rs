//! Every reason for which the reader refuses a text.

use super::*;

/// A code, and the rest of a sentence that starts with the quoted piece, if that is not empty.
#[derive(Clone, Copy)]
pub struct Problem(pub ErrorCode, pub &'static str);

impl Problem {
    pub fn at(self, piece: &str) -> Refusal<'_> {
        Refusal { problem: self, piece, unfinished: false }
    }
}

macro_rules! problems {
    ($code:ident: $($name:ident $words:literal)*) => {
        $(pub const $name: Problem = Problem(ErrorCode::$code, $words);)*
    };
}

problems! { Syntax:
    NOT_A_NUMBER "is not a number: write each stone in digits, and nothing else"
    EMPTY_CELL "a stone is missing: fill in the empty cell or remove it"
    MISSING_VALUE "stands for a missing value: fill it in or remove it"
    LEFT_OUT "stands for stones that are not shown: write out each stone"
    SUM_OR_RANGE "is a sum or a range: write out each stone"
    DATE_OR_SUM "is a date or a sum: write each stone"
    OPEN_QUOTE "opens a quote that is not closed"
    REPEATS "could repeat a value: write out each stone"
    UNCLOSED "is not closed: add the rest of the list and its bracket"
    UNOPENED "matches no opening bracket: check the list's start"
    COMPUTED "would change the list, and code is not run: write out each stone"
    NO_LIST "is a size, an index or a call: write each stone"
    OUTSIDE "stands outside the brackets: move it into the list or remove it"
    MISSING_KEY "is missing from some objects: fill it in"
    ONLY_WORDS "holds no stones: write whole numbers, such as 1, 2, 3, 7"
    MIXED "mixes words and numbers, or is code that is not run: write out the stones in [ ]"
    AMONG_STONES "stands among the stones: remove it"
    EMPTY_ROW "has no stone: fill it in or remove it"
    ONLY_LABEL "there are no stones after the label: write them as 1, 2, 3, 7"
}
problems! { Ambiguous:
    PADDED "starts with a zero, so it could be octal or the end of a number such as 1,000: \
            write 1000, or drop the zero"
    DECIMAL_OR_THOUSANDS "could hold a decimal or a thousands mark: write it with neither"
    ONE_OR_TWO "could be one stone or several: drop the marks in numbers, or put each case in [ ]"
    IN_BRACKETS "could be an accountant's negative: write a minus sign, or no brackets"
    UNEVEN "is separated unlike the other stones: use one separator, and none in a number"
    BULLET "could start with a bullet or a sign: remove it, or the space after it"
    NUMBERING "could start with the line's number: remove the numbering"
    TOTAL "could be a total and not a stone: remove this line"
    TITLE_OR_STONE "could be a title or a stone: remove it"
    UNALIGNED "does not line up with the header: quote any cell that holds the separator"
    SEVERAL_COLUMNS "heads several columns: name exactly one of them \"stones\" or \"value\""
    SEVERAL_KEYS "is one of several that could hold the stones: name the right one \"stones\""
    WRONG_SIZE "is not the length of the list after it: write out each stone"
}
problems! { TooLarge:
    TOO_MANY_STONES "there are too many stones: the limit is 5000000 in a case"
    TOO_MANY_CASES "there are too many cases: the limit is 100000"
    TOO_DEEP "is too deep: the limit is 32 brackets inside each other"
}
problems! { EmptyInput: NO_TEXT "there are no stones: write whole numbers, such as 1, 2, 3, 7" }
problems! { NotAnInteger: FRACTION "is not a whole number" }
problems! { OutOfRange: OUT_OF_RANGE "is outside -1000000000 to 1000000000" }
