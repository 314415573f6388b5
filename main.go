// Holoscreen is a game master's table for fan-made Star Wars role-playing games.
package main

import (
	"os"

	"holoscreen/internal/cli"
	_ "holoscreen/internal/locale" // keeps Fyne quiet on the command line
)

func main() {
	os.Exit(cli.Main("0.1.0", nil))
}
