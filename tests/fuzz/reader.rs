//! Any bytes give cases or an error, and the fast path agrees with reading cell by cell.
#![no_main]

use stone_games::parse_cases;

/// The stones, line and note codes of each case, or the error's code.
fn summary(text: &[u8]) -> String {
    let cases = parse_cases(text).map_err(|error| error.code());
    let cases = cases.map(|cases| {
        assert!(!cases.is_empty() && cases.is_sorted_by_key(|case| case.line));
        let summary = |case: stone_games::Case| {
            assert!(case.notes.iter().all(|note| note.doubt == note.line.is_some()));
            (case.stones, case.line, case.notes.iter().map(|note| note.code).collect::<Vec<_>>())
        };
        cases.into_iter().map(summary).collect::<Vec<_>>()
    });
    format!("{cases:?}")
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    summary(bytes);

    // Wide digits mean the same, and keep a list from the fast path.
    if bytes.iter().all(|byte| b"0123456789-,; \t\r\n".contains(byte)) {
        let list = format!("[0, {}]", String::from_utf8_lossy(bytes));
        let widen = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xFF10 + d)).unwrap_or(c);
        for list in [list.replacen(' ', "", 1), list] {
            let wide: String = list.chars().map(widen).collect();
            assert_eq!(summary(list.as_bytes()), summary(wide.as_bytes()));
        }
    }
});
