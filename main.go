// Holoscreen is a game master's table for fan-made Star Wars role-playing games.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	_ "holoscreen/internal/locale" // keeps Fyne quiet on the command line
	"holoscreen/ui/cli"
	"holoscreen/ui/window"
)

// manifest is embedded because a plain go build would leave it out.
//
//go:embed FyneApp.toml
var manifest []byte

func main() {
	var app struct{ Details window.Details }
	if err := toml.Unmarshal(manifest, &app); err != nil {
		fmt.Fprintln(os.Stderr, "holoscreen: FyneApp.toml:", err)
		os.Exit(1)
	}
	os.Exit(cli.Main(app.Details.Version, func(path string) error { return window.Run(app.Details, path) }))
}
