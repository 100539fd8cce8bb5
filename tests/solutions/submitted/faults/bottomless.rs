impl Solution {
    pub fn stone_game_iii(row: Vec<i32>) -> String {
        Self::stone_game_iii(row.clone()) + "!"
    }
}
