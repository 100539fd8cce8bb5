//! Any bytes give cases or an error, and the fast path agrees with the general reader.
#![no_main]

use stone_games::parse_cases;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(cases) = parse_cases(bytes) else { return };
    assert!(!cases.is_empty() && cases.is_sorted_by_key(|case| case.line));

    // A byte order mark keeps a text from the fast path, and changes nothing else.
    if matches!(bytes, [b'[' | b'-' | b'0'..=b'9', ..]) && !bytes.contains(&0) {
        assert_eq!(parse_cases([b"\xEF\xBB\xBF", bytes].concat()), Ok(cases));
    }
});
