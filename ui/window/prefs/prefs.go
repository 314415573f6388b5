// Package prefs is what the app remembers between starts, apart from the campaigns themselves.
package prefs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

const (
	keyRecent      = "recent"
	keyOpen        = "open"
	keyScreen      = "screen"
	keyShading     = "shading"
	keyZoom        = "zoom_percent"
	keyPaper       = "paper"
	keyPrintFolder = "print_folder"
	keyFraming     = "framing"
	keyKeys        = "keys"
	keyDiagonal    = "screen_inches"

	maxRecent = 8
)

// Prefs are the user's preferences.
type Prefs struct{ store fyne.Preferences }

// Of returns an app's preferences.
func Of(app fyne.App) Prefs { return Prefs{app.Preferences()} }

// Folder is where new campaigns go unless the GM picks another.
func Folder() string { return filepath.Join(xdg.UserDirs.Documents, "Holoscreen") }

// Elsewhere suggests a folder, for a campaign that cannot be saved in the one that it is in.
func Elsewhere(unusable string) string {
	for _, folder := range []string{Folder(), xdg.UserDirs.Documents} {
		if _, err := os.Stat(folder); err == nil && folder != unusable {
			return folder
		}
	}
	return xdg.Home
}

// Recent lists the campaigns opened lately that are still there, latest first.
func (p Prefs) Recent() []string {
	return slices.DeleteFunc(slices.Clone(p.store.StringList(keyRecent)), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	})
}

// Open is the campaign that was open when the app last ran, if any.
func (p Prefs) Open() string { return p.store.String(keyOpen) }

// SetOpen records which campaign is open, or with an empty path that none is.
func (p Prefs) SetOpen(path string) {
	if p.store.SetString(keyOpen, path); path == "" {
		return
	}
	others := slices.DeleteFunc(slices.Clone(p.store.StringList(keyRecent)), func(other string) bool { return other == path })
	p.store.SetStringList(keyRecent, append([]string{path}, others[:min(len(others), maxRecent-1)]...))
}

// Screen is the name of the screen last in view.
func (p Prefs) Screen() string { return p.store.String(keyScreen) }

// SetScreen records the screen in view.
func (p Prefs) SetScreen(name string) { p.store.SetString(keyScreen, name) }

// Theme is the look that the GM chose.
func (p Prefs) Theme() kit.Theme {
	return kit.Theme{Shading: kit.Shading(p.store.String(keyShading)), Zoom: float32(p.ZoomPercent()) / 100}
}

// SetShading records dark, light or neither.
func (p Prefs) SetShading(shading kit.Shading) { p.store.SetString(keyShading, string(shading)) }

// The range of the text size, in percent.
const (
	MinZoom = 80
	MaxZoom = 150
)

// ZoomPercent is the text size.
func (p Prefs) ZoomPercent() int {
	return max(MinZoom, min(MaxZoom, p.store.IntWithFallback(keyZoom, 100)))
}

// SetZoomPercent records the text size.
func (p Prefs) SetZoomPercent(percent int) { p.store.SetInt(keyZoom, percent) }

// Keys is the keys that the GM has changed, as keys.Map stores them.
func (p Prefs) Keys() string { return p.store.String(keyKeys) }

// SetKeys records them.
func (p Prefs) SetKeys(stored string) { p.store.SetString(keyKeys, stored) }

// Framing returns how the player screen shows the map, and its diagonal in inches or 0.
func (p Prefs) Framing() (mapview.Framing, float64) {
	return mapview.Framing(p.store.String(keyFraming)), p.store.Float(keyDiagonal)
}

// SetFraming records both.
func (p Prefs) SetFraming(framing mapview.Framing, diagonal float64) {
	p.store.SetString(keyFraming, string(framing))
	p.store.SetFloat(keyDiagonal, diagonal)
}

// Printing returns the paper size and the folder last printed with, or the fallbacks.
func (p Prefs) Printing(paper, folder string) (string, string) {
	return cmp.Or(p.store.String(keyPaper), paper), cmp.Or(p.store.String(keyPrintFolder), folder)
}

// SetPrinting records the paper size and the folder.
func (p Prefs) SetPrinting(paper, folder string) {
	p.store.SetString(keyPaper, paper)
	p.store.SetString(keyPrintFolder, folder)
}
