//! Errors say where and why, and notes say what was assumed.

use stone_games::{Error, ErrorCode, parse_cases, parse_stones};

fn error(input: impl AsRef<[u8]>) -> Error {
    parse_cases(input).unwrap_err()
}

#[test]
fn an_error_quotes_its_piece_and_names_the_cause() {
    for (text, start) in [
        ("1, 2.5", r#"line 1, column 4: "2.5" is not a whole number"#),
        ("1\r\n2\r3\n\n  x\n4", r#"line 5, column 3: "x" stands among the stones"#),
        ("1\n2\n3x", r#"line 3, column 1: "3x" is not a number"#),
        ("\u{FEFF}［１，\u{200B}２，&nbsp;ｘ］", r#"line 1, column 13: "ｘ" is not a number"#),
        ("1\r\n2.5\r\n", r#"line 2, column 1: "2.5" is not a whole number"#),
        ("1,,3", "line 1, column 3: a stone is missing"),
        ("[1, NaN]", r#"line 1, column 5: "NaN" stands for a missing value"#),
        ("[1, ..., 9]", r#"line 1, column 5: "..." stands for stones that are not shown"#),
        ("[1, …]", r#"line 1, column 5: "…" stands for stones that are not shown"#),
        ("[1, /* 2, 3", r#"line 1, column 5: "/* 2, 3" is not a number"#),
        ("1\n2\n(3)\n4", r#"line 3, column 1: "(3)" could be an accountant's negative"#),
        ("id,value\n1,5\n(6)", r#"line 3, column 1: "(6)" has no stone"#),
        ("[1..9]", r#"line 1, column 2: "1..9" stands for stones that are not shown"#),
        ("1, 2 - 3", r#"line 1, column 4: "2 - 3" is a sum or a range"#),
        ("1, 2 -3", r#"line 1, column 4: "2 -3" is separated unlike"#),
        ("1, 2 kg", r#"line 1, column 4: "2 kg" is not a number"#),
        ("1/2/2026", r#"line 1, column 1: "1/2/2026" is a date"#),
        ("1x2", r#"line 1, column 1: "1x2" is not a number"#),
        ("1, \"2", r#"line 1, column 4: ""2" opens a quote"#),
        ("[1] * 5", r#"line 1, column 5: "*" would change the list"#),
        ("[1, 2][0]", r#"line 1, column 7: "[0]" would change the list"#),
        ("range(1, 5)", r#"line 1, column 1: "range(1, 5)" mixes words and numbers, or is code"#),
        ("solve(range(5))", r#"line 1, column 7: "range(5)" is a size, an index or a call"#),
        ("[1,\n2", r#"line 1, column 1: "[1,…" is not closed"#),
        ("[[1], [2]", r#"line 1, column 1: "[[1], [2]" is not closed"#),
        ("[1, x, 3", r#"line 1, column 5: "x" is not a number"#),
        ("[1,\t2}", r#"line 1, column 6: "}" matches no opening bracket"#),
        ("[1\t2, 3]", r#"line 1, column 2: "1 2" is separated"#),
        ("we take 5 or so", r#"line 1, column 1: "we take 5 or so" mixes words and numbers"#),
        ("hello", r#"line 1, column 1: "hello" holds no stones"#),
        ("id,value\n1,5\n2", r#"line 3, column 1: "2" has no stone"#),
        ("a value\nb 1\n2\nc 3", r#"line 3, column 1: "2" does not line up"#),
        ("- 1", r#"line 1, column 1: "- 1" could start with a bullet"#),
        ("1.\t5", r#"line 1, column 1: "1. 5" could start with the line's number"#),
        (
            "1234567890123456789012345",
            r#"line 1, column 1: "123456789012345678901234…" is outside"#,
        ),
    ] {
        let message = error(text).to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn text_that_only_stops_early_is_unfinished() {
    let texts = "1, -~1, - \n~+~1, .~[1, 2~[1, -~[1,~[1;~[~(1~(~[[1],~{\"stones\":~stones =~x:~stones~\
                 Input:~int[] a =~1e~1.5e-~1_~0x~\"1~1, '";
    for text in texts.split('~') {
        assert!(error(text).is_unfinished(), "{text}");
    }
}

#[test]
fn text_that_no_more_typing_can_mend_is_not_unfinished() {
    let texts = "~-, 1~1e, 2~[1e]~[1, x~1, e~1xe~1, 2.5~[1] *~1,,3~hello~()~Input:\nOutput: Bob";
    for text in texts.split('~') {
        assert!(!error(text).is_unfinished(), "{text}");
    }
}

#[test]
fn a_binary_file_is_told_how_to_be_saved() {
    for file in [
        &b"PK\x03\x04"[..],
        b"%PDF-1.7",
        b"{\\rtf1 1,2}",
        b"1,2,3,4\0",
        b"123\0",
        b"1\0\0",
        b"1\x01",
    ] {
        assert!(error(file).to_string().contains("save it as CSV"), "{}", file.escape_ascii());
    }
}

#[test]
fn each_guess_leaves_a_note_that_quotes_its_piece() {
    for (text, code, piece) in [
        ("2\n5 6", "count-first", "2"),
        ("1 2\n3 4", "case-per-line", "1 2"),
        ("1, 2,\n3", "joined-lines", "1, 2"),
        ("Round 2\nRed\n1\n2", "header", "Round 2"),
        ("1\n2\nThe end", "footer", "The end"),
        ("1\n2\n\nEnd", "footer", "End"),
        ("Row 7: 1 2", "label", "Row 7:"),
        (",1,2", "empty-cells", ",1,2"),
        ("id,Value\n1,5", "column", "Value"),
        ("[{\"value\": 5}]", "column", "value"),
        ("[1] 5 6", "index", "[1] 5 6"),
        ("'1 2 3'", "quoted-row", "1 2 3"),
        ("\"1,234\"", "thousands", "1,234"),
        ("-1,234,567", "separate-stones", "-1,234,567"),
        ("(1,234.00)", "separate-stones", "1,234.00"),
        ("2\n3\n\n5", "possible-total", "5"),
        ("{\"row\": [1]}", "key", "row"),
        ("{\"n\": 1, \"stones\": [1]}", "key-skipped", "n"),
        ("{\"value\": 1, \"stones\": [1]}", "key-skipped", "value"),
        ("stones = [1], moves = [2]", "key-skipped", "moves"),
        ("k = -3\n[1]", "number-skipped", "-3"),
        ("k = 3\n[1]", "number-skipped", "3"),
        ("twice([1])", "code-ignored", "twice"),
        ("twice (1, 2)", "code-ignored", "twice"),
        ("twice[1, 2]", "code-ignored", "twice"),
        ("reverse [1, 2]", "code-ignored", "reverse"),
        ("a = [1, 2]; a.twice", "code-ignored", "twice"),
        ("a = [1, 2]; twice(a)", "code-ignored", "twice"),
        ("a = [1, 2]; b = a + a", "code-ignored", "+"),
        ("a = [1, 2]; b = a - a", "code-ignored", "-"),
    ] {
        let notes = parse_cases(text).unwrap().remove(0).notes;
        assert_eq!(notes.iter().map(|note| note.code).collect::<Vec<_>>(), [code], "{text}");
        assert!(notes[0].message.starts_with(&format!("\"{piece}\" ")), "{text}: {notes:?}");
    }
}

#[test]
fn a_name_of_over_sixty_four_bytes_does_not_name_stones() {
    let notes =
        |length| parse_cases(format!("{{{:_<length$}: [1]}}", "stones")).unwrap()[0].notes.len();
    assert_eq!([64, 65, 99].map(notes), [0, 1, 1]);
}

#[test]
fn a_table_notes_its_title_and_a_last_row_that_may_be_a_total() {
    let notes = parse_cases("Title\nname,value\na,2\nb,3\n,5").unwrap().remove(0).notes;
    let codes: Vec<_> = notes.iter().map(|note| note.code).collect();
    assert_eq!(codes, ["header", "column", "possible-total"]);
}

#[test]
fn plain_text_leaves_no_note() {
    let texts = "100, 200~100;200~1000,200~1,23,456~1,2345~[100,200]~1\n2\n3~1\n2\n\n4~\t1\t2~[1_000]~\
                 Input: stones = [2,1]\nOutput: true~Case 1: [1]~- [1]~a well-known row [1] -> Bob~\
                 Solution().stoneGameIX([2, 1])~np.array([1, 2], dtype=np.int32)~reversed = [1]~f(x) [1]~\
                 a = [1]\nb = [2]~stones = [1]\n[2]~Take this. Then [1]. Done~{\"stones\": [1]}~\
                 ```text\n1 2\n```~```c++\n1 2\n```~```c#\n1 2\n```";
    for text in texts.split('~') {
        assert_eq!(parse_cases(text).unwrap()[0].notes, [], "{text}");
    }
}

#[test]
fn a_case_knows_the_line_where_it_starts() {
    let lines = |text| parse_cases(text).unwrap().iter().map(|case| case.line).collect::<Vec<_>>();
    assert_eq!(lines("\n[1,\n2]\r\n\r[3] [4]"), [2, 5, 5]);
    assert_eq!(lines("title\n1 2\n\n3 4"), [2, 4]);
    assert_eq!(lines("id,value\n\n1,5\n2,6"), [3]);
}

#[test]
fn parse_stones_refuses_a_second_case() {
    let error = parse_stones("[1]\n[2]\n[3]").unwrap_err();
    assert_eq!((error.code(), error.line()), (ErrorCode::SeveralCases, Some(2)));
    assert!(error.to_string().contains("3 cases"));
}

#[test]
fn a_doubt_has_its_place_and_is_only_on_the_cases_that_it_is_about() {
    let doubts = |text| {
        let places = |case: &stone_games::Case| {
            let doubts = case.notes.iter().filter(|note| note.doubt);
            doubts.map(|note| (note.code, note.line.unwrap(), note.column.unwrap())).collect()
        };
        parse_cases(text).unwrap().iter().map(places).collect::<Vec<Vec<_>>>()
    };
    assert_eq!(doubts("1, 2\r\n  q, 2, 3"), [vec![], vec![("label", 2, 3)]]);
    assert_eq!(doubts("é twice([1, 2])\n[3]"), [vec![("code-ignored", 1, 3)], vec![]]);
    assert_eq!(doubts("[1, 2]\n[3]\nor 4 5 6"), [[("number-skipped", 3, 4)]; 2]);
    let far_down = "[1]\n".repeat(99) + &" ".repeat(200) + "twice([1])";
    assert_eq!(doubts(&far_down)[99], [("code-ignored", 100, 201)]);
}

#[test]
fn a_max_take_counts_only_if_it_is_the_only_one_and_legal() {
    let max_take = |text| parse_cases(text).unwrap()[0].max_take;
    assert_eq!(max_take("[1], max_take=1000"), Some(1000));
    for text in ["[1], maxTake: 0", "[1], maxTake: 1001", "[1] maxTake: 2\n[2] maxTake: 4"] {
        assert_eq!(max_take(text), None, "{text}");
    }
}
