//! Every note that the reader can leave. The codes are public: `docs/input-forms.md` lists them.

/// A code, what was done with the quoted piece, and, for a doubt, what else the piece could be.
#[derive(Clone, Copy)]
pub struct Guess(pub &'static str, pub &'static str, pub &'static str);

pub const HEADER: Guess = Guess("header", "was skipped as a title or header", "could hold stones");
pub const FOOTER: Guess = Guess("footer", "was skipped as a footer", "could hold stones");
pub const COLUMN: Guess =
    Guess("column", "is the column that was read", "the headings from there are out of order");
pub const RECORDS: Guess = Guess("column", "was read from each object, as one stone", "");
pub const KEY: Guess = Guess("key", "was taken to hold the stones", "");
pub const OTHER_KEY: Guess = Guess("key-skipped", "does not name stones and was skipped", "");
pub const INDEX: Guess = Guess("index", "was read without the index at its start", "");
pub const COUNT: Guess = Guess("count-first", "was read as the number of stones", "does not fit");
pub const CASES: Guess = Guess("case-per-line", "and each later line are separate cases", "");
pub const JOINED: Guess = Guess("joined-lines", "was joined to the next line", "could be a case");
pub const QUOTED_ROW: Guess = Guess("quoted-row", "was read as a row of stones", "");
pub const NUMBER: Guess =
    Guess("number-skipped", "stands outside the list and was skipped", "could be a stone");
pub const MAY_COUNT: Guess = Guess("possible-count", "was read as stones", "could hold a count");
pub const MAY_TOTAL: Guess = Guess("possible-total", "was read as a stone", "could be a total");
pub const LABEL: Guess = Guess("label", "was skipped as a label", "the stones may start elsewhere");
pub const EMPTY_CELLS: Guess = Guess("empty-cells", "starts with an empty cell", "others do not");
pub const THOUSANDS: Guess = Guess("thousands", "was read as one stone", "could be several");
pub const SEPARATE: Guess = Guess("separate-stones", "was split into stones", "could be one");
pub const CODE: Guess = Guess("code-ignored", "was ignored", "could change the list");
pub const MAY_BE_PROSE: Guess = Guess("possible-remark", "was read as a case", "could be a remark");
