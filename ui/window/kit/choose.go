package kit

import (
	"context"

	"fyne.io/fyne/v2/driver"

	"holoscreen/internal/crash"
	"holoscreen/ui/window/filedialog"
)

// HasFileDialogs reports whether Choose would use the system's dialogs.
func (s *Stage) HasFileDialogs() bool { return s.FileDialogs != nil && s.FileDialogs.Ready() }

// Choose has the system ask for a path, and passes it to take unless the GM cancels. The window goes on meanwhile, under a dialog.
// If the system has no dialogs, or they fail, ours is run instead, now and from then on.
func (s *Stage) Choose(r filedialog.Request, take func(path string), ours func()) {
	if !s.HasFileDialogs() {
		ours()
		return
	}
	if window, ok := s.Window.(driver.NativeWindow); ok {
		window.RunNative(func(native any) {
			if x11, ok := native.(driver.X11WindowContext); ok {
				r.Parent = x11.WindowHandle
			}
		})
	}
	system := s.FileDialogs
	giveUp := func() {
		s.FileDialogs = nil
		ours()
	}
	ctx, stop := context.WithCancel(context.Background())
	var dismiss func()
	dismiss = s.Show(Dialog{
		Title: r.Title, Cancels: true, Closed: stop, Stay: true,
		Body:  func() Node { return Note("Choose in the system’s window. It may be behind this one.") },
		Other: []Choice{{Label: "It did not open", Stay: true, Do: func() error { dismiss(); giveUp(); return nil }}},
	})
	crash.Go(func() {
		path, err := system.Choose(ctx, r)
		s.Post(func() {
			if ctx.Err() != nil {
				return
			}
			if dismiss(); err != nil {
				giveUp()
			} else if path != "" {
				take(path)
			}
		})
	})
}
