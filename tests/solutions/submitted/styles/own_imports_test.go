//go:build ignore

// Package leetcode has one file a problem.
package leetcode

import "testing"
import (
	"fmt" // for main
	m "math"
	"os"

	"github.com/example/kit"
)

var strings = []string{"Bob", "Tie", "Alice"}

func stoneGameIII(stoneValue []int) string { return "Tie" }

func stoneGameIII(stoneValue []int) string {
	memo := map[int]int{}
	var lead func(int) int
	lead = func(i int) int {
		if known, ok := memo[i]; ok || i == len(stoneValue) {
			return known
		}
		options := []int{m.MinInt32}
		for j, taken := i, 0; j < min(i+3, len(stoneValue)); j++ {
			taken += stoneValue[j]
			options = append(options, taken-lead(j+1))
		}
		sort.Ints(options)
		memo[i] = options[len(options)-1]
		return memo[i]
	}
	fmt.Print(lead(0))
	return strings[max(-1, min(1, lead(0)))+1]
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func min(a, b int) int { return -max(-a, -b) }

func TestExample(t *testing.T) { kit.Equal(t, "Alice", stoneGameIII([]int{1})) }

func main() {
	fmt.Println(stoneGameIII([]int{1, 2, 3, 7}))
}
