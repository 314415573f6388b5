package hash_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/hash"
)

// The middles of cells differ only in a few high bits, which a poor mix would lose.
func TestNoTwoPairsOfCellsShareAHash(t *testing.T) {
	const side = 24
	seen := map[uint64]bool{}
	for n := range side * side * side * side {
		middle := func(place int) float64 { return float64(n/place%side) + 0.5 }
		seen[hash.Floats(middle(1), middle(side), middle(side*side), middle(side*side*side))] = true
	}
	distinct := len(seen)
	assert.Equal(t, side*side*side*side, distinct)
}

func TestTheOrderAndEmptyTextsCount(t *testing.T) {
	assert.NotEqual(t, hash.Text(hash.Text(0, "Prone"), "Shaken"), hash.Text(hash.Text(0, "Shaken"), "Prone"))
	assert.NotEqual(t, hash.Text(hash.Text(0, "Prone"), ""), hash.Text(hash.Text(0, ""), "Prone"))
}
