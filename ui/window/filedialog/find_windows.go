package filedialog

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"
	"golang.org/x/sys/windows"

	"holoscreen/internal/lists"
)

// Find returns this desktop's dialogs, which end with the process.
func Find(context.Context) System { return common{} }

// common is the dialogs of Windows. Each has a thread of its own, so that the window's goes on.
type common struct{}

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	enumThreadWindows = user32.NewProc("EnumThreadWindows")
	postMessage       = user32.NewProc("PostMessageW")
	closeWindow       = windows.NewCallback(func(window, _ uintptr) uintptr {
		const wmClose, goOn = 0x10, 1
		if windows.IsWindowVisible(windows.HWND(window)) {
			_, _, _ = postMessage.Call(window, wmClose, 0, 0) // it may be gone already
		}
		return goOn
	})
)

func (common) Ready() bool { return true }

func (common) Choose(ctx context.Context, r Request) (string, error) {
	// It stays locked, so that the thread ends with the goroutine and no other's windows are closed.
	runtime.LockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	thread := windows.GetCurrentThreadId()
	defer context.AfterFunc(ctx, func() { _, _, _ = enumThreadWindows.Call(uintptr(thread), closeWindow, 0) })()
	path, err := show(r)
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

func show(r Request) (string, error) {
	if r.Kind == Folder {
		return dialog.Directory().Title(r.Title).SetStartDir(r.start()).Browse()
	}
	endings := lists.Map(r.Endings, func(ending string) string { return strings.TrimPrefix(ending, ".") })
	file := dialog.File().Title(r.Title).SetStartDir(r.start()).SetStartFile(r.Name).Filter(strings.Join(r.Endings, " "), endings...).Filter("All files")
	if r.Kind == Save {
		return file.Save()
	}
	return file.Load()
}
