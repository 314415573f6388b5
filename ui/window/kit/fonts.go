package kit

import (
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/assets"
	"holoscreen/internal/crash"
)

var (
	signsFont     = fyne.NewStaticResource("Signs.ttf", assets.SignsFont)
	eastAsianFont = fyne.NewStaticResource("DroidSansFallback.ttf", assets.EastAsianFont)
)

// eastAsianMark marks the style of a text that needs that font. It is Fyne's usual tab width, so it changes nothing else.
//
// Fyne tries the theme's font for a style first and then its own, and has no place for a further fallback.
// Giving the large font for every style would have it parsed once for each, at start-up, in every campaign.
const eastAsianMark = 4

// styleFor returns the style with which a text shows in full, whatever fonts the system has.
func styleFor(text string, style fyne.TextStyle) fyne.TextStyle {
	if style.TabWidth = 0; strings.ContainsFunc(text, eastAsian) {
		style.TabWidth = eastAsianMark
	}
	return style
}

// eastAsian takes in radicals, punctuation, kana, ideographs, Hangul and full-width forms.
func eastAsian(r rune) bool {
	return (r >= 0x2e80 && r <= 0xd7af) || (r >= 0xf900 && r <= 0xfaff) || (r >= 0xff00 && r <= 0xffef)
}

// Font implements fyne.Theme. It gives only what Fyne's own Noto Sans lacks, since Fyne tries that next.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.TabWidth == eastAsianMark {
		return eastAsianFont
	}
	return signsFont
}

// LoadFonts reads the usual fonts on another core, while the system makes the window. Call it just before that is first shown.
func (s *Stage) LoadFonts() {
	if s.widths.recent != nil { // it has been drawn, and may be painted without measuring
		return
	}
	s.widths.loading.Go(func() {
		defer crash.Guard()
		for _, bold := range []bool{false, true} {
			fyne.MeasureText("Holoscreen", textSize, fyne.TextStyle{Bold: bold})
		}
	})
}
