//go:build !windows

package window

import (
	"os/exec"
	"runtime"
)

// alert shows a message without OpenGL, in a program of the desktop's that outlives this one.
func alert(title, text string) {
	commands := [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", text},
		{"kdialog", "--title", title, "--error", text},
		{"xmessage", "-center", "-title", title, text},
		{"notify-send", "--urgency", "critical", title, text},
	}
	if runtime.GOOS == "darwin" {
		commands = [][]string{{"osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run", title, text}}
	}
	for _, command := range commands {
		if exec.Command(command[0], command[1:]...).Start() == nil {
			return
		}
	}
}
