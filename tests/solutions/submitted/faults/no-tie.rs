impl Solution {
    pub fn stone_game_iii(row: Vec<i32>) -> String {
        let mut lead = vec![0; row.len() + 1];
        for i in (0..row.len()).rev() {
            let ends = i + 1..=row.len().min(i + 3);
            lead[i] = ends.map(|end| row[i..end].iter().sum::<i32>() - lead[end]).max().unwrap();
        }
        (if lead[0] > 0 { "Alice" } else { "Bob" }).into()
    }
}
