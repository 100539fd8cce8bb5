//! With the `serde` feature, results have the field names that the npm package gives them.

use serde_json::json;
use stone_games::{Stones, iii, ix};

#[test]
fn results_are_serialized_as_the_package_returns_them() {
    let stones = Stones::new([2, 1]).unwrap();
    assert_eq!(json!(stones), json!([2, 1]));

    let mut three = iii::Position::new(stones.clone());
    three.play(1).unwrap();
    assert_eq!(json!(three.solve())["scoresSoFar"], json!({ "Alice": 2, "Bob": 0 }));
    assert_eq!(json!(three.review())[0]["grade"], "inaccuracy");

    let nine = ix::Position::new(stones);
    let option = json!({ "move": 1, "remainder": 1, "winner": "Alice", "movesLeft": 2 });
    assert_eq!(json!(nine.solve())["options"][0], option);
    assert_eq!(json!(nine.explain())[0]["code"], "result");
}
