package kit

import (
	"context"
	"time"

	"holoscreen/internal/crash"
)

// Await does slow work off the window's goroutine, and hands its result to then on that goroutine.
// Unless the work is over at once, a dialog shows meanwhile, and closing that calls the work off.
// The work may report the share of it that is done.
func Await[T any](s *Stage, title string, work func(ctx context.Context, progress func(share float64)) (T, error), then func(T, error)) {
	const unnoticed, worthDrawing = 100 * time.Millisecond, 0.05
	ctx, stop := context.WithCancel(context.Background())
	var (
		result      T
		err         error
		shown, told float64
	)
	over := make(chan struct{})
	go func() {
		defer close(over)
		defer crash.Guard()
		result, err = work(ctx, func(share float64) {
			if share >= told+worthDrawing {
				told = share
				s.Post(func() { shown = share })
			}
		})
	}()
	select {
	case <-over:
		stop()
		then(result, err)
		return
	case <-time.After(unnoticed):
	}
	dismiss := s.Show(Dialog{Title: title, Closed: stop, Cancels: true, Body: func() Node { return Bar(shown, Accent) }})
	go func() {
		<-over
		s.Post(func() {
			if ctx.Err() == nil {
				dismiss()
				then(result, err)
			}
		})
	}()
}
