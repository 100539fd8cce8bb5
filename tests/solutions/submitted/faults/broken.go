import "fmt"
func stoneGameIX(stones []int) bool {
	return len(stnes) > 0
}
