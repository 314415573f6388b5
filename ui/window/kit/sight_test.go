package kit

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

// longPage is a hundred numbered lines over a button.
type longPage struct{ builds int }

func (p *longPage) Build() Node {
	p.builds++
	var lines []Node
	for i := range 100 {
		lines = append(lines, Tall(20, Text(strconv.Itoa(i))))
	}
	return Scroll{Key: "page", Node: Column(0, append(lines, Button{Label: "More", Do: func() {}})...)}
}

func (*longPage) Key(fyne.KeyName) {}
func (*longPage) Rune(rune)        {}

func staged(t *testing.T, content Content) *Stage {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(Theme{Zoom: 1})
	stage := NewStage(app.NewWindow(""), content)
	stage.Window.Resize(fyne.NewSize(300, 200))
	stage.Refresh()
	return stage
}

func TestOnlyTheLinesInSightArePaintedAndTabReachesTheRest(t *testing.T) {
	stage := staged(t, &longPage{})
	page := stage.controls["page"].(*scroller)
	painted := func() (texts []string) {
		for _, object := range test.WidgetRenderer(page.inner).Objects() {
			if text, ok := object.(*canvas.Text); ok {
				texts = append(texts, text.Text)
			}
		}
		return texts
	}
	assert.Subset(t, painted(), []string{"0", "9"})
	assert.NotContains(t, painted(), "12")

	page.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -1010}})
	assert.Subset(t, painted(), []string{"50", "60"}, "half of each shows")
	assert.NotContains(t, painted(), "47")

	stage.canvas.FocusNext()
	assert.True(t, stage.Focused("More"))
	assert.Contains(t, painted(), "More")
}

func TestAModifierAloneDrawsNothing(t *testing.T) {
	page := &longPage{}
	stage := staged(t, page)
	before := page.builds
	stage.canvas.OnTypedKey()(&fyne.KeyEvent{Name: desktop.KeyControlLeft})
	assert.Equal(t, before, page.builds)
	stage.canvas.OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyDown})
	assert.Equal(t, before+1, page.builds)
}
