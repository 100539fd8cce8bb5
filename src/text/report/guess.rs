//! Every note that the reader can leave. The codes are public; `docs/input-forms.md` lists them.

pub struct Guess {
    pub code: &'static str,
    pub doubt: Doubt,
    /// Completes a sentence that starts with the quoted piece.
    pub sentence: &'static str,
}

/// What a person might read otherwise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    Case,
    Text,
}

macro_rules! guesses {
    ($($name:ident: $code:literal, $doubt:ident, $sentence:literal;)*) => {
        $(pub const $name: &Guess = &Guess { code: $code, doubt: Doubt::$doubt, sentence: $sentence };)*
    };
}

guesses! {
    HEADER: "header", None, "was skipped as a title or header.";
    DOUBTFUL_HEADER: "header", Text, "was skipped, but could hold stones.";
    FOOTER: "footer", None, "was skipped as a footer.";
    DOUBTFUL_FOOTER: "footer", Text, "was skipped, but could hold stones.";
    LABEL: "label", None, "was skipped as a label.";
    DOUBTFUL_LABEL: "label", Case, "was skipped, but could hold stones.";
    NUMBERED_LABEL: "label", Case, "was read as a label and a stone, but could be just a label.";
    COLUMN: "column", None, "is the column that was read.";
    DOUBTFUL_COLUMN: "column", Text, "is the column that was read, but another has numbers too.";
    RECORDS: "column", None, "was read from each object, as one stone.";
    KEY: "key", None, "was taken to hold the stones.";
    KEY_SKIPPED: "key-skipped", None, "does not name stones and was skipped, as is any other such key.";
    INDEX: "index", None, "was read without the index at its start.";
    POSSIBLE_INDEX: "index", Text, "and each later line start with a stone that could be an index.";
    COUNT: "count-first", None, "was read as the number of stones.";
    POSSIBLE_COUNT: "possible-count", Case, "was read as stones, but could hold a count.";
    POSSIBLE_COUNTS: "possible-count", Text, "and all below it were read as stones, but could hold counts.";
    CASE_PER_LINE: "case-per-line", None, "and each later line are separate cases.";
    CASE_PER_CELL: "case-per-line", None, "and each cell below it are separate cases.";
    JOINED: "joined-lines", None, "ends in a comma, so the next line continues it.";
    DOUBTFUL_JOIN: "joined-lines", Text, "was joined to the next line, but each could be a case.";
    THOUSANDS: "thousands", None, "was read as one stone, with marks between thousands.";
    DOUBTFUL_THOUSANDS: "thousands", Case, "was read as one stone, but could be several.";
    SEPARATE: "separate-stones", None, "was read as two stones, not as one number.";
    DOUBTFUL_SEPARATE: "separate-stones", Case, "was read as two stones, but could be one number.";
    QUOTED_ROW: "quoted-row", None, "was read as a row of stones.";
    EMPTY_CELLS: "empty-cells", None, "starts with an empty cell, which was skipped.";
    DOUBTFUL_EMPTY_CELLS: "empty-cells", Case, "starts with an empty cell, where a stone could be missing.";
    POSSIBLE_TOTAL: "possible-total", Case, "was read as a stone, but is the sum of those above.";
    NUMBER_SKIPPED: "number-skipped", None, "stands outside the list and was skipped.";
    DOUBTFUL_NUMBER: "number-skipped", Text, "was skipped, but could hold stones.";
    CODE: "code-ignored", None, "was ignored: the list was read as it is written.";
    DOUBTFUL_CODE: "code-ignored", Case, "was ignored, but could change the list.";
    POSSIBLE_REMARK: "possible-remark", Case, "was read as a case, but could be part of a remark or of the code.";
}
