package cores_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/cores"
)

func TestEveryNumberIsTakenOnce(t *testing.T) {
	sums := cores.Each(func() *int { return new(int) })
	require.NoError(t, cores.Share(t.Context(), sums, 101, func(_ context.Context, sum *int, number int) error {
		*sum += number
		return nil
	}))
	total := 0
	for _, sum := range sums {
		total += *sum
	}
	assert.Equal(t, 5050, total)
}

func TestAnErrorStopsTheWork(t *testing.T) {
	broken, done := errors.New("broken"), 0
	err := cores.Share(t.Context(), []*int{&done}, 10, func(_ context.Context, done *int, _ int) error {
		*done++
		return broken
	})
	require.ErrorIs(t, err, broken)
	assert.Equal(t, 1, done)
}
