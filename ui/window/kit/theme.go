package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"holoscreen/model"
	"holoscreen/rules"
)

// Color is one of the theme's colours, perhaps thinned. The zero Color draws nothing.
type Color struct {
	name fyne.ThemeColorName
	// clarity is how much of what lies behind shows through, out of 255.
	clarity uint8
	// own stands in for a name, unless it is clear.
	own color.NRGBA
}

// RGB is a colour that is the same in either theme, as that of a light is.
func RGB(red, green, blue uint8) Color {
	return Color{own: color.NRGBA{R: red, G: green, B: blue, A: 255}}
}

// The theme's colours.
var (
	Background = Color{name: "underlay"}
	PaneColor  = Color{name: theme.ColorNameOverlayBackground}
	CardColor  = Color{name: "card"}
	Control    = Color{name: theme.ColorNameButton}
	lineColor  = Color{name: theme.ColorNameSeparator}
	Foreground = Color{name: theme.ColorNameForeground}
	Muted      = Color{name: theme.ColorNamePlaceHolder}
	Accent     = Color{name: theme.ColorNamePrimary}
	OnAccent   = Color{name: theme.ColorNameForegroundOnPrimary}
	Good       = Color{name: theme.ColorNameSuccess}
	Warning    = Color{name: theme.ColorNameWarning}
	Danger     = Color{name: theme.ColorNameError}
	Secret     = Color{name: "secret"}
	// Backdrop is what lies around a map and under its fog, in either theme.
	Backdrop = Color{name: "night"}
	trough   = Color{name: "trough"}
	shade    = Color{name: "shade"}
)

// Tint is the colour thinned for use behind text of the same colour.
func (c Color) Tint() Color { return Color{c.name, 215, c.own} }

// Faded is the colour for something that does not count just now.
func (c Color) Faded() Color { return Color{c.name, max(c.clarity, 110), c.own} }

func (c Color) resolve() color.Color { return c.in(theme.Current()) }

func (c Color) in(look fyne.Theme) color.Color {
	resolved := c.own
	if c.name != "" {
		resolved, _ = color.NRGBAModel.Convert(look.Color(c.name, fyne.CurrentApp().Settings().ThemeVariant())).(color.NRGBA)
	}
	resolved.A = uint8(int(resolved.A) * int(255-c.clarity) / 255)
	return resolved
}

// ToneColor is the colour of a tone. Plain has the colour given.
func ToneColor(tone rules.Tone, plain Color) Color {
	switch tone {
	case rules.Good:
		return Good
	case rules.Warning:
		return Warning
	case rules.Danger:
		return Danger
	case rules.Info:
		return Accent
	case rules.House:
		return Secret
	default:
		return plain
	}
}

// SideColor is the colour of a side.
func SideColor(side model.Side) Color {
	switch side {
	case model.Party:
		return Accent
	case model.Foes:
		return Danger
	case model.Neutral:
		return Muted
	default:
		return Warning
	}
}

// palette holds each colour as 0xRRGGBBAA, dark then light.
var palette = map[fyne.ThemeColorName][2]uint32{
	Background.name: {0x0e131bff, 0xe4e9f0ff},
	PaneColor.name:  {0x161d29ff, 0xf8fafcff},
	CardColor.name:  {0x1f2938ff, 0xebeff5ff},
	Control.name:    {0x2c394dff, 0xd6dee9ff},
	lineColor.name:  {0x2c394dff, 0xc9d2dfff},
	Foreground.name: {0xe7edf5ff, 0x16202eff},
	Muted.name:      {0x93a1b5ff, 0x55637aff},
	Accent.name:     {0x4db8ffff, 0x0a66b2ff},
	OnAccent.name:   {0x0e131bff, 0xffffffff},
	Good.name:       {0x57cf8aff, 0x16753fff},
	Warning.name:    {0xf2b84bff, 0x8f5a00ff},
	Danger.name:     {0xf2676bff, 0xbd2830ff},
	Secret.name:     {0xb48cffff, 0x6b3fc4ff},
	Backdrop.name:   {0x05070bff, 0x05070bff},
	trough.name:     {0x0e131bff, 0xc9d2dfff},
	shade.name:      {0x00000099, 0x16202e55},

	theme.ColorNameBackground:          {0x161d29ff, 0xf8fafcff}, // as a pane: see Underlay
	theme.ColorNameShadow:              {0x00000030, 0x16202e20},
	theme.ColorNameInputBackground:     {0x0e131bff, 0xffffffff},
	theme.ColorNameInputBorder:         {0x2c394dff, 0xb9c4d4ff},
	theme.ColorNameMenuBackground:      {0x1f2938ff, 0xffffffff},
	theme.ColorNameHover:               {0xffffff14, 0x16202e12},
	theme.ColorNameSelection:           {0x4db8ff55, 0x0a66b240},
	theme.ColorNameScrollBar:           {0x93a1b577, 0x55637a77},
	theme.ColorNameScrollBarBackground: {0x00000000, 0x00000000},
}

// Text sizes and the corner radius, before zoom.
const (
	textSize    = 13
	captionSize = 11
	radius      = 6
)

// Shading says whether the theme is dark or light.
type Shading string

// The shadings.
const (
	FollowSystem Shading = ""
	Dark         Shading = "dark"
	Light        Shading = "light"
)

// Theme is Holoscreen's look.
type Theme struct {
	Shading Shading
	// Zoom scales text and everything around it. 1 is normal.
	Zoom float32
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	column := 0
	if t.Shading == Light || (t.Shading == FollowSystem && variant == theme.VariantLight) {
		column = 1
	}
	pair, ok := palette[name]
	if !ok {
		return theme.DefaultTheme().Color(name, [...]fyne.ThemeVariant{theme.VariantDark, theme.VariantLight}[column])
	}
	rgba := pair[column]
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize * t.Zoom
	case theme.SizeNameCaptionText:
		return captionSize * t.Zoom
	case theme.SizeNameInnerPadding:
		return float32(int(5 * t.Zoom)) // a fraction would blur the text
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return radius * t.Zoom
	case theme.SizeNameScrollBar:
		return 8
	case theme.SizeNameLineSpacing:
		return 2
	default:
		return theme.DefaultTheme().Size(name)
	}
}

func zoom() float32 { return theme.TextSize() / textSize }
