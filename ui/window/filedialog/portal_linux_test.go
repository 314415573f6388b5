package filedialog

import (
	"bufio"
	"context"
	"crypto/rand"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const theRequest = portalPath + "/request/1/t"

// privateBus starts a session bus that can start no services, and returns what stops it.
func privateBus(t *testing.T) (stop func()) {
	config := filepath.Join(t.TempDir(), "bus.conf")
	require.NoError(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.Command("dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	out, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start(), "scripts/test installs it")
	stop = func() {
		_ = daemon.Process.Signal(os.Interrupt) // it may be gone already
		_ = daemon.Wait()
	}
	t.Cleanup(stop)
	address, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	return stop
}

type call struct {
	method, parent, title string
	options               map[string]dbus.Variant
}

// mockPortal answers before its call returns, and only after a signal that is no answer. Without an answer its dialog stays open.
type mockPortal struct {
	calls  chan call
	closed chan struct{}
}

func servePortal(t *testing.T, version uint32, answer ...any) mockPortal {
	bus, err := dbus.ConnectSessionBus(dbus.WithContext(t.Context()))
	require.NoError(t, err)
	m := mockPortal{make(chan call, 1), make(chan struct{})}
	signal := func(to dbus.Sender, path dbus.ObjectPath, body ...any) {
		bus.Send(&dbus.Message{Type: dbus.TypeSignal, Body: body, Headers: map[dbus.HeaderField]dbus.Variant{
			dbus.FieldDestination: dbus.MakeVariant(string(to)), dbus.FieldPath: dbus.MakeVariant(path), dbus.FieldInterface: dbus.MakeVariant(requests),
			dbus.FieldMember: dbus.MakeVariant("Response"), dbus.FieldSignature: dbus.MakeVariant(dbus.SignatureOf(body...)),
		}}, nil)
	}
	methods := map[string]any{}
	for _, method := range []string{"OpenFile", "SaveFile"} {
		methods[method] = func(from dbus.Sender, parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			m.calls <- call{method, parent, title, options}
			if signal(from, theRequest+"_earlier", chosen, files("file:///earlier")); answer != nil {
				signal(from, theRequest, answer...)
			}
			return theRequest, nil
		}
	}
	require.NoError(t, bus.ExportMethodTable(methods, portalPath, fileChooser))
	require.NoError(t, bus.ExportMethodTable(map[string]any{"Close": func() *dbus.Error { close(m.closed); return nil }}, theRequest, requests))
	_, err = prop.Export(bus, portalPath, prop.Map{fileChooser: {"version": {Value: version}}})
	require.NoError(t, err)
	_, err = bus.RequestName(portalName, 0)
	require.NoError(t, err)
	return m
}

func files(uris ...string) map[string]dbus.Variant {
	return map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}
}

func search(t *testing.T) *portal {
	p := findPortal(t.Context())
	<-p.searched
	return p
}

func TestThePortalIsToldWhatToAskFor(t *testing.T) {
	privateBus(t)
	mock, folder := servePortal(t, 3, chosen, files("file:///games/Zo%C3%AB+Ana%20%232%2525.pdf")), t.TempDir()
	p := search(t)
	require.True(t, p.Ready())

	path, err := p.Choose(t.Context(), Request{Kind: Save, Title: "Save the PDF", Folder: filepath.Join(folder, "not", "made"), Name: "Ana.pdf", Endings: []string{".pdf"}, Parent: 255})
	require.NoError(t, err)
	assert.Equal(t, "/games/Zoë+Ana #2%25.pdf", path)
	asked := <-mock.calls
	assert.Equal(t, []string{"SaveFile", "x11:ff", "Save the PDF"}, []string{asked.method, asked.parent, asked.title})
	assert.Equal(t, "Ana.pdf", asked.options["current_name"].Value())
	assert.Equal(t, []byte(folder+"\x00"), asked.options["current_folder"].Value())
	var filters []filter
	require.NoError(t, asked.options["filters"].Store(&filters))
	assert.Equal(t, []filter{{".pdf", []glob{{0, "*.[pP][dD][fF]"}}}, {"All files", []glob{{0, "*"}}}}, filters)

	_, err = p.Choose(t.Context(), Request{Kind: Folder})
	require.NoError(t, err)
	asked = <-mock.calls
	assert.Equal(t, "OpenFile", asked.method)
	assert.Equal(t, true, asked.options["directory"].Value())
}

func TestAnswersWithoutAFile(t *testing.T) {
	nothing := map[string]dbus.Variant{}
	for name, c := range map[string]struct {
		answer []any
		unseen time.Duration
		fails  bool
	}{
		"cancelled":            {answer: []any{cancelled, nothing}, unseen: time.Hour},
		"closed by Esc":        {answer: []any{ended, nothing}},
		"never shown":          {answer: []any{ended, nothing}, unseen: time.Hour, fails: true},
		"chosen without files": {answer: []any{chosen, nothing}, fails: true},
		"not a file":           {answer: []any{chosen, files("trash:///map.png")}, fails: true},
		"malformed":            {answer: []any{"yes"}, fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			privateBus(t)
			servePortal(t, 3, c.answer...)
			p := search(t)
			p.unseen = c.unseen
			path, err := p.Choose(t.Context(), Request{})
			assert.Empty(t, path)
			assert.Equal(t, c.fails, err != nil, "the error is %v", err)
		})
	}
}

func TestCallingOffClosesThePortalsDialog(t *testing.T) {
	privateBus(t)
	mock := servePortal(t, 3)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		<-mock.calls
		stop()
	}()
	path, err := search(t).Choose(ctx, Request{})
	require.NoError(t, err)
	assert.Empty(t, path)
	<-mock.closed
}

func TestADialogFailsWithItsBus(t *testing.T) {
	stop := privateBus(t)
	mock, stopped := servePortal(t, 3), make(chan struct{})
	go func() {
		defer close(stopped)
		<-mock.calls
		stop()
	}()
	_, err := search(t).Choose(t.Context(), Request{})
	<-stopped
	require.Error(t, err)
}

func TestADesktopWithoutAPortalThatServes(t *testing.T) {
	privateBus(t)
	assert.False(t, search(t).Ready(), "a bus alone")
	servePortal(t, 2)
	assert.False(t, search(t).Ready(), "one that cannot ask for a folder")

	socket := "holoscreen-" + rand.Text() // abstract, as a path in a long TMPDIR would not fit
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:abstract="+socket)
	assert.False(t, search(t).Ready(), "no bus")
	assert.Equal(t, "disabled:", os.Getenv("DBUS_SESSION_BUS_ADDRESS"), "so that none is launched")

	silent, err := net.Listen("unix", "@"+socket)
	require.NoError(t, err)
	defer func() { assert.NoError(t, silent.Close()) }()
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:abstract="+socket)
	assert.False(t, findPortal(t.Context()).Ready(), "a bus that never answers")
}
