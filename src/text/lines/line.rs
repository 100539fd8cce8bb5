//! A line, taken apart and classified: `Case 1: 1, 2, 3, 7 -> Bob` has a label, a body and a tail.

use super::*;
use Kind::{Bare, Labelled, Named, OneNumber, OneStone, OtherFact, Prose, Title};

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// All of it, and then what is left without the empty cells at either end.
    pub text: &'a str,
    pub filled: &'a str,
    pub separator: u8,
    pub label: &'a str,
    /// The label's last word, if only a space parts it from the body, as in `Group 1, 2, 3`.
    pub lead: &'a str,
    pub body: &'a str,
    pub tail: &'a str,
    pub kind: Kind,
    pub is_after_gap: bool,
}

/// The later the kind, the more surely a line holds stones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    #[default]
    Prose, // Round 2 of 2026
    OtherFact, // moves: 3 1
    Title,     // Round 2
    OneNumber, // Ann: 5
    OneStone,  // stones: 5
    Labelled,  // Ann: 5 6
    Bare,      // 5 6, and anything else that starts with no word
    Named,     // stones: 5 6
}

/// The lines that hold more than separators, or a rule such as `-----` or Markdown's `|:--|--:|`.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut was_empty = false;
    split(text, b'\n').filter_map(move |text| {
        let mut filled = fields(text).filter(|field| !is_separator(field) && *field != "\"\"");
        let first = filled.next().unwrap_or(end_of(text));
        let filled = span(text, first, filled.last().unwrap_or(first));
        let may_be_rule = !matches!(filled.len(), 1 | 2) || text.starts_with("|-");
        let is_empty = may_be_rule && skip(filled, |byte| b"-=:|+ ".contains(&byte)).is_empty();
        let is_after_gap = std::mem::replace(&mut was_empty, is_empty);
        (!is_empty).then(|| Line { is_after_gap, ..Line::new(text, filled) })
    })
}

impl<'a> Line<'a> {
    fn new(text: &'a str, filled: &'a str) -> Self {
        let separator = separator_of(filled, b"\t|;,");
        let with_colon = label_with_colon(filled).map(|label| (label, ""));
        let (label, lead) = with_colon.unwrap_or_else(|| label_of_words(filled, separator));
        let rest = skip(after(filled, label), |byte| b" ,;|\t".contains(&byte));
        let (run, count) = leading_run(rest);
        let is_clean = count > 0 && is_tail(after(rest, run), count, !label.is_empty());
        let (body, tail) = if is_clean { (run, after(rest, run)) } else { (rest, "") };
        let kind = match (count, STONES.names(label)) {
            // A database ends its table with `(4 rows)`.
            _ if filled.starts_with('(') && fields(filled).any(is_word) => Prose,
            _ if label.is_empty() => Bare,
            _ if !is_clean => Prose,
            _ if names_other_fact(label) => OtherFact,
            (1, _) if !lead.is_empty() => Title,
            (1, false) => OneNumber,
            (1, true) => OneStone,
            (_, false) => Labelled,
            (_, true) => Named,
        };
        Self { text, filled, separator, label, lead, body, tail, kind, is_after_gap: false }
    }

    /// Whether it is a row in a text whose surest line is of this kind.
    pub fn holds_stones(&self, surest: Kind) -> bool {
        let kinds = (self.kind, surest);
        let is_short_row = matches!(kinds, (OneNumber, Labelled) | (OneStone, Labelled | Named));
        self.kind == surest || is_short_row || matches!(kinds, (Bare, _) | (Labelled, Bare))
    }

    pub fn ends_in_comma(&self) -> bool {
        b", ".contains(&self.separator) && after(self.text, self.filled).trim_ascii() == ","
    }

    /// Whether its label is `Total` or `Grand total`.
    pub fn is_total(&self) -> bool {
        Tokens(unquoted(self.label)).peek().iter().any(|word| TOTALS.has(word))
    }

    /// An `n/a` in a part of it that is skipped would be a lost stone.
    pub fn check_no_missing_value(&self, skipped: &'a str) -> Read<'a> {
        let missing = cells(skipped, self.separator).find(|cell| is_missing_value(cell));
        missing.map_or(Ok(()), |cell| refuse_if(!ends_in_colon(self.label), MISSING_VALUE, cell))
    }

    /// Whether it reads as a remark. One word straight under a column may be a mistyped stone.
    pub fn is_remark(&self) -> bool {
        let has_words = fields(self.filled).filter(|field| is_wordy(field)).count() > 1;
        let is_apart = has_words || self.is_after_gap || self.filled.starts_with('(');
        self.kind < Labelled && (is_apart || Answers::in_text(self.label).any())
    }
}

/// Up to the first `:` or `=` after a word, or else to one that names the stones, or just `a)`.
fn label_with_colon(text: &str) -> Option<&str> {
    let (mut label, mut word, mut has_number) = (None, "", false);
    for field in fields(has_byte(text, b":=)").then_some(text)?) {
        // In `1 2 3 7 expected: Bob`, the colon is in the tail.
        let is_first = || label.is_none() && !word.is_empty() && !(has_number && ANSWERS.has(word));
        let closes = matches!(field, ":" | "=" | ":=") || field == ")" && offset(text, field) == 1;
        if closes && (is_first() || STONES.has(word)) {
            label = Some(span(text, text, field));
        }
        has_number |= is_number(field);
        word = if is_wordy(field) { field } else { word };
    }
    label
}

/// The words before the first stone, and the last of them unless a separator follows it.
fn label_of_words(text: &str, separator: u8) -> (&str, &str) {
    let (mut label, mut lead) = (head(text, 0), "");
    for field in fields(text) {
        // A cell is read whole, so the number in `Case 1;5;6` is no stone. Commas and spaces also
        // part typed stones, so there it takes more, as in `Case 1,5,6` or `Case #1 5 6`.
        let is_name = || matches!(lead.as_bytes(), [b'A'..=b'Z', ..]) && NUMBERED.has(lead);
        let is_in_cell = || match separator {
            b',' | b' ' if field == "#" || label.ends_with('#') => true,
            b',' | b' ' => is_name() && after(text, field).starts_with(','),
            _ => !LEADS.has(lead),
        };
        if is_wordy(field) {
            (label, lead) = (span(text, text, field), field);
        } else if is_separator(field) {
            lead = "";
        } else if !lead.is_empty() && is_in_cell() {
            label = span(text, text, field);
        } else {
            break;
        }
    }
    (label, lead)
}

/// Whether what follows `count` numbers is nothing, an answer or a remark, and not a bad stone.
fn is_tail(tail: &str, count: usize, has_label: bool) -> bool {
    let mut rest = fields(tail).filter(|field| !is_separator(field) && !POINTERS.has(field));
    let Some(word) = rest.next() else { return tail.is_empty() };
    let is_answer = Answers::in_text(word).any() || ANSWERS.has(word) || HEDGES.has(word);
    let may_be_stone = may_be_typo(word) && (word.len() > 2 || tail.ends_with(word));
    let is_remark = count > 1 && is_wordy(word) && (has_label || rest.any(is_wordy));
    is_answer || is_remark && !may_be_stone && !is_missing_value(word)
}
