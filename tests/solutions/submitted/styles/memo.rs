impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        fn lead<'a>(row: &'a [i32], memo: &mut HashMap<usize, i32>) -> i32 {
            if row.is_empty() { return 0; }
            if let Some(&known) = memo.get(&row.len()) { return known; }
            let best = (1..=min(3, row.len()))
                .map(|k| row[..k].iter().sum::<i32>() - lead(&row[k..], memo))
                .max()
                .unwrap();
            memo.insert(row.len(), best);
            best
        }
        print!("{}", '{');
        match lead(&stone_value, &mut HashMap::new()).cmp(&0) {
            Ordering::Greater => "Alice",
            Ordering::Less => "Bob",
            Ordering::Equal => "Tie",
        }.to_string()
    }
}
