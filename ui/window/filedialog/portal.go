//go:build !windows

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/godbus/dbus/v5"

	"holoscreen/internal/crash"
)

const (
	portalName  = "org.freedesktop.portal.Desktop"
	portalPath  = "/org/freedesktop/portal/desktop"
	fileChooser = "org.freedesktop.portal.FileChooser"
	requests    = "org.freedesktop.portal.Request"
	// withFolders is the first version of the file chooser that can ask for a folder.
	withFolders = 3
)

// The portal's responses.
const (
	chosen uint32 = iota
	cancelled
	ended
)

// portal is the dialogs of a Linux desktop. It does without rymdport/portal, whose file chooser
// takes any signal for its answer, panics on one without files, and reads a plus in a name as a space.
type portal struct {
	// bus is set once there is a file chooser on it.
	bus atomic.Pointer[dbus.Conn]
	// searched is closed once it is known whether there is one.
	searched chan struct{}
	// unseen is a time too short for anyone to have seen a dialog and closed it.
	unseen time.Duration
}

func findPortal(ctx context.Context) *portal {
	p := &portal{searched: make(chan struct{}), unseen: 400 * time.Millisecond}
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		// Fyne would otherwise launch a bus to ask for the desktop's theme, and leave it running.
		_ = os.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:") // the name is sound
		close(p.searched)
		return p
	}
	crash.Go(func() {
		defer close(p.searched)
		if bus.Auth(nil) == nil && bus.Hello() == nil && chooserVersion(bus) >= withFolders {
			p.bus.Store(bus)
		}
	})
	return p
}

// chooserVersion is 0 if there is no file chooser.
func chooserVersion(bus *dbus.Conn) uint32 {
	property, _ := bus.Object(portalName, portalPath).GetProperty(fileChooser + ".version")
	version, _ := property.Value().(uint32)
	return version
}

func (p *portal) Ready() bool { return p.bus.Load() != nil }

func (p *portal) Choose(ctx context.Context, r Request) (string, error) {
	bus := p.bus.Load()
	if bus == nil {
		return "", errors.New("the desktop has no file chooser")
	}
	// The bus passes on a signal that is addressed to us unasked, and it may come before the call returns.
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	defer bus.RemoveSignal(signals)
	method, parent := ".OpenFile", ""
	if r.Kind == Save {
		method = ".SaveFile"
	}
	if r.Parent != 0 {
		parent = fmt.Sprintf("x11:%x", r.Parent)
	}
	var request dbus.ObjectPath
	asked := time.Now()
	if err := bus.Object(portalName, portalPath).Call(fileChooser+method, 0, parent, r.Title, portalOptions(r)).Store(&request); err != nil {
		return "", err
	}
	for {
		select {
		case <-ctx.Done():
			return "", bus.Object(portalName, request).Call(requests+".Close", 0).Err
		case signal, open := <-signals:
			if !open {
				return "", errors.New("the session bus has gone")
			}
			if signal.Path == request && signal.Name == requests+".Response" {
				return portalAnswer(signal, time.Since(asked) < p.unseen)
			}
		}
	}
}

func portalAnswer(signal *dbus.Signal, unseen bool) (string, error) {
	var (
		response uint32
		results  map[string]dbus.Variant
	)
	if err := dbus.Store(signal.Body, &response, &results); err != nil {
		return "", err
	}
	// A dialog that is closed by Esc has ended, but so has one that could not be shown.
	if response == cancelled || (response == ended && !unseen) {
		return "", nil
	}
	uris, _ := results["uris"].Value().([]string)
	if response != chosen || len(uris) == 0 {
		return "", errors.New("the desktop’s file chooser gave no file")
	}
	link, err := url.Parse(uris[0])
	if err != nil || link.Scheme != "file" {
		return "", fmt.Errorf("%s is not a file on this computer", uris[0])
	}
	return link.Path, nil
}

// filter is an entry in a dialog's list of file types.
type filter struct {
	Name  string
	Globs []glob
}

type glob struct {
	// Kind is 0. The other kind is a MIME type.
	Kind    uint32
	Pattern string
}

func portalOptions(r Request) map[string]dbus.Variant {
	options := map[string]dbus.Variant{"current_folder": dbus.MakeVariant([]byte(r.start() + "\x00"))}
	switch r.Kind {
	case Open:
	case Save:
		options["current_name"] = dbus.MakeVariant(r.Name)
	case Folder:
		options["directory"] = dbus.MakeVariant(true)
	}
	if len(r.Endings) > 0 {
		wanted := filter{Name: strings.Join(r.Endings, " ")}
		for _, ending := range r.Endings {
			wanted.Globs = append(wanted.Globs, glob{Pattern: "*" + eitherCase(ending)})
		}
		options["filters"] = dbus.MakeVariant([]filter{wanted, {"All files", []glob{{Pattern: "*"}}}})
	}
	return options
}

// eitherCase is a pattern for a text in capitals or not, since cameras write .JPG.
func eitherCase(text string) string {
	var pattern strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) {
			fmt.Fprintf(&pattern, "[%c%c]", unicode.ToLower(r), unicode.ToUpper(r))
		} else {
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}
