package parts

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// LogLine is an entry that opens to be corrected, shown or kept secret. It says so if the players did not get all of it.
func LogLine(d *desk.Desk, prefix string, e *model.Entry, inFull bool) kit.Node {
	node := BriefEntry(e)
	if inFull {
		node = Entry(e)
	}
	if e.Kind == model.RoundEntry {
		return node
	}
	marked := func(mark string, edge, ink kit.Color) kit.Node {
		return kit.Abreast(6, kit.Strip(2, 0, edge), kit.Grow(kit.Column(0, node, kit.Caption(mark).Size(10).In(ink))))
	}
	if told := d.Told(e); told == nil {
		node = marked("GM only", kit.Secret, kit.Secret)
	} else if !whole(e, told) {
		node = marked("Players got part", kit.Secret.Faded(), kit.Muted)
	}
	return kit.Press{Key: fmt.Sprint(prefix, e.Seq), MouseOnly: true, Do: func() { askCorrection(d, e) }, Node: kit.Pad(2, 1, node)}
}

// HeadlinePitch is the height of each line of a LogHeadline.
const HeadlinePitch = 18

// LogHeadline is LogLine cut to two lines, without the arithmetic.
func LogHeadline(d *desk.Desk, prefix string, e *model.Entry) kit.Node {
	if e.Kind == model.RoundEntry {
		return kit.Tall(HeadlinePitch, kit.Pad(2, 0, Entry(e)))
	}
	words := kit.Excerpt{Label: kit.Text(narrate.Headlines(e)).Size(12), Lines: 2, Pitch: HeadlinePitch}
	line := kit.Row(6, kit.Grow(words), kit.If(d.Told(e) == nil, kit.Caption("GM only").Size(10).In(kit.Secret)))
	return kit.Press{Key: fmt.Sprint(prefix, e.Seq), MouseOnly: true, Do: func() { askCorrection(d, e) }, Node: kit.Pad(2, 0, line)}
}

// whole reports whether the players were told all of an entry, if perhaps under other names.
func whole(e, told *model.Entry) bool {
	return e.Published || (e.Told == "" && len(e.Unseen) == 0 && facts(e) == facts(told))
}

// facts counts what an entry tells.
func facts(e *model.Entry) int {
	count := len(e.Rolls) + len(e.Results) + len(e.AllChanges())
	for _, result := range e.Results {
		if result.HasAmount {
			count++
		}
		if result.Contest != nil {
			count++
		}
	}
	return count
}

// toldCard shows what the players have of an entry.
func toldCard(e, told *model.Entry) kit.Node {
	switch {
	case told == nil:
		return kit.Caption("The players got none of this.").In(kit.Secret)
	case whole(e, told):
		return kit.Caption("The players got all of this.")
	default:
		return kit.Labelled("The players got", kit.Card(Entry(told)))
	}
}
