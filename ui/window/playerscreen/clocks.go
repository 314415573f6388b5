package playerscreen

import (
	"fmt"

	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
)

// withClocks sets the shown clocks in a band under the rest of the screen. A map that is alone may have miniatures on it, and stays put under them.
func (s screen) withClocks(rest kit.Node) kit.Node {
	switch {
	case len(s.view.Clocks) == 0 || s.settings.Blank || s.view.Handout != (view.Handout{}):
		return rest
	case s.view.Map != nil && s.settings.Layout == MapOnly:
		return kit.Layers(rest, kit.Column(0, kit.Spring(), kit.Row(0, kit.Shrink(s.clocks(0.6)))))
	default:
		return kit.Column(0, kit.Grow(rest), s.clocks(1))
	}
}

// clocks are in at most two rows, which are smaller than one would be.
func (s screen) clocks(scale float32) kit.Node {
	const inRow, size = 4, 84
	clocks, textLines := s.view.Clocks, 2
	if len(clocks) > inRow {
		scale, textLines = min(scale, 0.7), 1
	}
	var more kit.Node
	if len(clocks) > 2*inRow {
		clocks, more = clocks[:2*inRow-1], s.more(len(clocks)-2*inRow+1)
	}
	var rows [2][]kit.Node
	for i, clock := range clocks {
		ink := kit.Warning
		if clock.Filled == clock.Segments {
			ink = kit.Danger
		}
		words := kit.Column(0, kit.Wrap(kit.Long(clock.Name).Size(28*scale).Bold()).AtMost(textLines),
			kit.Text(fmt.Sprintf("%d of %d", clock.Filled, clock.Segments)).Size(26*scale).In(ink))
		face := kit.Row(gap, kit.Dial(fmt.Sprint("clock/", i), clock.Filled, clock.Segments, ink, size*scale), kit.Shrink(words))
		rows[i/inRow] = append(rows[i/inRow], kit.AtMost((width-2*margin)/float32(min(len(clocks), inRow))-margin, face))
	}
	return kit.Box{Fill: kit.PaneColor, X: margin, Y: 8, Node: kit.Column(kit.Tight,
		kit.Middle(kit.Row(margin, rows[0]...)), kit.If(len(rows[1]) > 0, kit.Middle(kit.Row(margin, append(rows[1], more)...))))}
}
