//! Seeded random rows and random bytes.

use fastrand::Rng;
use stone_games::{parse_cases, parse_stones};

/// What stands before the stones, between them and after them.
const LAYOUTS: [(&str, &str, &str); 20] = [
    ("[", ",", "]"),
    ("", ", ", ""),
    ("", " ", "\n"),
    ("", ";", ""),
    ("", "\t", "\n"),
    ("", "\n", "\n\n"),
    ("", ",\n", ""),
    ("\"", "\",\"", "\""),
    ("| ", " | ", " |"),
    ("[ ", "\n  ", " ]"),
    ("int[] a = new int[]{", ", ", "}; // 9"),
    ("x <- c(", "L, ", "L)"),
    ("array([", ".0, ", ".0], dtype=float64)"),
    ("Example 1:\n**Input:** stones = \\[", ",", "\\]\n**Output:** [9]"),
    ("输入：【", "，", "】"),
    ("{\"n\": 9, \"moves\": [9], \"stones\": [", ", ", "]}"),
    ("[{\"value\": ", "}, {\"value\": ", "}]"),
    ("Round 9\n\nStones\n", "\n", "\n"),
    ("name,value,weight\n\"a, b\",", ",9\nc,", ",9\n"),
    ("sep=;\nid;Value\n9;", ",00\n9;", ",00\n"),
];

fn encode(text: &str, random: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][random.usize(..3)]);
    let text = text.replace('-', ["-", "−", "&minus;"][random.usize(..3)]);
    let marked = format!("\u{FEFF}{text}");
    match random.u8(..4) {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn any_row_in_any_unambiguous_form_reads_back() {
    let mut random = Rng::with_seed(4);
    for (start, gap, end) in LAYOUTS {
        for _ in 0..200 {
            let limit = 10_i32.pow(random.u32(..10));
            let row: Vec<_> =
                (0..random.usize(1..20)).map(|_| random.i32(-limit..=limit)).collect();
            let numbers: Vec<_> = row.iter().map(i32::to_string).collect();
            let text = format!("{start}{}{end}", numbers.join(gap));
            let stones = parse_stones(encode(&text, &mut random));
            assert_eq!(stones.as_ref().map(|stones| stones.as_slice()), Ok(&row[..]), "{text}");
        }
    }
}

#[test]
fn any_bytes_give_cases_or_an_error_with_its_place_in_the_text() {
    let pieces: Vec<_> =
        "1~0~-~234~.~,~;~ ~\n~\r~\t~[~]~(~)~{~}~\"~'~:~=~e~value~Input~n/a~total~//~/*~\
                          */~# ~**~```~\\~&#49;~<td>~</td>~<br>~|~np.int8(~１~\u{200B}~é~…"
            .split('~')
            .collect();
    let mut random = Rng::with_seed(5);
    for _ in 0..100_000 {
        let mut bytes = Vec::new();
        for _ in 0..random.usize(..14) {
            match random.u8(..50) {
                0 => bytes.push(random.u8(..)),
                _ => bytes.extend(pieces[random.usize(..pieces.len())].bytes()),
            }
        }
        let last_line = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
        let line = match parse_cases(&bytes) {
            Ok(cases) => cases.last().map(|case| case.line),
            Err(error) => error.line().or(Some(1)),
        };
        assert!(line.is_some_and(|line| line <= last_line), "{}", bytes.escape_ascii());
    }
}
