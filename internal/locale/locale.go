// Package locale gives the process a language where it has none, so that Fyne does not complain on
// standard error as it loads. It imports only os, which has it initialised before Fyne.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch value := os.Getenv(name); {
		case value == "":
		case value == "C" || value == "POSIX" || (len(value) > 1 && value[:2] == "C."):
			_ = os.Setenv("LANGUAGE", "en") // at worst, Fyne complains after all
			_ = os.Setenv(name, "en.UTF-8")
			return
		default:
			return
		}
	}
	if os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANG", "en.UTF-8")
	}
}
