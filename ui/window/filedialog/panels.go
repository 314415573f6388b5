//go:build !windows

package filedialog

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
)

// panels are the dialogs of macOS. Another process shows them,
// since in ours they would hold the main thread, and with it the player screen and the phones.
type panels struct{ life context.Context }

// The title, the folder and the name are arguments, so that no text of the GM's is read as script.
var panelCommands = map[Kind]string{Open: "choose file", Save: "choose file name default name (item 3 of argv)", Folder: "choose folder"}

func (panels) Ready() bool { return true }

func (p panels) Choose(ctx context.Context, r Request) (string, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(p.life, stop)()
	script := `on run argv
	set startFolder to (POSIX file (item 2 of argv)) as alias
	activate
	try
		return POSIX path of (` + panelCommands[r.Kind] + ` with prompt (item 1 of argv) default location startFolder)
	on error number -128 -- cancelled
		return ""
	end try
end run`
	out, err := exec.CommandContext(ctx, "osascript", "-e", script, "--", r.Title, r.start(), r.Name).Output()
	path := strings.TrimSuffix(string(out), "\n")
	if err != nil || path == "" {
		return "", err
	}
	return filepath.Clean(path), nil
}
