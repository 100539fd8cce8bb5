#![allow(dead_code)]
//! Stone Game IX
use crate::util::tree::TreeNode;
use std::collections::HashMap;

pub struct Solution {}

impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool { true }
}

impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool {
        let mut c = [0i32; 3];
        stones.iter().for_each(|s| c[(s % 3) as usize] += 1);
        if c[0] % 2 == 1 { (c[1] - c[2]).abs() > 2 } else { c[1] > 0 && c[2] > 0 }
    }
}

fn main() { assert!(Solution::stone_game_ix(vec![2, 1])); }

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn stone_game_ix_example() { assert!(Solution::stone_game_ix(vec![2, 1])); }
}
