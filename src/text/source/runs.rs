//! Finds the long runs of plain numbers, and reads them ahead by the fast path.
//! In the plain text, `1,2,3,4,…,99` becomes `1,2,3,`, a placeholder and `,99`. The numbers at the
//! ends stay because they may belong to something else, such as a label. So no later layer has to be
//! quick, and a row is read by the same rules however long it is.

use {super::fast, crate::stones::MAX_STONES, std::cell::Cell};

/// Ends a placeholder, after its run's index. No text holds this character: `decode` refuses it.
pub const PLACEHOLDER: char = '\x01';
const SHORTEST: usize = 40;
const KEPT: usize = 3;

pub struct Run {
    pub bytes: std::ops::Range<usize>, // What its placeholder stands for in the original text.
    stones: Vec<i32>,
    pub is_taken: Cell<bool>,
}

pub fn find_runs(text: &[u8]) -> Vec<Run> {
    let (mut runs, mut stones, mut end) = (Vec::new(), Vec::new(), 0);
    let in_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    while let Some(start) = text[end..].iter().position(in_number).map(|gap| end + gap) {
        let is_list = matches!(text[..start].trim_ascii_end(), [.., b'[' | b'{']);
        end = start + fast::read_run(&text[start..], is_list, &mut stones).max(1);
        if stones.len() >= SHORTEST {
            let is_edge = |&at: &usize| in_number(&text[at]) != in_number(&text[at - 1]);
            let mut edges = (start + 1..end).filter(is_edge);
            let (first, last) = (edges.nth(2 * KEPT - 1), edges.nth_back(1));
            let stones = stones[KEPT..stones.len() - 1].to_vec();
            // A run that is too long will be refused, so it takes the rest of the text with it.
            end = last.filter(|_| stones.len() <= MAX_STONES).unwrap_or(text.len());
            runs.push(Run { bytes: first.unwrap_or(end)..end, stones, is_taken: Cell::new(false) });
        }
        // Trying at each number of a table would be slow, and a run may as well be found late.
        end += text[end..].iter().take(32).take_while(|byte| !b"[{".contains(byte)).count();
    }
    runs
}

/// The stones that `cell` stands for, if it is a placeholder.
pub fn take_run<'a>(runs: &'a [Run], cell: &str) -> Option<&'a [i32]> {
    let run = runs.get(cell.strip_suffix(PLACEHOLDER)?.parse::<usize>().ok()?)?;
    run.is_taken.set(true);
    Some(&run.stones)
}
