package games

import (
	"testing"

	"holoscreen/model"
	"holoscreen/rules"
)

// List adds a game until the test ends.
func List(t *testing.T, id, name string, open func(*model.Campaign) (*rules.Set, error)) {
	shipped := listings
	listings = append(All(), Listing{ID: id, Name: name, open: open})
	t.Cleanup(func() { listings = shipped })
}
