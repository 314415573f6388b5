// Package cores shares work out among the processor's cores.
package cores

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"holoscreen/internal/crash"
)

// Each makes one worker for each core.
func Each[W any](newWorker func() W) []W {
	workers := make([]W, runtime.GOMAXPROCS(0))
	for i := range workers {
		workers[i] = newWorker()
	}
	return workers
}

// Share has workers take the numbers from 0 up to a count, each on a goroutine of its own. It stops at the first error.
func Share[W any](ctx context.Context, workers []W, count int, work func(ctx context.Context, worker W, number int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var taken atomic.Int64
	var running sync.WaitGroup
	for _, worker := range workers {
		running.Go(func() {
			defer crash.Guard()
			for number := int(taken.Add(1)); number <= count && ctx.Err() == nil; number = int(taken.Add(1)) {
				if err := work(ctx, worker, number-1); err != nil {
					stop(err)
				}
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}
