package model

import (
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"
)

// Tally is a count that play changes, such as wounds taken or uses spent.
type Tally struct {
	Count int    `json:"count"`
	Until Period `json:"until,omitempty"`
}

// Period is a stretch of play after which a tally returns to zero. Ending one ends all shorter ones.
type Period int

// The periods, shortest first. The numbers are stored in campaign files.
const (
	Forever   Period = 0
	Turn      Period = 10 // until the start of the character's next turn
	Fight     Period = 20
	Day       Period = 30
	GameNight Period = 40
	Adventure Period = 50
)

// Tallies are a character's, in the order of their keys, and an object in JSON.
// They are few and are copied for every blow of a forecast, which a map is too slow for.
type Tallies []KeyedTally

// KeyedTally is a tally with its key.
type KeyedTally struct {
	Key string
	Tally
}

// All yields the tallies as they are now, even if they are changed meanwhile.
func (t Tallies) All() iter.Seq2[string, Tally] {
	return func(yield func(string, Tally) bool) {
		for _, entry := range slices.Clone(t) {
			if !yield(entry.Key, entry.Tally) {
				return
			}
		}
	}
}

// MarshalJSON writes an object.
func (t Tallies) MarshalJSON() ([]byte, error) { return json.Marshal(maps.Collect(t.All())) }

// UnmarshalJSON reads what MarshalJSON writes.
func (t *Tallies) UnmarshalJSON(data []byte) error {
	var byKey map[string]Tally
	err := json.Unmarshal(data, &byKey)
	*t = nil
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		*t = append(*t, KeyedTally{key, byKey[key]})
	}
	return err
}

// Count returns a tally, or 0.
func (c *Character) Count(key string) int {
	if at := c.Tallies.index(key); at >= 0 {
		return c.Tallies[at].Count
	}
	return 0
}

// SetCount sets a tally. Zero is not stored, so that a rested character has no tallies.
func (c *Character) SetCount(key string, count int, until Period) {
	switch at, tally := c.Tallies.index(key), (Tally{Count: count, Until: until}); {
	case at >= 0 && count == 0:
		c.Tallies = slices.Delete(c.Tallies, at, at+1)
	case at >= 0:
		c.Tallies[at].Tally = tally
	case count != 0:
		at, _ = slices.BinarySearchFunc(c.Tallies, key, func(t KeyedTally, key string) int { return strings.Compare(t.Key, key) })
		c.Tallies = slices.Insert(c.Tallies, at, KeyedTally{key, tally})
	}
}

func (t Tallies) index(key string) int {
	for i := range t {
		if t[i].Key == key {
			return i
		}
	}
	return -1
}
