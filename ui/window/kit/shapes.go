package kit

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"holoscreen/rules"
)

// shape is a small drawing. A width of 0 takes all there is.
type shape struct {
	w, h  float32
	paint func(v *view, at rect)
}

func (s shape) measure(_ *view, limit float32) fyne.Size {
	return fyne.NewSize(min(limit, cmp.Or(s.w, limit)), s.h)
}

func (s shape) draw(v *view, at rect) { s.paint(v, at) }

// Rule is a thin line across its place.
func Rule() Node { return Strip(0, 1, lineColor) }

// Strip is a bar of colour.
func Strip(width, height float32, color Color) Node {
	return shape{width, height, func(v *view, at rect) { v.box(at, color, Color{}, 2) }}
}

// Bar shows a share, from 0 to 1.
func Bar(share float64, color Color) Node {
	return shape{0, 6, func(v *view, at rect) {
		v.box(at, trough, Color{}, radius)
		if share > 0 {
			at.w = max(at.h, at.w*float32(min(share, 1)))
			v.box(at, color, Color{}, radius)
		}
	}}
}

// HealthBar is a Bar that turns from green to red as it empties.
func HealthBar(now, full int) Node {
	share := float64(now) / float64(max(1, full))
	switch {
	case share > 0.5:
		return Bar(share, Good)
	case share > 0.25:
		return Bar(share, Warning)
	default:
		return Bar(share, Danger)
	}
}

// Bars is a column chart of some height, with the tallest of the values filling it.
func Bars(values []float64, height float32) Node {
	peak := slices.Max(append([]float64{math.SmallestNonzeroFloat64}, values...))
	return Tall(height, Abreast(2, Each(values, func(value float64) Node {
		return Grow(Column(0, Spring(), Strip(0, max(1, float32(value/peak)*height), Accent)))
	})...))
}

// Pip is a small square, filled or empty.
func Pip(filled bool, color Color) Node {
	return shape{13, 13, func(v *view, at rect) {
		if filled {
			v.box(at, color, Color{}, 3)
			return
		}
		v.box(at, Color{}, Muted.Faded(), 3)
	}}
}

// PlannedPip is a Pip that is about to be spent.
func PlannedPip(color Color) Node {
	return shape{13, 13, func(v *view, at rect) { v.box(at, color.Tint(), color, 3) }}
}

// Tick is the box of something that can be switched on.
func Tick(on bool) Node {
	return Layers(Pip(on, Accent), If(on, shape{paint: func(v *view, at rect) {
		v.line(at.x+3, at.y+6.5, at.x+5.8, at.y+9.5, OnAccent)
		v.line(at.x+5.3, at.y+9.5, at.x+10.3, at.y+3.5, OnAccent)
	}}))
}

// Chevron marks a control that opens a list.
func Chevron() Node {
	return shape{8, 5, func(v *view, at rect) {
		v.line(at.x, at.y+0.5, at.x+4.3, at.y+4.8, Muted)
		v.line(at.x+3.7, at.y+4.8, at.x+8, at.y+0.5, Muted)
	}}
}

func chip(color Color, node Node) Box {
	fill := color.Tint()
	if color == Foreground {
		fill = Control
	}
	return Box{Fill: fill, X: 7, Y: 1, Round: true, Node: node}
}

// Chip is a short label on a pill of its colour.
func Chip(text string, color Color) Node { return chip(color, Caption(text).In(color)) }

// Badge is a Chip for a rule set's badge, or nothing if it is empty.
func Badge(badge rules.Badge) Node {
	return If(badge.Text != "", Chip(badge.String(), ToneColor(badge.Tone, Foreground)))
}

// ChipLine shows as many chips as fit on one line, and counts the rest.
func ChipLine(badges []rules.Badge) Node {
	return fitted(func(v *view, width float32) Node { return fitChips(v, badges, width) })
}

func fitChips(v *view, c []rules.Badge, width float32) Node {
	const unbounded = 10_000
	for shown := len(c); shown > 0; shown-- {
		nodes := Each(c[:shown], Badge)
		if shown < len(c) {
			nodes = append(nodes, Chip("+"+strconv.Itoa(len(c)-shown), Foreground))
		}
		if line := Row(Tight, nodes...); line.measure(v, unbounded).Width <= width {
			return line
		}
		if shown == 1 && width > 70 {
			return Row(Tight, append([]Node{Shrink(nodes[0])}, nodes[1:]...)...)
		}
	}
	return Row(0, If(len(c) > 0, Chip("+"+strconv.Itoa(len(c)), Foreground)))
}

type picture struct{ *canvas.Image }

func (picture) retire() {}

// Picture shows a square image.
func Picture(resource fyne.Resource, size float32) Node {
	return shape{size, size, func(v *view, at rect) {
		v.place(keep(v, resource.Name()+strconv.Itoa(v.pixels(size)), func() picture { return picture{canvas.NewImageFromResource(resource)} }).Image, at)
	}}
}

// Square returns a square picture that is at least some pixels wide, if it has so many.
type Square func(pixels int) *image.RGBA

// Image shows a square picture. One that is drawn again under the same key is not uploaded again.
func Image(key string, square Square, size float32) Node {
	return shape{size, size, func(v *view, at rect) {
		pixels := v.pixels(size)
		kept := keep(v, key+"/"+strconv.Itoa(pixels), func() picture { return picture{canvas.NewImageFromImage(square(pixels))} })
		v.place(kept.Image, rect{at.x, at.y + (at.h-size)/2, size, size})
	}}
}

// Tile is a large value over its name.
func Tile(value Node, name string) Node {
	return Pad(Tight, 5, Column(0, Tall(24, value), tileName(name)))
}

// tileName puts its last word on a second line, if the tile is too narrow for it.
func tileName(name string) Node {
	return fitted(func(v *view, width float32) Node {
		whole := Caption(name)
		last := strings.LastIndexByte(whole.text, ' ')
		if last < 0 || whole.widthOf(v, whole.text) <= width+slack {
			return whole.Centered()
		}
		return Column(0, Caption(whole.text[:last]).Centered(), Caption(whole.text[last+1:]).Centered())
	})
}

// TileValue is the label of a Tile's value.
func TileValue(text string) Label { return Text(text).Size(17).Bold().Centered() }

// Empty fills a place that has nothing to show yet with what to do about it.
func Empty(title, advice string, buttons ...Node) Node {
	return Middle(Wide(300, Column(Gap, Title(title), Note(advice), Flow(Gap, buttons...))))
}

// Sheet shows an image of any shape at a width. It is sharp if it was drawn Stage.Pixels wide.
func Sheet(key string, drawn image.Image, width float32) Node {
	size := drawn.Bounds().Size()
	height := width * float32(size.Y) / float32(max(1, size.X))
	return shape{width, height, func(v *view, at rect) {
		kept := keep(v, fmt.Sprintf("%s/%p", key, drawn), func() picture {
			shown := canvas.NewImageFromImage(drawn)
			shown.ScaleMode = canvas.ImageScaleFastest
			return picture{shown}
		})
		v.place(kept.Image, rect{at.x, at.y, width, height})
	}}
}

// Height is the window's, in the units of a Node.
func (s *Stage) Height() float32 { return s.canvas.Size().Height / zoom() }
