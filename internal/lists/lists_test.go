package lists_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/lists"
)

func TestMapKeepsTheOrder(t *testing.T) {
	assert.Equal(t, []string{"3", "1"}, lists.Map([]int{3, 1}, strconv.Itoa))
	assert.Empty(t, lists.Map(nil, strconv.Itoa))
}

func TestFindGivesTheFirst(t *testing.T) {
	even := func(n int) bool { return n%2 == 0 }
	first, found := lists.Find([]int{3, 4, 6}, even)
	assert.True(t, found)
	assert.Equal(t, 4, first)

	first, found = lists.Find([]int{3, 5}, even)
	assert.False(t, found)
	assert.Zero(t, first)
}
