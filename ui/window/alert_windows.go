package window

import "golang.org/x/sys/windows"

// alert shows a message without OpenGL, and waits until it is closed.
func alert(title, text string) {
	// There is nowhere else to tell of a failure.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
