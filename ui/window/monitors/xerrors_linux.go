//go:build !wayland

package monitors

/*
#cgo LDFLAGS: -lX11
#include <stdio.h>
#include <X11/Xlib.h>

static int goOn(Display *display, XErrorEvent *event) {
	fprintf(stderr, "holoscreen: the X server refused request %d.%d with error %d\n", event->request_code, event->minor_code, event->error_code);
	return 0;
}

static void outliveRefusals(void) { XSetErrorHandler(goOn); }
*/
import "C"

// Xlib ends the program when the server refuses a request, as it does one about a monitor that has just gone.
func init() { C.outliveRefusals() }
