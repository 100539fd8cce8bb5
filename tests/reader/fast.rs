//! The fast path against its plain twin. Wide digits mean the same, and are read cell by cell.

use fastrand::Rng;
use stone_games::{ErrorCode, parse_cases};

/// What stands before the stones, between them and after them.
const LAYOUTS: [(&str, &str, &str); 10] = [
    ("[", ",", "]"),
    ("[", ", ", "]\n"),
    ("a = [", ",\n  ", "]"),
    ("[", "  ", "]"),
    ("[", "\n", "]"),
    ("", " ", ""),
    ("", ";", "\n"),
    ("", "\t", ""),
    ("Value\n", "\n", ""),
    ("Value\r\n", "\r\n", "\r\n"),
];

type Summary = Result<Vec<(Vec<i32>, Vec<(&'static str, bool)>)>, ErrorCode>;

fn summary(text: &str) -> Summary {
    let cases = parse_cases(text).map_err(|error| error.code())?;
    let notes = |notes: &[stone_games::Note]| notes.iter().map(|n| (n.code, n.doubt)).collect();
    Ok(cases.iter().map(|case| (case.stones.as_slice().to_vec(), notes(&case.notes))).collect())
}

fn widened(text: &str) -> String {
    text.chars()
        .map(|c| c.to_digit(10).map_or(c, |d| char::from_u32(0xFF10 + d).unwrap()))
        .collect()
}

fn row(random: &mut Rng, length: usize) -> Vec<i32> {
    let mut stone = || {
        let limit = 10_i32.pow(random.u32(..10));
        random.i32(-limit..=limit)
    };
    [-1_000_000_000, 0].into_iter().chain((0..length).map(|_| stone())).collect()
}

fn written(row: &[i32], gap: &str) -> String {
    row.iter().map(i32::to_string).collect::<Vec<_>>().join(gap)
}

#[test]
fn a_plain_run_of_every_length_reads_back() {
    let mut random = Rng::with_seed(1);
    for (start, gap, end) in LAYOUTS {
        for length in 0..300 {
            let row = row(&mut random, length);
            assert_eq!(crate::rows(format!("{start}{}{end}", written(&row, gap))), [row]);
        }
    }
}

#[test]
fn a_wrong_byte_in_any_place_is_read_as_the_plain_twin_reads_it() {
    let mut random = Rng::with_seed(2);
    let mut accepted = 0;
    for (start, gap, end) in LAYOUTS {
        let run = written(&row(&mut random, 60), gap);
        for place in run.len() - 150..run.len() {
            for byte in "09/:-,; \r\n\t.".chars() {
                let text = format!("{start}{}{byte}{}{end}", &run[..place], &run[place + 1..]);
                let result = summary(&text);
                assert_eq!(result, summary(&widened(&text)), "{text:?}");
                accepted += usize::from(result.is_ok());
            }
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn what_earns_a_note_or_an_error_does_so_deep_in_a_run() {
    let stones = "1000000001 4294967297 10000000000000000 01 - 1,234 100";
    for stone in stones.split(' ') {
        for run in ["7, ", "7,", "100,"].map(|piece| piece.repeat(50)) {
            for text in [format!("{run}{stone},{run}5"), format!("a = [{run}{stone}]")] {
                assert_eq!(summary(&text), summary(&widened(&text)), "{text}");
            }
        }
    }
}

/// Each `~` becomes a run that is long enough to be read ahead.
#[test]
fn a_long_run_is_read_as_its_plain_twin_wherever_it_stands() {
    let texts = [
        "Two rows of test stones\n~\n~",
        "a,b,c,d,e\n~\n~",
        "2\n60\n~\n60\n~",
        "60\n~",
        "~\n1 2",
        "1 2 ~",
        "Case 1;~;Bob",
        "Case ~",
        "name,stones\nA,~\nB,~",
        "name,stones,mark\nA,\"~\",3\nB,\"~\",4",
        "id,value\n1,~",
        "~,\n~,\n",
        "~,\n~,61",
        "~\n\n7",
        "[1] ~\n[61] 5",
        "# ~\n[1, 2]",
        "/* [~] */ [1, 2]",
        "int a[61] = {~};",
        "stones = [1, 2], moves = [~]",
        "Input: [1, 2]\nOutput: ~",
        "[~] or ~",
        "[~, x, ~]",
        "~.5",
    ];
    let row: Vec<_> = (1..=60).collect();
    for text in texts {
        for gap in [",", ", ", " ", ";", "\t", "\n", "\r\n", ",\n"] {
            let run = written(&row, gap);
            let (fast, plain) = (text.replace('~', &run), text.replace('~', &widened(&run)));
            assert_eq!(summary(&fast), summary(&plain), "{text:?} with {gap:?}");
        }
    }
}
