func stoneGameIII(row []int) string {
	println("looking at", row[0])
	return strconv.Itoa(row[len(row)])
}
