//! Every note that the reader can leave. The codes are public: `docs/input-forms.md` lists them.

/// A code, what was done with the quoted piece, and, for a doubt, what else the piece could be.
pub struct Guess(pub &'static str, pub &'static str, pub &'static str);

const STONES: &str = "could hold stones";

// A doubt of these kinds is about the whole text.
pub const HEADER: Guess = Guess("header", "was skipped as a title or header", STONES);
pub const FOOTER: Guess = Guess("footer", "was skipped as a footer", STONES);
pub const COLUMN: Guess = Guess("column", "is the column that was read", "another has numbers");
pub const RECORDS: Guess = Guess("column", "was read from each object, as one stone", "");
pub const KEY: Guess = Guess("key", "was taken to hold the stones", "");
pub const OTHER_KEY: Guess = Guess("key-skipped", "does not name stones and was skipped", "");
pub const INDEX: Guess = Guess("index", "was read without the index at its start", "");
pub const COUNT: Guess = Guess("count-first", "was read as the number of stones", "");
pub const CASES: Guess = Guess("case-per-line", "and each later line are separate cases", "");
pub const JOINED: Guess = Guess("joined-lines", "was joined to the next line", "could be a case");
pub const QUOTED_ROW: Guess = Guess("quoted-row", "was read as a row of stones", "");
pub const NUMBER: Guess =
    Guess("number-skipped", "stands outside the list and was skipped", STONES);
pub const MAY_COUNT: Guess = Guess("possible-count", "was read as stones", "could hold a count");
pub const MAY_TOTAL: Guess = Guess("possible-total", "was read as a stone", "could be a total");

/// A doubt of these kinds is about one case.
pub const OF_A_CASE: [&str; 6] =
    [LABEL.0, EMPTY_CELLS.0, THOUSANDS.0, SEPARATE.0, CODE.0, MAY_BE_PROSE.0];
pub const LABEL: Guess = Guess("label", "was skipped as a label", "could be a mistyped stone");
pub const SHORT_LABEL: Guess = Guess("label", "is the label", "could include the next number");
pub const EMPTY_CELLS: Guess = Guess("empty-cells", "starts with an empty cell", "others do not");
pub const THOUSANDS: Guess = Guess("thousands", "was read as one stone", "could be several");
pub const SEPARATE: Guess = Guess("separate-stones", "was read as two stones", "could be one");
pub const CODE: Guess = Guess("code-ignored", "was ignored", "could change the list");
pub const MAY_BE_PROSE: Guess = Guess("possible-remark", "was read as a case", "could be a remark");
