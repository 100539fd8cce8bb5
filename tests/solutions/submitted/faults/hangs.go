func stoneGameIX(stones []int) bool {
	for len(stones) == 2 {
		fmt.Print("a flood with no end of line")
	}
	return false
}
