package view

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Contested reports whether there is a track with a gap to show.
func (t *Track) Contested() bool { return t != nil && len(t.Vehicles) > 1 }

// Lanes gives each vehicle a line that it keeps as it moves, the party's first. Beyond a number of lines, the rest
// share the last: first those that are out, and never the one that is up.
func (t *Track) Lanes(most int) [][]Vehicle {
	rank := func(behind bool) int { return model.Switch(behind).Number }
	byLane := func(a, b Vehicle) int {
		return cmp.Or(rank(a.Side != model.Party)-rank(b.Side != model.Party), cmp.Compare(a.Side, b.Side), len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	}
	all := slices.SortedFunc(slices.Values(t.Vehicles), byLane)
	if len(all) <= most {
		return slices.Collect(slices.Chunk(all, 1))
	}
	slices.SortStableFunc(all, func(a, b Vehicle) int { return cmp.Or(rank(!a.Up)-rank(!b.Up), rank(a.Out)-rank(b.Out)) })
	alone := max(0, most-1)
	slices.SortFunc(all[:alone], byLane)
	return append(slices.Collect(slices.Chunk(all[:alone], 1)), all[alone:])
}

// Escape is the position at which the first vehicle that flees would get away, if its foes stayed where they are.
func (t *Track) Escape() (position int, ok bool) {
	at := slices.IndexFunc(t.Vehicles, func(v Vehicle) bool { return v.Fleeing && !v.Out })
	if at < 0 {
		return 0, false
	}
	for _, foe := range t.Vehicles {
		if foe.Side != t.Vehicles[at].Side && foe.Side != model.Neutral && !foe.Out && !foe.Hidden {
			return foe.Position + t.Lead, true
		}
	}
	return 0, false
}

// Stops are the positions of the vehicles that are still running, from the last forward.
func (t *Track) Stops() (positions []int) {
	for _, v := range slices.Backward(t.Vehicles) {
		if !v.Out {
			positions = append(positions, v.Position)
		}
	}
	return slices.Compact(positions)
}

// Span is the stretch to draw: all that is running and the escape, with a place to spare at each end. Wrecks fall behind it.
func (t *Track) Span() (first, last int) {
	stops := t.Stops()
	if len(stops) == 0 {
		stops = []int{t.Vehicles[0].Position}
	}
	first, last = stops[0], max(stops[len(stops)-1], stops[0]+t.Lead)
	if escape, ok := t.Escape(); ok {
		last = max(last, escape)
	}
	return first - 1, last + 1
}

// HullText labels figures. A word says enough by itself.
func (v Vehicle) HullText() string {
	if v.Hull.inFigures() {
		return "Hull " + v.Hull.Text
	}
	return v.Hull.Text
}

// ShieldsText is empty if there are none to show.
func (v Vehicle) ShieldsText() string {
	if v.Shields.Text == "" {
		return ""
	}
	return "Shields " + strings.ToLower(v.Shields.Text)
}

// Fate says why a vehicle is out.
func (v Vehicle) Fate() string {
	switch {
	case !v.Out:
		return ""
	case slices.ContainsFunc(v.Conditions, func(b rules.Badge) bool { return b.Text == rules.Escaped }):
		return rules.Escaped
	case v.Hull.inFigures() && len(v.Conditions) > 0:
		return v.Conditions[0].Text
	default:
		return v.Hull.Text
	}
}

func (g Gauge) inFigures() bool { return strings.Contains(g.Text, "/") }
