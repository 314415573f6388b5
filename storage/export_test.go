package storage

import (
	"slices"
	"testing"
)

// AddMigration makes a next format for the length of a test.
func AddMigration(t *testing.T, statements string) {
	released := migrations
	migrations = append(slices.Clone(released), statements)
	t.Cleanup(func() { migrations = released })
}

// Version is the current format's.
func Version() int { return len(migrations) }
