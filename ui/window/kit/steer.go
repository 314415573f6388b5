package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

var arrows = map[fyne.KeyName]fyne.Delta{fyne.KeyUp: {DY: -1}, fyne.KeyDown: {DY: 1}, fyne.KeyLeft: {DX: -1}, fyne.KeyRight: {DX: 1}}

// Steer moves the keyboard from a Press to the nearest one in the direction of an arrow key.
// It reports whether key was an arrow and a Press had the keyboard.
func (s *Stage) Steer(key fyne.KeyName) bool {
	from, pressable := s.canvas.Focused().(*spot)
	way, arrow := arrows[key]
	if !pressable || !arrow {
		return false
	}
	// What has scrolled out of sight lies under other things, so it has to be tried first.
	to := s.nearest(from, way, func(other *spot) bool { return other.view == from.view && from.view != s.root })
	if to == nil {
		to = s.nearest(from, way, func(*spot) bool { return true })
	}
	if to != nil {
		s.Focus(to.Key)
	}
	return true
}

func (s *Stage) nearest(from *spot, way fyne.Delta, among func(*spot) bool) (found *spot) {
	least, origin := math.Inf(1), from.place()
	for _, c := range s.controls {
		to, pressable := c.(*spot)
		if !pressable || to.MouseOnly || !among(to) {
			continue
		}
		if far := remoteness(origin, to.place(), way); far < least || (far == least && found != nil && to.Key < found.Key) {
			found, least = to, far
		}
	}
	return found
}

// remoteness is infinite for what is not ahead. Straying to one side counts for more than going far.
func remoteness(from, to rect, way fyne.Delta) float64 {
	const ahead, straying, offCentre = 4, 8, 0.1
	if way.DX != 0 {
		from, to, way = rect{from.y, from.x, from.h, from.w}, rect{to.y, to.x, to.h, to.w}, fyne.Delta{DY: way.DX}
	}
	along := way.DY * (to.y + to.h/2 - from.y - from.h/2)
	if along < ahead {
		return math.Inf(1)
	}
	gap := max(0, to.x-from.x-from.w, from.x-to.x-to.w)
	return float64(along+straying*gap) + offCentre*math.Abs(float64(to.x+to.w/2-from.x-from.w/2))
}
