package playerscreen

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/trackview"
)

// chasing reports whether the track has the place of a map. Outside a fight, it would show all at their starts, even one that got away.
func (s screen) chasing() bool {
	return s.view.Track.Contested() && s.view.Round > 0
}

// chase is the track beside the turn order, which leaves out the vehicles whose crews are in it.
func (s screen) chase() kit.Node {
	const lowest, roomy, highest, size = 70, 100, 124, 26
	members := s.view.Members
	s.view.Members = slices.DeleteFunc(slices.Clone(members), func(m view.Member) bool {
		return m.Vehicle && !m.Up && !m.Next && slices.ContainsFunc(members, func(rider view.Member) bool { return rider.Aboard == m.Name })
	})
	track := kit.ByHeight(func(height float32) kit.Node {
		drawing := trackview.Drawing{Track: s.view.Track, LabelWidth: 400, Marker: 68, TextSize: size, Pictures: s.painter.Pictures}
		room := height - drawing.Height()
		drawing.Lanes = s.view.Track.Lanes(max(1, int(room/lowest)))
		drawing.LaneHeight = float64(min(highest, int(room)/len(drawing.Lanes)))
		drawing.Label = func(v view.Vehicle) kit.Node { return s.vehicleLabel(v, drawing.LaneHeight >= roomy) }
		return kit.Surface{Key: "track", Paint: drawing.Paint}
	})
	head := kit.Row(margin, kit.Grow(s.text(s.view.Title, 34).Bold()), s.text(string(s.view.Track.Terrain)+" terrain", size).In(kit.Muted))
	return kit.Abreast(0, s.sidebar(""), kit.Grow(kit.Pad(gap, gap, kit.Column(6, head, kit.Grow(track)))))
}

// vehicleLabel has the conditions too, in a lane that has room for them.
func (s screen) vehicleLabel(v view.Vehicle, roomy bool) kit.Node {
	const size = 24
	name := s.text(v.Name, 28).Bold()
	if v.Out {
		return kit.Column(0, kit.Tall(35, name.In(kit.Muted)), kit.Tall(30, s.text(v.Fate(), size).Bold().In(kit.Warning)))
	}
	state := kit.Row(10, kit.Wide(40, trackview.Bars(v, 9)), s.text(v.HullText(), size).Bold(), kit.Shrink(s.text(v.ShieldsText(), size).In(kit.Accent)))
	conditions := strings.Join(lists.Map(v.Conditions, rules.Badge.String), ", ")
	return kit.Column(0, kit.Tall(35, name), kit.Tall(30, state), kit.If(roomy && conditions != "", kit.Tall(30, s.text(conditions, size).In(kit.Warning))))
}
