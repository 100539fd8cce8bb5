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

    // Wide digits mean the same, and keep a run from the fast path.
    let widen = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xFF10 + d)).unwrap_or(c);
    if bytes.iter().all(|byte| b"0123456789-,; \t\r\n".contains(byte)) {
        let list = format!("[0, {}]", String::from_utf8_lossy(bytes));
        for list in [list.replacen(' ', "", 1), list] {
            let wide: String = list.chars().map(widen).collect();
            assert_eq!(summary(list.as_bytes()), summary(wide.as_bytes()));
        }
    }

    // Each `~` becomes a run that is long enough to be read ahead. The first byte picks its gap.
    if let [choice, text @ ..] = bytes
        && let Ok(text) = str::from_utf8(text)
        && matches!(text.matches('~').count(), 1..4)
        && !text.contains('\0')
    {
        let gap = [",", ", ", " ", ";", "\t", "\n", "\r\n"][usize::from(*choice) % 7];
        let middle = format!("7{gap}").repeat(50);
        let stones = |middle: &str| {
            let cases = parse_cases(text.replace('~', &format!("1{gap}2{gap}{middle}9"))).ok()?;
            Some(Vec::from_iter(cases.into_iter().map(|case| case.stones)))
        };
        // Whether a header fits depends on the width of the rows, so one reading may be refused.
        let wide = String::from_iter(middle.chars().map(widen));
        if let (Some(fast), Some(plain)) = (stones(&middle), stones(&wide)) {
            assert_eq!(fast, plain);
        }
    }
});
