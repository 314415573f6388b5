package model

import (
	"maps"
	"slices"
	"strconv"
)

// Detached returns a copy of the entry that reads the same, to the GM and to the players, and is tied to no character.
// It lacks what a correction needs, and those whom it names are numbered from 1 in place of their IDs.
func (e *Entry) Detached() *Entry {
	numbers := map[ID]ID{"": ""}
	number := func(id *ID) {
		if _, known := numbers[*id]; !known {
			numbers[*id] = ID(strconv.Itoa(len(numbers)))
		}
		*id = numbers[*id]
	}
	changes := func(changes []Change) []Change {
		return edited(changes, func(c *Change) { number(&c.Who) })
	}
	d := *e
	d.Imported, d.Traces, d.Passed, d.Aliases = false, nil, nil, maps.Clone(e.Aliases)
	d.Covert, d.Unseen, d.Changes = edited(e.Covert, number), edited(e.Unseen, number), changes(e.Changes)
	d.Rolls = edited(e.Rolls, func(r *Roll) {
		number(&r.Key.Owner)
		number(&r.Key.Target)
	})
	d.Results = edited(e.Results, func(r *Result) {
		number(&r.Target)
		r.Changes, r.Traces = changes(r.Changes), nil
	})
	return &d
}

// edited returns a copy of list with each element edited.
func edited[T any](list []T, edit func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		edit(&list[i])
	}
	return list
}
