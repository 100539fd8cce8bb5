func lead(row []int) int { return row[0] - lead(row) }

func stoneGameIII(row []int) string { return fmt.Sprint(lead(row)) }
