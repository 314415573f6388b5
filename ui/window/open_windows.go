package window

import (
	"net/url"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sys/windows"
)

// OpenURL opens a file or a folder by its path, because Windows misreads the escaped letters of a file URL.
func (a stillApp) OpenURL(link *url.URL) error {
	if link.Scheme != "file" {
		return a.App.OpenURL(link)
	}
	opened := make(chan error, 1)
	go func() { opened <- shellOpen(localPath(link)) }()
	select {
	case err := <-opened:
		return err
	case <-time.After(time.Second): // a slow viewer must not freeze the table
		return nil
	}
}

// localPath turns /C:/Games into C:\Games, and //server/Games into \\server\Games.
func localPath(link *url.URL) string {
	path := link.Path
	if len(path) > 2 && path[2] == ':' {
		path = path[1:]
	}
	return filepath.FromSlash(path)
}

func shellOpen(path string) error {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	// Some viewers are started through COM, which is set up for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, name, nil, nil, windows.SW_SHOWNORMAL)
}
