package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"holoscreen/ui/cli"
)

func TestMain(m *testing.M) {
	window := func(path string) error {
		_, err := fmt.Printf("window on %q\n", path)
		return err
	}
	testscript.Main(m, map[string]func(){"holoscreen": func() { os.Exit(cli.Main("1.2.3", window)) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"notepad": notepad, "fails": fails, "keys": keys},
	})
}

// notepad ENCODING FROM TO saves a file as Windows would: with CRLF, and a byte-order mark if it is Unicode.
func notepad(ts *testscript.TestScript, _ bool, args []string) {
	encodings := map[string]encoding.Encoding{
		"windows-1251": charmap.Windows1251,
		"utf-8":        unicode.UTF8BOM,
		"utf-16le":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"utf-16be":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	saved, err := encodings[args[0]].NewEncoder().String(strings.ReplaceAll(ts.ReadFile(args[1]), "\n", "\r\n"))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(saved), 0o600))
}

// fails TEXT ARG... runs the program, and wants it to fail with one line on standard error and nothing else.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	if ts.Exec("holoscreen", args[1:]...) == nil {
		ts.Fatalf("it did not fail")
	}
	message := ts.ReadFile("stderr")
	if !strings.HasPrefix(message, "holoscreen: ") || strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]) {
		ts.Fatalf("want one message with %q", args[0])
	}
	if ts.ReadFile("stdout") != "" {
		ts.Fatalf("it wrote to standard output")
	}
}

// keys NAME... wants each as a key in the JSON that was printed last.
func keys(ts *testscript.TestScript, _ bool, names []string) {
	for _, name := range names {
		if !strings.Contains(ts.ReadFile("stdout"), `"`+name+`":`) {
			ts.Fatalf("there is no key %q", name)
		}
	}
}
