package book_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/book"
)

func TestWriteInTakesTheCampaignsValues(t *testing.T) {
	house := book.NewHouse([]book.HouseRow{
		{Key: "penalty", Default: -4, Min: -9, Max: 9},
		{Key: "steps", Numbers: []int{7, 10}, Max: 20},
		{Key: "ties", Default: 1},
		{Key: "rerolls"},
	}, model.Values{"penalty": model.Number(-2)})
	assert.Equal(t, "−2 at 7, 10 {other}", house.WriteIn("{penalty} at {steps} {other}"))
	assert.Equal(t, "hits, once", house.WriteIn("{ties?hits|misses}, {rerolls?twice|once}"))
}
