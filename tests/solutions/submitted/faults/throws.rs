impl Solution {
    pub fn stone_game_iii(row: Vec<i32>) -> String {
        eprintln!("looking at {row:?}");
        row[row.len()].to_string()
    }
}
