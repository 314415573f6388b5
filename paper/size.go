package paper

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"

	"holoscreen/paper/layout"
)

// Size is a size of paper.
type Size = layout.Size

var letterCountries = []string{"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}

// DefaultSize is the paper that is usual in the user's country.
func DefaultSize() layout.Size {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if country(name) == "" {
		name = systemLocale()
	}
	if slices.Contains(letterCountries, country(name)) {
		return layout.Letter
	}
	return layout.A4
}

// systemLocale is the setting of Windows or macOS, which do not put it in the environment.
func systemLocale() string {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		return ""
	}
	name, _ := locale.GetLocale() // without one, A4 is the likelier paper
	return name
}

// country finds the US in en_US.UTF-8, en_US@euro or en-Latn-US.
func country(name string) string {
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	if start := strings.LastIndexAny(name, "_-"); start >= 0 {
		return strings.ToUpper(name[start+1:])
	}
	return ""
}
